"""What the harness sends has the Bot API's shape. A fixture in conftest.py checks each test's calls."""

import json
from pathlib import Path

import pytest
import requests

from tests.shapes import exchange_faults, update_faults
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.telegram.files import KINDS
from timecapsule_cli.harness.telegram.refusals import Response

EVENTS = [json.loads(path.read_text()) for path in sorted(Path(__file__).parents[2].glob("events/*.json"))]
BOLD = [{"type": "bold", "offset": 0, "length": 2}]
FILE_BLOCKS = ["photo", "video", "animation", "audio", "voice", "document"]
ORIGINS = ["user", "hidden_user", "chat", "channel", "self"]
ACTIONS = {
    "say": lambda p: p.say("/start https://example.org", entities=BOLD),
    "reply": lambda p: p.reply(p.received[-1], "yes"),
    "paste": lambda p: p.paste("word " * 1000),
    "edit": lambda p: p.edit(p.last, "changed", entities=BOLD),
    "say_rich": lambda p: p.say_rich("words", *(p.file_block(kind, b"x", "caption") for kind in FILE_BLOCKS)),
    "edit_rich": lambda p: p.edit_rich(p.last, "changed"),
    "forward": lambda p: [p.forward("words", kind) for kind in ORIGINS],
    "open_topic": lambda p: p.say("inside", thread=p.open_topic()),
    "accept_invitation": lambda p: p.accept_invitation(),
    "attach": lambda p: [p.attach(kind, b"x", name="a.bin") for kind in KINDS],
    "live_photo": lambda p: p.live_photo(b"still", b"motion", "caption", entities=BOLD),
    "album": lambda p: p.album([b"one", b"two"], "caption"),
    "share_location": lambda p: p.share_location(52.5, 13.4),
    "press": lambda p: [p.press("Go"), p.account.delete(p.received[-1]), p.press(data="go")],
    "block": lambda p: p.block(),
    "unblock": lambda p: p.unblock(),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_a_persons_updates_have_telegrams_shape(telegram, writer, posted, action):
    writer.compose("first")
    markup = {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]}
    telegram.call("sendMessage", chat_id=writer.id, text="?", reply_markup=markup)
    ACTIONS[action](writer)
    assert posted
    assert [fault for update in posted for fault in update_faults(update)] == []


def test_every_action_of_a_person_is_checked():
    methods = {name for name, value in vars(Person).items() if callable(value)}
    actions = {name for name in methods if not name.startswith(("_", "compose"))}
    assert actions - set(ACTIONS) == {"send", "unread", "file_block", "origin", "delete_topic"}


@pytest.mark.parametrize("body", [event["body"] for event in EVENTS if "body" in event])
def test_a_sample_event_has_telegrams_shape(body):
    assert update_faults(json.loads(body)) == []


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"sparkle": 1}, "Message has no sparkle"),
        ({"location": {"latitude": 1}}, "message.location.longitude: Field required"),
        ({"rich_message": {"blocks": [{"type": "divider", "x": 1}]}}, "RichBlockDivider has no x"),
    ],
)
def test_a_wrong_update_is_caught(writer, fields, fault):
    assert update_faults(writer.compose(**fields)) == [fault]


def test_a_wrong_call_is_caught(telegram, telegram_url, writer, wrong_shapes):
    call = {"chat_id": writer.id, "text": "hello", "thread_id": 3}
    requests.post(f"{telegram_url}/bot{telegram.token}/sendMessage", json=call, timeout=30)
    assert wrong_shapes() == ["sendMessage: SendMessage has no thread_id"]


def test_a_wrong_answer_is_caught():
    answer = Response(200, b'{"ok": true, "result": {"file_id": "a"}}')
    assert exchange_faults("getFile", {"file_id": "a"}, answer) == ["getFile: file_unique_id: Field required"]
