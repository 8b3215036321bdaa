"""Files to take away."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.accounts.identity import token_required
from survival.review.exports import sheets
from survival.review.exports.files import MEDIA_TYPES, file_name, parts
from survival.review.exports.spreadsheets import SEPARATORS
from survival.review.frame import readers_zone
from survival.rooms import codes
from survival.rooms.models import Room
from survival.rooms.views.lookup import own_room


@login_required
@never_cache
@require_safe
def download(request: HttpRequest, code: str, format: str) -> HttpResponseBase:
    room = own_room(request, code)
    sheet, separator = request.GET.get("table", "events"), request.GET.get("separator", "comma")
    if format not in MEDIA_TYPES or sheet not in sheets.available() or separator not in SEPARATORS:
        raise Http404
    with timezone.override(readers_zone(request)):
        name, content = file_name(room, format, sheet), parts(room, format, sheet, separator)
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return StreamingHttpResponse(content, MEDIA_TYPES[format], headers=headers)


@token_required
@never_cache
@require_safe
def api_archive(request: HttpRequest, code: str) -> HttpResponseBase:
    room = Room.objects.led_by(request.user).filter(code=codes.tidy(code)).first()
    if room is None:
        return JsonResponse({"error": "No room has this code."}, status=404)
    return StreamingHttpResponse(parts(room, "jsonl"), MEDIA_TYPES["jsonl"])
