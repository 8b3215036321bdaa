"""From a command to the events that it asks for."""

from collections.abc import Iterable
from random import Random

from survival.rooms import commands, events, limits, rounds
from survival.rooms.game import HasVariants, Moment, game_named
from survival.rooms.log import Command, Event, GameCommand, Millis, Request, plain
from survival.rooms.play.state import RoomState
from survival.rooms.wording import Refusal


def decide(state: RoomState, request: Request, now: Millis, rng: Random) -> list[Event]:
    command = request.command
    if request.expires is not None and now > request.expires:
        raise Refusal("That took too long to get through, so nothing was changed. Try again.")
    if isinstance(request.actor, int) and state.seat(request.actor).removed:
        raise Refusal("The facilitator has removed you from this room.")
    if isinstance(command, GameCommand | commands.RoundCommand):
        if request.round is None:
            raise Refusal("This command must name its round.")
        if request.round != (state.round.number if state.round else 0):
            raise Refusal("That was meant for another round.")
    if isinstance(command, GameCommand):
        return _game_command(state, request, command, now, rng)
    if isinstance(command, commands.RoundCommand):
        return _round_command(state, command, rng)
    return _room_command(state, command)


def _game_command(
    state: RoomState, request: Request, command: GameCommand, now: Millis, rng: Random
) -> list[Event]:
    round = state.require_open_round(or_finished=command.reopens_round)
    if request.take != round.take:
        raise Refusal("The game was rewound. Look again before you act.")
    rounds.require_own(round, command.kind)
    if isinstance(request.actor, int):
        rounds.require_player(round, request.actor)
        rounds.require_running(round)
    moment = Moment(state.seq + 1, round.clock.elapsed(now), request.actor)
    decided = round.game.decide(round.state, command, moment, rng)
    if not round.ended:
        return decided
    # Whoever was removed after the round had ended is still one of its players.
    return [*decided, *(events.Left(n) for n in sorted(round.players) if state.seats[n].removed)]


def _round_command(state: RoomState, command: commands.RoundCommand, rng: Random) -> list[Event]:
    match command:
        case commands.StartRound():
            return _start(state, command, rng)
        case commands.Pause():
            return [events.Paused()]
        case commands.Resume():
            return [events.Resumed()]
        case commands.AddTime(seconds):
            return [events.TimeAdded(seconds)]
        case commands.CallTime():
            return [events.RoundEnded(state.require_open_round().results(), "called")]
        case commands.DealIn(seat):
            back = [events.SatIn(seat)] if state.seat(seat).sitting_out else []
            return [*back, events.Entered(seat)]
        case commands.ShowSlide(slide):
            return [events.SlideShown(slide)]
    raise NotImplementedError(command)


def _start(state: RoomState, command: commands.StartRound, rng: Random) -> list[Event]:
    game, seats, seconds = game_named(command.game), state.ready_seats(), command.seconds
    if state.open_round:
        raise Refusal("A round is still being played.")
    if state.round and state.round.number >= limits.ROUNDS:
        raise Refusal("A room holds up to {limit} rounds. Open a new room.", limit=limits.ROUNDS)
    if not seats:
        raise Refusal("Nobody is here to play yet.")
    if seconds is not None and not limits.SHORTEST_ROUND <= seconds <= limits.LONGEST_ROUND:
        raise Refusal("A round lasts from 30 seconds to 2 hours, or is untimed.")
    start = game.start(command.setup, seats, seconds, rng)
    if start.warning and not command.confirmed:
        raise Refusal("{warning} Confirm to start all the same.", warning=start.warning)
    settings = plain(start.settings)
    return [
        events.RoundStarted(
            game.name, settings, tuple(seats), seconds, plain(command.setup), command.break_seconds
        ),
        *start.events,
    ]


def _room_command(state: RoomState, command: Command) -> list[Event]:
    round = state.open_round
    match command:
        case commands.Join(bot=bot):
            if state.locked:
                raise Refusal("This room is locked. Ask the facilitator to let you in.")
            return [events.Joined(seat, bot) for seat in _new_seats(state, 1)]
        case commands.AddSeat(deal_in=deal_in):
            (free,) = _new_seats(state, 1)
            enters = [events.Entered(free)] if round and deal_in else []
            return [events.Joined(free, hosted=True), *enters]
        case commands.AddBots(count, bot):
            return [events.Joined(seat, bot, hosted=True) for seat in _new_seats(state, count)]
        case commands.Rename(seat):
            return [events.Renamed(seat)]
        case commands.MoveSeat(seat):
            return [events.Moved(seat)]
        case commands.SitOut(seat):
            return [events.SatOut(seat)]
        case commands.SitIn(seat):
            return [events.SatIn(seat)]
        case commands.Remove(seat):
            return _removals(state, [seat])
        case commands.RemoveMany(seats):
            if not (present := [n for n in dict.fromkeys(seats) if not state.seat(n).removed]):
                raise Refusal("None of those people is in the room.")
            return _removals(state, present)
        case commands.Readmit(seat):
            returns = [events.Entered(seat)] if round and seat in round.departed else []
            return [events.Readmitted(seat), *returns]
        case commands.Lock(locked):
            return [events.Locked() if locked else events.Unlocked()]
        case commands.Brief(name, None):
            return [events.Briefed(name)]
        case commands.Brief(name, dict(variant)):
            if not isinstance(game := game_named(name), HasVariants):
                raise Refusal("This game has only one set of rules.")
            return [events.Briefed(name, plain(game.variant(variant)))]
        case commands.SendNote(seat=seat):
            return [events.NoteSent(seat)]
        case commands.Retitle():
            return [events.Retitled()]
        case commands.CreateLink(link, seat):
            if (link == "seat") != (seat is not None):
                raise Refusal("A link names a seat exactly when it moves one.")
            if seat is not None:
                state.seat(seat)
            return [events.LinkCreated(link)]
        case commands.RevokeLink(link):
            return [events.LinkRevoked(link)]
        case commands.AcceptCohost():
            return [events.CohostAdded()]
        case commands.RemoveCohost():
            return [events.CohostRemoved()]
        case commands.Anonymise():
            return [events.Anonymised()]
    raise NotImplementedError(command)


def _new_seats(state: RoomState, count: int) -> range:
    if len(state.seats) + count > limits.SEAT_NUMBERS:
        raise Refusal("This room has used up its seat numbers. Open a new room.")
    return range(len(state.seats) + 1, len(state.seats) + 1 + count)


def _removals(state: RoomState, seats: Iterable[int]) -> list[Event]:
    playing = state.open_round.players if state.open_round else frozenset()
    removals: list[Event] = []
    for seat in seats:
        removals += [events.Removed(seat), *([events.Left(seat)] if seat in playing else [])]
    return removals
