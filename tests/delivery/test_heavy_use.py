"""No capsule and no person, however troublesome, holds up another or is served twice."""

import pytest

from tests.steps import JUNE, delivered, files, overwrite, seal, stored, words, words_in
from timecapsule.delivery import deliver
from timecapsule_cli.harness.outgoing import Crash
from timecapsule_cli.harness.telegram.refusals import LOST_REPLY, server_error


def has(wanted):
    return lambda params: wanted in params.get("text", "")


@pytest.mark.parametrize("failure", [server_error(), LOST_REPLY])
@pytest.mark.parametrize("stuck_at", ["w0", "w1400"])
def test_a_capsule_that_always_fails_holds_up_no_other(bot, person, telegram, failure, stuck_at):
    person.paste(f"capsule: {words('w', 1500)} | deliver in 6 months")
    seal(person, "behind it")
    telegram.refuse("sendMessage", failure, times=None, when=has(stuck_at))
    bot.set_clock(JUNE)
    bot.run_until("2027-06-25 20:20")
    assert person.received.text.count("behind it") == 1
    telegram.recover()
    bot.run_until("2027-06-25 21:30")
    assert set(words_in(person.received.text, "w").split()) == set(words("w", 1500).split())
    assert stored(bot, "HEAD#CAPSULE#") == []


def test_a_capsule_whose_upload_always_fails_holds_up_no_other(bot, person, telegram):
    person.attach("video", b"the video", "capsule: | deliver in 6 months")
    seal(person, "behind it")
    telegram.files.expire()
    telegram.refuse("sendVideo", server_error(), times=None, when=lambda p: not isinstance(p["video"], str))
    bot.set_clock(JUNE)
    bot.run_until("2027-06-25 20:20")
    assert person.received.text.count("behind it") == 1
    telegram.recover()
    bot.run_until("2027-06-25 21:30")
    assert files(person.received) == [("video", b"the video")]


def test_a_capsule_that_kills_every_run_holds_up_no_other(bot, person, outgoing, monkeypatch):
    def lay_out(opened, *rest, original=deliver.lay_out):
        if opened.capsule.id == deadly:
            outgoing.crashed = True
            raise Crash
        return original(opened, *rest)

    monkeypatch.setattr(deliver, "lay_out", lay_out)
    deadly, other = seal(person, "deadly"), bot.person()
    seal(person, "behind it")
    seal(other, "another's", "25 June 2027 at 20:05")
    assert bot.run(JUNE)["status"] == "CRASHED"
    for minute in range(5, 30, 5):
        bot.run(f"2027-06-25 20:{minute:02}")
    assert person.received.text.count("behind it") == 1
    assert "another's" in other.received


@pytest.mark.parametrize("ends", ["2027-06-25 20:12", "2027-06-25 20:40", "2027-06-26 09:20"])
def test_order_is_kept_through_an_outage(bot, person, telegram, ends):
    for number in range(4):
        seal(person, f"n{number}")
    telegram.refuse("send", server_error(), times=None)
    bot.set_clock(JUNE)
    bot.run_until(ends)
    telegram.recover()
    bot.run_until("2027-06-26 12:00")
    assert words_in(person.received.text, "n") == words("n", 4)


@pytest.mark.parametrize("from_write", [1, 2])
def test_a_writer_who_writes_before_every_write_gets_the_letter_once(bot, person, outgoing, from_write):
    """The first write is the claim. Their own item changes as a message would change it, but quicker."""

    def write():
        [own] = (item for item in stored(bot, "HEAD") if item["sk"]["S"] == "HEAD")
        overwrite(bot, own, version={"N": str(int(own["version"]["N"]) + 1)})

    person.paste(f"capsule: {words('w', 1500)} | deliver in 6 months")
    for number in range(from_write, 100):
        outgoing.before(write, to="dynamodb.TransactWriteItems", at=number)
    during = delivered(bot, person, JUNE)
    outgoing.recover()
    bot.run("2027-06-25 20:05")
    assert ("w1499" in during) is (from_write > 1)
    assert words_in(person.received.text, "w") == words("w", 1500)


def test_the_lateness_of_those_whom_a_run_never_reached_is_measured(bot, person):
    seal(person, "my words")
    assert bot.run("2027-06-29 20:00", timeout=0) == {"status": "INCOMPLETE", "unvisited": 1}
    assert bot.metrics["LatenessSeconds"] == 4 * 24 * 3600


@pytest.mark.parametrize("trouble", [None, "error", "crash after", "a message"])
def test_a_nudge_comes_once(bot, person, outgoing, trouble):
    person.say("capsule: unfinished")
    bot.run_until("2026-12-27 07:55")
    if trouble == "a message":
        outgoing.before(lambda: person.say("/now"), to="telegram.sendMessage")
    elif trouble:
        outgoing.fail(trouble, to="telegram.sendMessage")
    bot.run_until("2027-01-10")
    assert person.received.text.count("where you left it") == 1
