"""The benchmark's own honesty. Its figures are not judged here."""

import io
import json

import pytest
from django.core.management import call_command

from bank.benchmarks import WORKLOAD
from survival.rehearsal.bench import measures
from survival.rehearsal.bench.crowd import trading
from survival.rehearsal.client import Refused
from tests.faults.hall import logged


def test_json_output_is_one_object_that_sets_each_value_beside_its_target():
    output = io.StringIO()
    call_command("bench", "--json", "--only", "bank", stdout=output, stderr=io.StringIO())
    (measure,) = json.loads(output.getvalue())["measures"]
    assert measure.keys() >= {"name", "value", "target", "met"}


def test_a_target_can_be_missed_from_either_side():
    assert [measures.at_most("", value, 10, "").met for value in (10, 11)] == [True, False]
    assert [measures.at_least("", value, 10, "").met for value in (10, 9)] == [True, False]


def test_the_p95_of_a_hundred_waits_is_the_ninety_fifth():
    assert measures.p95(range(100, 0, -1)) == 95


async def test_every_wait_that_is_counted_is_an_exchange_at_the_bank_in_the_log(launch):
    server = launch({"SURVIVAL_COMMANDS_PER_SECOND": "1000"})
    async with trading(server.site(), 3, WORKLOAD) as traders:
        waits = await traders.pace(300, lambda elapsed: elapsed < 0.3)
        await traders.crowd.reach(WORKLOAD.announcement(0))
        assert all(phone.view["room"]["round"]["view"]["counts"] for phone in traders.crowd.phones)
        with pytest.raises(Refused):
            await traders.move(traders.bystander)
    exchanges = logged(server, "bank.exchanged")
    assert len(exchanges) == len(waits)
    assert {exchange["rule"] for exchange in exchanges} == {1, 2}
