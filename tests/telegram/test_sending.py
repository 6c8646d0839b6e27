"""The client and the sender, over HTTP to the stand-in."""

import random
import tracemalloc

import pytest

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.parts import Part
from timecapsule.domain.richtext import RichText, Span, styled
from timecapsule.telegram import client
from timecapsule.telegram.client import BotApi, Upload
from timecapsule.telegram.errors import Refused, Unavailable, UploadFailed
from timecapsule.telegram.sender import Sender
from timecapsule_cli.harness.telegram.files import MB, MOTION
from timecapsule_cli.harness.telegram.refusals import (
    HTML_502,
    LOST_REPLY,
    Refusal,
    Response,
    bad_request,
    file_unavailable,
    server_error,
)

KEPT = {"still": b"still", "motion": b"motion"}


@pytest.fixture
def api(telegram, telegram_url):
    return BotApi(telegram_url, lambda: telegram.token)


@pytest.fixture
def sender(api, writer):
    return Sender(api.call, writer.id)


@pytest.fixture
def live(telegram):
    still = Media(MediaKind.PHOTO, telegram.files.add("photo", b"still").id)
    motion = Media(MediaKind.VIDEO, telegram.files.add(MOTION, b"motion").id, is_motion=True)
    return (
        Part(text=styled("us", "bold"), position=0, media=still, piece="still"),
        Part(text=RichText(), position=0, media=motion, piece="motion"),
    )


def test_messages_go_to_the_topic_until_it_is_gone(api, telegram, writer):
    thread = writer.open_topic()
    sender = Sender(api.call, writer.id, thread)
    sender.document(Upload("a.txt", b"a"), "one")
    writer.delete_topic(thread)
    sender.text(styled("two", "bold"))
    sender.text(RichText("three"))
    assert [message.thread for message in writer.received] == [thread, None, None]
    assert writer.received[1].entities
    assert [call.status for call in telegram.calls] == [200, 400, 200, 200]


def test_an_upload_may_take_longer_than_connecting(monkeypatch, telegram, sender, writer):
    monkeypatch.setattr(client, "_CONNECT_SECONDS", 0.1)
    telegram.upload_speed, data = 20 * MB, random.Random(1).randbytes(19 * MB)
    sender.document(Upload('é "1".bin', data), "ünïcode")
    assert writer.received[0].file.data == data
    assert writer.received[0].text == "ünïcode"


def test_an_upload_that_outlasts_its_time_fails_and_has_no_effect(monkeypatch, telegram, sender, writer):
    monkeypatch.setattr(client, "_LONGEST_BODY_SECONDS", 0.2)
    telegram.upload_speed = 20 * MB
    with pytest.raises(UploadFailed):
        sender.document(Upload("a.bin", bytes(49 * MB)), "")
    assert not writer.received


def test_an_upload_makes_no_copy_of_its_file():
    upload = Upload("a.bin", bytes(49 * MB))
    tracemalloc.start()
    sent = sum(map(len, client._Form({"document": upload})))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert sent > 49 * MB
    assert peak < MB


@pytest.mark.parametrize("failure", [server_error(), HTML_502, LOST_REPLY])
def test_only_a_call_with_a_file_fails_as_an_upload(telegram, sender, failure):
    telegram.refuse("send", failure, times=2)
    with pytest.raises(UploadFailed):
        sender.document(Upload("a.bin", b"a"), "")
    with pytest.raises(Unavailable) as caught:
        sender.text(RichText("a"))
    assert caught.type is Unavailable


@pytest.mark.parametrize(
    ("method", "failure"),
    [
        ("getFile", file_unavailable()),
        ("getFile", Response(200, b'{"ok": true, "result": {"file_id": "a", "file_unique_id": "b"}}')),
        ("download", Refusal(404, "Not Found")),
        ("download", server_error()),
        ("download", Response(200, b"la")),
    ],
)
def test_a_download_that_fails_for_now_can_be_tried_again(api, telegram, method, failure):
    file = telegram.files.add("photo", b"lake")
    telegram.refuse(method, failure)
    with pytest.raises(Unavailable):
        api.download(file.id)
    assert api.download(file.id) == b"lake"


def test_a_download_that_can_never_work_is_refused(api, telegram):
    with pytest.raises(Refused, match="TOO_BIG"):
        api.download(telegram.files.add("video", b"", size=21 * MB).id)
    with pytest.raises(Refused, match="INVALID_FILE_ID"):
        api.download("nonsense")


@pytest.mark.parametrize("ids_are_dead", [False, True])
@pytest.mark.parametrize("formatting_is_refused", [False, True])
def test_a_live_photo_arrives_as_one(telegram, sender, writer, live, ids_are_dead, formatting_is_refused):
    if ids_are_dead:
        telegram.files.expire()
    if formatting_is_refused:
        telegram.refuse("send", bad_request("ENTITIES_TOO_LONG"))
    sender.live_photo(*live, KEPT.get if ids_are_dead else None)
    [message] = writer.received
    assert (message.file.data, message.motion.data, message.text) == (b"still", b"motion", "us")
    assert bool(message.entities) is not formatting_is_refused


def test_a_live_photo_that_telegram_will_not_take_is_refused(telegram, sender, writer, live):
    telegram.files.expire()
    with pytest.raises(Refused):
        sender.live_photo(*live, (KEPT | {"motion": bytes(11 * MB)}).get)
    assert not writer.received


def test_blank_text_is_passed_over(sender):
    assert sender.text(styled(" \u200b", "bold")) == []


def test_a_link_on_blank_text_is_not_lost(sender, writer):
    sender.text(RichText("\u200b", (Span("text_link", 0, 1, {"url": "https://example.org"}),)))
    assert "https://example.org" in writer.received


def test_text_that_may_show_arrives_even_if_telegram_calls_it_empty(telegram, sender, writer):
    telegram.refuse("send", bad_request("MESSAGE_EMPTY"), times=None, when=lambda p: '"' not in p["text"])
    sender.text(styled("\u0301" * 4096, "bold"))
    assert writer.received.text.count("\u0301") == 4096
