"""Every event in plain words, and whom it involves."""

from collections.abc import Mapping

from survival.engine.game import game_named, game_of
from survival.engine.log import Entry, Event, GameEvent
from survival.engine.rounds import events
from survival.engine.wording import Phrase, Plural, Who
from survival.review import workshop_sentences
from survival.review.folding import Placed

_LINK_CREATED = {
    "projector": Phrase("A projector link was made."),
    "share": Phrase("A read-only link to the report was made."),
    "seat": Phrase("A link for moving a seat was made."),
    "cohost": Phrase("A co-facilitator was invited."),
    "banker": Phrase("A link to the banker’s screen was made."),
}
_LINK_REVOKED = {
    "projector": Phrase("The projector link was revoked."),
    "share": Phrase("The read-only link to the report was revoked."),
    "seat": Phrase("The links for moving seats were revoked."),
    "cohost": Phrase("The invitation to a co-facilitator was revoked."),
    "banker": Phrase("The link to the banker’s screen was revoked."),
}
_ENDED = {
    "deadline": Phrase("Time ran out, and the round ended."),
    "called": Phrase("The facilitator ended the round."),
    "finished": Phrase("The round was played to its end."),
}
_PLAIN: dict[type[Event], Phrase] = {
    events.Locked: Phrase("The room was locked."),
    events.Unlocked: Phrase("The room was unlocked."),
    events.TablesConfigured: Phrase("The settings for the tables were changed."),
    events.Retitled: Phrase("The room’s title was changed."),
    events.ReportEdited: Phrase("The sponsor’s report was edited."),
    events.Anonymised: Phrase("The room was anonymised."),
    events.CohostAdded: Phrase("A co-facilitator joined."),
    events.CohostRemoved: Phrase("A co-facilitator was removed."),
    events.Resumed: Phrase("The round was resumed."),
}


def sentence(placed: Placed, notes: Mapping[int, str]) -> Phrase:
    """`notes` is the typed text that it may quote, by the seq of its event."""
    words, table = _sentence(placed, notes), placed.entry.table
    return Phrase("Table {number}: {event}", number=table, event=words) if table else words


def _sentence(placed: Placed, notes: Mapping[int, str]) -> Phrase:
    match placed.entry.event:
        case events.NoteSent(None, int(table)):
            words = (
                _note(None, None)
                if (text := notes.get(placed.entry.seq)) is None
                else Phrase("The facilitator wrote: “{text}”", text=text)
            )
            return Phrase("Table {number}: {event}", number=table, event=words)
        case GameEvent() as event if placed.started:
            return game_named(placed.started.game).sentence(event, placed.started)
        case events.SeatEvent() | events.Entered() | events.Left() as event:
            return _about_seat(event, Who(event.seat))
        case events.NoteSent(seat):
            return _note(seat, notes.get(placed.entry.seq))
        case events.RoundStarted(game, seats=()):
            values = {"number": placed.round, "game": game_named(game).title}
            return Phrase("Round {number} started: {game}, with real pieces.", **values)
        case events.RoundStarted(game, seats=seats):
            return Plural(
                "Round {number} started: {game}, with {count} player.",
                "Round {number} started: {game}, with {count} players.",
                number=placed.round,
                game=game_named(game).title,
                count=len(seats),
            )
        case event if isinstance(event, workshop_sentences.QUESTIONS + workshop_sentences.AGENDA):
            return workshop_sentences.sentence(event, notes.get(placed.entry.seq))
        case event:
            return _about_room(event)


def involved(entry: Entry) -> set[int]:
    seats = {entry.actor} if isinstance(entry.actor, int) else set()
    match entry.event:
        case GameEvent() as event:
            seats.update(game_of(event).involved(event))
        case events.Split(seating=seating):
            seats.update(seating)
        case events.RoundStarted(seats=players) | events.TableStarted(seats=players):
            seats.update(players)
        case events.SeatEvent(seat) | events.Entered(seat) | events.Left(seat):
            seats.add(seat)
        case events.NoteSent(int(seat)):
            seats.add(seat)
    return seats


def _about_seat(event: Event, name: Who) -> Phrase:
    match event:
        case events.Joined(bot=str()):
            return Phrase("{name} joined, played by a bot.", name=name)
        case events.Joined(hosted=True):
            return Phrase("{name} was given a seat without a phone.", name=name)
        case events.Joined():
            return Phrase("{name} joined.", name=name)
        case events.TableSet(table=table):
            return Phrase("{name} moved to table {number}.", name=name, number=table)
        case events.Practised(game=game):
            return Phrase(
                "{name} did the practice for {game}.", name=name, game=game_named(game).title
            )
        case events.RenamedSelf():
            return Phrase("{name} changed their own name.", name=name)
        case events.Renamed():
            return Phrase("Seat {number} was renamed.", number=name.seat)
        case events.Moved():
            return Phrase("{name} moved to another device.", name=name)
        case events.SatOut():
            return Phrase("{name} began sitting out.", name=name)
        case events.SatIn():
            return Phrase("{name} stopped sitting out.", name=name)
        case events.Removed():
            return Phrase("{name} was removed from the room.", name=name)
        case events.Readmitted():
            return Phrase("{name} was let back into the room.", name=name)
        case events.Entered():
            return Phrase("{name} entered the round.", name=name)
        case events.Left():
            return Phrase("{name} left the round.", name=name)
    raise NotImplementedError(event)


def _note(seat: int | None, text: str | None) -> Phrase:
    if seat is None and text is None:
        return Phrase("The facilitator sent a message.")
    if seat is None:
        return Phrase("The facilitator wrote to everyone: “{text}”", text=text)
    if text is None:
        return Phrase("The facilitator sent a message to {name}.", name=Who(seat))
    return Phrase("The facilitator wrote to {name}: “{text}”", name=Who(seat), text=text)


def _about_room(event: Event) -> Phrase:
    match event:
        case events.LinkCreated(link):
            return _LINK_CREATED[link]
        case events.LinkRevoked(link):
            return _LINK_REVOKED[link]
        case events.RenamingSet(allowed=True):
            return Phrase("The facilitator let people change their own names.")
        case events.RenamingSet():
            return Phrase("The facilitator stopped people from changing their own names.")
        case events.Split(1):
            return Phrase("The tables were put together again.")
        case events.Split(tables):
            return Plural(
                "Everyone was seated at random, at {count} table.",
                "Everyone was seated at random, at {count} tables.",
                count=tables,
            )
        case events.TableRenamed(table):
            return Phrase("Table {number} was renamed.", number=table)
        case events.TableStarted(seats=seats):
            return Plural(
                "The game began, with {count} player.",
                "The game began, with {count} players.",
                count=len(seats),
            )
        case events.TableFinished("called"):
            return Phrase("The game was stopped.")
        case events.TableFinished():
            return Phrase("The game was played to its end.")
        case events.SlideShown(int(slide)):
            return Phrase("Slide {number} of the debrief was shown.", number=slide + 1)
        case events.SlideShown():
            return Phrase("The debrief was put away.")
        case events.Briefed(game):
            return Phrase("The rules of {game} were shown.", game=game_named(game).title)
        case events.Revealed(game):
            return Phrase("The answer to {game} was revealed.", game=game_named(game).title)
        case events.HeadsCounted(people):
            return Plural(
                "The facilitator counted {count} person in the room.",
                "The facilitator counted {count} people in the room.",
                count=people,
            )
        case events.Paused(outage=True):
            return Phrase("The round was paused, because the server was interrupted.")
        case events.Paused():
            return Phrase("The round was paused.")
        case events.TimeAdded(seconds):
            return Plural(
                "The facilitator added {count} second.",
                "The facilitator added {count} seconds.",
                count=seconds,
            )
        case events.RoundEnded(reason=reason):
            return _ENDED[reason]
    return _PLAIN[type(event)]
