"""Wires a function to the outside world."""

import boto3

from timecapsule.config import read_config
from timecapsule.services import Services, Strangers
from timecapsule.storage.aws import Aws
from timecapsule.storage.bucket import Bucket
from timecapsule.storage.events import Events
from timecapsule.storage.secrets import Secret, Secrets
from timecapsule.storage.table import Table
from timecapsule.telegram.client import BotApi


def make_services() -> Services:
    config = read_config()
    aws = Aws(boto3.Session())
    secrets = Secrets(aws, config.stack)
    places = None
    if config.has_drive_times:
        from timecapsule.location import Places

        places = Places(aws.client)
    return Services(
        stack=config.stack,
        table=Table(aws, config.table),
        bucket=Bucket(aws, config.bucket),
        secrets=secrets,
        telegram=BotApi(config.telegram_url, lambda: secrets.get(Secret.BOT_TOKEN)),
        events=Events(aws, config.stack),
        home_zone=config.home_zone,
        by_invitation=config.by_invitation,
        storage_megabytes=config.storage_megabytes,
        webhook_url=config.webhook_url,
        runtime_ends_on=config.runtime_ends_on,
        trusted_calendar_hosts=config.trusted_calendar_hosts,
        places=places,
        strangers=Strangers(),
    )
