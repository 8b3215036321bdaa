"""Django's pages, each made in one go on a thread that outlives it.

Django's own ASGI handler starts a thread for each request, which must then open the database, and
passes the request to and from that thread five times. That costs more than most pages do.

The pages that an app lists in its `slow_pages` are slow work, and never take one of these threads.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import lru_cache
from io import BytesIO
from typing import IO, Any

from django.apps import apps
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase, StreamingHttpResponse
from django.urls import Resolver404, resolve

from survival.engine import slow_work
from survival.rooms.live import slow_threads

# When a whole hall joins, the rest wait for a thread.
AT_ONCE = 32


def slow_pages() -> set[str]:
    return {name for app in apps.get_app_configs() for name in getattr(app, "slow_pages", ())}


class PageThreads(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(AT_ONCE, "page")
        self._slow_pages = slow_pages()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted):
            body = await self.read_body(receive)
            answer = self._answer_slowly if self._is_slow(scope) else self._answer_quickly
            page = asyncio.ensure_future(answer(scope, body, send))
            # The only message left is that the browser has gone.
            gone = asyncio.ensure_future(receive())
            gone.add_done_callback(lambda _: page.cancel())
            try:
                await page
            finally:
                gone.cancel()

    def _is_slow(self, scope: Any) -> bool:
        return _view_name(scope["path"]) in self._slow_pages

    async def _answer_quickly(self, scope: Any, body: IO[bytes], send: Any) -> None:
        """A page that has begun finishes."""

        def make() -> HttpResponseBase:
            with self._response(scope, body) as response:
                if isinstance(response, StreamingHttpResponse):
                    response.streaming_content = list(response)
            return response

        with slow_work.live_play():
            # In a context of its own, so that its language does not stay with the thread.
            page = self._threads.submit(copy_context().run, make)
            await self.send_response(await asyncio.wrap_future(page), send)

    async def _answer_slowly(self, scope: Any, body: IO[bytes], send: Any) -> None:
        """A page that only reads stops when its browser has gone."""
        loop, only_reads = asyncio.get_running_loop(), scope["method"] in ("GET", "HEAD")

        def send_now(message: object) -> None:
            with slow_work.waiting():
                asyncio.run_coroutine_threadsafe(send(message), loop).result()

        def make() -> HttpResponseBase:
            with self._response(scope, BytesIO() if only_reads else body) as response:
                if isinstance(response, StreamingHttpResponse):
                    _stream(response, send_now)
            return response

        if only_reads:
            body.close()
        response = await slow_threads.for_pages.run(make, repeatable=only_reads)
        if not response.streaming:
            await self.send_response(response, send)

    @contextmanager
    def _response(self, scope: Any, body: IO[bytes]) -> Iterator[HttpResponseBase]:
        with body:
            signals.request_started.send(type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            try:
                yield response
            finally:
                # This gives back the thread's database connection, unless it is one to keep.
                response.close()


def _stream(response: StreamingHttpResponse, send: Callable[[object], None]) -> None:
    """Each part goes out as it is made. Django's own way would first collect them all."""
    slow_work.answering()
    cookies = [("Set-Cookie", each.OutputString()) for each in response.cookies.values()]
    headers = [(k.encode(), v.encode("latin-1")) for k, v in (*response.items(), *cookies)]
    send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    for part in slow_work.paced(response):
        send({"type": "http.response.body", "body": part, "more_body": True})
    send({"type": "http.response.body"})


@lru_cache(maxsize=64)
def _view_name(path: str) -> str | None:
    """Remembered, because this runs on the event loop and a whole hall asks for one path."""
    with suppress(Resolver404):
        return resolve(path).view_name
    return None
