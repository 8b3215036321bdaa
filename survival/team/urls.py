from django.urls import path

from survival.team import views

urlpatterns = [
    path("team/", views.team, name="team"),
    path("team/invitations/cancel/", views.cancel_invitations, name="cancel_invitations"),
    path("team/<int:account>/", views.member, name="team_member"),
    path("team/<int:account>/change/", views.change, name="change_team_member"),
]
