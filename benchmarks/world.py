"""A fresh local AWS and Telegram for each benchmark, so that none is slowed by another's data."""

from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.container import Container
from timecapsule_cli.harness.bot import FIRST_USER_ID, Bot, skipped_waits
from timecapsule_cli.harness.clock import moment, movable_clock
from timecapsule_cli.harness.cloud import local_cloud
from timecapsule_cli.harness.outgoing import Outgoing
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import WEBHOOK_SECRET, Stack, deploy
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.chat import Chat
from timecapsule_cli.harness.telegram.server import serve


@contextmanager
def world(**parameters: str) -> Iterator[tuple[Stack, BotApi]]:
    telegram = BotApi()
    with local_cloud() as cloud, serve(telegram) as url:
        stack = deploy(cloud, "timecapsule", {"Access": "open", "TelegramApiUrl": url, **parameters})
        stack.reset_secrets()
        telegram.call("setWebhook", url=stack.webhook_url, secret_token=WEBHOOK_SECRET)
        yield stack, telegram


@contextmanager
def bot_in_this_process(**parameters: str) -> Iterator[Bot]:
    """For counting calls, which needs a clock that jumps and no process of its own."""
    with (
        world(**parameters) as (stack, telegram),
        movable_clock(moment("2027-04-01 12:00"), ticking=False) as clock,
        skipped_waits(clock),
    ):
        yield Bot(stack, telegram, clock, Outgoing())


def new_chats(telegram: BotApi, count: int) -> list[int]:
    """The ids of people who are then written straight to the table."""
    ids = list(range(len(telegram.chats) + 1, len(telegram.chats) + count + 1))
    telegram.chats.update((number, Chat({"id": number, "first_name": "Writer"})) for number in ids)
    return ids


def writer(telegram: BotApi, webhook: Container) -> Person:
    """Someone new, whose messages go to this container."""
    return Person(telegram, webhook.post, FIRST_USER_ID + len(telegram.chats), "Writer")
