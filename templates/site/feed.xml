<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ id.urn }}</id>
<title>{{ settings.title }}</title>
<updated>{{ as_of|iso }}</updated>
<author><name>The umpire</name></author>
<link rel="self" href="{{ home }}feed.xml"/>
<link href="{{ home }}index.html"/>
{% for id, entry in entries %}
<entry>
<id>{{ id.urn }}</id>
<title>{{ entry.passages|map(attribute="event.title")|select|first|default(entry.gist) }}</title>
<updated>{{ entry.time|iso }}</updated>
<link href="{{ home }}{{ at.step(entry.number) }}"/>
<content type="html">{% filter forceescape %}
{% for passage in entry.passages %}
<p>{{ passage.event.text }}</p>
{% if passage.page %}
{% if passage.pictures %}
<img src="{{ home }}{{ (passage.pictures.values()|first).thumbnail }}" alt="A player's picture">
{% endif %}
<p>{{ passage.opening }} <a href="{{ home }}{{ passage.page }}">{{ passage.event.title or "Read it all" }}</a></p>
{% else %}
{{ (passage.event.prose or "")|markdown(pictures=passage.pictures, root=home) }}
{% endif %}
{% endfor %}
{% endfilter %}</content>
</entry>
{% endfor %}
</feed>
