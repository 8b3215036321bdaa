"""Django's pages, each made in one go on a thread that outlives it.

Django's own ASGI handler starts a thread for each request, which must then open the database, and
passes the request to and from that thread five times. That costs more than most pages do.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase, StreamingHttpResponse

# When a whole hall joins, the rest wait for a thread.
AT_ONCE = 32


class PageThreads(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(AT_ONCE, "page")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted):
            body = await self.read_body(receive)
            # In a context of its own, so that its language does not stay with the thread.
            page = self._threads.submit(copy_context().run, self._respond, scope, body)
            # The only message left is that the browser has gone. A page that has begun finishes.
            gone = asyncio.ensure_future(receive())
            gone.add_done_callback(lambda _: page.cancel())
            try:
                await self.send_response(await asyncio.wrap_future(page), send)
            finally:
                gone.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            if isinstance(response, StreamingHttpResponse):
                response.streaming_content = list(response)
            # This gives back the thread's database connection, unless it is one to keep.
            response.close()
        return response
