"""The room votes on themes or answers, and a ballot keeps no copy of anyone's words."""

from django.test import Client

from survival.engine import limits
from survival.engine.log import Role
from survival.people.erasing.commands import EraseSeat
from survival.rehearsal.conductor import due_moves
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import AddBots
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.themes.commands import TypeIn, Vote
from tests.group import Group, save_report
from tests.workshops.themes.written import answered, ids, put

VOTE = Vote(1, "Which matters most?")


def ballot(group):
    return group.sees(Role.PLAYER)["question"]["choices"]


def cast(group, *choices):
    for seat, choice in enumerate(choices, 1):
        group.do(seat, GiveAnswer(2, choice=choice))
    group.lead(Close())


def test_votes_are_anonymous_and_rank_the_themes(fran):
    group = answered(fran)
    put(group, "Asking", "Ask")
    put(group, "Sharing", "Share")
    group.lead(VOTE)
    assert (ballot(group), group.sees()["results"]["withheld"]) == (["Asking", "Sharing"], "open")
    assert "already voting" in group.refusal("facilitator", VOTE)
    assert "pick one" in group.refusal(1, GiveAnswer(2, choice=2))
    cast(group, 1, 0, 1, 1)
    group.lead(ShowQuestion(1))
    themes = group.sees()["results"]["themes"]
    assert [(theme["name"], theme["votes"]) for theme in themes] == [("Sharing", 3), ("Asking", 1)]
    archive = export(group.room, "jsonl")
    assert export(import_archive(archive, fran), "jsonl") == archive
    assert export(group.room, "csv", "answers").count(b",Sharing,") == 2 + 3


def test_what_is_hidden_or_erased_leaves_the_ballot_and_every_file(fran):
    group = answered(fran, named=True)
    group.lead(Moderate(1, False, ids(group, "Share stock")))
    listen = ids(group, "Listen")
    group.lead(VOTE)
    assert ballot(group) == ["Ask early", "Share the plan", "Listen"]
    group.do(6, GiveAnswer(2, choice=2))
    group.lead(Moderate(1, False, listen))
    assert ballot(group) == ["Ask early", "Share the plan", ""]
    assert "pick one" in group.refusal(1, GiveAnswer(2, choice=2))
    cast(group, 1, 1, 1, 1)
    group.lead(EraseSeat(3))
    assert "the plan" not in str(group.sees(Role.FACILITATOR))
    assert b"the plan" not in export(group.room, "jsonl") + export(group.room, "csv", "events")


def test_a_changed_answer_takes_no_votes_with_it(fran):
    group = Group(fran)
    group.ask("text", "Why?", named=True, answers=["Old", "Other"])
    group.lead(Moderate(1), VOTE)
    cast(group, 0, 0, 0)
    group.lead(ShowQuestion(1))
    group.do(1, GiveAnswer(1, text="New"))
    group.lead(Moderate(1), VOTE, ShowQuestion(2))
    results = group.sees()["results"]
    assert (results["question"]["choices"], results["finding"]) == (["", "Other"], None)


def test_the_link_has_no_words_of_an_unticked_answer_that_won(fran, fran_client):
    group = answered(fran)
    ticks = {ids(group, "Ask")[0]: True}
    group.lead(VOTE, CreateLink("share"))
    cast(group, *[ballot(group).index("Listen")] * 4)
    save_report(fran_client, group.room, ticks)
    page = Client().get(f"/shared/{group.room.links.get(kind='share').token}/").text
    assert ("Ask early" in page, "Listen" in page) == (True, False)


def test_a_ballot_has_from_two_to_sixty_short_choices(group):
    group.ask("text", "Why?", answers=["Withheld", "Unread", "Unseen"])
    assert "two shown answers" in group.refusal("facilitator", VOTE)
    group.lead(Close(), TypeIn(1, "\n".join(f"{n} {'x' * 200}" for n in range(60))), VOTE)
    assert [len(choice) for choice in ballot(group)] == [limits.OPTION_LENGTH] * 60
    group.lead(Moderate(1))
    assert "into themes first" in group.refusal("facilitator", VOTE)


def test_lifelike_bots_vote_for_what_is_still_on_the_ballot(fran):
    group = Group(fran, people=0)
    group.lead(AddBots(6, "lifelike"))
    group.ask_and_close("text", "Why?")
    group.lead(TypeIn(1, "A\nB\nC"))
    hidden = ids(group, "A")
    group.lead(VOTE, Moderate(1, False, hidden))
    for request in due_moves(group.snapshot, group.state.at + 60_000, 1):
        group.ledger.commit([request])
    group.lead(Close())
    tally = group.sees()["results"]["overall"]
    assert (tally["count"], tally["bins"][0]["count"]) == (6, 0)
