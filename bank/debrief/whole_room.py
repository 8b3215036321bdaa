"""Gives every table's debrief the pictures of the whole room, in place of its own network."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from bank.debrief import room_trust
from bank.debrief.account import Account
from bank.debrief.mixing import parts, picture, sentences
from bank.debrief.mixing.picture import Picture
from bank.debrief.questions import MOST_QUESTIONS
from bank.debrief.report import Report
from survival.engine.game import Debrief
from survival.engine.table_round import Round


def debriefs(tables: Mapping[int, Round], own: Mapping[int, Debrief]) -> dict[int, Debrief]:
    own = room_trust.added(own)
    trades = [trade for each in own.values() for trade in cast(Account, each.for_the_room).meetings]
    if not (pictures := picture.of_round(tables, trades)):
        return dict(own)
    return {
        number: replace(
            each,
            public=replace(_with(cast(Report, each.public), pictures), network=None),
            full=_with(cast(Report, each.full), pictures),
        )
        for number, each in own.items()
    }


def charts(tables: Mapping[int, Round]) -> list[str]:
    """Whoever gave a room its groups wants to see them in the report, and any trust too."""
    by_group = ["network", "groups"] if len(parts.by_group(tables)) > 1 else []
    trusted = any(
        table.state.rule2_uses or table.state.promises_made() for table in tables.values()
    )
    return [*by_group, "trust"] if trusted else by_group


def _with(report: Report, pictures: dict[str, Picture]) -> Report:
    asked = report.questions
    if any(each.by == "group" and each.beyond < 0 for each in pictures.values()):
        # The last questions close the discussion, so they stay.
        asked = [sentences.QUESTION, *asked[1 - MOST_QUESTIONS :]]
    return replace(
        report,
        pictures=pictures,
        headlines=report.headlines | {topic: each.headline for topic, each in pictures.items()},
        clusters=None,
        questions=asked,
    )
