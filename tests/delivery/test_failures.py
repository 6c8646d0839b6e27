"""Each row of the failure table in docs/architecture.md."""

from itertools import pairwise

import pytest
from botocore.exceptions import ResponseStreamingError
from botocore.response import StreamingBody

from tests.steps import JUNE, delivered, files, marked, overwrite, seal, stored, words, words_in
from timecapsule_cli.harness.telegram.api import TOKEN
from timecapsule_cli.harness.telegram.refusals import (
    HTML_502,
    LOST_REPLY,
    Refusal,
    Response,
    bad_request,
    forbidden,
    server_error,
    too_many_requests,
)

LINK = {"type": "text_link", "offset": 9, "length": 4, "url": "https://example.org/quince"}
BAD_LINK = bad_request(f"entity URL '{LINK['url']}' is invalid: Wrong HTTP URL")


def tries(bot, until):
    """The times at which a run tried to send."""
    times = []
    bot.outgoing.clear()
    for _ in bot.runs_until(until):
        times += [bot.now] * bot.outgoing.count("telegram.send")
        bot.outgoing.clear()
    return times


def test_a_short_429_is_waited_out(bot, person):
    seal(person, "x")
    bot.telegram.refuse("send", too_many_requests(3))
    bot.set_clock(JUNE)
    before = bot.clock.skipped
    assert len(delivered(bot, person, JUNE)) == 1 and bot.clock.skipped - before >= 3


def test_a_long_429_is_stored(bot, person):
    seal(person, "x")
    bot.telegram.refuse("send", too_many_requests(3000))
    assert bot.run(JUNE) == {"status": "INCOMPLETE", "due": 1}
    person.say("/now")
    assert [f"{at:%H:%M}" for at in tries(bot, "2027-06-26")] == ["20:50"]


@pytest.mark.parametrize(
    "failure", [server_error(), HTML_502, Response(403, b"a proxy"), Response(200, b"[]")]
)
def test_an_outage_is_tried_at_least_hourly_until_it_ends(bot, person, failure):
    person.say("/quiet off")
    seal(person, "x")
    bot.telegram.refuse("send", failure, times=None)
    bot.set_clock(JUNE)
    times = tries(bot, "2027-06-26 02:00")
    gaps = [(later - earlier).total_seconds() / 60 for earlier, later in pairwise(times)]
    assert gaps == sorted(gaps) and gaps[0] == 5 and 30 < gaps[-1] <= 60
    bot.telegram.recover()
    bot.run_until("2027-06-26 03:00")
    assert person.received.text.count("📬") == 1


def test_only_the_message_whose_outcome_is_unknown_is_repeated(bot, person):
    seal(person, words("w", 2000))
    bot.telegram.refuse("send", LOST_REPLY, skip=1)
    first, second = delivered(bot, person, JUNE).texts
    again, *rest = delivered(bot, person, "2027-06-25 20:05").texts
    assert again == second and words_in(" ".join([first, second, *rest]), "w") == words("w", 2000)


def test_a_retry_on_another_day_resumes_at_the_same_word(bot, person):
    seal(person, words("w", 2000))
    bot.telegram.refuse("send", server_error(), skip=1)
    text = delivered(bot, person, JUNE).text + "\n" + delivered(bot, person, "2028-01-03 12:00").text
    assert words_in(text, "w") == words("w", 2000) and text.count("📬") == 1


def test_a_half_sent_capsule_ends_before_the_next_begins(bot, person):
    seal(person, "w2000", "25 June 2027 at 23:00")
    seal(person, words("w", 2000))
    bot.telegram.refuse("send", too_many_requests(7500), skip=1)
    bot.set_clock(JUNE)
    bot.run_until("2027-06-25 23:00")
    assert words_in(person.received.text, "w") == words("w", 2001)


@pytest.mark.parametrize(
    "refusal",
    [
        forbidden("bot was blocked by the user"),
        forbidden("user is deactivated"),
        bad_request("chat not found"),
    ],
)
def test_an_unreachable_person_is_held_and_tried_weekly(bot, person, refusal):
    other = bot.person()
    seal(person, "x")
    seal(other, "y")
    bot.telegram.refuse("send", refusal, times=None, when=lambda sent: sent["chat_id"] == person.id)
    assert delivered(bot, other, JUNE)
    assert [f"{at:%d %B}" for at in tries(bot, "2027-07-10")] == ["02 July", "09 July"]
    assert not bot.metrics["LatenessSeconds"] and not bot.metrics["Fault"]


def test_someone_who_returns_gets_their_capsules_at_the_first_decent_hour(bot, person):
    seal(person, "x")
    unwanted = seal(person, "unwanted", "24 June 2027")
    person.block()
    bot.run(JUNE)
    bot.set_clock("2027-06-28 05:00")
    person.unblock()
    person.say(f"/delete {unwanted}")
    assert "Deleted" in person.press("Yes, delete")
    assert [f"{at:%d %H:%M}" for at in tries(bot, "2027-07-10")] == ["28 06:00"]


def test_a_return_that_races_the_hold_is_not_lost(bot, person):
    seal(person, "x")
    person.block()
    bot.outgoing.before(person.unblock, to="dynamodb.Transact", at=2)
    bot.run(JUNE)
    assert "📬" in person.received


@pytest.mark.parametrize("padding", [0, 1970])
def test_refused_formatting_goes_plain_with_its_addresses_in_the_same_message(bot, person, padding):
    person.say(f"capsule: read {'x ' * padding}this | deliver in 6 months", entities=[LINK])
    bot.telegram.refuse("send", BAD_LINK)
    letter = delivered(bot, person, JUNE)
    assert f'"read {"x " * padding}this"' in " ".join(letter.texts).replace(f"\n\n{LINK['url']}", "")
    assert letter[0].text.endswith(LINK["url"])
    assert ("text_link", "read") not in marked(letter[0]) and "quince" not in bot.logs


def test_a_refused_caption_goes_plain_with_its_file(bot, person):
    person.attach("photo", b"one", "capsule: read this | deliver in 6 months", entities=[LINK])
    bot.telegram.refuse("sendPhoto", BAD_LINK)
    bot.telegram.files.expire()
    _, photo, _ = delivered(bot, person, JUNE)
    assert files([photo]) == [("photo", b"one")] and photo.text == f"read this\n\n{LINK['url']}"


@pytest.mark.parametrize("refusal", [Refusal(401, "Unauthorized"), Refusal(404, "Not Found")])
def test_a_refused_token_stops_the_run_and_marks_nothing(bot, person, refusal):
    seal(person, "x")
    before = stored(bot, "HEAD#CAPSULE")
    bot.telegram.refuse("", refusal, times=None)
    assert bot.run(JUNE)["problems"] == ["Telegram refuses the bot token"]
    assert stored(bot, "HEAD#CAPSULE") == before and not bot.metrics["RunFinished"]
    bot.telegram.recover()
    assert delivered(bot, person, "2027-06-25 20:05")


@pytest.mark.parametrize("damage", ["cut short", "missing", "newer"])
def test_a_damaged_capsule_is_kept_and_tried_again_while_the_rest_go(bot, person, damage):
    seal(person, "damaged", "24 June 2027")
    [piece] = stored(bot, "PIECE")
    if damage == "missing":
        key = {name: piece[name] for name in ("pk", "sk")}
        bot.stack.cloud.client("dynamodb").delete_item(TableName=bot.stack.table, Key=key)
    else:
        cut_short = {"sealed": {"B": piece["sealed"]["B"][:-9]}}
        overwrite(bot, piece, **({"format": {"N": "99"}} if damage == "newer" else cut_short))
    seal(person, "intact")
    [letter] = delivered(bot, person, JUNE)
    assert "intact" in letter.text and bot.metrics["Fault"] == 1
    overwrite(bot, piece)
    assert "damaged" in delivered(bot, person, "2027-06-25 20:05")


def test_a_capsule_from_a_newer_release_is_left_untouched(bot, person):
    seal(person, "newer")
    overwrite(bot, stored(bot, "HEAD#CAPSULE")[0], format={"N": "99"})
    [newer] = stored(bot, "HEAD#CAPSULE")
    seal(person, "ours")
    assert "ours" in delivered(bot, person, JUNE)
    bot.run_until("2027-06-25 20:10")
    assert newer in bot.items() and bot.metrics["Fault"] == 3


@pytest.mark.parametrize("fault", ["crash", "crash after", "lost reply", "error", "throttle"])
def test_delivery_survives_a_fault_at_every_call(bot, fault):
    def deliver(at):
        bot.stack.empty()
        bot.set_clock("2026-12-25 12:00")
        person = bot.person()
        person.attach("photo", b"one", "capsule: quince")
        person.say(f"{words('w', 1000)} | deliver in 6 months")
        bot.telegram.files.expire()
        person.unread()
        bot.outgoing.clear()
        bot.outgoing.fail(fault, at=at)
        bot.run(JUNE)
        calls = len(bot.outgoing.calls)
        bot.outgoing.recover()
        bot.run("2027-06-25 20:05")
        return calls, person.unread().texts

    calls, clean = deliver(at=1000)
    assert len(clean) == 4
    for at in range(1, calls + 1):
        _, texts = deliver(at)
        assert list(dict.fromkeys(texts)) == clean, f"call {at}"
        may_repeat = fault.startswith("crash") or bot.outgoing.failed[0].service == "telegram"
        assert len(texts) <= len(clean) + may_repeat, f"call {at}"
    assert TOKEN.partition(":")[2] not in bot.logs and "quince" not in bot.logs


def test_a_file_whose_download_breaks_off_is_not_taken_for_lost(bot, person, monkeypatch):
    def break_off(body, size):
        yield body.read(500)
        raise ResponseStreamingError(error="reset")

    person.attach("photo", b"one" * 1000, "capsule: quince | deliver in 6 months")
    bot.telegram.files.expire()
    with monkeypatch.context() as patch:
        patch.setattr(StreamingBody, "iter_chunks", break_off)
        assert bot.run(JUNE)["status"] == "INCOMPLETE"
    assert files(delivered(bot, person, "2027-06-25 20:05")) == [("photo", b"one" * 1000)]


@pytest.mark.parametrize("kept", [10, 70_000, -1])
def test_a_letter_whose_file_is_cut_short_comes_without_any_of_it(bot, person, kept):
    person.attach("photo", b"one" * 50_000, "capsule: quince | deliver in 6 months")
    bot.telegram.files.expire()
    s3, bucket = bot.stack.cloud.client("s3"), bot.stack.bucket
    [name] = (each["Key"] for each in s3.list_objects_v2(Bucket=bucket)["Contents"])
    s3.put_object(Bucket=bucket, Key=name, Body=s3.get_object(Bucket=bucket, Key=name)["Body"].read()[:kept])
    letter = delivered(bot, person, JUNE)
    assert "quince" in letter and not files(letter) and bot.metrics["Fault"] == 1
