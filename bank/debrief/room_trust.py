"""After a round at tables, each table's debrief tells of the whole room's trust."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from bank.debrief.account import Account
from bank.debrief.report import Report
from bank.debrief.trust import figures, promises, sentences, slide
from bank.debrief.trust.figures import Trust
from survival.engine.game import Debrief


def added(own: Mapping[int, Debrief]) -> dict[int, Debrief]:
    if len(own) < 2:
        return dict(own)
    accounts = {number: cast(Account, each.for_the_room) for number, each in own.items()}
    waits = [wait for account in accounts.values() for wait in account.waits.values()]
    exact = figures.of(*accounts.values())
    shared = figures.for_the_wall(*accounts.values())
    shown, headline = slide.of(shared, waits), sentences.headline(shared)

    def told(report: Report, room: Trust) -> Report:
        return replace(
            report,
            room_trust=room,
            trust_slide=replace(shown, own_table=sentences.in_short(report.trust)),
            headlines=report.headlines | {"trust": headline},
        )

    def for_table(number: int, debrief: Debrief) -> Debrief:
        public = cast(Report, debrief.public)
        alone = replace(
            public.trust, promises=promises.for_the_wall([accounts[number]], pooled=False)
        )
        return replace(
            debrief,
            public=told(replace(public, trust=alone), shared),
            full=told(cast(Report, debrief.full), exact),
        )

    return {number: for_table(number, debrief) for number, debrief in own.items()}
