"""`serve --open`, which the double-click starters run."""

import socket
import urllib.request

from survival.serving import port
from tests.faults.fixtures import wait_for


def test_a_port_that_is_taken_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        first = taken.getsockname()[1]
        with port.listen_on_any("127.0.0.1", first) as listener:
            assert first < listener.getsockname()[1] < first + port.ALTERNATIVES


def test_the_browser_opens_on_the_first_account_page_and_a_second_start_opens_it_again(
    launch, tmp_path
):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o700)
    opened.touch()
    server = launch({"BROWSER": str(browser)}, "--open")
    assert "firewall" in server.log.read_text()
    wait_for(opened.read_text)

    assert "already running" in server.run("serve", "--open", "--host", "127.0.0.1")
    first, second = opened.read_text().split()
    for url in (first, second):
        assert url.startswith(f"{server.url}/welcome/")
        with urllib.request.urlopen(url, timeout=60) as page:
            assert b'type="password"' in page.read()
