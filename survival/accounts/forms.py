from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.utils.translation import gettext

from survival.network import client_address
from survival.rooms.throttle import Throttle

# Failures count against an address and a name together, so that someone guessing from the
# audience's address cannot lock out the other facilitators behind it, nor anyone elsewhere.
_failures = Throttle(rate=1 / 10, burst=10)


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """Phones capitalise the first letter."""
        typed: str = self.cleaned_data["username"]
        user = User.objects.filter(username__iexact=typed).first()
        return user.username if user else typed

    def clean(self) -> dict[str, object]:
        assert self.request is not None
        key = (client_address(self.request), self.cleaned_data.get("username", "").casefold())
        if _failures.wait(key):
            raise forms.ValidationError(
                gettext("Too many wrong passwords. Wait ten seconds and try again."), "throttled"
            )
        try:
            return super().clean()
        except forms.ValidationError:
            _failures.spend(key)
            raise
