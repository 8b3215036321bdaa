"""Files to take away."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.accounts.identity import token_required
from survival.review import archive, record
from survival.rooms import codes
from survival.rooms.models import Room


@token_required
@never_cache
@require_safe
def api_archive(request: HttpRequest, code: str) -> HttpResponse:
    room = Room.objects.led_by(request.user).filter(code=codes.tidy(code)).first()
    if room is None:
        return JsonResponse({"error": "No room has this code."}, status=404)
    return HttpResponse(archive.write(record.of(room)), "application/jsonl; charset=utf-8")
