"""The ways a Bot API call goes wrong, in Telegram's own words."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=lambda: {"Content-Type": "application/json"})


class Refusal(Exception):
    """An answer of `"ok": false`. The call had no effect."""

    def __init__(self, status: int, description: str, retry_after: int | None = None) -> None:
        super().__init__(description)
        self.status, self.description, self.retry_after = status, description, retry_after


@dataclass(frozen=True)
class LostReply:
    """The call takes effect, and then the connection drops."""


Failure = Refusal | Response | LostReply

LOST_REPLY = LostReply()
HTML_502 = Response(
    502,
    b"<html><head><title>502 Bad Gateway</title></head><body><center>nginx</center></body></html>",
    {"Content-Type": "text/html"},
)


def bad_request(reason: str) -> Refusal:
    return Refusal(400, f"Bad Request: {reason}")


def file_unavailable() -> Refusal:
    """What getFile says both of a dead id and of a failure that will pass."""
    return bad_request("wrong file_id or the file is temporarily unavailable")


def forbidden(reason: str) -> Refusal:
    return Refusal(403, f"Forbidden: {reason}")


def too_many_requests(retry_after: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {retry_after}", retry_after)


def server_error() -> Refusal:
    return Refusal(500, "Internal Server Error: restart")
