<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  {% for part in parts %}
    <Relationship Id="rId{{ forloop.counter }}" Target="/{{ part.name }}"
      Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{{ part.role }}"/>
  {% endfor %}
</Relationships>
