"""Pages are made on a few threads, for as long as someone is waiting for them."""

import asyncio
import threading
from io import BytesIO

import pytest
from asgiref.testing import ApplicationCommunicator
from django.http import FileResponse, HttpResponse

from survival.serving.page_threads import AT_ONCE, PageThreads


async def ask(pages, path):
    scope = {"type": "http", "method": "GET", "path": path, "headers": []}
    browser = ApplicationCommunicator(pages, scope)
    await browser.send_input({"type": "http.request"})
    return browser


async def body(browser):
    await browser.receive_output(30)
    return (await browser.receive_output(30))["body"]


async def test_a_page_is_not_made_for_a_browser_that_left_while_it_waited():
    pages, made, go_on = PageThreads(), [], threading.Event()

    def slow_view(request):
        made.append(request.path)
        go_on.wait(30)
        return HttpResponse(request.path)

    pages.get_response = slow_view
    first = [await ask(pages, "/first") for _ in range(AT_ONCE)]
    impatient, patient = await ask(pages, "/impatient"), await ask(pages, "/patient")
    await impatient.send_input({"type": "http.disconnect"})
    await asyncio.wait([impatient.future], timeout=30)
    go_on.set()
    assert [await body(each) for each in (*first, patient)] == [b"/first"] * AT_ONCE + [b"/patient"]
    assert "/impatient" not in made


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
async def test_a_file_is_read_before_it_is_closed():
    pages, file = PageThreads(), BytesIO(b"rules")
    pages.get_response = lambda request: FileResponse(file)
    assert await body(await ask(pages, "/")) == b"rules"
    assert file.closed
