<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<p:sldMaster xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    <p:spTree>{% include "review/deck/shapes.xml" %}</p:spTree>
  </p:cSld>
  <p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" hlink="hlink" folHlink="folHlink"
    {% for n in "123456" %} accent{{ n }}="accent{{ n }}"{% endfor %}/>
  <p:sldLayoutIdLst>
    {% for layout in layouts %}
      <p:sldLayoutId id="{{ forloop.counter|add:2147483648 }}" r:id="rId{{ forloop.counter }}"/>
    {% endfor %}
  </p:sldLayoutIdLst>
  <p:hf hdr="0" dt="0"/>
  <p:txStyles>
    <p:titleStyle>
      <a:lvl1pPr algn="{{ start }}" rtl="{{ rtl }}">
        <a:buNone/>
        {% include "review/deck/type.xml" with size=2600 colour="tx2" serif=True %}
      </a:lvl1pPr>
    </p:titleStyle>
    <p:bodyStyle>
      {% for margin in margins %}
        <a:lvl{{ forloop.counter }}pPr marL="{{ margin }}" indent="-{{ margins.0 }}" algn="{{ start }}" rtl="{{ rtl }}">
          <a:spcBef><a:spcPts val="1000"/></a:spcBef>
          <a:buClr><a:schemeClr val="tx2"/></a:buClr>
          <a:buFont typeface="Arial"/>
          <a:buChar char="{% cycle '•' '–' %}"/>
          {% include "review/deck/type.xml" with size=2000 %}
        </a:lvl{{ forloop.counter }}pPr>
      {% endfor %}
    </p:bodyStyle>
    <p:otherStyle>
      <a:lvl1pPr algn="{{ start }}" rtl="{{ rtl }}">{% include "review/deck/type.xml" with size=1800 %}</a:lvl1pPr>
    </p:otherStyle>
  </p:txStyles>
</p:sldMaster>
