import json

import pytest

from timecapsule.telegram.updates import Invitation, Press, parse_update

BUTTONS = [[{"text": "Go", "callback_data": "go"}, {"text": "Site", "url": "https://example.org"}]]


def parse(update):
    return parse_update(json.dumps(update).encode())


def ask(telegram, writer, **params):
    telegram.call(
        "sendMessage", chat_id=writer.id, text="?", reply_markup={"inline_keyboard": BUTTONS}, **params
    )
    return writer.received[-1]


def test_a_live_photo_is_its_still_and_then_its_motion(telegram, writer):
    message = parse(writer.compose_live_photo(b"still", b"motion", "us")).event
    assert [(file.kind, file.is_motion) for file in message.files] == [("photo", False), ("video", True)]
    assert [telegram.files.read(file.file_id) for file in message.files] == [b"still", b"motion"]
    assert message.media == message.files[0]
    assert message.text.text == "us"


@pytest.mark.parametrize("kind", ["user", "hidden_user", "chat", "channel"])
def test_a_forward_names_its_author(writer, kind):
    update = writer.compose("hello", forward_origin=writer.origin(kind, "The Author"))
    assert parse(update).event.forwarded_from == "The Author"


def test_a_forward_gives_a_whole_name_or_else_some_name(writer):
    origin = writer.origin("user", "First")
    origin["sender_user"]["last_name"] = "Last"
    assert parse(writer.compose("hello", forward_origin=origin)).event.forwarded_from == "First Last"
    assert parse(writer.compose("hello", forward_origin={"type": "new"})).event.forwarded_from == "?"


def test_a_forward_from_oneself_counts_as_typed(writer):
    assert parse(writer.compose("hello", forward_origin=writer.origin("self"))).event.forwarded_from is None


def test_a_reply_gives_the_buttons_that_it_answers(telegram, writer):
    assert parse(writer.compose("yes", reply_to=ask(telegram, writer))).event.reply_to.buttons == ("go",)


def test_messages_edits_and_presses_give_their_topic(telegram, writer):
    thread = writer.open_topic()
    ask(telegram, writer, message_thread_id=thread)
    updates = [
        writer.compose("a", thread=thread),
        writer.compose_edit(writer.last, "b"),
        writer.compose_press("Go"),
    ]
    assert [parse(update).thread for update in updates] == [thread] * 3
    assert parse(writer.compose("outside")).thread is None


def test_the_message_that_opens_a_topic_is_neither_heard_nor_replied_to(telegram, writer, posted):
    thread = writer.open_topic()
    ask(telegram, writer, message_thread_id=thread)
    assert parse(posted[0]) is None
    assert parse(writer.compose("hello", thread=thread)).event.reply_to is None
    assert parse(writer.compose_press("Go")).event.about is None


@pytest.mark.parametrize(
    "field", ["forum_topic_edited", "forum_topic_closed", "gift", "write_access_allowed"]
)
def test_a_service_message_is_passed_over(writer, field):
    assert parse(writer.compose(**{field: {}})) is None


@pytest.mark.parametrize("field", ["ton_wallet_transfer", "paid_messages_waived"])
def test_a_service_message_that_aiogram_lacks_is_passed_over(writer, field):
    update = writer.compose()
    update["message"][field] = {}
    assert parse(update) is None


def test_a_press_without_its_message_is_read(telegram, writer):
    ask(telegram, writer)
    update = writer.compose_press("Go")
    del update["callback_query"]["message"]
    assert parse(update).event == Press(update["callback_query"]["id"], "go", None)


def test_an_invitation_is_an_event(writer, posted):
    writer.accept_invitation()
    assert parse(posted[0]).event == Invitation()
    assert parse(posted[0]).person == writer.id
