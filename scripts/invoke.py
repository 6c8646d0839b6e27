"""Runs a built function on a saved event, against a local stack with something in it."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path

from scripts.container import docker_engine, invoke_in_container
from scripts.runtime import invoke_in_emulator
from scripts.sam import sam
from timecapsule_cli.harness.bot import Bot
from timecapsule_cli.harness.clock import movable_clock, real_now
from timecapsule_cli.harness.cloud import Cloud, local_cloud
from timecapsule_cli.harness.outgoing import Outgoing
from timecapsule_cli.harness.person import Messages, Person
from timecapsule_cli.harness.stack import Json, Stack, deploy
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.chat import Message
from timecapsule_cli.harness.telegram.server import serve

Invoke = Callable[[Stack, str, Json], Json]  # Runs the named function on an event.


@dataclass(frozen=True)
class Invocation:
    function: str
    result: Json
    replies: Messages
    deleted: bool  # Whether the event's own message left the chat.


@contextmanager
def seeded(cloud: Cloud, name: str) -> Iterator[tuple[Stack, Person]]:
    """The writer in events/ has a letter that is due, one that is not, and an interview just begun."""
    telegram = BotApi()
    with serve(telegram) as url:
        stack = deploy(cloud, name, {"Access": "open", "TelegramApiUrl": url})
        with movable_clock(real_now() - timedelta(minutes=10), ticking=True) as clock:
            bot = Bot(stack, telegram, clock, Outgoing())
            bot.set_up()
            person = bot.person()
            person.say("capsule: did this arrive? | deliver in 5 minutes")
            person.say("capsule: not yet | deliver in 10 years")
            person.say("interview me")
        yield stack, person


def put_in_chat(person: Person, saved: Json) -> Message:
    """Adds a saved message as just written, so that it is there for the bot to delete."""
    return person.account.add(Message(saved["message_id"], False, int(time.time()), saved.get("text", "")))


def play(path: Path, stack: Stack, person: Person, invoke: Invoke) -> Invocation:
    event = json.loads(path.read_text(encoding="utf-8"))
    function = "WebhookFunction" if "requestContext" in event else "DeliveryFunction"
    update, message = json.loads(event.get("body") or "{}"), None
    if "message" in update:
        message = put_in_chat(person, update["message"])
        update["message"]["date"] = message.date
        event["body"] = json.dumps(update)
    person.unread()
    result = invoke(stack, function, event)
    return Invocation(function, result, person.unread(), deleted=bool(message and message.deleted))


def main(path: Path) -> None:
    if not path.is_file():
        sys.exit(
            f"There is no {path}. Choose from: {' '.join(sorted(map(str, Path('events').glob('*.json'))))}"
        )
    invoke: Invoke = invoke_in_emulator
    if engine := docker_engine():
        invoke = partial(invoke_in_container, engine=engine)
    else:
        print(
            "No Docker engine answers, so AWS's runtime interface emulator stands in for `sam local invoke`."
        )
    sam("build")
    with local_cloud() as cloud, seeded(cloud, "timecapsule") as (stack, person):
        invocation = play(path, stack, person, invoke)
    print(f"\n{invocation.function} returned {json.dumps(invocation.result)}")
    if invocation.deleted:
        print("The bot deleted the message from the chat.")
    for text in invocation.replies.texts:
        print(f"\nThe bot sent:\n{text}")
    if invocation.result.get("statusCode", 200) != 200 or "errorMessage" in invocation.result:
        sys.exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
