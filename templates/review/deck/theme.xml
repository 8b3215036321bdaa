<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Survival">
  <a:themeElements>
    <a:clrScheme name="Survival">
      {% for role, colour in colours.items %}
        <a:{{ role }}><a:srgbClr val="{{ colour }}"/></a:{{ role }}>
      {% endfor %}
    </a:clrScheme>
    {# Every laptop has these fonts. #}
    <a:fontScheme name="Survival">
      <a:majorFont><a:latin typeface="Georgia"/><a:ea typeface=""/><a:cs typeface="Arial"/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface="Arial"/></a:minorFont>
    </a:fontScheme>
    {# A theme must have three of each style. These are all flat. #}
    <a:fmtScheme name="Survival">
      <a:fillStyleLst>
        {% for _ in "123" %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}
      </a:fillStyleLst>
      <a:lnStyleLst>
        {% for _ in "123" %}<a:ln w="9525"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>{% endfor %}
      </a:lnStyleLst>
      <a:effectStyleLst>
        {% for _ in "123" %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        {% for _ in "123" %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
