"""From a command to the events that it asks for. The fold then checks them against the rules."""

from random import Random

from msgspec import UNSET

from knockmdown import commands, events
from knockmdown.play import rolling
from knockmdown.play.at_tables import CloseEveryTable
from knockmdown.play.state import Race
from survival.engine.log import Command, Event
from survival.engine.wording import Refusal


def for_player(command: Command, seat: int) -> list[Event]:
    if isinstance(command, commands.Allocate):
        return [events.Allocated(seat, command.allocation)]
    raise Refusal("You may not do that in this room.")


def for_facilitator(race: Race, command: Command, rng: Random) -> list[Event]:
    dice = race.dice
    match command:
        case commands.ClosePlacing():
            if race.placing and not race.boards and not isinstance(command, CloseEveryTable):
                raise Refusal("Nobody has locked in a board yet.")
            return [events.PlacingClosed()]
        case commands.ReopenPlacing():
            return [events.PlacingReopened()]
        case commands.UndoThrow(roll):
            if roll not in (None, len(race.rolls)):
                raise Refusal("That is no longer the latest throw. Look at the list again.")
            return [events.ThrowUndone()]
        case commands.Roll():
            return [rolling.throw(dice, rng)]
        case commands.EnterThrow(typed):
            return [events.Rolled(dice.read_throw(typed), dice.read_faces(typed), real_dice=True)]
        case commands.RollEvery(seconds):
            return [events.Paced(round(seconds * 1000))]
        case commands.RollToTheEnd():
            return [events.Paced(events.AT_ONCE)]
        case commands.StopRolling():
            return [events.Paced(None)]
        case commands.ShowOdds(shown, odds_as):
            return [events.OddsShown(shown, odds_as or UNSET)]
    raise Refusal("You may not do that in this room.")
