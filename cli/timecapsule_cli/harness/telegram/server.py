"""The stand-in Bot API over HTTP, on loopback."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from timecapsule_cli.harness.listening import reply, serve_on_loopback
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.files import Upload
from timecapsule_cli.harness.telegram.refusals import Response
from timecapsule_cli.harness.telegram.text import Json

# A form carries these as JSON inside a string.
_STRUCTURED = {
    "media",
    "allowed_updates",
    "caption_entities",
    "chat_id",
    "commands",
    "entities",
    "link_preview_options",
    "message_ids",
    "message_thread_id",
    "reply_markup",
    "reply_parameters",
}
_BLOCK_BYTES = 2**16


@contextmanager
def serve(api: BotApi) -> Iterator[str]:
    """Yields the address to use in place of https://api.telegram.org."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # A caller may hang up at any time.
                super().handle()

        def do_POST(self) -> None:
            body = self._read(int(self.headers.get("Content-Length", 0)))
            response = exchange(api, self.path, self.headers.get("Content-Type", ""), body)
            if response is None:
                self.close_connection = True
                return
            reply(self, response.status, response.body, response.headers)

        do_GET = do_POST

        def _read(self, size: int) -> bytes:
            blocks = []
            while size:
                blocks.append(self.rfile.read(min(size, _BLOCK_BYTES)))
                if not blocks[-1]:
                    raise ConnectionError  # Half a request has no effect.
                size -= len(blocks[-1])
                if speed := api.upload_speed:
                    time.sleep(len(blocks[-1]) / speed)
            return b"".join(blocks)

        def log_message(self, format: str, *args: Any) -> None:
            """Stays quiet: `BotApi.calls` is the record."""

    with serve_on_loopback(Handler, poll_seconds=0.05) as port:
        yield f"http://127.0.0.1:{port}"


def exchange(api: BotApi, url: str, content_type: str, body: bytes) -> Response | None:
    """Answers one HTTP request. A simulation can call this in place of the network."""
    address = urlsplit(url)
    path = unquote(address.path)
    if download := re.fullmatch(r"/file/bot([^/]+)/(.+)", path):
        return api.respond(download[1], "download", {"file_path": download[2]})
    token, _, method = path.removeprefix("/bot").partition("/")
    if content_type.startswith("application/json"):
        return api.respond(token, method, json.loads(body))
    form: Json = dict(parse_qsl(address.query))
    if content_type.startswith("multipart/form-data"):
        form |= _read_multipart(body, content_type.partition("boundary=")[2].strip('"'))
    else:
        form |= dict(parse_qsl(body.decode()))
    return api.respond(token, method, {k: json.loads(v) if k in _STRUCTURED else v for k, v in form.items()})


def _read_multipart(body: bytes, boundary: str) -> Json:
    form: Json = {}
    for part in (b"\r\n" + body).split(f"\r\n--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'\b(name|filename)="([^"]*)"', head.decode()))
        form[names["name"]] = Upload(names["filename"], content) if "filename" in names else content.decode()
    return form
