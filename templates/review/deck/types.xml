<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  {% for part in parts %}
    <Override PartName="/{{ part.name }}" ContentType="application/vnd.openxmlformats-officedocument.{{ part.type }}+xml"/>
  {% endfor %}
</Types>
