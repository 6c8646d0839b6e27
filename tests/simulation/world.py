"""The event loop: people, Telegram's retries and the five-minute tick, on one clock."""

import hashlib
import heapq
import itertools
import json
import math
import random
import re
from collections import Counter
from contextlib import contextmanager, nullcontext, redirect_stderr
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pyrage

from tests.simulation import commands, crowds, feeds, first_release
from tests.simulation.account import ADDRESS, WEBHOOK_URL, Account
from tests.simulation.determinism import deterministic
from tests.simulation.keeping import keep
from tests.simulation.life import live, only_read
from tests.simulation.model import deadlines, leftovers, traces
from tests.simulation.model.ledger import Breach, Broken, Ledger
from tests.simulation.model.rules import DAY, TICK, next_tick
from tests.simulation.operating import Operator
from tests.simulation.phone import Ambush, Command, Lull, Phone, Post, Rest, Run, Surprise
from tests.simulation.weather import Weather
from tests.simulation.wire import Invocation, Wire
from timecapsule_cli.harness.bot import FIRST_USER_ID
from timecapsule_cli.harness.environment import locally
from timecapsule_cli.harness.functions import Function, tick_event, url_event
from timecapsule_cli.harness.outgoing import Crash
from timecapsule_cli.harness.output import Output
from timecapsule_cli.harness.person import Messages
from timecapsule_cli.harness.stack import WEBHOOK_SECRET
from timecapsule_cli.harness.telegram.api import TOKEN, BotApi

_START = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
_PRESS_LIVES, _UPDATE_LIVES = 150, DAY
_TRIES_FOR_A_FILE = 5  # After ten, the bot gives up and asks for the file again, which is not played.
_TRIES_FOR_A_COMMAND = 5
_LEASE_MARGIN = 60
_CALM_AT_THE_END = 40 * DAY
_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lou")
_READERS = 2  # Who come only to read, besides the plan's people.
_CALLS_A_CAPSULE = 400  # Far more than a healthy bot makes. One that never rests would play for hours.


@dataclass(frozen=True)
class Plan:
    people: int
    capsules_each: int
    days: int  # Roughly how long they go on writing.
    reach: int  # The furthest date they choose, in months.
    losses: int  # Of the stack, each restored from the keeper's chat.
    favours: str = ""  # The module in `habits/` whose habits come up far more often.


PLANS = {
    "tiny": Plan(2, 4, 10, 1, 1),
    "test": Plan(4, 15, 60, 12, 2),
    "short": Plan(5, 20, 90, 12, 4),
    "soak": Plan(10, 40, 540, 24, 5),
}


@dataclass(frozen=True)
class Playthrough:
    breaches: list[Breach]
    figures: Counter
    injected: Counter
    played: Counter
    years: float
    history: str  # A digest of every call, fault and message, with its time.


def play(seed, plan, *, until=None, trace=None):
    """`until` is a promise whose first breach ends the play. `trace` gets each line of the history."""
    start = _START + random.Random(seed).randrange(4 * 365 * DAY)
    with (
        locally({"AWS_ENDPOINT_URL": ADDRESS}),
        deterministic(seed, start) as clock,
        TemporaryDirectory() as folder,
    ):
        world = World(seed, plan, clock, trace, Path(folder))
        order, played = random.Random(f"{seed}/order"), world.ledger.played
        turns = crowds.taking_turns(order, clock, played, two_is_a_crowd=seed % 4 != 0)
        standing_in = feeds.standing_in(clock, world.weather, world.ledger)
        with (
            world.wire.connected(),
            standing_in,
            turns,
            _as_if_they_held_much() if seed % 2 else nullcontext(),
        ):
            try:
                world.play(until)
            except pyrage.DecryptError:  # The model can read no further.
                world.ledger.breach(Broken.LOST, "a stack", "holds a seal that its own key cannot open")
        ledger, years = world.ledger, (clock.now() - start) / (365.25 * DAY)
        breaches, history = list(ledger.breaches.values()), world.history.hexdigest()
        return Playthrough(breaches, ledger.figures(), world.weather.injected, +ledger.played, years, history)


@contextmanager
def _as_if_they_held_much():
    """So that a few capsules are read by their pointers, and a few pieces fill an item or a pack."""
    with (
        mock.patch("timecapsule.storage.capsules.FEW", 1),
        mock.patch("timecapsule.storage.piece_lists.SIZES", (4, 2)),
        mock.patch("timecapsule.delivery.keeping.packs._SLICES_A_PACK", 3),
    ):
        yield


class World:
    def __init__(self, seed, plan, clock, trace, folder):
        self.clock, self._trace, self.history = clock, trace, hashlib.sha256()
        self.ledger, self._aws, telegram = Ledger(clock.now), Account(clock.now), BotApi()
        self.weather = Weather(random.Random(f"{seed}/weather"), clock.now)
        self.wire = Wire(
            clock,
            self.weather,
            self.ledger,
            self._aws,
            telegram,
            interrupt=self._interrupt,
            record=self._record,
            start_run=self._start_run,
        )
        telegram.call("setWebhook", url=WEBHOOK_URL, secret_token=WEBHOOK_SECRET)
        self._functions = {}  # By stack and name.
        self._output = Output()
        self._events, self._order = [], itertools.count()
        self._ambushes = {}  # By phone: how many calls about that person are still to pass, and their life.
        self._resting = {}  # By phone: their rest, and their life.
        self._awaiting_a_lull = []  # Lives.
        self._given_up = 0  # How many people a surprise has stopped.
        self._ticks_from = clock.now()
        upgrade_at = clock.now() + self.weather.chance.uniform(0.05, 0.3) * plan.days * DAY
        self._at(upgrade_at, partial(first_release.rewrite, self._aws.live, self.weather))
        self._phones = []
        for number in range(plan.people + _READERS):
            chat, chance = FIRST_USER_ID + number, random.Random(f"{seed}/{number}")
            phone = Phone(chat, _NAMES[number], telegram, self._aws, self.ledger, self.weather, chance, plan)
            life = live(phone, upgrade_at) if number < plan.people else only_read(phone)
            self._phones.append(phone)
            self._at(clock.now(), partial(self._resume, phone, life))
        operator = Operator(
            self._aws, self.ledger, self.weather, self._phones, random.Random(f"{seed}/operator"), folder
        )
        self._at(upgrade_at, partial(self._resume, None, operator.life(upgrade_at, 0.7 * plan.days)))
        for phone in self._phones:
            phone.acquaintances = [other for other in self._phones if other is not phone]
        chat, chance = FIRST_USER_ID + len(self._phones), random.Random(f"{seed}/keeper")
        keeper = Phone(chat, "Keeper", telegram, self._aws, self.ledger, self.weather, chance, plan)
        self._phones.append(keeper)
        self._at(clock.now(), partial(self._resume, keeper, keep(keeper, upgrade_at, folder)))

    def play(self, until):
        """The faults end when people have nothing left to do, though a last knock may still rouse them."""
        busy_at = self.clock.now()
        while self.clock.now() < busy_at + _CALM_AT_THE_END:
            is_busy = (
                self._events
                or self._awaiting_a_lull
                or any(self._is_owed(writer) for writer in self.ledger.writers.values())
            )
            self.weather.is_over |= not is_busy
            self._step(self.clock.now() + DAY)
            busy_at = self.clock.now() if is_busy else busy_at
            for phone in [phone for phone in self._resting if phone.has_news]:
                self._at(self.clock.now(), partial(self._resume, phone, self._resting.pop(phone)[1]))
            if self._awaiting_a_lull and self._is_lull():
                self._resume(None, self._awaiting_a_lull.pop())
            if until and any(promise is until for promise, _ in self.ledger.breaches):
                return
            if self.wire.calls > _CALLS_A_CAPSULE * (len(self.ledger.capsules) + 10):
                self.ledger.breach(Broken.SURPRISE, "the bot", "never comes to rest")
                return
        deadlines.close(self.ledger)
        leftovers.close(self.ledger, self._aws.live.contents())

    def _is_lull(self):
        return len(self._resting) + self._given_up == len(self._phones) and not self.weather.is_outage

    def _is_owed(self, writer):
        return any(not writer.rules.has_come(capsule.due, self.clock.now()) for capsule in writer.waiting)

    def _step(self, idle_until):
        """The next event or tick. Ticks at which the index lists nobody are left out."""
        event_at = self._events[0][0] if self._events else idle_until
        wake = self._aws.live.next_wake()
        tick = next_tick(max(wake, self._ticks_from)) if wake else None
        is_tick = tick is not None and tick <= event_at
        self.clock.reach(tick if is_tick else event_at)
        deadlines.audit(self.ledger)
        self._aws.live.expire(self.clock.now())
        if is_tick:
            self._ticks_from = tick + 1
            self._tick()
            return
        self._ticks_from = max(self._ticks_from, event_at)
        if self._events:
            heapq.heappop(self._events)[2]()

    def _tick(self):
        self.weather.brew()
        if end := self.weather.outage("no runs"):
            self._ticks_from = end
            self.ledger.excuse(end)
        elif self.weather.happens("missed run", 0.03):
            self.ledger.excuse(self.clock.now() + 1)
        else:
            self._run()
            if self.weather.happens("run between ticks", 0.02):
                self._at(self.clock.now() + self.weather.chance.uniform(0, TICK), self._run)

    def _start_run(self, event):
        """A run that the webhook has asked for."""
        if not self.weather.outage("no runs") and not self.weather.happens("request for a run lost", 0.1):
            self._at(self.clock.now() + self.weather.chance.uniform(0.2, 3), partial(self._run, event))

    def _run(self, event=None):
        """Whether it got the lease and finished."""
        event = event or tick_event(datetime.fromtimestamp(self.clock.now(), UTC))
        invocation, result = self._invoke("DeliveryFunction", event)
        # It may have left its lease behind, or run out of time.
        if invocation.troubled or self.clock.now() - invocation.began > TICK / 2:
            on_tick = invocation.began % TICK < 1
            self.ledger.excuse(invocation.began + 1 if on_tick else invocation.deadline + _LEASE_MARGIN)
        return result is not None and result["status"] != "BUSY"

    def _post(self, update):
        """Whether Telegram saw a 2xx, and what the bot said."""
        event = url_event(WEBHOOK_URL, json.dumps(update), secret=WEBHOOK_SECRET)
        invocation, result = self._invoke("WebhookFunction", event)
        is_taken = result is not None and result["statusCode"] == 200
        return is_taken and not self.weather.happens("webhook's answer lost", 0.01), invocation.replies

    def _invoke(self, name, event):
        now, stack = self.clock.now(), self._aws.live
        if (stack, name) not in self._functions:
            self._functions[stack, name] = Function(stack, name, self.clock.now)
        function, deadline = self._functions[stack, name], now + stack.configuration(name)["Timeout"]
        storm_after = 0 if self.weather.is_stormy() else math.inf
        invocation = Invocation(now, deadline, name == "DeliveryFunction", storm_after)
        self._record(f"{name} {event.get('body', '')}")
        result = self._on_the_wire(name, invocation, partial(function.invoke, event))
        if invocation.crashed:
            function.stop()
        return invocation, result

    def _command(self, command):
        """Whether it refused. A storm may break at any point of its first tries."""
        name, chance = command.words[0], self.weather.chance
        if end := self.weather.outage("storage down"):
            self.clock.reach(end)
            self.ledger.excuse(end + TICK)
        for attempt in range(_TRIES_FOR_A_COMMAND):
            is_stormy = attempt < 2 and self.weather.happens(f"storm during a {name}", 0.4)
            storm_after = chance.randrange(3 * len(self.ledger.capsules) + 1) if is_stormy else math.inf
            invocation = Invocation(self.clock.now(), math.inf, False, storm_after, command.with_runs)
            self._record(f"timecapsule {name}")
            with redirect_stderr(self._output):
                failure = self._on_the_wire(name, invocation, partial(self._run_command, command))
            if invocation.troubled or self.clock.now() - invocation.began > TICK / 10:
                self.ledger.excuse(self.clock.now() + TICK)
            if failure == "" or (failure and command.may_refuse and command.may_refuse in failure):
                self.ledger.played[f"timecapsule {name}{', refused' if failure else ''}"] += 1
                return bool(failure)
            if not invocation.troubled and not invocation.interruptions:
                break
        raise Surprise(f"timecapsule {name} failed: {failure}")

    def _run_command(self, command):
        failure = commands.run(self._aws.live, *command.words)
        command.printed.append(self._output.getvalue())
        return failure

    def _on_the_wire(self, name, invocation, action):
        """Its result, or None if it crashed."""
        self.wire.invocations.append(invocation)
        result = None
        try:
            with self._output.capturing():
                result = action()
        except Crash:
            pass
        except Exception as error:  # Lambda logs it, message and all.
            self._output.write(json.dumps({"error": type(error).__name__, "message": str(error)}))
        self.wire.invocations.pop()
        result = None if invocation.crashed else result
        self._record(re.sub(r"age1\w+", "a key", f"{name} ended: {result}"))  # Keys are not from the seed.
        traces.logged(self.ledger, self._output.getvalue(), TOKEN)
        self._output.seek(0)
        self._output.truncate()
        return result

    def _interrupt(self, invocation, chat):
        """Before each call, another invocation may run from start to end."""
        if (
            len(self.wire.invocations) > 1
            or invocation.interruptions >= 3
            or not invocation.may_be_interrupted
        ):
            return
        phone = next((phone for phone in self._ambushes if phone.id == chat), None)
        if invocation.is_run and phone:
            calls, life = self._ambushes.pop(phone)
            if calls:
                self._ambushes[phone] = calls - 1, life
                return
            self.weather.injected["update in the middle of a run"] += 1
            invocation.interruptions += 1
            self._resume(phone, life)
        elif not self.weather.outage("no runs") and self.weather.happens(
            *(
                ("overlapping run", 0.015)
                if invocation.is_run
                else ("run in the middle of an update or a command", 0.005)
            )
        ):
            invocation.interruptions += 1
            self._run()

    def _resume(self, phone, life, answer=None):
        """A life yields a time to wait until, or one of the steps that `phone` declares."""
        try:
            step = life.send(answer)
            while isinstance(step, Command | Run):
                step = life.send(self._run() if isinstance(step, Run) else self._command(step))
        except StopIteration:
            return
        except Surprise as surprise:
            self.ledger.breach(
                Broken.SURPRISE, f"chat {phone.id}" if phone else "the operator", str(surprise)
            )
            self._given_up += bool(phone)
            return
        if isinstance(step, Post):
            self._offer(phone, life, step.update, self.clock.now(), 0, Messages())
        elif isinstance(step, Rest):
            self._resting[phone] = step, life
            if step.until:
                self._at(step.until, partial(self._end_rest, phone, step))
        elif isinstance(step, Lull):
            self._awaiting_a_lull.append(life)
        elif isinstance(step, Ambush):
            self._ambushes[phone] = step.after_calls, life
            self._at(step.until, partial(self._give_up_ambush, phone, step))
        else:
            self._at(step, partial(self._resume, phone, life))

    def _end_rest(self, phone, rest):
        if phone in self._resting and self._resting[phone][0] is rest:
            self._resume(phone, self._resting.pop(phone)[1])

    def _give_up_ambush(self, phone, ambush):
        if phone in self._ambushes and not ambush.is_over:
            self._resume(phone, self._ambushes.pop(phone)[1])

    def _offer(self, phone, life, update, first_at, attempt, replies):
        """Telegram tries at once, then after 2, 4 … 32 seconds, then every minute or two."""
        if self.clock.now() - first_at > (_PRESS_LIVES if "callback_query" in update else _UPDATE_LIVES):
            self.weather.injected["update dropped"] += 1
            self._resume(phone, life, replies)
            return
        if not attempt and not self.wire.invocations:
            self.weather.brew()
        if attempt >= _TRIES_FOR_A_FILE and "file_id" in json.dumps(update):
            self.weather.let_telegram_recover()
        is_taken, said = self._post(update)
        replies.extend(said)
        chance = self.weather.chance
        if not is_taken:
            self.weather.injected["update retried"] += 1
            wait = (0, 2, 4, 8, 16, 32)[attempt] if attempt < 6 else chance.uniform(60, 120)
            self._at(
                self.clock.now() + wait,
                partial(self._offer, phone, life, update, first_at, attempt + 1, replies),
            )
            return
        if self.weather.happens("update replayed", 0.04):
            later = self.clock.now() + chance.choice([1, TICK, DAY / 2])
            self._at(later, partial(self._replay, phone.writer, update, first_at))
        self._resume(phone, life, replies)

    def _replay(self, writer, update, first_at):
        """Never across /forgetme, a move or a change of stacks, which lose the update's receipt."""
        if (
            not writer.is_leaving
            and max(writer.forgotten_at, writer.moved_at, self._aws.live_since) < first_at
        ):
            self._post(update)

    def _at(self, moment, action):
        heapq.heappush(self._events, (moment, next(self._order), action))

    def _record(self, line):
        line = f"{self.clock.now():.2f} {'| ' * (len(self.wire.invocations) > 1)}{line}"
        self.history.update(line.encode())
        if self._trace:
            self._trace(f"{datetime.fromtimestamp(self.clock.now(), UTC):%F %T} {line.partition(' ')[2]}")
