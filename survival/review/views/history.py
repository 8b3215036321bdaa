from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.rooms.models import Room


@login_required
def rooms(request: HttpRequest) -> HttpResponse:
    return render(request, "review/rooms.html", {"rooms": Room.objects.led_by(request.user)})
