"""A random room's chat, which goes on between whatever else is done there."""

from contextlib import suppress
from random import Random

from survival.engine.wording import Refusal
from survival.workshops.chat.commands import AddPoint, DropPoint, Mute, Send
from survival.workshops.chat.moderating import AllowChat, Remove, Silence
from survival.workshops.chat.state import Talk

MESSAGE = "=2+2 <i>a typed message</i>"


class Chatting:
    """It has dice of its own, so that a room without a chat plays as it would have."""

    def __init__(self, play, seed):
        self.play, self.dice = play, Random(f"chat {seed}")
        self.wanted = self.dice.random() < 0.4

    def maybe(self):
        if self.wanted and self.play.room.seats and self.dice.random() < 0.3:
            with suppress(Refusal):
                self.play.do(*self.anything())

    def anything(self):
        play, pick, talk = self.play, self.dice.choice, Talk.of(self.play.room)
        seat, other = pick(list(play.room.seats)), pick(list(play.room.seats))
        if not talk.allowed:
            return "facilitator", AllowChat()
        options = [(seat, Send(MESSAGE))] * 5 + [(seat, AddPoint(MESSAGE))] * 2
        if talk.typed:
            line = pick(talk.typed)
            options += [(seat, DropPoint(line.seq))] * 2
            options += [("facilitator", Remove(line.seat, pick([line.seq, line.seq, None])))]
        # A steered room counts on every one of its offers getting through.
        if not play.plan:
            options += [(seat, Mute(other, pick([True, False]))), ("facilitator", AllowChat(False))]
            options += [("facilitator", Silence(seat, seat not in talk.silenced))]
        return pick(options)
