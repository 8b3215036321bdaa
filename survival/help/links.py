"""Links into the help, for templates. static/help/link.js has the same for scripts."""

from django.template import Library
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext

register = Library()


def address(topic: str) -> str:
    """A topic is a page's name, and perhaps one of its headings: `venue#browsers`."""
    page, mark, anchor = topic.partition("#")
    return reverse("help_page", args=[page]) + mark + anchor


@register.simple_tag
def help_link(topic: str, label: str = "") -> str:
    """It opens in a new tab, so that a running dashboard or a half-filled form is not lost."""
    return format_html(
        '<a class="help-link" href="{}" target="_blank" title="{}">{}</a>',
        address(topic),
        gettext("Opens in a new tab"),
        label or gettext("Help"),
    )
