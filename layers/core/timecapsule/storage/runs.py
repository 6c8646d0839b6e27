"""What the delivery runs share: the lease, and the index of who wakes when."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from timecapsule.storage.aws import Conflict
from timecapsule.storage.codec import decode, encode
from timecapsule.storage.items import FORMAT, WAKE_INDEX, WAKE_SHARD, person_id_of
from timecapsule.storage.table import Table, from_wire, to_wire

RUN_KEY = ("SYSTEM", "RUN")


@dataclass(frozen=True)
class RunLog:
    """What one run leaves for the next."""

    finished_at: datetime | None = None
    checked_on: date | None = None
    sealed_to: tuple[str, ...] = ()  # Every public key that a capsule has been seen sealed to.


def take_lease(table: Table, token: str, *, now: datetime, until: datetime) -> RunLog | None:
    """None if another run holds it."""
    values = {":token": token, ":until": encode(until), ":now": encode(now), ":format": FORMAT}
    try:
        reply = table.call(
            "update_item",
            TableName=table.name,
            Key=to_wire({"pk": RUN_KEY[0], "sk": RUN_KEY[1]}),
            UpdateExpression="SET lease = :token, lease_until = :until, #format = :format",
            # Our own token counts as free, since the SDK may repeat a write whose reply was lost.
            ConditionExpression="(attribute_not_exists(lease) OR lease = :token OR lease_until < :now)"
            " AND (attribute_not_exists(#format) OR #format = :format)",
            ExpressionAttributeNames={"#format": "format"},
            ExpressionAttributeValues=to_wire(values),
            ReturnValues="ALL_NEW",
        )
    except Conflict:
        return None
    return decode(RunLog, from_wire(reply["Attributes"]))


def release_lease(table: Table, token: str, log: RunLog) -> None:
    item = {"pk": RUN_KEY[0], "sk": RUN_KEY[1], "format": FORMAT, **encode(log)}
    try:
        table.call("put_item", **table.put_action(item, lease=token)["Put"])
    except Conflict:
        return  # Released already by a repeated write, or expired and taken.


def read_log(table: Table) -> RunLog:
    return decode(RunLog, table.get([RUN_KEY]).get(RUN_KEY, {}))


def awake(table: Table, now: datetime) -> Iterator[int]:
    """People whose wake time has come, longest waiting first. A hint only: the index lags."""
    found = table.pages(
        "query",
        IndexName=WAKE_INDEX,
        KeyConditionExpression="wake_shard = :shard AND wake_at <= :now",
        ExpressionAttributeValues=to_wire({":shard": WAKE_SHARD, ":now": encode(now)}),
    )
    return (person_id_of(item["pk"]) for item in found)
