import json

import pytest

from tests.steps import CONFIRMED, JUNE, delivered, overwrite, readable, seal, stored
from timecapsule.chat.commands import COMMANDS
from timecapsule.config import read_config
from timecapsule.messages.guide import COMMANDS as LISTED
from timecapsule_cli.harness.stack import INVITE_CODE
from timecapsule_cli.harness.telegram.api import TOKEN
from timecapsule_cli.harness.telegram.refusals import bad_request, server_error, too_many_requests

LETTER = "capsule: quince | deliver in 6 months"


@pytest.mark.parametrize("secret", [None, "", "wrong", "wröng"])
def test_a_request_without_the_secret_is_refused(bot, person, secret):
    assert bot.post(person.compose(LETTER), secret=secret) == 403
    assert not bot.items() and not person.received


def test_a_base64_body_is_read(bot, person):
    assert bot.post(json.dumps(person.compose(LETTER)).encode()) == 200
    assert CONFIRMED in person.received


@pytest.mark.parametrize(
    "body",
    ["", "[]", "null", "[" * 100_000, '{"update_id": 1}', '{"update_id": 2, "message": 7}', b"\xff\xfe\x00"],
    ids=lambda body: repr(body)[:30],
)
def test_an_unusable_update_is_counted_and_not_retried(bot, body):
    assert bot.post(body) == 200
    assert bot.metrics["UpdateUnusable"] == 1 and not bot.items()


@pytest.mark.parametrize("damage", [{"date": "today"}, {"date": 10**20}, {"text": 5}, {"photo": []}])
def test_a_malformed_message_gets_an_apology(person, damage):
    update = person.compose("hello")
    update["message"] |= damage
    replies = person.send(update)
    assert replies.status == 200 and "Sorry" in replies


def test_a_bug_gets_an_apology_and_logs_none_of_the_letter(bot, person, monkeypatch):
    def broken(content, key):
        raise ValueError(content.text.text)

    monkeypatch.setattr("timecapsule.chat.writing.pieces.seal_content", broken)
    replies = person.say(LETTER)
    assert replies.status == 200 and "Sorry" in replies and "quince" in person.chat
    assert bot.metrics["Fault"] == 1 and "ValueError" in bot.logs and "quince" not in readable(bot)


@pytest.mark.parametrize(("padding", "is_sealed"), [(0, True), (1, False)])
def test_a_body_may_be_one_megabyte(bot, person, padding, is_sealed):
    assert bot.post(json.dumps(person.compose(LETTER)).ljust(2**20 + padding)) == 200
    assert (CONFIRMED in person.received) is is_sealed
    assert ("1 MB" in person.received and "quince" in person.chat) is not is_sealed


@pytest.mark.parametrize("kind", ["group", "supergroup", "channel"])
def test_only_private_chats_are_heard(bot, person, kind):
    update = person.compose(LETTER)
    update["message"]["chat"] = {"id": -100, "type": kind}
    assert bot.post(update) == 200
    assert not bot.items() and not person.received


def test_joining_takes_the_invite_code(deploy):
    bot = deploy(Access="invite")
    person = bot.person()
    for attempt in ("/start", "/start wröng", LETTER, INVITE_CODE):
        assert len(replies := person.say(attempt)) == 1 and "invite" in replies
    assert not bot.items()
    assert "vanishes" in person.say(f"/start {INVITE_CODE}")
    seal(person, "now I may")
    person.say("/forgetme")
    person.say("forget me")
    assert "invite" in person.say(LETTER)


def test_the_guide_says_what_it_must(person):
    start = person.say("/start").text
    assert all(part in start for part in ("vanishes", "UTC", "12:00", "in 5 minutes"))
    privacy = person.say("/privacy").text
    assert all(part in privacy for part in ("Telegram", "AWS account", "35 days", "backups", str(person.id)))
    assert set(LISTED) == set(COMMANDS) - {"start"}
    help_text = person.say("/help all").text
    assert all(f"/{name} " in help_text for name in LISTED)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_bare_command_is_answered(bot, person, name):
    assert person.say(f"/{name}") and not bot.metrics


@pytest.mark.parametrize(
    "text", ["/LIST", "/list@some_bot", " /list!! ", "List  Capsules.", "list capsules?"]
)
def test_commands_forgive_case_spaces_and_punctuation(person, text):
    assert "Nothing is sealed" in person.say(text)


@pytest.mark.parametrize("text", ["we list capsules at work", "my capsule: an idea", "interview me later"])
def test_commands_count_only_in_their_place(person, text):
    assert "Seal it" in person.say(text).buttons


def test_a_replayed_update_changes_nothing(bot, person):
    update = person.compose(LETTER)
    person.send(update)
    before = bot.items()
    assert not person.send(update, update) and bot.items() == before


def test_update_ids_may_start_again(bot, person):
    for letter in ("one", "two"):
        person.send(person.compose(f"capsule: {letter} | deliver in 6 months") | {"update_id": 7})
    assert len(delivered(bot, person, JUNE)) == 2


def test_a_warm_seal_takes_three_storage_calls_and_two_to_telegram(bot, person):
    seal(person, "warm")
    bot.outgoing.clear()
    seal(person, "counted")
    assert [call.service for call in bot.outgoing.calls] == ["dynamodb"] * 2 + ["telegram"] * 2 + ["dynamodb"]


def test_with_storage_down_the_message_stays_for_a_retry(bot, person):
    update = person.compose(LETTER)
    bot.outgoing.fail("error", to="dynamodb", times=None)
    assert person.send(update).status == 503
    assert person.chat.texts == [LETTER] and bot.metrics["UpdateDeferred"] == 1
    bot.outgoing.recover()
    assert CONFIRMED in person.send(update)


@pytest.mark.parametrize("failure", [server_error(), too_many_requests(30)])
def test_a_retry_finishes_a_reply_that_was_left_undone(bot, person, failure):
    update = person.compose(LETTER)
    bot.telegram.refuse("sendMessage", failure)
    assert person.send(update).status == 503
    assert CONFIRMED in person.send(update)
    assert len(delivered(bot, person, JUNE)) == 1


def test_a_deletion_that_fails_for_now_is_finished_by_a_run(bot, person):
    bot.telegram.refuse("delete", server_error(), times=3)
    seal(person, "quince")
    assert "quince" in person.chat
    bot.run_until("2026-12-25 12:30")
    assert "quince" not in person.chat


def test_a_message_that_cannot_be_deleted_is_left_to_its_writer(bot, person):
    bot.telegram.refuse("delete", bad_request("message can't be deleted"), times=None)
    replies = person.say(LETTER)
    assert CONFIRMED in replies and "Please delete it" in replies
    bot.run_until("2026-12-27")
    assert not person.unread()


@pytest.mark.parametrize("fault", ["crash", "crash after", "lost reply", "error", "throttle"])
def test_sealing_survives_a_fault_at_every_call(bot, fault):
    def seal_a_photo(at):
        bot.restart()
        bot.outgoing.clear()
        person = bot.person()
        update = person.compose_attachment("photo", b"quince-bytes", LETTER)
        bot.outgoing.fail(fault, at=at)
        if person.send(update).status != 200:
            is_stored = any(str(person.id) in item["pk"]["S"] for item in stored(bot, "PIECE"))
            assert "quince" in person.chat or is_stored, f"deleted unstored at call {at}"
            assert person.send(update).status == 200
        bot.outgoing.recover()
        return person

    people = [seal_a_photo(at=1000)]
    people += [seal_a_photo(at) for at in range(1, len(bot.outgoing.calls) + 1)]
    bot.run("2026-12-25 12:05")
    assert all(CONFIRMED in person.chat and "quince" not in person.chat for person in people)
    assert "quince" not in readable(bot) and TOKEN.partition(":")[2] not in bot.logs
    bot.telegram.files.expire()
    bot.run(JUNE)
    assert all([m.file.data for m in person.received if m.file] == [b"quince-bytes"] for person in people)


def test_a_press_that_lands_in_the_middle_of_a_message_loses_neither(bot, person):
    person.say("capsule: first")
    message, press = person.compose("second"), person.compose_press("6 months")
    bot.outgoing.before(lambda: bot.post(press), to="dynamodb.Transact")
    person.send(message)
    assert '"first\n\nsecond"' in delivered(bot, person, JUNE)


def test_a_person_from_a_newer_release_is_left_untouched(bot, person):
    person.say("/start")
    overwrite(bot, stored(bot, "HEAD")[0], format={"N": "99"})
    before = bot.items()
    assert "Sorry" in person.say(LETTER) and "quince" in person.chat
    assert bot.items() == before and bot.metrics["Fault"] == 1


def test_sam_local_refuses_to_start_without_an_endpoint(monkeypatch):
    monkeypatch.setenv("AWS_SAM_LOCAL", "true")
    monkeypatch.setenv("AWS_ENDPOINT_URL", "")
    with pytest.raises(RuntimeError, match="real account"):
        read_config()
