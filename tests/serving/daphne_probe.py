"""A check for each name that `daphne_internals` relies on. As a script, it prints the outcomes.

It runs an unmodified Daphne, so no name exists merely because our own code assigned it. It needs
a process of its own, because Twisted's reactor is global and runs only once.
"""

import asyncio
import inspect
import json
import socket
import sys
from pkgutil import resolve_name
from types import SimpleNamespace

from websockets.asyncio.client import connect

SERVER = "daphne.server:Server"
REQUEST = "daphne.http_protocol:WebRequest"
SOCKET = "daphne.ws_protocol:WebSocketProtocol"
PORT = "twisted.internet.tcp:Port"
SERVER_OPTIONS = [
    "application_close_timeout",
    "endpoints",
    "ping_interval",
    "ping_timeout",
    "ready_callable",
    "request_buffer_size",
    "websocket_connect_timeout",
    "websocket_handshake_timeout",
    "websocket_max_frame_size",
    "websocket_max_message_size",
    "websocket_timeout",
]

# The server, its port, one open request and one open socket, and the functions that have run.
live = SimpleNamespace(ran=set())


def parameters(function):
    return list(inspect.signature(function).parameters)


def hook(owner, name, *arguments):
    """A method that we replace. Daphne must still call it, and with these arguments."""
    method = getattr(resolve_name(owner), name)
    return method.__code__ in live.ran and parameters(method)[1:] == list(arguments)


def setting(owner, name, reader):
    """An attribute that we assign. It must exist, and the library's `reader` must still use it."""
    getattr(owner, name)
    return name in inspect.unwrap(reader).__code__.co_names


def unread_after_writing(data):
    def unread():
        return len(transport.dataBuffer) - transport.offset + transport._tempDataLen

    transport = live.socket.transport
    before = unread()
    transport.write(data)
    return unread() - before


CHECKS = {
    **{
        f"Server({option})": lambda option=option: option in parameters(resolve_name(SERVER))
        for option in SERVER_OPTIONS
    },
    "Server.endpoints": lambda: setting(live.server, "endpoints", live.server.run),
    "Server.kill_all_applications": lambda: setting(
        live.server, "kill_all_applications", live.server.run
    ),
    "Server.http_factory": lambda: live.server.http_factory is live.port.factory,
    "Server.ws_factory": lambda: live.server.ws_factory is live.socket.factory,
    "Server.connections": lambda: {live.request, live.socket} <= live.server.connections.keys(),
    "Server.connections.application_instance": lambda: isinstance(
        live.server.connections[live.request]["application_instance"], asyncio.Task
    ),
    "Deferred.fromFuture": lambda: callable(
        resolve_name("twisted.internet.defer:Deferred.fromFuture")
    ),
    "reactor.disconnectAll": lambda: parameters(live.port.reactor.disconnectAll) == [],
    "Port(backlog)": lambda: "backlog" in parameters(resolve_name(PORT)),
    "Port(reactor)": lambda: "reactor" in parameters(resolve_name(PORT)),
    "Port.addressFamily": lambda: live.port.addressFamily == socket.AF_INET,
    "Port._preexistingSocket": lambda: setting(
        live.port, "_preexistingSocket", live.port.startListening
    ),
    "Port._shouldShutdown": lambda: setting(live.port, "_shouldShutdown", live.port._closeSocket),
    "Port.transport": lambda: live.port.transport is type(live.socket.transport),
    "Port.doRead": lambda: hook(PORT, "doRead"),
    "Port.numberAccepts": lambda: setting(live.port, "numberAccepts", live.port.doRead),
    "Port.stopReading": lambda: parameters(live.port.stopReading) == [],
    "Port.startReading": lambda: parameters(live.port.startReading) == [],
    "Port.connected": lambda: live.port.connected and not live.port.disconnecting,
    "Port.startListening": lambda: parameters(live.port.startListening) == [],
    "Port.stopListening": lambda: callable(live.port.stopListening),
    "HTTPFactory.buildProtocol": lambda: hook(
        "daphne.http_protocol:HTTPFactory", "buildProtocol", "addr"
    ),
    "HTTPChannel.requestFactory": lambda: live.request.channel.requestFactory is type(live.request),
    "HTTPChannel.persistent": lambda: setting(
        live.request.channel, "persistent", live.request.channel.requestDone
    ),
    "HTTPChannel._path": lambda: live.path_before_body == b"/page/?query",
    "HTTPChannel.callLater": lambda: live.request.channel.callLater(60, int).active(),
    "HTTPChannel.loseConnection": lambda: parameters(live.request.channel.loseConnection) == [],
    "WebRequest(parsePOSTFormSubmission)": lambda: resolve_name(REQUEST)(
        live.request.channel, parsePOSTFormSubmission=False
    ),
    "WebRequest.gotLength": lambda: hook(REQUEST, "gotLength", "length"),
    "WebRequest.handleContentChunk": lambda: hook(REQUEST, "handleContentChunk", "data"),
    "WebRequest.requestReceived": lambda: hook(
        REQUEST, "requestReceived", "command", "path", "version"
    ),
    "WebRequest.requestHeaders.getRawHeaders": lambda: (
        live.request.requestHeaders.getRawHeaders(b"Host", []) == [b"here"]
    ),
    "WebRequest.setHeader": lambda: parameters(live.request.setHeader) == ["name", "value"],
    "WebRequest.finish": lambda: not parameters(live.request.finish) and not live.request.finished,
    "WebRequest.handle_exception": lambda: (
        parameters(live.request.handle_exception) == ["exception"]
        and "handle_exception" in live.server.application_checker.__code__.co_names
    ),
    "WebRequest._response_started": lambda: live.request._response_started is False,
    "WebRequest.channel": lambda: live.request.channel.factory is live.port.factory,
    "WebRequest.content": lambda: live.request.content.getvalue() == b"body",
    "WebRequest.transport": lambda: callable(live.request.transport.write),
    "WebRequest.transport.abortConnection": lambda: (
        parameters(live.request.transport.abortConnection) == []
    ),
    "WebSocketFactory.protocol": lambda: live.socket.factory.protocol is type(live.socket),
    "WebSocketFactory.utf8validateIncoming": lambda: (
        live.socket.factory.utf8validateIncoming is live.socket.utf8validateIncoming is True
    ),
    "WebSocketProtocol.dataReceived": lambda: hook(SOCKET, "dataReceived", "data"),
    "Server.timeout_checker": lambda: "self.timeout_checker" in inspect.getsource(live.server.run),
    "check_timeouts": lambda: (
        not any(parameters(each.check_timeouts) for each in (live.socket, live.request))
    ),
    "WebSocketProtocol.data": lambda: live.socket.data == b"",
    "WebSocketProtocol.current_frame": lambda: live.socket.current_frame is None,
    "WebSocketProtocol.inside_message": lambda: live.socket.inside_message is False,
    "WebSocketProtocol.autoPingTimeoutCall": lambda: live.socket.autoPingTimeoutCall is None,
    "WebSocketProtocol.onMessage": lambda: hook(SOCKET, "onMessage", "payload", "isBinary"),
    "WebSocketProtocol.serverSend": lambda: hook(SOCKET, "serverSend", "content", "binary"),
    "WebSocketProtocol.onClose": lambda: hook(SOCKET, "onClose", "wasClean", "code", "reason"),
    "WebSocketProtocol.application_queue": lambda: live.socket.application_queue.qsize() == 0,
    "WebSocketProtocol._invalid_payload": lambda: (
        parameters(live.socket._invalid_payload) == ["reason"]
    ),
    "WebSocketProtocol.dropConnection": lambda: "abort" in parameters(live.socket.dropConnection),
    "WebSocketProtocol.state": lambda: live.socket.state != live.closed_socket.state,
    "WebSocketProtocol.STATE_OPEN": lambda: live.socket.state == live.socket.STATE_OPEN,
    "transport.socket": lambda: isinstance(live.socket.transport.socket, socket.socket),
    "transport.connectionLost": lambda: hook(
        "twisted.internet.tcp:Server", "connectionLost", "reason"
    ),
    "transport.unregisterProducer": lambda: (
        not parameters(live.socket.transport.unregisterProducer)
    ),
    "transport.dataBuffer": lambda: len(live.socket.transport.dataBuffer) == 0,
    "transport.offset": lambda: live.socket.transport.offset == 0,
    "transport._tempDataLen": lambda: unread_after_writing(b"12345") == 5,
}


def record_call(frame, event, argument):
    if event != "call":
        return
    live.ran.add(frame.f_code)
    owner = frame.f_locals.get("self")
    match frame.f_code.co_name:
        case "gotLength" if not hasattr(live, "path_before_body"):
            live.path_before_body = getattr(owner.channel, "_path", None)
        case "startListening":
            live.port = owner


async def application(scope, receive, send):
    """Leaves a request unanswered, and echoes on a socket."""
    # Daphne binds `send` to the object that stands for the connection.
    [connection] = send.args
    if scope["type"] == "http":
        live.request = connection
        live.requested.set()
        await asyncio.Future()
    live.socket = connection
    await receive()
    await send({"type": "websocket.accept"})
    while (event := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": event["text"]})
    live.closed_socket = connection
    live.closed.set()


async def make_traffic():
    """Returns the clients that are still connected."""
    live.requested, live.closed = asyncio.Event(), asyncio.Event()
    port = live.port.getHost().port
    _, request = await asyncio.open_connection("127.0.0.1", port)
    request.write(b"POST /page/?query HTTP/1.1\r\nHost: here\r\nContent-Length: 4\r\n\r\nbody")
    await live.requested.wait()
    async with connect(f"ws://127.0.0.1:{port}/", proxy=None) as first:
        await first.send("hello")
        await first.recv()
    await live.closed.wait()
    return request, await connect(f"ws://127.0.0.1:{port}/", proxy=None)


def outcome(check):
    try:
        return "ok" if check() else "It has changed."
    except Exception as error:
        return repr(error)


async def report():
    try:
        live.clients = await asyncio.wait_for(make_traffic(), 30)
    finally:
        sys.setprofile(None)
        print(json.dumps({name: outcome(check) for name, check in CHECKS.items()}), flush=True)
        live.server.stop()


def main():
    live.server = resolve_name(SERVER)(application, ["tcp:0:interface=127.0.0.1"])
    resolve_name("twisted.internet:reactor").callLater(0, lambda: asyncio.ensure_future(report()))
    sys.setprofile(record_call)
    live.server.run()


if __name__ == "__main__":
    main()
