"""Every route is quick or slow. A new one fails here until somebody has decided which.

A page is slow if its cost grows with a room's log or answers, or if it asks a solver, reads a
picture or erases. List such a page in the `slow_pages` of its app, and any other below.
"""

from survival.serving.page_threads import slow_pages
from tests.guards.routes import all_routes

QUICK = {
    # Getting into a room, and leading it.
    *("enter_code", "join", "move_seat", "api_seats", "api_rooms", "set_language"),
    *("come_back", "name_card", "own_code", "replace_codes"),
    *("projector", "projector_logo", "banker", "banker_qr", "become_cohost"),
    *(
        "new_room",
        "dashboard",
        "table_cards",
        "act_for",
        "seat_qr",
        "new_rehearsal",
        "rehearsal",
        "play_along",
    ),
    *("share", "revoke_share", "lock", "retitle"),
    *("sign_in", "sign_out", "welcome", "account"),
    *("team", "team_member", "change_team_member", "cancel_invitations", "hand_over_room"),
    *("share_agenda", "bank:share_rules", "bank:unshare_rules"),
    *("people_lists", "people_lists_json", "rename_people_list"),
    *("help", "help_page", "help_picture"),
    "preview_sponsor",
    *("check_venue", "venue_phone", "venue_report"),
    # An agenda's size is limited, and only advice and saving look beyond it.
    *("agendas", "agenda", "use_agenda", "delete_agenda", "export_agenda"),
    *("bank:prepare", "bank:designer", "bank:saved_rules"),
    *("bank:add_rules", "bank:change_rules", "bank:delete_rules", "bank:export_rules"),
    *("knockmdown:prepare", "knockmdown:presets", "knockmdown:dice", "knockmdown:practice_links"),
    # The optimum was solved when the link was made.
    *("knockmdown:practise", "knockmdown:enrol", "knockmdown:try_board"),
    *("knockmdown:own_code", "knockmdown:agree"),
}


def test_every_route_is_either_quick_or_slow():
    assert QUICK.isdisjoint(slow_pages())
    assert QUICK | slow_pages() == dict(all_routes()).keys()
