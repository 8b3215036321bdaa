from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.auth.models import User
from django.forms import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext

from survival.accounts import guesses
from survival.accounts.identity import signed_in


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """Phones capitalise the first letter."""
        typed: str = self.cleaned_data["username"]
        user = User.objects.filter(username__iexact=typed).first()
        return user.username if user else typed

    def clean(self) -> dict[str, object]:
        assert self.request is not None
        with guesses.slowed(
            guesses.at_sign_in(self.request, self.cleaned_data.get("username", ""))
        ):
            return super().clean()

    def get_invalid_login_error(self) -> ValidationError:
        """Only someone who knows its password is told that an account is deactivated."""
        user = User.objects.filter(username=self.cleaned_data["username"], is_active=False).first()
        if user and user.check_password(self.cleaned_data["password"]):
            said = gettext("This account is deactivated. An administrator can bring it back.")
            return ValidationError(said, "inactive")
        return super().get_invalid_login_error()


class NewPasswordForm(PasswordChangeForm):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(signed_in(request), request.POST if "password" in request.POST else None)
        self.request = request
        del self.fields["old_password"].widget.attrs["autofocus"]

    def clean_old_password(self) -> str:
        with guesses.slowed(guesses.once_signed_in(signed_in(self.request))):
            return super().clean_old_password()
