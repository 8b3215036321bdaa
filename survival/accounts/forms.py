from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext

from survival.accounts.identity import signed_in
from survival.network import client_address, is_proxied
from survival.throttle import Throttle

# Failures count against an address and a name together, so that someone guessing from the
# audience's address cannot lock out the other facilitators behind it, nor anyone elsewhere.
_failures = Throttle(rate=1 / 10, burst=10)
# A tunnel that nobody configured may let its visitors claim any address, so they also share a
# wider limit. The laptop's own browser and the room's network are outside it.
_proxied_failures = Throttle(rate=1 / 10, burst=100)


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """Phones capitalise the first letter."""
        typed: str = self.cleaned_data["username"]
        user = User.objects.filter(username__iexact=typed).first()
        return user.username if user else typed

    def clean(self) -> dict[str, object]:
        assert self.request is not None
        with _slowing_guesses(self.request, self.cleaned_data.get("username", "")):
            return super().clean()


class NewPasswordForm(PasswordChangeForm):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(signed_in(request), request.POST if "password" in request.POST else None)
        self.request = request
        del self.fields["old_password"].widget.attrs["autofocus"]

    def clean_old_password(self) -> str:
        with _slowing_guesses(self.request, signed_in(self.request).username):
            return super().clean_old_password()


@contextmanager
def _slowing_guesses(request: HttpRequest, username: str) -> Iterator[None]:
    name, proxied = username.casefold(), is_proxied(request)
    key = (client_address(request), name)
    if _failures.wait(key) or (proxied and _proxied_failures.wait(name)):
        raise forms.ValidationError(
            gettext("Too many wrong passwords. Wait ten seconds and try again."), "throttled"
        )
    try:
        yield
    except forms.ValidationError:
        _failures.spend(key)
        if proxied:
            _proxied_failures.spend(name)
        raise
