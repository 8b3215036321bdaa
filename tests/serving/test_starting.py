"""What `survival serve` refuses, each time in one line."""

import re
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from survival.rehearsal.bench.services import free_port
from survival.rehearsal.private import PrivateServer
from survival.system import environment


@pytest.mark.parametrize(
    ("workers", "reason"), [("2", "Several workers need Redis"), ("0", "a number from 1 to 64")]
)
def test_workers_that_cannot_work_are_refused_with_the_reason(workers, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("serve", "--workers", workers)


@pytest.mark.parametrize(
    ("name", "scheme", "reason"),
    [
        ("REDIS_URL", "redis", "Redis cannot be reached at REDIS_URL"),
        ("DATABASE_URL", "postgres", "PostgreSQL cannot be reached at DATABASE_URL"),
    ],
)
def test_a_service_that_is_not_running_is_named_without_its_password(
    tmp_path, name, scheme, reason
):
    server = PrivateServer(tmp_path, {name: f"{scheme}://me:hunter2@127.0.0.1:{free_port()}/0"})
    with pytest.raises(OSError, match=reason) as refused:
        server.run("serve", "--host", "127.0.0.1", "--port", "0")
    assert "\n" not in str(refused.value)
    assert "hunter2" not in str(refused.value)


def test_postgresql_without_its_driver_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://me@127.0.0.1/survival")
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match=r"survival\[postgres\]"):
        environment.database(tmp_path)


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pytest.raises(OSError, match=f"^CommandError: Port {port} is in use[^\n]*$"):
            PrivateServer(tmp_path).run("serve", "--host", "127.0.0.1", "--port", port)


def test_the_public_address_alone_satisfies_djangos_deployment_checks(tmp_path):
    server = PrivateServer(tmp_path, {"SURVIVAL_PUBLIC_URL": "https://play.example.org"})
    assert "no issues" in server.run("check", "--deploy", "--fail-level", "WARNING")


def test_help_lists_survivals_commands_and_none_of_djangos(tmp_path):
    listed = re.findall(r"^  (\w+) ", PrivateServer(tmp_path).run("help"), re.MULTILINE)
    assert {"serve", "backup", "reset_password", "plan"} <= set(listed)
    assert not {"flush", "runserver", "changepassword", "createsuperuser"} & set(listed)
