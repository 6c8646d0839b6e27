"""All that a function can reach outside itself."""

from dataclasses import dataclass

from timecapsule.storage.bucket import Bucket
from timecapsule.storage.events import Events
from timecapsule.storage.secrets import Secrets
from timecapsule.storage.table import Table
from timecapsule.telegram.client import BotApi


@dataclass(frozen=True)
class Services:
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
