"""Survival, as the engine sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from bank import deals, debrief, events, sentences
from bank import guide as for_workshops
from bank.debrief import scores, slides, summary
from bank.debrief.reading import undone
from bank.phones import at_tables, bots, decide, fold, offers, screens
from bank.phones.state import Bank, Player
from bank.pieces import Pieces, total
from bank.real_chips import fold as real_chips
from bank.real_chips import screens as record_screens
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks import puzzles
from bank.shared.recap import Recap, recap
from bank.shared.settings import Settings, Setup, Variant, unless_classic
from bank.solver import advice, planner
from bank.solver.advice import Position
from bank.solver.counts import as_chips
from survival.engine import limits
from survival.engine.game import BotMove, BotView, Debrief, Figure, Game, Moment, Progress, Start
from survival.engine.log import Entry, Event, GameCommand, Millis, Role, plain, read
from survival.engine.round_events import Entered, RoundStarted
from survival.engine.rounds.history import History
from survival.engine.scoring import Scoring, TableScore
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Refusal, read_view


class Survival(Game[Bank]):
    name = "bank"
    title = Phrase("Survival")
    bot_kinds = ("optimal", "careless", "selfish")
    standings_method = at_tables.METHOD
    slide_titles = slides.TITLES
    spoilers = slides.SPOILERS
    guide = for_workshops.GUIDE
    scoring = Scoring(
        forecast=scores.FORECAST,
        meaning=scores.MEANING,
        higher_is_better=True,
        outcome=scores.outcome,
        score=scores.score,
    )
    premise = summary.PREMISE
    charts = summary.CHARTS
    result_columns = summary.RESULT_COLUMNS
    log_filters = summary.LOG_FILTERS
    public_events = summary.PUBLIC
    sheets = summary.SHEETS
    offers_real_chips = True

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        options, choice, rulebook = _chosen(setup)
        if options["real_chips"]:
            begun = _with_real_chips(options, choice, rulebook, seconds)
            return replace(begun, senseless=read(setup, Setup).only_for_phones)
        chips = planner.chips_for(choice, len(seats), seconds, options["queue_seconds"], rulebook)
        if choice.chips is None and advice.has_formula(rulebook):
            chips = deals.shuffle_colours(chips, rng)
        start = Position(rulebook, Pieces.of_chips(chips), len(seats), options["jokers"])
        return Start(
            Settings(chips=chips, difficulty=choice.level, **options),
            [events.Dealt(deals.hands(chips, seats, rng, rulebook.colours))],
            warning=None if advice.outlook(start).winnable else advice.why(start),
        )

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        options, choice, rulebook = _chosen(setup)
        if options["real_chips"]:
            if options["players"] == players:
                return setup
            setup = {**setup, "players": players}
        if choice.level != "custom" or choice.chips is None:
            return setup
        chips = at_tables.scaled(choice.chips, players, rulebook)
        return {**setup, "deal": {**setup["deal"], "chips": chips}}

    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        options, choice, rulebook = _chosen(setup)
        if options["real_chips"]:
            raise Refusal("A round with real chips cannot be played in silos.")
        colours = choice.chips or deals.shuffle_colours((3, 2, 1), rng)
        chosen = at_tables.silo_deals([len(seats) for seats in silos], colours, rulebook)
        hands = {
            seat: hand
            for chips, seats in zip(chosen, silos, strict=True)
            for seat, hand in deals.hands(chips, seats, rng, rulebook.colours).items()
        }
        dealt = total(hands.values()).in_colours(rulebook.colours)
        settings = Settings(chips=dealt, difficulty="silos", **options)
        return Start(settings, [events.Dealt(dict(sorted(hands.items())))])

    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        unsaid = ("rules",) if self.uses_real_chips(setup) else ("rules", "real_chips", "players")
        rest = {key: value for key, value in setup.items() if key not in unsaid}
        if (rulebook := _chosen(setup)[2]) == CLASSIC:
            return rest
        is_a_name = isinstance(setup["rules"], str)
        return {**rest, "rules": setup["rules"] if is_a_name else plain(rulebook)}

    def uses_real_chips(self, described: Mapping[str, Any]) -> bool:
        return described.get("real_chips") is True

    def headcount(self, state: Bank) -> int:
        return state.headcount

    def table_score(self, table: Round) -> TableScore:
        return at_tables.score(table.state, table.clock.spent)

    def shared_view(self, states: Sequence[Bank]) -> at_tables.SharedView:
        return at_tables.shared_view(states)

    def variant(self, described: Mapping[str, Any]) -> Variant:
        rulebook = puzzles.rulebook_for(described.get("rules"))
        others = {name: value for name, value in described.items() if name != "rules"}
        return replace(read(others, Variant), rules=unless_classic(rulebook))

    def variant_for(self, setup: Mapping[str, Any]) -> dict[str, Any] | None:
        options, *_ = _chosen(setup)
        variant = Variant(options["jokers"], options["rules"], options["real_chips"])
        return None if variant == Variant() else plain(variant)

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        return slides.topics(table, earlier)

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> Bank:
        chosen = read(settings, Settings)
        # Settings may come from an archive, so their rulebook is checked here again.
        as_chips(chosen.chips, puzzles.rulebook_for(settings.get("rules")).colours)
        if chosen.real_chips:
            return real_chips.opening(chosen)
        return Bank(chosen).with_players(dict.fromkeys(seats, Player()))

    def decide(self, state: Bank, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        if isinstance(at.actor, int):
            return decide.for_player(state, command, at.actor)
        return decide.for_facilitator(state, command, at)

    def apply(self, state: Bank, event: Event, at: Moment) -> Bank:
        return fold.apply(state, event, at)

    def consequences(self, state: Bank, event: Event) -> list[Event]:
        if isinstance(event, Entered) and not state.players[event.seat].dealt:
            chips = deals.latecomer(state.pool, state.headcount - 1, state.rulebook)
            return [events.Dealt({event.seat: chips}, "latecomer")]
        return offers.lapses(state, event)

    def due(self, state: Bank) -> Millis | None:
        return state.serve_at

    def on_due(self, state: Bank, rng: Random) -> list[Event]:
        return [events.Exchanged.of(state.queue[0].trade, state.queue[0].id)]

    def is_over(self, state: Bank) -> bool:
        # With real chips the bank cannot know whether the dominoes have been handed round.
        return state.safe == state.headcount and not state.real_chips

    def results(self, state: Bank) -> dict[str, object]:
        if state.real_chips:
            return {"survivors": [], "real_chips": record_screens.real_chips_view(state)}
        return {"survivors": sorted(seat for seat, player in state.players.items() if player.safe)}

    def recap(self, state: Bank) -> Recap:
        return recap(state)

    def concerns(self, before: Bank, after: Bank, event: Event) -> Collection[int] | None:
        return screens.concerned(before, after, event)

    def room_view(self, state: Bank, role: Role) -> screens.PublicView | record_screens.BankerView:
        if role is Role.BANKER:
            return record_screens.for_banker(state)
        if role is Role.FACILITATOR:
            return screens.for_facilitator(state)
        return (
            screens.for_projector(state) if role is Role.PROJECTOR else screens.for_players(state)
        )

    def seat_view(self, state: Bank, seat: int) -> screens.SeatView:
        return screens.for_seat(state, seat)

    def seat_history(self, state: Bank, seat: int) -> list[screens.NoticeView]:
        return screens.history(state, seat)

    def listing(self, state: Bank, seat: int) -> Pieces | None:
        return state.players[seat].hand if state.settings.open_hands else None

    def debrief(self, history: History) -> Debrief:
        return debrief.explain(history)

    def sentence(self, event: Event, started: RoundStarted) -> Phrase:
        return sentences.sentence(event, started)

    def involved(self, event: Event) -> Iterable[int]:
        return summary.involved(event)

    def headline(self, results: Mapping[str, Any], players: int) -> Phrase:
        return summary.headline(results, players)

    def seat_results(
        self, history: History, debrief: Debrief
    ) -> Mapping[int, Mapping[str, Figure]]:
        return summary.results(history, debrief)

    def story(self, told: Any) -> list[Phrase]:
        return summary.story(told)

    def ideas(self, states: Sequence[Bank]) -> list[Phrase]:
        return summary.ideas(states)

    def thread(self, event: Event) -> int | None:
        return summary.thread(event)

    def undone(self, history: History) -> Collection[int]:
        return undone(history)

    def vet(self, table: Round, entry: Entry) -> None:
        summary.vet(table, entry)

    def bot_moves(self, seen: BotView, rng: Random) -> list[BotMove] | None:
        return bots.moves(seen, rng)

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        deals.choose(deals.SMALLEST_GROUP, difficulty or "easy")  # Refuses an unknown level.
        return {"deal": {"level": difficulty or "easy"}}

    def progress(self, view: Mapping[str, Any]) -> Progress:
        seen = read_view(view, screens.FacilitatorView)
        safe, players = seen.safe, sum(not row.away for row in seen.hands)
        words = f"{safe} of {players} safe after {seen.exchanges} bank exchanges"
        return Progress(safe / max(1, players), words)


def _chosen(setup: Mapping[str, Any]) -> tuple[dict[str, Any], planner.DealChoice, Rulebook]:
    """The settings that follow from a set-up as they are, its deal, and its rulebook."""
    options = asdict(read(setup, Setup))
    rulebook = puzzles.rulebook_for(options["rules"])
    choice = options.pop("deal")
    if options["real_chips"]:
        # Offers and a queue are the room's own affair. Counts alone say how many people play.
        counted = sum(choice.chips) // 2 if choice.chips and choice.level == "custom" else 0
        options |= {"queue_seconds": 0, "offer_board": False, "open_hands": False}
        options["players"] = options["players"] or min(counted, limits.SEATS) or UNSET
    elif options["players"]:
        raise Refusal("Only a round with real chips is given a number of players.")
    else:
        options |= {"real_chips": UNSET, "players": UNSET}
    return {**options, "rules": unless_classic(rulebook)}, choice, rulebook


def _with_real_chips(
    options: dict[str, Any], choice: planner.DealChoice, rulebook: Rulebook, seconds: int | None
) -> Start:
    """The colours are not shuffled, because the chips were counted out from the printed kit."""
    if not (players := options["players"]):
        raise Refusal("Say how many people play with the real chips.")
    chips = planner.chips_for(choice, players, seconds, rulebook=rulebook, real_chips=True)
    start = Position(rulebook, Pieces.of_chips(chips), players, options["jokers"])
    lost = None if advice.outlook(start).winnable else advice.why(start)
    settings = Settings(chips=chips, difficulty=choice.level, **options)
    return Start(settings, warning=lost or deals.miscount(chips, players))
