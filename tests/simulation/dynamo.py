"""What the real DynamoDB may do and ministack never does."""

import json

_FROM_THE_START = {"pk": {"S": "-"}, "sk": {"S": "-"}}  # The cursor of an empty first page.
_CONFLICT = {
    "__type": "com.amazonaws.dynamodb.v20120810#TransactionCanceledException",
    "CancellationReasons": [{"Code": "TransactionConflict"}],
}


class Quirks:
    def __init__(self, weather):
        self._weather = weather
        self._once_listed = []
        self._last_applied = None

    def answer(self, operation, body, fault, send):
        """Status, headers and body. `send` gives the same from ministack."""
        if operation == "Query":
            return self._query(json.loads(body), send, is_stale=fault == "stale index")
        if fault == "unprocessed":
            return self._in_part(json.loads(body), send, is_read=operation == "BatchGetItem")
        # The SDK's repeat of a transaction that has landed is answered from its token, without conflict.
        if fault == "conflict" and body != self._last_applied:
            return _reply(_CONFLICT, 400)
        if fault == "lost reply":
            self._last_applied = body
        return send(body)

    def _query(self, query, send, *, is_stale):
        """Pages may end anywhere. That is no fault, and excuses nothing."""
        chance = self._weather.chance
        if self._weather.happens("empty page", 0.03):
            cursor = query.get("ExclusiveStartKey", _FROM_THE_START)
            return _reply({"Items": [], "Count": 0, "LastEvaluatedKey": cursor})
        if query.get("ExclusiveStartKey") == _FROM_THE_START:
            del query["ExclusiveStartKey"]
        if self._weather.happens("short page", 0.08):
            query["Limit"] = chance.randint(1, 4)
        status, headers, body = send(json.dumps(query).encode())
        if "IndexName" not in query or status != 200:
            return status, headers, body
        page = json.loads(body)
        listed = page["Items"]
        if is_stale:  # It lacks recent changes: some who are due are missing, and some who were are not.
            page["Items"] = [item for item in listed + self._once_listed if chance.random() < 0.5]
        self._once_listed = (self._once_listed + listed)[-6:]
        return _reply(page)

    def _in_part(self, batch, send, *, is_read):
        """At least one item is done, or the real one would throttle the whole call."""
        [(table, wanted)] = batch["RequestItems"].items()
        items = wanted["Keys"] if is_read else wanted
        items = self._weather.chance.sample(items, len(items))
        cut = self._weather.chance.randint(1, max(1, len(items) - 1))
        done, left = (
            {table: wanted | {"Keys": part} if is_read else part} for part in (items[:cut], items[cut:])
        )
        status, _, body = send(json.dumps({"RequestItems": done}).encode())
        rest = {"UnprocessedKeys" if is_read else "UnprocessedItems": left} if items[cut:] else {}
        return _reply(json.loads(body) | rest, status)


def _reply(body, status=200):
    return status, {}, json.dumps(body).encode()
