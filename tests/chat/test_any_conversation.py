"""Random messages, edits, presses and replays, in any order."""

import itertools
import re

import pyrage
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.steps import CONFIRMED, readable, stored

SHAPES = [
    "capsule: {} | deliver in 6 months",
    "capsule: {}",
    "capsule: {} | deliver 03/04/2030",
    "Capsule - {} | deliver in 1 year",
    "{} | deliver in 1 month",
    "{}",
    "{}",
    "{} " + "long " * 420,
]
COMMANDS = [
    "/capsule",
    "interview me",
    "/skip",
    "/pause",
    "/list",
    "in 1 year",
    "/hour",
    "/recall secret",
    "/onthisday",
]
# These destroy or publish words on purpose, and have tests of their own.
DELIBERATE = {"Discard", "Yes, delete", "Redo", "Add to diary"}


def secrets_in(text):
    return set(re.findall(r"secret\d+x", text))


def test_no_conversation_loses_or_leaks_a_word(bot):
    numbers = itertools.count()

    class Conversation(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            bot.stack.empty()
            bot.set_clock("2026-12-25 12:00")
            self.person, self.updates, self.in_flight = bot.person(), [], None
            self.confirmed = set()

        @property
        def written(self):
            return [message for message in self.person.account.messages.values() if not message.from_bot]

        def send(self, update):
            if "callback_query" not in update:
                self.land()  # Telegram keeps messages and edits in order; only presses race them.
            self.updates.append(update)
            before = {message.id for message in self.written if message.deleted}
            replies = self.person.send(update)
            assert replies.status == 200 and "Sorry" not in replies and not secrets_in(replies.text)
            if CONFIRMED in replies:
                gone = (
                    message.text for message in self.written if message.deleted and message.id not in before
                )
                self.confirmed |= secrets_in(" ".join(gone))

        def land(self):
            update, self.in_flight = self.in_flight, None
            if update:
                self.send(update)

        def fresh(self, shape):
            return shape.format(f"secret{next(numbers)}x")

        @rule(shape=st.sampled_from(SHAPES), gap=st.sampled_from([0, 5]), slow=st.booleans())
        def write(self, shape, gap, slow):
            self.land()
            bot.advance(seconds=gap)
            self.in_flight = self.person.compose(self.fresh(shape))
            if not slow:
                self.land()

        @rule(shape=st.sampled_from(["", *SHAPES[:2], "{}"]), album=st.sampled_from([None, "1", "2"]))
        def attach(self, shape, album):
            fields = {"media_group_id": album} if album else {}
            self.send(self.person.compose_attachment("photo", b"photo", self.fresh(shape), **fields))

        @rule(command=st.sampled_from(COMMANDS))
        def command(self, command):
            bot.advance(seconds=5)
            self.send(self.person.compose(command))

        @precondition(lambda self: any(not message.deleted for message in self.written))
        @rule(back=st.integers(0, 3), shape=st.sampled_from(SHAPES))
        def edit(self, back, shape):
            self.land()
            if still_there := [message for message in self.written if not message.deleted]:
                self.send(
                    self.person.compose_edit(still_there[-1 - back % len(still_there)], self.fresh(shape))
                )

        @precondition(lambda self: set(self.person.chat.buttons) - DELIBERATE)
        @rule(back=st.integers(0, 15))
        def press(self, back):
            buttons = [(label, m) for m in self.person.chat for label in m.buttons if label not in DELIBERATE]
            label, message = buttons[-1 - back % len(buttons)]
            self.send(self.person.compose_press(label, on=message))

        @precondition(lambda self: self.updates)
        @rule(back=st.integers(0, 10))
        def replay(self, back):
            before = bot.items()
            assert not self.person.send(self.updates[-1 - back % len(self.updates)]) and bot.items() == before

        @rule()
        def a_day_passes(self):
            self.land()
            bot.advance(hours=25)
            bot.run()

        @invariant()
        def what_left_the_chat_is_stored_and_unreadable(self):
            sealed = (pyrage.decrypt(item["sealed"]["B"], [bot.stack.key]) for item in stored(bot, "PIECE"))
            deleted = secrets_in(" ".join(message.text for message in self.written if message.deleted))
            assert deleted <= secrets_in(b" ".join(sealed).decode())
            assert not secrets_in(readable(bot))

        def teardown(self):
            self.land()
            self.person.unread()
            bot.run("2100-01-04 20:00")
            arrived = self.person.unread().text
            assert all(arrived.count(secret) == 1 for secret in self.confirmed)

    run_state_machine_as_test(
        Conversation,
        settings=settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=12,
            stateful_step_count=25,
            suppress_health_check=list(HealthCheck),
        ),
    )
