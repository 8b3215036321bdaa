"""From a command to the events that it asks for."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import UNSET

from survival.engine import limits
from survival.engine.game import Moment, game_named, require_bot_kind
from survival.engine.log import Command, Event, GameCommand, Millis, Request, plain
from survival.engine.rounds import commands, events, starting, table_round
from survival.engine.rounds.starting import AtTable
from survival.engine.state import RoomState
from survival.engine.wording import Refusal, Who
from survival.review.sponsor import choices
from survival.rooms.tables import seating
from survival.workshops.agenda import agenda
from survival.workshops.agenda.route import Reach
from survival.workshops.questions import events as questions
from survival.workshops.slides import events as slides

_WINDING_UP = (commands.AdminCommand, commands.CallTime, commands.Lock, questions.Close)


def require_timely(state: RoomState, request: Request, now: Millis) -> None:
    if request.expires is not None and now > request.expires:
        raise Refusal("That took too long to get through, so nothing was changed. Try again.")
    if isinstance(request.actor, int) and state.seat(request.actor).removed:
        raise Refusal("The facilitator has removed you from this room.")
    if isinstance(request.command, GameCommand | commands.RoundCommand):
        if request.round is None:
            raise Refusal("This command must name its round.")
        if request.round != (state.round.number if state.round else 0):
            raise Refusal("That was meant for another round.")


def require_space(command: Command, archive_bytes: int) -> None:
    """A room that is too long to import again can only be wound up."""
    begins = isinstance(command, commands.StartRound | questions.Ask)
    most = limits.ARCHIVE_BYTES_TO_BEGIN if begins else limits.ARCHIVE_BYTES_TO_GO_ON
    if archive_bytes > most and not isinstance(command, _WINDING_UP):
        raise Refusal("This room’s record is full. Open a new room to go on.")


def addressed(
    state: RoomState, request: Request, command: GameCommand
) -> tuple[GameCommand, Sequence[int]]:
    """The tables that a game's command is for, and the form in which they get it."""
    round, actor = state.round_for(command), request.actor
    table_round.require_own(round, command.kind)
    if isinstance(actor, int):
        table_round.require_player(round, actor)
        number = round.seating[actor]
    elif not round.is_split:
        number = 1
    elif round.game.tables_stay_in_step:
        states = [table.state for table in round.tables.values()]
        shared = round.game.for_all_tables(command, states)
        return shared, list(round.tables) if command.reopens_round else round.open_tables
    elif request.table:
        number = request.table
    elif seat := getattr(command, "seat", None):
        if seat not in round.seating:
            raise Refusal("{name} is not playing in this round.", name=Who(seat))
        return command, [round.seating[seat]]
    else:
        return command, round.open_tables
    if request.take != round.table(number).take:
        raise Refusal("The game was rewound. Look again before you act.")
    return command, [number]


def at_table(
    state: RoomState, request: Request, command: GameCommand, number: int, now: Millis, rng: Random
) -> Sequence[Event | AtTable]:
    round = state.round_for(command)
    table = round.table(number)
    table_round.require_unfinished(table, command.reopens_round)
    if isinstance(request.actor, int):
        table_round.require_running(table)
    moment = Moment(state.seq + 1, table.clock.elapsed(now), request.actor)
    decided = round.game.decide(table.state, command, moment, rng)
    if table.ended or table.finish:
        # Whoever was removed after its end is still one of its players.
        decided = [
            *decided,
            *(events.Left(n) for n in sorted(table.players) if state.seats[n].removed),
        ]
    return [AtTable(number, event) for event in decided]


def for_the_room(state: RoomState, request: Request, rng: Random) -> Sequence[Event | AtTable]:
    match command := request.command:
        case commands.StartRound():
            return starting.start(state, command, rng)
        case commands.Pause():
            return [events.Paused()]
        case commands.Resume():
            return [events.Resumed()]
        case commands.AddTime(seconds):
            return [events.TimeAdded(seconds)]
        case commands.CallTime():
            if (round := state.require_open_round()).is_split and request.table:
                return [AtTable(request.table, events.TableFinished("called"))]
            return [events.RoundEnded(round.results(), "called")]
        case commands.DealIn(seat):
            back = [events.SatIn(seat)] if state.seat(seat).sitting_out else []
            return [*back, _entry(state, seat, state.seats[seat].table)]
        case commands.ShowSlide(slide, table, topic):
            return [events.SlideShown(slide, table or UNSET, topic or UNSET)]
        case commands.Reveal(game):
            # The screens go back to the result, so that everyone sees what is new.
            shown = state.round and state.round.ended and state.round.started.game == game
            return [events.Revealed(game), *([events.SlideShown(None)] if shown else [])]
        case commands.CountHeads(people):
            return [events.HeadsCounted(people)]
        case commands.Split(tables):
            return [seating.split(state, tables, rng)]
        case commands.SetTable(seat, table):
            return [events.TableSet(seat, table)]
        case commands.ChooseTable():
            return [seating.choose(state, request.actor, command)]
        case commands.RenameTable(table):
            return [events.TableRenamed(table)]
        case commands.ConfigureTables(standings, choosing):
            standings = state.standings if standings is None else standings
            return [
                events.TablesConfigured(standings, state.choosing if choosing is None else choosing)
            ]
        case questions.ShowForGood(id, by_table, page):
            return [questions.Shown(id, by_table, page), questions.Closed(id)]
        case slides.WriteSlide(purpose="farewell") if not state.locked:
            # The code is on photos of the projector, and a seat can look everyone's name up.
            return [slides.Written("farewell", command.seconds), events.Locked()]
    event = _about_the_workshop(state, request)
    return [event] if event else _about_seats_and_links(state, request)


def _about_the_workshop(state: RoomState, request: Request) -> Event | None:
    match command := request.command:
        case questions.Ask():
            return questions.asked_for(command, state.tables)
        case questions.GiveAnswer(id) if isinstance(request.actor, int):
            named = state.workshop.poll(id).asked.named
            if not (named or request.voice or state.seat(request.actor).hosted):
                # A facilitator who answered for all but one could work out that one's answer.
                raise Refusal(
                    "This question is anonymous, so only this person’s own phone can answer."
                )
            return questions.Answered(id, request.actor if named else None)
        case questions.Close(id):
            if not (closing := id or (state.open_poll and state.open_poll.id)):
                raise Refusal("No question is open.")
            return questions.Closed(closing)
        case questions.Show(id, by_table, page):
            return questions.Shown(id, by_table, page)
        case questions.Moderate(id):
            return questions.Moderated(id)
        case slides.WriteSlide():
            return slides.Written(command.purpose, command.seconds)
        case slides.PutAway():
            return slides.Uncovered()
        case slides.Recall(number):
            return slides.Recalled(number)
        case slides.Compare():
            if not request.scores:
                raise Refusal("No earlier group of a similar size played this set-up without bots.")
            return slides.Compared(request.scores[0], request.scores[1:])
        case agenda.UseAgenda():
            return agenda.AgendaSet()
        case agenda.DropAgenda():
            return agenda.AgendaDropped()
        case Reach(stop):
            return agenda.StepReached(*stop)
        case choices.EditReport() | choices.SetLogo():
            return events.ReportEdited()
    return None


def _about_seats_and_links(state: RoomState, request: Request) -> Sequence[Event | AtTable]:
    round, command = state.open_round, request.command
    match command:
        case commands.Join(bot=bot, table=scanned):
            if state.locked:
                raise Refusal("This room is locked. Ask the facilitator to let you in.")
            # A card left over from an earlier split still lets people in.
            known = scanned if scanned and 1 < state.tables >= scanned else None
            return _joins(state, 1, bot, hosted=False, table=known)
        case commands.AddSeat(deal_in=deal_in):
            (joined,) = _joins(state, 1, None, hosted=True)
            enters = [_entry(state, joined.seat, joined.table or 1)] if round and deal_in else []
            return [joined, *enters]
        case commands.AddBots(count, bot):
            return _joins(state, count, bot, hosted=True)
        case commands.Rename(seat):
            return [events.Renamed(seat)]
        case commands.RenameSelf() if isinstance(request.actor, int):
            return [events.RenamedSelf(request.actor)]
        case commands.AllowRenaming(allowed):
            return [events.RenamingSet(allowed)]
        case commands.Practise(practised) if isinstance(request.actor, int):
            again = practised in state.seat(request.actor).practised
            return [] if again else [events.Practised(request.actor, practised)]
        case commands.MoveSeat(seat, given_up=given_up):
            if state.seat(seat).removed:
                raise Refusal("{name} has been removed from the room.", name=Who(seat))
            return [events.Moved(seat), *_removals(state, [given_up] if given_up else [])]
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
            table = round.tables[round.seating[seat]] if round and seat in round.seating else None
            goes_on = table and not table.finish and seat in table.departed
            returns = [_entry(state, seat, state.seat(seat).table)] if goes_on else []
            return [events.Readmitted(seat), *returns]
        case commands.Lock(locked):
            return [events.Locked() if locked else events.Unlocked()]
        case commands.Brief(name, None):
            return [events.Briefed(name)]
        case commands.Brief(name, dict(variant)):
            return [events.Briefed(name, plain(game_named(name).variant(variant)))]
        case commands.SendNote(seat=seat, table=whose):
            return [events.NoteSent(seat, UNSET if seat else whose or request.table or UNSET)]
        case commands.Retitle():
            return [events.Retitled()]
        case commands.CreateLink(link, seat):
            if (link == "seat") != (seat is not None):
                raise Refusal(
                    "A link that moves a seat needs a seat number, and no other link takes one."
                )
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


def _joins(
    state: RoomState, count: int, bot: str | None, hosted: bool, table: int | None = None
) -> list[events.Joined]:
    require_bot_kind(bot)
    if len(state.seats) + count > limits.SEAT_NUMBERS:
        raise Refusal("This room has used up its seat numbers. Open a new room.")
    first, tables = len(state.seats) + 1, seating.for_newcomers(state)
    return [
        events.Joined(seat, bot, hosted, table or next(tables) if state.tables > 1 else None)
        for seat in range(first, first + count)
    ]


def _entry(state: RoomState, seat: int, table: int) -> AtTable:
    round = state.require_open_round()
    entered = events.Entered(seat, table if round.started.silos else UNSET)
    return AtTable(table if round.is_split else 1, entered)


def _removals(state: RoomState, seats: Iterable[int]) -> list[Event | AtTable]:
    round = state.open_round
    removals: list[Event | AtTable] = []
    for seat in seats:
        removals.append(events.Removed(seat))
        if round and seat in round.players:
            removals.append(AtTable(round.seating[seat], events.Left(seat)))
    return removals
