"""How much may be typed, and how fast.

It goes by the room's log, so it holds across workers and restarts. The fold knows nothing of it,
so no limit can make a stored room unreadable.
"""

from survival.engine import limits
from survival.engine.log import Millis, Request
from survival.engine.state import RoomState
from survival.engine.wording import NotSaved, Refusal
from survival.workshops.chat.commands import Send
from survival.workshops.chat.state import Talk


def admit(room: RoomState, request: Request, now: Millis) -> None:
    talk = Talk.of(room)
    talk.require_heard(request.seat)
    if len(talk.typed) >= limits.MESSAGES:
        raise Refusal("This room can take no more typed messages. Play goes on without them.")
    own = talk.lately.get(request.seat, ())
    if len(own) >= limits.MESSAGES_IN_A_ROW and now - own[0] < 1000 * limits.MESSAGES_SECONDS:
        raise Refusal("You have sent many messages. Wait a moment before the next.")
    if isinstance(request.command, Send):
        talk.require_chat()
        lines = talk.chat(room.seat(request.seat).table).lines
        # No more than a summary holds, or every phone would have to ask for those that it missed.
        if (oldest := len(lines) - limits.CHAT_A_SECOND) >= 0 and now - lines[oldest].at < 1000:
            raise NotSaved("That is too fast. Try again in a moment.")
