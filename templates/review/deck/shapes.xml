<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
<p:grpSpPr/>
{% if band %}
  <p:sp>
    <p:nvSpPr><p:cNvPr id="2" name="Band"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>
    <p:spPr>
      {% include "review/deck/place.xml" with place=band %}
      <a:solidFill><a:schemeClr val="accent1"/></a:solidFill>
      <a:ln><a:noFill/></a:ln>
    </p:spPr>
  </p:sp>
{% endif %}
{% for box, place in boxes %}
  <p:sp>
    <p:nvSpPr>
      <p:cNvPr id="{{ forloop.counter|add:2 }}" name="{{ box.kind }} {{ box.index }}"/>
      <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
      <p:nvPr><p:ph type="{{ box.kind }}"{% if box.index %} idx="{{ box.index }}"{% endif %}/></p:nvPr>
    </p:nvSpPr>
    <p:spPr>{% include "review/deck/place.xml" %}</p:spPr>
    <p:txBody>
      <a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ box.anchor }}"><a:normAutofit/></a:bodyPr>
      <a:lstStyle>
        <a:lvl1pPr algn="{% if box.kind == 'sldNum' %}{{ end }}{% else %}{{ start }}{% endif %}"{% if not box.bullets %} marL="0" indent="0"{% endif %}>
          {% if not box.bullets %}<a:buNone/>{% endif %}
          <a:defRPr sz="{{ box.size }}00">
            <a:solidFill><a:schemeClr val="{% if box.colour == 'onBand' %}{{ on_band }}{% else %}{{ box.colour }}{% endif %}"/></a:solidFill>
          </a:defRPr>
        </a:lvl1pPr>
      </a:lstStyle>
      <a:p>
        {% if box.kind == "sldNum" %}
          <a:fld id="{5D1C3E0A-7B52-4F86-9A14-2C6E8B90D371}" type="slidenum"><a:t>‹#›</a:t></a:fld>
        {% elif box.kind == "ftr" %}
          <a:r><a:t>{{ footer }}</a:t></a:r>
        {% endif %}
      </a:p>
    </p:txBody>
  </p:sp>
{% endfor %}
