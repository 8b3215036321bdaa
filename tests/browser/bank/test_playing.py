import re

from playwright.sync_api import expect

from bank.pieces import COLOURS, Pieces
from bank.solver import best_move
from survival.rooms.seats.commands import AddSeat
from survival.workshops.chat.moderating import AllowChat
from tests.browser import trading
from tests.browser.rounds import call_time, commanded, deal, gather, shows, with_hands
from tests.browser.stage import button


def holder(hands, colour):
    return next(name for name, hand in hands.items() if hand.count(colour))


def hand_in_three_dominoes_on_a_promise(phones, pool):
    """A plain offer is answered with a change, and that with a promise, which is made good."""
    hands, move = trading.settled(phones, pool), best_move(pool, jokers=False)
    leader, doubter, third = [name for name in hands if hands[name].domino][:3]
    lead, doubt = phones[leader], phones[doubter]
    lead.locator(".chat-button").tap()
    lead.get_by_label("the facilitator can read this").fill("Shall we try Rule 2?")
    button(lead, "Send").tap()
    lead.locator(".chat-button").tap()
    doubt.locator(".chat-button").tap()
    expect(doubt.locator(".chat")).to_contain_text("Shall we try Rule 2?")
    trading.rule2(lead, [doubter, third], move.gets)
    shows(doubt, "You give your only domino to the bank. You get nothing. You will not be safe.")
    for part in (doubt.locator(".meaning"), button(doubt, "Accept")):
        expect(part).to_be_in_viewport(ratio=1)
    doubt.locator(".chat-button").tap()

    thumb, chip = trading.suggest_a_change(doubt), trading.name_of(move.gets.each()[0])
    expect(button(doubt, "Change something first")).to_be_disabled()
    button(doubt, f"Take back: {chip}").tap()
    button(thumb.sheet, re.compile("^You")).tap()
    button(doubt, f"Add: {chip}").tap()
    doubt.get_by_text("Add a note").tap()
    button(doubt, "Let’s talk first.").tap()
    thumb.confirm()
    shows(lead, f"{doubter} suggests a change")
    shows(lead, f"{doubter} says: Let’s talk first.")

    thumb = trading.suggest_a_change(lead)
    lead.get_by_label("Promise a domino later").check()
    thumb.confirm()
    for name in (doubter, third):
        shows(phones[name], f"{leader} promises you a domino later. This promise is new.")
        trading.accept(phones[name])
    shows(doubt, f"You gave a domino to the bank. You got a {chip}.")
    shows(doubt, f"{leader} promised you a domino.")

    pool = pool - move.pays + move.gets
    hands, move = trading.settled(phones, pool), best_move(pool, jokers=False)
    partners = trading.with_what_is_lacking(hands, leader)
    opener = button(lead.locator(".promise", has_text=doubter), "Get one for them")
    trading.rule1(lead, partners, (move.gets - Pieces(domino=1)).each()[0], opener)
    for name in set(partners):
        trading.accept(phones[name])
    shows(doubt, f"{leader}’s promise to you is made good.")
    shows(lead, f"Your promise to {doubter} is made good.")
    shows(lead, f"You promised {third} a domino.")
    return pool - move.pays + move.gets


def test_five_players_talk_and_tap_their_way_to_full_survival(stage, moving):
    dashboard, phones = gather(stage, 5, viewport={"width": 320, "height": 568})
    commanded(stage, dashboard.code, AllowChat())
    wall = stage.projector(dashboard)
    expect(wall.locator(".arrivals li")).to_have_count(5)
    assert phones["Ana"].evaluate("isSecureContext") is False

    dashboard.get_by_label("Minutes").fill("")
    pool = deal(dashboard, 4, 3, 3)
    expect(dashboard.get_by_text("They can still win, with 9 more bank trades.")).to_be_visible()
    expect(wall.locator(".safe-count")).to_have_text("0 of 5")
    expect(wall.locator("body")).not_to_contain_text("can still win")
    pool = trading.save_everyone(phones, pool, but=1)
    out = next(name for name, hand in trading.settled(phones, pool).items() if not hand.domino)
    for name in phones.keys() - {out}:
        expect(phones[name].locator(".still-out li")).to_contain_text([out])
    trading.save_everyone(phones, hand_in_three_dominoes_on_a_promise(phones, pool))

    for screen in (wall, *phones.values()):
        expect(screen.get_by_text("Everyone survived!")).to_be_visible()
    expect(dashboard.get_by_text("5 of 5 survived. They made 9 bank trades.")).to_be_visible()
    expect(phones["Eve"].get_by_text("Your round")).to_be_visible()
    stories = [phone.locator(".story").inner_text() for phone in phones.values()]
    assert sum("You were promised a domino, and it came." in story for story in stories) == 2
    wall.emulate_media(reduced_motion="no-preference")
    expect(button(dashboard, "Show on the projector")).to_have_accessible_description("")
    button(dashboard, "Show on the projector").click()
    expect(button(dashboard, "Next")).to_have_accessible_description(re.compile("trick away"))
    expect(wall.get_by_role("heading", name="The story of the round")).to_be_visible()
    subtitle = wall.locator(".film .subtitle")
    expect(subtitle).to_contain_text("People first went to the bank together.")
    wall.reload()
    assert "A storm is coming" not in subtitle.inner_text()
    button(dashboard, "Replay the film").click()
    expect(subtitle).to_contain_text("A storm is coming")
    wall.emulate_media(reduced_motion="reduce")
    expect(wall.locator(".storyboard li").last).to_contain_text("Everyone was safe.")

    button(dashboard, "Play again").click()
    expect(phones["Eve"].locator(".status")).to_have_text("Not safe")


def test_a_wrong_colour_is_rewound_a_latecomer_is_dealt_in_and_everyone_survives(stage):
    dashboard, phones = gather(stage, 4)
    pool = deal(dashboard, 4, 3, 1)
    hands = trading.settled(phones, pool)
    leader = holder(hands, "yellow")
    partners = [holder(hands, colour) for colour in COLOURS if not hands[leader].count(colour)]
    trading.rule1(phones[leader], partners, "red")
    for name in set(partners):
        trading.accept(phones[name])

    expect(dashboard.get_by_text("Dead end: not everyone can survive.")).to_be_visible()
    button(dashboard, "Tell them").click()
    expect(phones["Ben"].locator("main").get_by_text("This is a dead end")).to_be_visible()
    button(dashboard, "Rewind to before it").click()
    assert trading.settled(phones, pool) == hands

    phones["Zoë"] = stage.phone(dashboard.code, "Zoë")
    expect(phones["Zoë"].get_by_text("A round is under way")).to_be_visible()
    button(dashboard, "Deal in").click()
    trading.save_everyone(phones, pool + trading.hand(phones["Zoë"]))
    expect(dashboard.get_by_text("5 of 5 survived")).to_be_visible()


def test_a_gift_takes_four_taps_a_joint_rule_1_three_and_a_rule_2_of_three_people_six(stage):
    dashboard, phones = gather(stage, 3)
    ana, ben, chloe = phones.values()
    commanded(stage, dashboard.code, AddSeat("Dmitri"))
    with_hands(stage, dashboard, "b", "byy", "bbyy", "")
    shows(ana, "gave you a blue chip")
    assert trading.rule1(ana, ["Ben"], "blue") == 3
    trading.accept(ben)
    for phone in (ben, chloe):
        trading.rule1(phone, [], "red")
    assert trading.rule2(ana, ["Ben", "Chloé"], Pieces(red=3, blue=2, yellow=2)) == 6
    button(ben, "Decline").tap()
    expect(ana.locator(".news")).to_have_text("Ben declined an offer (Rule 2 with Ben and Chloé).")
    assert trading.give(ana, "red", "Ben") == 4
    expect(ana.locator(".news")).to_contain_text("You gave a red chip to Ben.")
    expect(ben.locator(".news")).to_contain_text("You got a red chip from Ana.")

    button(chloe, re.compile("^Rule 1")).tap()
    expect(button(chloe, re.compile("Who is it for"))).to_be_visible()
    button(chloe, "Close").tap()
    trading.rule1(chloe, [], "red", recipient="You")
    button(chloe, "Give your spare domino").tap()
    trading.Thumb(chloe).choose("Dmitri")
    shows(chloe, "You give a domino to Dmitri. You get nothing. You will still be safe.")


def test_a_refusal_is_shown_and_the_half_made_trade_is_kept(stage):
    dashboard, phones = gather(stage, 2)
    deal(dashboard, 4, 0, 0)
    ana = phones["Ana"]
    button(ana, "Swap").tap()
    button(ana, "Add: yellow chip").tap()
    trading.Thumb(ana).choose("Ben")
    button(ana, "Propose").tap()
    expect(ana.get_by_role("alert")).to_have_text("Ben has no yellow chip to spare for that.")
    expect(button(ana, "Take back: yellow chip")).to_be_enabled()


def test_with_jokers_the_screen_suggests_the_fewest(stage):
    dashboard, phones = gather(stage, 2)
    dashboard.get_by_label("The bank pays jokers").check()
    hands = trading.settled(phones, deal(dashboard, 2, 1, 1))
    ana, ben = phones.values()
    trading.rule1(ana, ["Ben" for colour in COLOURS if not hands["Ana"].count(colour)], None)
    trading.accept(ben)
    if trading.settled(phones, Pieces(red=1, joker=1, domino=1))["Ana"].red:
        trading.give(ana, "red", "Ben")
    expect(ben.locator(".hand .pile")).to_have_attribute("aria-label", "1 × red chip, 1 × joker")
    button(ben, re.compile("^Rule 1")).tap()
    expect(ben.locator(".slot .piece")).to_have_class(
        [re.compile(p) for p in ("red", "joker", "yellow")]
    )


def test_a_remote_group_trades_through_the_board_and_the_queue(stage):
    dashboard, phones = gather(stage, 2)
    button(dashboard, "Remote call").click()
    dashboard.get_by_label("Queue at the bank").select_option(
        label="One bank trade every 30 seconds"
    )
    hands = trading.settled(phones, deal(dashboard, 2, 1, 1))
    ana, ben = phones.values()
    trading.rule1(ana, ["Anyone" for colour in COLOURS if not hands["Ana"].count(colour)], "red")
    button(ben, "Take this offer").tap()
    expect(ana.get_by_text("You are number 1 in the queue at the bank")).to_be_visible()
    expect(stage.projector(dashboard).get_by_text("1 trade is waiting at the bank")).to_be_visible()


def test_the_planner_follows_each_choice_and_one_switch_hides_the_answers(stage):
    dashboard = stage.facilitator("/games/bank/")
    button(dashboard, "Brutal").click()
    expect(dashboard.locator(".deal-figures li")).to_contain_text(
        ["96 bank trades", "36 dominoes", "3 people can", "% of the time", "44 people", "228 bank"]
    )
    dashboard.get_by_role("link", name="Print the kit for real chips").click()
    expect(dashboard.locator(".envelopes li")).to_have_count(48)

    dashboard = stage.new_room()
    button(dashboard, "Try it with bots").click()
    expect(dashboard.locator(".hands li")).to_have_count(12)
    dashboard.get_by_label("Hide hands and answers").check()
    expect(dashboard.locator("main .piece")).to_have_count(0)
    expect(dashboard.locator("main")).not_to_contain_text("can still win")
    call_time(dashboard)
    dashboard.goto(f"/rooms/{dashboard.code}/replay/1/")
    expect(dashboard.get_by_text("Hands and answers are hidden.")).to_be_visible()


def test_bots_play_by_themselves_and_the_facilitator_plays_along_in_a_preview(stage):
    dashboard = stage.new_room()
    button(dashboard, "Try it with bots").click()
    expect(dashboard.locator(".feed li").first).to_contain_text("bot", timeout=60_000)
    with dashboard.expect_popup() as popup:
        button(dashboard, "Play along in a preview").click()
    assert trading.hand(popup.value).chips == 2
    call_time(dashboard)
