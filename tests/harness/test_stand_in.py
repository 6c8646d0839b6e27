"""The stand-in Bot API refuses what Telegram refuses, so that passing tests mean something."""

from datetime import UTC, datetime, timedelta

import pytest
import requests

from timecapsule_cli.harness.telegram.files import MB, Upload
from timecapsule_cli.harness.telegram.rates import RateLimit
from timecapsule_cli.harness.telegram.refusals import HTML_502, LOST_REPLY, Refusal, too_many_requests


@pytest.fixture
def send(telegram, writer):
    return lambda text, **params: telegram.call("sendMessage", chat_id=writer.id, text=text, **params)


@pytest.fixture
def post(telegram, telegram_url):
    def post(method, token=telegram.token, **request):
        return requests.post(f"{telegram_url}/bot{token}/{method}", timeout=30, **request)

    return post


def entity(kind, offset, length, **more):
    return {"type": kind, "offset": offset, "length": length, **more}


def keyboard(data):
    return {"inline_keyboard": [[{"text": "Go", "callback_data": data}]]}


def test_length_is_counted_in_code_points(send):
    assert send("😀" * 4096)["text"] == "😀" * 4096


@pytest.mark.parametrize(
    ("text", "params", "reason"),
    [
        ("a" * 4097, {}, "message is too long"),
        ("", {}, "message text is empty"),
        (" \u200b\n", {}, "text must be non-empty"),
        ("\ud83d", {}, "UTF-8"),
        ("ab", {"entities": [entity("bold", 1, 2)]}, "ends after the end of the text at UTF-16 offset 3"),
        ("ab", {"entities": [entity("bold", 3, 1)]}, "begins after the end"),
        ("😀b", {"entities": [entity("bold", 1, 1)]}, "begins in a middle"),
        ("😀b", {"entities": [entity("bold", 0, 1)]}, "ends in a middle"),
        ("ab", {"entities": [entity("sparkle", 0, 1)]}, "Unsupported type"),
        ("ab", {"entities": [entity("text_link", 0, 1, url="my secret")]}, "'my secret' is invalid"),
        (
            "ab",
            {"entities": [entity("text_link", 0, 1, url="https://example.org/" + "x" * 9500)]},
            "TOO_LONG",
        ),
        ("ab", {"reply_markup": keyboard("é" * 33)}, "BUTTON_DATA_INVALID"),
        ("ab", {"reply_parameters": {"message_id": 99}}, "to be replied not found"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_message_is_refused(send, writer, text, params, reason):
    with pytest.raises(Refusal, match=reason):
        send(text, **params)
    assert not writer.chat


def test_text_is_cleaned_and_trimmed_and_entities_follow(send):
    sent = send("\n 😀\r\n\tbold \n", entities=[entity("bold", 7, 6)])
    assert (sent["text"], sent["entities"]) == ("😀\n bold", [entity("bold", 4, 4)])


def test_styles_past_a_hundred_entities_vanish_silently(send):
    link = entity("text_link", 200, 1, url="https://example.org")
    sent = send("x" * 201, entities=[*(entity("bold", 2 * n, 1) for n in range(100)), link])
    assert len(sent["entities"]) == 100
    assert link in sent["entities"]


def test_a_quote_inside_a_quote_is_lost(send):
    outer = entity("blockquote", 0, 5)
    assert send("abcde", entities=[outer, entity("blockquote", 1, 2)])["entities"] == [outer]


def test_one_message_past_48_hours_fails_the_whole_deletion(telegram, writer, clock):
    writer.say("old")
    clock.set(datetime.now(UTC) + timedelta(hours=48))
    writer.say("new")
    with pytest.raises(Refusal, match="can't be deleted"):
        telegram.call("deleteMessages", chat_id=writer.id, message_ids=[2, 1])
    assert writer.chat.texts == ["old", "new"]
    telegram.call("deleteMessages", chat_id=writer.id, message_ids=[2, 99])
    assert writer.chat.texts == ["old"]


def test_a_press_carries_the_replied_message_as_it_is_now(telegram, writer, send):
    writer.say("first")
    send("Seal it?", reply_parameters={"message_id": writer.last.id}, reply_markup=keyboard("seal"))
    writer.edit(writer.last, "second")
    assert writer.compose_press("Go")["callback_query"]["message"]["reply_to_message"]["text"] == "second"
    telegram.call("deleteMessage", chat_id=writer.id, message_id=writer.last.id)
    assert "reply_to_message" not in writer.compose_press("Go")["callback_query"]["message"]


def test_a_reply_carries_the_buttons_of_what_it_replies_to(writer, send):
    send("Seal it?", reply_markup=keyboard("seal"))
    update = writer.compose("yes", reply_to=writer.received[-1])
    assert update["message"]["reply_to_message"]["reply_markup"] == keyboard("seal")


def test_a_topic_takes_messages_until_it_is_deleted(writer, send):
    thread = writer.open_topic()
    assert send("hello", message_thread_id=thread)["reply_to_message"]["message_id"] == thread
    writer.delete_topic(thread)
    with pytest.raises(Refusal, match="thread not found"):
        send("hello", message_thread_id=thread)


def test_files_have_limits_kinds_and_an_end(telegram, writer):
    voice = telegram.files.add("voice", b"hello")
    with pytest.raises(Refusal, match="file is too big"):
        telegram.call("getFile", file_id=telegram.files.add("video", b"", size=20 * MB + 1).id)
    with pytest.raises(Refusal, match="too big for a photo"):
        telegram.call("sendPhoto", chat_id=writer.id, photo=Upload("a.jpg", bytes(10 * MB + 1)))
    with pytest.raises(Refusal, match="type Voice as Document"):
        telegram.call("sendDocument", chat_id=writer.id, document=voice.id)
    with pytest.raises(Refusal, match="caption is too long"):
        telegram.call("sendVoice", chat_id=writer.id, voice=voice.id, caption="a" * 1025)
    telegram.files.expire()
    with pytest.raises(Refusal, match="wrong file identifier"):
        telegram.call("sendVoice", chat_id=writer.id, voice=voice.id)
    writer.account.voice_forbidden = True
    with pytest.raises(Refusal, match="VOICE_MESSAGES_FORBIDDEN"):
        telegram.call("sendVoice", chat_id=writer.id, voice=Upload("a.ogg", b"hello"))


def test_a_person_who_blocked_the_bot_gets_nothing(send, writer):
    writer.block()
    with pytest.raises(Refusal, match="blocked by the user"):
        send("hello")


def test_a_flood_is_told_how_long_to_wait(telegram, send):
    seconds = [0.0]
    telegram.rate_limit = RateLimit(lambda: seconds[0], chat_burst=2)
    send("one"), send("two")
    with pytest.raises(Refusal) as refusal:
        send("three")
    seconds[0] += refusal.value.retry_after
    assert send("three")


def test_an_upload_comes_back_byte_for_byte(telegram, telegram_url, writer, post):
    data = b"\r\n--\x00" + bytes(range(256)) + b"\r\n"
    sent = post("sendDocument", data={"chat_id": writer.id}, files={"document": ("é.bin", data)}).json()
    assert sent["result"]["document"]["file_name"] == "é.bin"
    path = post("getFile", json={"file_id": sent["result"]["document"]["file_id"]}).json()["result"][
        "file_path"
    ]
    assert requests.get(f"{telegram_url}/file/bot{telegram.token}/{path}", timeout=30).content == data


def test_failures_look_like_telegrams_on_the_wire(telegram, writer, post):
    message = {"chat_id": writer.id, "text": "hello"}
    assert post("sendMessage", token="1:revoked", json=message).status_code == 401
    for failure in (too_many_requests(5), HTML_502, LOST_REPLY):
        telegram.refuse("send", failure)
    assert post("sendMessage", json=message).json()["parameters"] == {"retry_after": 5}
    assert post("sendMessage", json=message).text.startswith("<html>")
    assert not writer.chat
    with pytest.raises(requests.ConnectionError):
        post("sendMessage", json=message)
    assert writer.chat.texts == ["hello"]
