"""Keeps a local stack up for a plain `sam local invoke`, and shows what the bot says.

samconfig.toml names a file of variables for that command alone. The file exists only while this runs.
"""

import fcntl
import json
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from scripts.container import container_variables, docker_engine, route_to_loopback
from scripts.invoke import put_in_chat, seeded
from scripts.sam import EVENTS, LOCAL_INVOKE, ROOT, sam
from timecapsule_cli.harness.cloud import local_cloud
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.telegram.chat import Deleted, Edited, Message, Toast

VARIABLES_FILE = ROOT / LOCAL_INVOKE["env_vars"]

_READY = """
The local stack is up. In another terminal, in this folder, run one of these (.venv-sam/bin has a sam):

  sam local invoke WebhookFunction -e events/letter.json
  sam local invoke DeliveryFunction -e events/scheduled.json

A message is handled once: to send it again, give it another update_id and message_id.
What the bot says appears here. Ctrl-C stops the stack and erases it."""
_NO_ENGINE = "No Docker engine answers. Start one and run `make local` again, or use `make invoke`."


@contextmanager
def local_stack(engine: str | None) -> Iterator[Person]:
    """Yields the writer in events/."""
    with ExitStack() as running:
        # SAM gives the function the caller's own credentials, which the local AWS would not know.
        cloud = running.enter_context(local_cloud(enforce_iam=False))
        stack, person = running.enter_context(seeded(cloud, "timecapsule"))
        for path in EVENTS:
            update = json.loads(json.loads(path.read_text(encoding="utf-8")).get("body") or "{}")
            if "message" in update:
                put_in_chat(person, update["message"])
        host = "127.0.0.1"
        if engine:
            host = running.enter_context(route_to_loopback(stack, LOCAL_INVOKE["docker_network"], engine))
        functions = ("WebhookFunction", "DeliveryFunction")
        running.callback(VARIABLES_FILE.unlink, missing_ok=True)
        VARIABLES_FILE.write_text(json.dumps({f: container_variables(stack, f, host) for f in functions}))
        yield person


@contextmanager
def only_one_running() -> Iterator[None]:
    VARIABLES_FILE.parent.mkdir(exist_ok=True)
    with VARIABLES_FILE.with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit("`make local` is already running in this folder. Stop it first.")
        VARIABLES_FILE.unlink(missing_ok=True)  # A run that was killed leaves it behind.
        yield


def _show(event: Message | Deleted | Edited | Toast) -> None:
    if isinstance(event, Edited):
        event = event.message
    if isinstance(event, Deleted):
        print(f"\nThe bot deleted message {event.message.id} from the chat.", flush=True)
    else:
        print(f"\nThe bot sent:\n{event.text}", flush=True)


def main() -> None:
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    with suppress(KeyboardInterrupt), only_one_running():
        sam("build")
        engine = docker_engine()
        with local_stack(engine) as person:
            events = person.account.events
            print(_READY if engine else f"{_READY}\n\n{_NO_ENGINE}", flush=True)
            for shown in count(len(events)):
                while len(events) == shown:
                    time.sleep(0.1)
                _show(events[shown])


if __name__ == "__main__":
    main()
