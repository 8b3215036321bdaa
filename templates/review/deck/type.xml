<a:defRPr sz="{{ size }}">
  <a:solidFill><a:schemeClr val="{{ colour|default:'tx1' }}"/></a:solidFill>
  {% with font=serif|yesno:"+mj,+mn,+mn" %}
    <a:latin typeface="{{ font }}-lt"/><a:ea typeface="{{ font }}-ea"/><a:cs typeface="{{ font }}-cs"/>
  {% endwith %}
</a:defRPr>
