"""A calendar host on loopback, and a way to write its feeds."""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler

from timecapsule_cli.harness.clock import moment
from timecapsule_cli.harness.listening import Answer, listen, reply


@dataclass(frozen=True)
class FeedEvent:
    """Takes times such as "2027-01-04 15:00", in UTC. Its UID is its title, unless one is given."""

    title: str
    start: datetime | str
    end: datetime | str
    place: str = ""
    lines: tuple[str, ...] = ()  # Written as they are, such as "STATUS:CANCELLED".
    uid: str = ""


def write_feed(events: Iterable[FeedEvent]) -> bytes:
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Time Capsule//Harness//EN"]
    for event in events:
        lines += [
            "BEGIN:VEVENT",
            f"UID:{_escaped(event.uid or event.title)}",
            "DTSTAMP:20260101T000000Z",
            f"DTSTART:{moment(event.start).astimezone(UTC):%Y%m%dT%H%M%SZ}",
            f"DTEND:{moment(event.end).astimezone(UTC):%Y%m%dT%H%M%SZ}",
            f"SUMMARY:{_escaped(event.title)}",
            f"LOCATION:{_escaped(event.place)}",
            *event.lines,
            "END:VEVENT",
        ]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def _escaped(text: str) -> str:
    return text.translate(str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"}))


class Feeds:
    """Each method sets how an address answers, and returns it. Given no address, it makes a new one."""

    def __init__(self, port: int) -> None:
        self.host = f"127.0.0.1:{port}"  # For TrustedCalendarHosts.
        self.requests: list[str] = []  # The addresses asked for.
        self.closing = threading.Event()
        self._answers: dict[str, Answer] = {}
        self._numbers = itertools.count(1)

    def publish(self, body: bytes | Callable[[], bytes], address: str | None = None) -> str:
        """A function, such as a path's `read_bytes`, is called for each request."""
        return self.answer(lambda handler: reply(handler, 200, body() if callable(body) else body), address)

    def fail(self, address: str | None = None, *, status: int = 500) -> str:
        return self.answer(lambda handler: reply(handler, status), address)

    def redirect(self, to: str, address: str | None = None) -> str:
        return self.answer(lambda handler: reply(handler, 302, headers={"Location": to}), address)

    def hang(self, address: str | None = None) -> str:
        """Sends a byte of its headers now and then, until the caller hangs up."""

        def dribble(handler: BaseHTTPRequestHandler) -> None:
            handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Wait: ")
            while not self.closing.wait(0.1):
                handler.wfile.write(b".")

        return self.answer(dribble, address)

    def answer(self, answer: Answer, address: str | None = None) -> str:
        address = address or f"http://{self.host}/private-feed-{next(self._numbers)}/basic.ics"
        self._answers[address] = answer
        return address

    def handle(self, handler: BaseHTTPRequestHandler) -> None:
        address = f"http://{self.host}{handler.path}"
        self.requests.append(address)
        self._answers.get(address, lambda handler: reply(handler, 404))(handler)


@contextmanager
def serve_feeds() -> Iterator[Feeds]:
    feeds: Feeds
    with listen(lambda handler: feeds.handle(handler)) as port:
        feeds = Feeds(port)
        try:
            yield feeds
        finally:
            feeds.closing.set()
