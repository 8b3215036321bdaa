"""An administrator's pages. They count what an account owns, and show none of it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from survival.accounts import administrators, belongings
from survival.accounts.administrators import INVITE, MANAGE
from survival.accounts.colleagues import colleagues, is_alone, with_id
from survival.accounts.identity import signed_in
from survival.accounts.models import Invitation
from survival.accounts.views import invitation_if_asked
from survival.engine.wording import Refusal
from survival.rooms.models import Room
from survival.team import deactivating
from survival.web.catalogues import translate

View = Callable[..., HttpResponse]


def _for_administrators(view: View) -> View:
    @login_required
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponse:
        if not signed_in(request).has_perm(MANAGE):
            return render(request, "team/denied.html", status=403)
        return redirect("account") if is_alone(signed_in(request)) else view(request, **route)

    return checked


@_for_administrators
@require_http_methods(["GET", "HEAD", "POST"])
def team(request: HttpRequest) -> HttpResponse:
    context = {
        "invitation": invitation_if_asked(request),
        "accounts": User.objects.order_by("-is_active", Lower("username")),
        "inviters": set(User.objects.with_perm(INVITE).values_list("pk", flat=True)),
        "unused": Invitation.objects.filter(expires__gt=timezone.now()).count(),
    }
    return render(request, "team/team.html", context)


@_for_administrators
@require_POST
def cancel_invitations(request: HttpRequest) -> HttpResponse:
    Invitation.objects.all().delete()
    messages.success(request, gettext("The unused invitations no longer work."))
    return redirect("team")


@_for_administrators
@require_safe
def member(request: HttpRequest, account: int) -> HttpResponse:
    user = get_object_or_404(User, pk=account)
    context = {
        "account": user,
        "may_invite": user.has_perm(INVITE),
        "is_last": list(administrators.everyone()[:2]) == [user],
        "owned": belongings.counts(user),
        "heirs": colleagues(user),
        "in_play": Room.objects.led_by(user).filter(heartbeat__isnull=False).exists(),
    }
    return render(request, "team/member.html", context)


@_for_administrators
@require_POST
def change(request: HttpRequest, account: int) -> HttpResponse:
    user = get_object_or_404(User, pk=account)
    try:
        with administrators.one_at_a_time():
            if not _still_manages(request):
                raise Refusal("Nothing was changed, because you are no longer an administrator.")
            done = _carry_out(request, user)
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("team_member", account)
    messages.success(request, done)
    return redirect("team" if _still_manages(request) else "account")


def _still_manages(request: HttpRequest) -> bool:
    return User.objects.get(pk=signed_in(request).pk).has_perm(MANAGE)


def _carry_out(request: HttpRequest, user: User) -> str:
    """Returns the sentence that says so."""
    match request.POST.get("action"):
        case "appoint":
            administrators.appoint(user)
            done = gettext("%(name)s is now an administrator.")
        case "dismiss":
            administrators.dismiss(user)
            done = gettext("%(name)s is no longer an administrator.")
        case "allow_inviting":
            administrators.allow_inviting(user, True)
            done = gettext("%(name)s can now invite colleagues.")
        case "forbid_inviting":
            administrators.allow_inviting(user, False)
            done = gettext("%(name)s can no longer invite, and their invitations have ended.")
        case "reactivate":
            deactivating.reactivate(user)
            done = gettext("%(name)s can sign in again, with their old password.")
        case "deactivate":
            return _deactivate(user, with_id(request.POST.get("heir", ""), User.objects.all()))
        case _:
            raise Refusal("Nothing was changed. Please use one of the buttons on this page.")
    return done % {"name": user.username}


def _deactivate(user: User, heir: User | None) -> str:
    if heir is None:
        raise Refusal("Choose someone else to take over from {name}.", name=user.username)
    if deactivating.deactivate(user, heir).counts:
        done = gettext("%(name)s is deactivated. All that they owned now belongs to %(heir)s.")
    else:
        done = gettext("%(name)s is deactivated. There was nothing to hand over.")
    return done % {"name": user.username, "heir": heir.username}
