"""Secrets that let a facilitator in. Only their digests are stored."""

from django.conf import settings
from django.db import models


class Invitation(models.Model):
    """Creates one facilitator, once. With no inviter it is for the first one."""

    digest = models.CharField(max_length=64, unique=True)
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation until {self.expires:%Y-%m-%d}"


class ApiToken(models.Model):
    """Lets a program act as a facilitator."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)

    def __str__(self) -> str:
        return f"Token of {self.user}"
