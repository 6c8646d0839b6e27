"""Decides what goes wrong, and when."""

from collections import Counter
from contextlib import contextmanager

from tests.simulation.model.rules import DAY, HOUR, MINUTE

_STORMY = 0.15  # The share of invocations in which calls may fail.
_STRIKES = {"ssm": 0.03, "dynamodb": 0.15, "s3": 0.25, "events": 0.25, "telegram": 0.35}  # And then do.
_DAYS_BETWEEN_OUTAGES = 30

_ANYWHERE = {"crash": 1, "crash after": 2, "lost reply": 3, "500": 2, "slow": 1}
_AWS = _ANYWHERE | {"throttle": 3, "storage fails": 1}
_TELEGRAM = _ANYWHERE | {"short 429": 2, "long 429": 2, "502 page": 1, "500 after": 1}
_ONLY_FOR = {
    "TransactWriteItems": {"conflict": 5},
    "BatchGetItem": {"unprocessed": 6},
    "BatchWriteItem": {"unprocessed": 6},
    "index": {"stale index": 10},
}
_LONGEST = {"no runs": 3 * DAY, "storage down": 20 * MINUTE, "Telegram down": 2 * HOUR, "401": HOUR / 2}


class Weather:
    def __init__(self, chance, now):
        self.chance, self._now = chance, now
        self.injected = Counter()
        self.is_over = False
        self._outage = "", 0.0
        self._next_outage = now() + self._gap()

    def happens(self, fault, odds):
        if self.is_over or self.chance.random() >= odds:
            return False
        self.injected[fault] += 1
        return True

    def outage(self, kind):
        """When this kind of outage ends, if it is under way."""
        current, end = self._outage
        return end if current == kind and self._now() < end else None

    def brew(self):
        """Called as work begins, since an outage with nothing to hit would prove nothing."""
        if self._now() >= self._next_outage and not self.is_over:
            kind = self.chance.choice(list(_LONGEST))
            self.injected[f"outage: {kind}"] += 1
            self._outage = kind, self._now() + self.chance.uniform(0.05, 1) * _LONGEST[kind]
            self._next_outage = self._outage[1] + self._gap()

    @property
    def is_outage(self):
        return self._now() < self._outage[1]

    @contextmanager
    def calm(self):
        was_over, self.is_over = self.is_over, True
        yield
        self.is_over = was_over

    def let_telegram_recover(self):
        if self.outage("Telegram down") or self.outage("401"):
            self._outage = "", 0.0

    def _gap(self):
        return DAY + self.chance.expovariate(1 / _DAYS_BETWEEN_OUTAGES) * DAY

    def is_stormy(self):
        return not self.is_over and self.chance.random() < _STORMY

    def strike(self, service, operation, *, stormy):
        if service == "telegram" and self.outage("401"):
            return "401"
        if self.outage("Telegram down" if service == "telegram" else "storage down"):
            return "500"
        if not stormy or self.chance.random() >= _STRIKES[service]:
            return None
        faults = _TELEGRAM if service == "telegram" else _AWS | _ONLY_FOR.get(operation, {})
        [fault] = self.chance.choices(list(faults), list(faults.values()))
        self.injected[f"{'Telegram' if service == 'telegram' else 'AWS'}: {fault}"] += 1
        return fault
