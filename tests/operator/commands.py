"""Runs the real commands in this process, where the clock and the injected faults reach them."""

import hashlib
import re
from typing import NamedTuple

import pyrage
from click.testing import CliRunner

from timecapsule_cli.harness.outgoing import Crash
from timecapsule_cli.harness.telegram.api import TOKEN
from timecapsule_cli.main import main

PASSPHRASE = "correct horse"
OTHER_TOKEN = "2000000002:another-stand-in-that-opens-nothing"


class Result(NamedTuple):
    code: int
    text: str

    def __contains__(self, wanted):
        return wanted in self.text

    def succeeded(self):
        assert self.code == 0, self.text
        return self

    def failed(self, reason):
        """In one line, and with no secret in it."""
        assert self.code != 0, self.text
        [line] = [line for line in self.text.splitlines() if line.startswith("Error: ")]
        assert reason in line
        assert self.text.endswith(f"{line}\n")
        assert not re.search(r"AGE-SECRET-KEY-1\w", self.text) and TOKEN not in self.text
        return self


def timecapsule(*arguments, on=None, yes=True, typed=None, **variables):
    arguments = [*map(str, arguments), *(["--stack", on.stack.name] if on else []), *(["--yes"] * yes)]
    variables = {"TIMECAPSULE_PASSPHRASE": PASSPHRASE, "TELEGRAM_BOT_TOKEN": None} | variables
    try:
        result = CliRunner().invoke(main, arguments, input=typed, env=variables, catch_exceptions=False)
    except Crash:
        on.outgoing.crashed = False
        return Result(137, "")
    return Result(result.exit_code, result.output)


def seal(person, words, when="in 6 months"):
    assert "Sealed" in person.say(f"capsule: {words} | deliver {when}")


def on_stack(bot, person):
    """The same person in the same chat, once the bot's webhook points at this stack."""
    person._post = bot.post
    return person


def items_of(bot, prefix):
    return [item for item in bot.items() if item["sk"]["S"].startswith(prefix)]


def put_item(bot, item):
    bot.stack.cloud.client("dynamodb").put_item(TableName=bot.stack.table, Item=item)


def delete_item(bot, item):
    key = {name: item[name] for name in ("pk", "sk")}
    bot.stack.cloud.client("dynamodb").delete_item(TableName=bot.stack.table, Key=key)


class QuickPassphrase:
    """scrypt takes a second by design. The tests in tests/formats use the real one."""

    @staticmethod
    def encrypt(data, passphrase):
        return hashlib.sha256(passphrase.encode()).digest() + data

    @staticmethod
    def decrypt(locked, passphrase):
        if locked[:32] != hashlib.sha256(passphrase.encode()).digest():
            raise pyrage.DecryptError("Decryption failed")
        return locked[32:]
