from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from survival.accounts import administrators, invitations
from survival.accounts.colleagues import is_alone
from survival.accounts.forms import NewPasswordForm, SignInForm
from survival.accounts.guesses import know_browser
from survival.accounts.identity import change_password, new_token, signed_in
from survival.web import network


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return know_browser(super().form_valid(form), form.get_user())


@never_cache
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    if not invitations.valid(secret).exists():
        raise Http404
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form})
    user = form.save(commit=False)  # Hashing is slow, so it stays outside the transaction.
    with transaction.atomic():
        used, _ = invitations.valid(secret).delete()
        if not used:
            raise Http404
        user.save()
        invitations.settle_in()
    login(request, user)
    return know_browser(redirect("rooms"), user)


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    """Secrets are shown once, on the page that makes them."""
    form = NewPasswordForm(request)
    if form.is_valid():
        change_password(signed_in(request), form.cleaned_data["new_password1"])
        update_session_auth_hash(request, signed_in(request))
        messages.success(request, gettext("Your password has been changed."))
        messages.success(
            request,
            gettext("For a room’s projector, press “Make a projector link” on its dashboard."),
        )
        return know_browser(redirect("account"), signed_in(request))
    user = signed_in(request)
    cohosts = User.objects.filter(shared_rooms__owner=user).exclude(pk=user.pk)
    context = {
        "form": form,
        "invitation": invitation_if_asked(request),
        "token": new_token(user) if "token" in request.POST else None,
        "cohosts": cohosts.order_by("username").values_list("username", flat=True).distinct(),
        "alone": is_alone(user),
        "administrators": administrators.everyone().values_list("username", flat=True),
    }
    return render(request, "accounts/account.html", context)


def invitation_if_asked(request: HttpRequest) -> str | None:
    """For a page that includes accounts/invite.html."""
    if "invite" not in request.POST:
        return None
    if not signed_in(request).has_perm(administrators.INVITE):
        messages.error(request, gettext("No invitation was made, because you may not invite."))
        return None
    return network.reachable_origin(request).url + invitations.invite(signed_in(request))
