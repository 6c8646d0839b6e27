"""A DynamoDB front that serves large diaries itself, and passes all else to ministack.

ministack goes through a whole partition for each page of it, which at 36,500 entries takes longer than the
functions wait. The pages here end where DynamoDB's do, at 1 MB.
"""

import json
import threading
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

from benchmarks.meter import item_bytes
from benchmarks.report import Invalid
from timecapsule.domain.memories import Entry
from timecapsule.embedding.loading import load_model
from timecapsule.recall.passages import passages_in
from timecapsule.storage.items import VECTORS, kind_of
from timecapsule.storage.kinds import prefix_of
from timecapsule.storage.searchable import MARK
from timecapsule.storage.table import Item, to_wire
from timecapsule_cli.harness.stack import Json, Stack

_PAGE_BYTES = 2**20
_DISTINCT_VECTORS = 200


@dataclass(frozen=True)
class Diaries:
    url: str
    # By partition, starting key and whether the query runs forwards.
    _pages: dict[tuple[str, str, bool], Json] = field(default_factory=dict)
    _items: dict[tuple[str, str], Json] = field(default_factory=dict)
    _partitions: dict[tuple[str, str], Json] = field(default_factory=dict)  # Pages too, of every kind.
    written: set[str] = field(default_factory=set)  # The keys of entries that `swallow` has taken.

    @property
    def variables(self) -> dict[str, str]:
        return {"AWS_ENDPOINT_URL_DYNAMODB": self.url}

    def hold(self, entries: Iterable[Item], *, whole: bool = False) -> None:
        """One person's entries, in order. They take the place of any in the table.

        With `whole`, they are items of any kind, and answer a query for the whole partition.
        """
        if whole:
            pages, after = _in_pages(list(map(to_wire, entries))), ""
            for page in pages:
                last = {name: page[-1][name] for name in ("pk", "sk")}
                more = {} if page is pages[-1] else {"LastEvaluatedKey": last}
                self._partitions[last["pk"]["S"], after] = {"Items": page, "Count": len(page), **more}
                after = last["sk"]["S"]
            return
        held = [to_wire(each) for each in entries if kind_of(each) is Entry]
        self._items.update(((item["pk"]["S"], item["sk"]["S"]), item) for item in held)
        for forwards in (True, False):
            pages, after = _in_pages(held if forwards else held[::-1]), ""
            for page in pages:
                last = {name: page[-1][name] for name in ("pk", "sk")}
                more = {} if page is pages[-1] else {"LastEvaluatedKey": last}
                self._pages[last["pk"]["S"], after, forwards] = {"Items": page, "Count": len(page), **more}
                after = last["sk"]["S"]

    def items_for(self, request: Json) -> bytes | None:
        """Answers a batch that asks only for entries that are held here."""
        for table, batch in request.get("RequestItems", {}).items():
            keys = [(key["pk"]["S"], key["sk"]["S"]) for key in batch["Keys"]] if "Keys" in batch else []
            if keys and all(key in self._items for key in keys):
                return _as_json({"Responses": {table: [self._items[key] for key in keys]}})
        return None

    def swallow(self, request: Json) -> bytes | None:
        """Takes a batch of new entries for a diary that is held here, which would slow ministack as much."""
        batches = request.get("RequestItems", {}).values()
        puts = [each.get("PutRequest") for batch in batches if isinstance(batch, list) for each in batch]
        keys = [(put["Item"]["pk"]["S"], put["Item"]["sk"]["S"]) for put in puts if put]
        if not keys or not all((pk, "", True) in self._pages and sk.startswith("ENTRY") for pk, sk in keys):
            return None
        self.written.update(sk for _, sk in keys if sk.startswith(prefix_of(Entry)))
        return b'{"UnprocessedItems": {}}'

    def page_for(self, request: Json) -> bytes | None:
        values = request.get("ExpressionAttributeValues", {})
        after = request["ExclusiveStartKey"]["sk"]["S"] if "ExclusiveStartKey" in request else ""
        is_diary = values.get(":prefix") == {"S": prefix_of(Entry)}
        page = (
            self._pages.get((values[":pk"]["S"], after, request.get("ScanIndexForward", True)))
            if is_diary
            else None
        )
        if values.keys() == {":pk"}:
            page = self._partitions.get((values[":pk"]["S"], after))
        if page is None:
            return None
        if projection := request.get("ProjectionExpression"):
            aliases = request.get("ExpressionAttributeNames", {})
            names = [aliases.get(name, name) for name in map(str.strip, projection.split(","))]
            page = page | {"Items": [{n: item[n] for n in names if n in item} for item in page["Items"]]}
        return _as_json(page)


def with_vectors(diary: Iterable[Item]) -> Iterator[Item]:
    """Making them all would take minutes, so later entries reuse those of one with as many passages."""
    model, made, numbers = load_model(), dict[tuple[int, int], bytes](), count()
    if model is None:
        raise Invalid("There is no model. Run make model.")
    for item in diary:
        if kind_of(item) is not Entry:
            yield item
            continue
        text = item["text"]["text"]
        key = next(numbers) % _DISTINCT_VECTORS, len(passages_in(text))
        if key not in made:
            made[key] = MARK + model.vectors(text)
        yield item | {VECTORS: made[key]}


def _in_pages(items: list[Json]) -> list[list[Json]]:
    pages: list[list[Json]] = [[]]
    room = _PAGE_BYTES
    for item in items:
        if room <= 0:
            pages.append([])
            room = _PAGE_BYTES
        pages[-1].append(item)
        room -= item_bytes(item)
    return pages


def _as_json(reply: Json) -> bytes:
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"), default=_in_base64).encode()


def _in_base64(data: bytes) -> str:
    return b64encode(data).decode()


@contextmanager
def large_diaries(stack: Stack) -> Iterator[Diaries]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            request = self.rfile.read(int(self.headers["Content-Length"]))
            parsed = json.loads(request)
            status, body = (
                200,
                diaries.page_for(parsed) or diaries.items_for(parsed) or diaries.swallow(parsed),
            )
            if body is None:
                with closing(HTTPConnection(urlsplit(stack.cloud.url).netloc)) as ministack:
                    ministack.request("POST", "/", request, dict(self.headers))
                    response = ministack.getresponse()
                    status, body = response.status, response.read()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("x-amz-crc32", str(crc32(body)))  # The SDK checks it, which takes CPU.
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            """Stays quiet."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False) as server:
        server.request_queue_size = 128  # A run's workers all connect at once.
        server.server_bind()
        server.server_activate()
        diaries = Diaries(f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield diaries
        finally:
            server.shutdown()
