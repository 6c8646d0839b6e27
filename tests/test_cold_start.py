"""What a new process loads to answer its first message. `benchmarks/cold_start.py` measures the time."""

import json
import os
import subprocess
import sys

from timecapsule_cli.harness.functions import url_event
from timecapsule_cli.harness.sources import project_root
from timecapsule_cli.harness.stack import WEBHOOK_SECRET

MODELS_LIBRARIES = {"numpy", "onnxruntime", "tokenizers"}
LIBRARIES_NOT_FOR_SEALING = {
    *MODELS_LIBRARIES,
    "aws_lambda_powertools",
    "difflib",
    "msgspec",
    "snowballstemmer",
    "tzfpy",
}
MODULES_NOT_FOR_SEALING = """
    chat.buttons chat.commands chat.date_picker chat.day chat.managing.birthday chat.managing.settings
    chat.plain_words chat.sharing.birthdays chat.sharing.joining chat.writing.interview delivery embedding
    language.en.asides language.en.requests location recall render.pages storage.unseal
"""


def modules_loaded_by(bot, person, message):
    code = "import app, json, sys; app.handler(json.load(sys.stdin), None); print(*sys.modules)"
    event = url_event(bot.stack.webhook_url, json.dumps(person.compose(message)), secret=WEBHOOK_SECRET)
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=project_root() / "functions" / "webhook",
        env=os.environ | bot.stack.environment("WebhookFunction"),
        input=json.dumps(event),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


def test_sealing_a_letter_loads_nothing_that_it_does_not_need(bot, person):
    loaded = modules_loaded_by(bot, person, "capsule: remember why you started | deliver in 6 months")
    assert "Sealed" in person.unread()
    unwanted = {f"timecapsule.{name}" for name in MODULES_NOT_FOR_SEALING.split()}
    assert "timecapsule.chat.router" in loaded
    assert not loaded & (unwanted | LIBRARIES_NOT_FOR_SEALING)


def test_saving_an_entry_loads_the_model(bot, person):
    loaded = modules_loaded_by(bot, person, "diary: x")
    assert "Saved" in person.unread()
    assert loaded >= MODELS_LIBRARIES
