"""Now and then a lifelike bot says something in the chat, if that is on."""

from survival.engine.game import BotMove
from survival.engine.lifelike import BEAT, Bot
from survival.engine.log import Millis
from survival.engine.snapshot import Snapshot
from survival.rehearsal.lifelike import language, playing
from survival.workshops.chat.commands import Send
from survival.workshops.chat.state import Talk

# In each of a round's first few spells, about so many bots at a table speak once.
_SPELL = 60_000 // BEAT
_SPELLS = 5
_SPEAKERS = 2
_MOST_AT_ONCE = 4


def due_lines(snapshot: Snapshot, now: Millis, seed: int) -> list[tuple[int | None, BotMove]]:
    room, round = snapshot.state, snapshot.state.open_round
    if not (Talk.of(room).allowed and round and (game := round.game.lifelike)):
        return []
    spell, beat = divmod(round.clock.elapsed(now) // BEAT, _SPELL)

    def speaks(bot: Bot) -> bool:
        table = round.tables[round.seating[bot.seat]]
        moment = bot.luck("speaks", round.number, spell) * max(1, len(table.players) / _SPEAKERS)
        return not table.finish and int(moment * _SPELL) == beat

    bots = playing.lifelike_seats(room, round) if spell < _SPELLS else set()
    lines: list[tuple[int | None, BotMove]] = []
    for bot in [bot for seat in sorted(bots) if speaks(bot := Bot(seed, seat))][:_MOST_AT_ONCE]:
        number = round.seating[bot.seat]
        if said := game.chatter(bot, playing.surroundings(room, round, bots, now, number)):
            line = Send(language.spelt(said, snapshot.directory))
            lines.append((number if round.is_split else None, BotMove(bot.seat, line)))
    return lines
