"""A running bot: a stack's two functions, Telegram and the clock, driven from one place."""

import json
import math
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any
from unittest import mock

import pyrage

from timecapsule_cli.harness.clock import Clock, moment
from timecapsule_cli.harness.functions import Function, tick_event, url_event
from timecapsule_cli.harness.outgoing import Crash, Outgoing
from timecapsule_cli.harness.output import Output
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import WEBHOOK_SECRET, Json, Stack
from timecapsule_cli.harness.telegram.api import BotApi

TICK_SECONDS = 300
FIRST_USER_ID = 7_000_000_001  # Past 32 bits, as real ones are.


class Bot:
    def __init__(self, stack: Stack, telegram: BotApi, clock: Clock, outgoing: Outgoing) -> None:
        self.stack, self.telegram, self.clock, self.outgoing = stack, telegram, clock, outgoing
        self.webhook = Function(stack, "WebhookFunction", clock.monotonic)
        self.delivery = Function(stack, "DeliveryFunction", clock.monotonic)
        self.output = Output()
        self.app_language = "en"  # That of each new person's Telegram.
        self._last_tick = 0

    def set_up(self) -> None:
        """Leaves the five secrets and a registered webhook, which is all that the functions need."""
        self.stack.reset_secrets()
        self.telegram.call("setWebhook", url=self.stack.webhook_url, secret_token=WEBHOOK_SECRET)

    def start_afresh(self) -> None:
        """As in a new AWS account, with the same Telegram bot: nothing is stored, and the seal key is new."""
        key = pyrage.x25519.Identity.generate()
        self.stack.empty()
        self.stack.set_secret("seal-private-key", str(key))
        self.stack.set_secret("seal-public-key", str(key.to_public()))
        self.restart()

    @property
    def now(self) -> datetime:
        return datetime.now(UTC)

    def set_clock(self, when: datetime | str) -> None:
        self.clock.set(moment(when))

    def advance(self, span: timedelta = timedelta(), **units: float) -> None:
        """Moves the clock without running anything: `advance(days=2)`."""
        self.set_clock(self.now + span + timedelta(**units))

    def person(self, name: str = "Writer", user_id: int | None = None) -> Person:
        person = Person(self.telegram, self.post, user_id or FIRST_USER_ID + len(self.telegram.chats), name)
        person.account.user["language_code"] = self.app_language
        return person

    def post(self, update: Json | str | bytes, **header: str | None) -> int:
        """Posts as Telegram does, and gives the status. `secret=` replaces the registered one."""
        secret = header.get("secret", self.telegram.profile.secret)
        if isinstance(update, bytes):
            event = url_event(self.stack.webhook_url, b64encode(update).decode(), secret=secret, base64=True)
        else:
            body = update if isinstance(update, str) else json.dumps(update)
            event = url_event(self.stack.webhook_url, body, secret=secret)
        return int(self._invoke(self.webhook, event, if_crashed={"statusCode": 502})["statusCode"])

    def run(self, at: datetime | str | None = None, *, timeout: float | None = None) -> Json:
        """One delivery run. An injected crash gives the status CRASHED."""
        if at is not None:
            self.set_clock(at)
        return self._invoke(
            self.delivery, tick_event(self.now), if_crashed={"status": "CRASHED"}, timeout=timeout
        )

    def run_requested(self) -> list[Json]:
        """The runs that the webhook has asked for, which on AWS start within a second or two."""
        events, self.outgoing.run_requests = self.outgoing.run_requests, []
        return [self._invoke(self.delivery, event, if_crashed={"status": "CRASHED"}) for event in events]

    def run_until(self, when: datetime | str) -> list[Json]:
        return list(self.runs_until(when))

    def runs_until(self, when: datetime | str) -> Iterator[Json]:
        """Lets time pass, running each five-minute tick at which somebody's wake time has come."""
        end = moment(when)
        while (tick := self.next_tick()) and tick <= end:
            self._last_tick = int(tick.timestamp())
            yield self.run(tick)
        self.set_clock(max(end, self.now))

    def next_tick(self) -> datetime | None:
        """The next tick that has work, if any has."""
        wake = self.stack.next_wake()
        if wake is None:
            return None
        tick = math.ceil(max(wake, self.now).timestamp() / TICK_SECONDS) * TICK_SECONDS
        return datetime.fromtimestamp(tick + TICK_SECONDS if tick == self._last_tick else tick, UTC)

    def restart(self) -> None:
        """Makes the next invocation of each function a cold start."""
        self.webhook.stop()
        self.delivery.stop()

    def items(self) -> list[Json]:
        return self.stack.items()

    def objects(self) -> dict[str, bytes]:
        return self.stack.objects()

    @property
    def logs(self) -> str:
        """All that the functions have printed. `output.records()` gives it parsed."""
        return self.output.getvalue()

    @property
    def metrics(self) -> Counter[str]:
        """The total of each metric. `output.metrics()` has their namespaces and dimensions."""
        totals: Counter[str] = Counter()
        for metric in self.output.metrics():
            totals[metric.name] += round(metric.value)
        return totals

    def _invoke(self, function: Function, event: Json, *, if_crashed: Json, **options: Any) -> Json:
        try:
            with self.output.capturing():
                result: Json = function.invoke(event, **options)
        except Crash:
            result = if_crashed
        finally:
            crashed, self.outgoing.crashed = self.outgoing.crashed, False
            if crashed:
                function.stop()
        return if_crashed if crashed else result


@contextmanager
def skipped_waits(clock: Clock) -> Iterator[None]:
    """Pacing and the SDK's back-off wait on `clock`, which takes no time."""
    with mock.patch("timecapsule.delivery.pace.time", clock), mock.patch("botocore.endpoint.time", clock):
        yield
