"""What the delivery runs share: the lease, and the index of who wakes when."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from timecapsule.domain.run_log import RunLog
from timecapsule.frozen import frozen
from timecapsule.storage.aws import Conflict
from timecapsule.storage.codec import encode, stored_names
from timecapsule.storage.formats import Unreadable, dump, load
from timecapsule.storage.items import STACK, WAKE_INDEX, WAKE_SHARD, person_id_of
from timecapsule.storage.kinds import prefix_of
from timecapsule.storage.table import Item, Key, Table, from_wire, to_wire

RUN_KEY = (STACK, prefix_of(RunLog))


@frozen
class Lease:
    token: str
    log: RunLog
    is_log_readable: bool  # If not, the run goes on without it and leaves it as it is.


def take_lease(table: Table, token: str, *, now: datetime, until: datetime) -> Lease | None:
    """None if another run holds it. The lease's two fields mean the same in every version."""
    try:
        reply = table.call(
            "update_item",
            TableName=table.name,
            Key=to_wire({"pk": RUN_KEY[0], "sk": RUN_KEY[1]}),
            UpdateExpression="SET lease = :token, lease_until = :until",
            # Our own token counts as free, since the SDK may repeat a write whose reply was lost.
            ConditionExpression="attribute_not_exists(lease) OR lease = :token OR lease_until < :now",
            ExpressionAttributeValues=to_wire(
                {":token": token, ":until": encode(until), ":now": encode(now)}
            ),
            ReturnValues="ALL_NEW",
        )
    except Conflict:
        return None
    log = _log_in(from_wire(reply["Attributes"]))
    return Lease(token, log or RunLog(), is_log_readable=log is not None)


def release_lease(table: Table, lease: Lease, log: RunLog) -> None:
    values: Item = {"lease": None, "lease_until": None}
    if lease.is_log_readable:
        values |= dict.fromkeys(stored_names(RunLog)) | dump(log)
    with suppress(Conflict):  # Released already by a repeated write, or expired and taken.
        table.update(RUN_KEY, values, lease=lease.token)


def read_log(table: Table) -> RunLog:
    return log_in(table.get([RUN_KEY]))


def log_in(found: Mapping[Key, Item]) -> RunLog:
    return _log_in(found.get(RUN_KEY, {})) or RunLog()


def running(table: Table, now: datetime) -> str | None:
    """The token of the run that is at work, if one is."""
    item = table.get([RUN_KEY]).get(RUN_KEY, {})
    return str(item["lease"]) if item.get("lease_until", 0) >= now.timestamp() else None


def awake(table: Table, now: datetime) -> Iterator[int]:
    """People whose wake time has come, longest waiting first. A hint only: the index lags."""
    found = table.pages(
        "query",
        IndexName=WAKE_INDEX,
        KeyConditionExpression="wake_shard = :shard AND wake_at <= :now",
        ExpressionAttributeValues=to_wire({":shard": WAKE_SHARD, ":now": encode(now)}),
    )
    return (person_id_of(item["pk"]) for item in found)


def _log_in(item: Item) -> RunLog | None:
    try:
        return load(RunLog, item)
    except Unreadable:
        return None
