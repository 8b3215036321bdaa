from django.urls import URLResolver, get_resolver


def all_routes(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            yield from all_routes(
                entry, prefix + (f"{entry.namespace}:" if entry.namespace else "")
            )
        else:
            yield f"{prefix}{entry.name}", list(entry.pattern.converters)
