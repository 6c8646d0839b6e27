"""The settings that the template passes in."""

import os
from datetime import date
from typing import NamedTuple


class Config(NamedTuple):
    stack: str
    table: str
    bucket: str
    home_zone: str
    by_invitation: bool
    storage_megabytes: int
    trusted_calendar_hosts: tuple[str, ...]
    has_drive_times: bool
    telegram_url: str
    webhook_url: str | None
    runtime_ends_on: date | None


def read_config() -> Config:
    if os.environ.get("AWS_SAM_LOCAL") == "true" and not os.environ.get("AWS_ENDPOINT_URL"):
        raise RuntimeError(
            "AWS_ENDPOINT_URL is not set, so this local run would use a real account. Use `make local`."
        )
    return Config(
        stack=os.environ["STACK_NAME"],
        table=os.environ["TABLE_NAME"],
        bucket=os.environ["BUCKET_NAME"],
        home_zone=os.environ["HOME_TIMEZONE"],
        by_invitation=os.environ["ACCESS"] != "open",
        storage_megabytes=int(os.environ["STORAGE_PER_PERSON_MB"]),
        trusted_calendar_hosts=tuple(filter(None, os.environ["TRUSTED_CALENDAR_HOSTS"].split(","))),
        has_drive_times=os.environ["DRIVE_TIMES"] == "on",
        telegram_url=os.environ["TELEGRAM_API_URL"],
        webhook_url=os.environ.get("WEBHOOK_URL"),
        runtime_ends_on=date.fromisoformat(day) if (day := os.environ.get("RUNTIME_ENDS_ON")) else None,
    )
