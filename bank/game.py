"""Survival, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict

from bank import deals, debrief, events, solver
from bank.debrief import slides
from bank.pieces import Pieces, total
from bank.play import at_tables, bots, decide, fold, offers, scores, screens
from bank.play.recap import Recap, recap
from bank.play.settings import Settings, Setup, Variant
from bank.play.state import Bank, Player
from bank.solver import planner
from survival.rooms.events import Entered
from survival.rooms.game import BotMove, BotView, Debrief, Moment, Progress, Start
from survival.rooms.history import History
from survival.rooms.log import Event, GameCommand, Millis, Role, read
from survival.rooms.optional import Outcome, Score, TableScore
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase, read_view


class Survival:
    name = "bank"
    title = Phrase("Survival")
    bot_kinds = ("optimal", "careless", "selfish")
    standings_method = at_tables.METHOD
    slide_titles = slides.TITLES
    spoilers = slides.SPOILERS
    forecast = scores.FORECAST
    score_meaning = scores.MEANING
    higher_is_better = True

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        options = asdict(read(setup, Setup))
        choice = options.pop("deal")
        chips = planner.chips_for(choice, len(seats), seconds, options["queue_seconds"])
        if choice.chips is None:
            chips = deals.shuffle_colours(chips, rng)
        solvable = solver.winnable(Pieces(*chips), len(seats))
        return Start(
            Settings(chips=chips, difficulty=choice.level, **options),
            [events.Dealt(deals.hands(chips, seats, rng))],
            warning=None if solvable else solver.why(Pieces(*chips), len(seats)),
        )

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        choice = read(setup, Setup).deal
        if choice.level != "custom" or choice.chips is None:
            return setup
        return {
            **setup,
            "deal": {**setup["deal"], "chips": at_tables.scaled(choice.chips, players)},
        }

    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        options = asdict(read(setup, Setup))
        colours = options.pop("deal").chips or deals.shuffle_colours((3, 2, 1), rng)
        chosen = at_tables.silo_deals([len(seats) for seats in silos], colours)
        hands = {
            seat: hand
            for chips, seats in zip(chosen, silos, strict=True)
            for seat, hand in deals.hands(chips, seats, rng).items()
        }
        settings = Settings(chips=total(hands.values()).colours, difficulty="silos", **options)
        return Start(settings, [events.Dealt(dict(sorted(hands.items())))])

    def table_score(self, state: Bank, elapsed: Millis) -> TableScore:
        return at_tables.score(state, elapsed)

    def shared_view(self, states: Sequence[Bank]) -> at_tables.SharedView:
        return at_tables.shared_view(states)

    def variant(self, described: Mapping[str, Any]) -> Variant:
        return read(described, Variant)

    def variant_for(self, setup: Mapping[str, Any]) -> dict[str, bool] | None:
        return {"jokers": True} if read(setup, Setup).jokers else None

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        return slides.topics(table, earlier)

    def outcome(self, states: Sequence[Bank]) -> Outcome:
        return scores.outcome(states)

    def score(self, tables: Sequence[Round]) -> Score | None:
        return scores.score(tables)

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> Bank:
        return Bank(read(settings, Settings)).with_players(dict.fromkeys(seats, Player()))

    def decide(self, state: Bank, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        if isinstance(at.actor, int):
            return decide.for_player(state, command, at.actor)
        return decide.for_facilitator(state, command)

    def apply(self, state: Bank, event: Event, at: Moment) -> Bank:
        return fold.apply(state, event, at)

    def consequences(self, state: Bank, event: Event) -> list[Event]:
        if isinstance(event, Entered) and not state.players[event.seat].dealt:
            chips = deals.latecomer(state.pool, state.headcount - 1)
            return [events.Dealt({event.seat: chips}, "latecomer")]
        return offers.lapses(state, event)

    def due(self, state: Bank) -> Millis | None:
        return state.serve_at

    def on_due(self, state: Bank, rng: Random) -> list[Event]:
        return [events.Exchanged.of(state.queue[0].trade, state.queue[0].id)]

    def is_over(self, state: Bank) -> bool:
        return state.safe == state.headcount

    def results(self, state: Bank) -> dict[str, list[int]]:
        return {"survivors": sorted(seat for seat, player in state.players.items() if player.safe)}

    def recap(self, state: Bank) -> Recap:
        return recap(state)

    def concerns(self, before: Bank, after: Bank, event: Event) -> Collection[int] | None:
        return screens.concerned(before, after, event)

    def room_view(self, state: Bank, role: Role) -> screens.PublicView:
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

    def bot_moves(self, table: BotView, rng: Random) -> list[BotMove] | None:
        return bots.moves(table, rng)

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        deals.choose(deals.SMALLEST_GROUP, difficulty or "easy")  # Refuses an unknown level.
        return {"deal": {"level": difficulty or "easy"}}

    def progress(self, view: Mapping[str, Any]) -> Progress:
        seen = read_view(view, screens.FacilitatorView)
        safe, players = seen.safe, sum(not row.away for row in seen.hands)
        words = f"{safe} of {players} safe after {seen.exchanges} bank exchanges"
        return Progress(safe / max(1, players), words)
