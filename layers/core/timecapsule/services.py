"""All that a function can reach outside itself."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from timecapsule.storage.bucket import Bucket
from timecapsule.storage.events import Events
from timecapsule.storage.secrets import Secrets
from timecapsule.storage.table import Table
from timecapsule.telegram.client import BotApi

if TYPE_CHECKING:
    from timecapsule.location import Places


class Strangers:
    """Counts each stranger's tries at a code. Nothing of theirs may be stored, so this lives in memory."""

    def __init__(self) -> None:
        self._since: datetime | None = None
        self._tries: Counter[int] = Counter()

    def count(self, person_id: int, at: datetime) -> int:
        if self._since is None or abs(at - self._since) >= timedelta(minutes=1):
            self._since, self._tries = at, Counter()
        self._tries[person_id] += 1
        return self._tries[person_id]


class Services(NamedTuple):
    stack: str
    table: Table
    bucket: Bucket
    secrets: Secrets
    telegram: BotApi
    events: Events
    home_zone: str
    by_invitation: bool
    storage_megabytes: int  # The most that one person may store.
    webhook_url: str | None
    runtime_ends_on: date | None
    trusted_calendar_hosts: tuple[str, ...]
    places: "Places | None"  # None unless the operator has turned drive times on.
    strangers: Strangers
