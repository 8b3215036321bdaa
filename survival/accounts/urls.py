from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from survival.accounts import views
from survival.accounts.forms import SignInForm

sign_in = LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm)

urlpatterns = [
    path("sign-in/", sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("welcome/<secret>/", views.welcome, name="welcome"),
    path("account/", views.account, name="account"),
]
