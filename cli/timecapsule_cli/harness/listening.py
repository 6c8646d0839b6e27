"""A plain HTTP server on loopback, for the calendar host and the stand-ins for other services."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

Answer = Callable[[BaseHTTPRequestHandler], None]


def reply(
    handler: BaseHTTPRequestHandler, status: int, body: bytes = b"", headers: Mapping[str, str] | None = None
) -> None:
    handler.send_response_only(status)
    for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
        handler.send_header(name, value)
    handler.end_headers()
    handler.wfile.write(body)


@contextmanager
def listen(answer: Answer) -> Iterator[int]:
    """Answers every GET and POST on a free port of 127.0.0.1, which it yields."""

    class Handler(BaseHTTPRequestHandler):
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            with suppress(ConnectionError):  # A caller may hang up at any time.
                answer(self)

        do_POST = do_GET

        def log_message(self, format: str, *args: Any) -> None:
            """Stays quiet."""

    with serve_on_loopback(Handler, poll_seconds=0.02) as port:
        yield port


@contextmanager
def serve_on_loopback(handler: type[BaseHTTPRequestHandler], *, poll_seconds: float) -> Iterator[int]:
    """Serves on a free port of 127.0.0.1, which it yields. Stopping takes up to `poll_seconds`."""

    class Server(ThreadingTCPServer):
        daemon_threads = True
        request_queue_size = 128

    with Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(poll_seconds,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
