"""Who a link admits, and what the others get."""

import json
import math
from datetime import UTC, datetime, timedelta

import pytest

from tests.chat.test_remembering import export
from tests.others.story import (
    POLITE_LINE,
    TOMORROW,
    WORDS,
    all_they_can_get,
    code_in,
    id_in,
    join,
    tap_person,
    write,
    write_and_join,
)
from tests.steps import delivered, stored
from timecapsule.domain.ids import ALPHABET
from timecapsule.domain.recipients import new_code
from timecapsule_cli.harness.clock import moment
from timecapsule_cli.harness.stack import INVITE_CODE

WRONG_CODE = "b" * 28


def test_the_first_to_open_it_learns_who_wrote_and_no_more(bot, mira, lena):
    join(bot, lena, code_in(write(mira, "on 3 May 2040")))
    assert "Letters from Mira aren't listed here" in lena.say("/list")
    assert "Mira has left letters for you" in lena.received
    assert "2040" not in lena.received
    assert mira.unread().buttons == ["Yes, that's Lena", "That's not Lena"]
    assert "joined as Lena" in mira.say("/people")
    assert "start=" not in write(mira)


def test_a_later_opener_and_a_wrong_code_get_the_same_line_and_store_nothing(bot, mira, lena, sam):
    code = code_in(write(mira))
    join(bot, lena, code)
    before = bot.items()
    assert sam.say(f"/start {code}").texts == [POLITE_LINE]
    assert sam.say(f"/start {WRONG_CODE}").texts == [POLITE_LINE]
    assert bot.items() == before
    sam.say("/start")
    assert sam.say(f"/start {code}").texts == [POLITE_LINE]
    assert sam.say(f"/start {WRONG_CODE}").texts == [POLITE_LINE]


def test_of_two_who_open_it_at_once_only_one_joins(bot, outgoing, mira, lena, sam):
    code = code_in(write(mira))
    outgoing.before(lambda: lena.say(f"/start {code}"), to="dynamodb.TransactWriteItems")
    assert sam.say(f"/start {code}").texts == [POLITE_LINE]
    bot.run(TOMORROW)
    assert WORDS in lena.received
    assert WORDS not in sam.received


def test_the_writers_own_tap_claims_nothing(bot, mira, lena):
    code = code_in(write(mira))
    assert "your own link" in mira.say(f"/start {code}")
    join(bot, lena, code)
    assert "already used" in mira.say(f"/start {code}")


def test_a_code_can_be_typed_from_the_card(bot, mira, lena):
    code = code_in(write(mira))
    for typed in (
        " ".join(code[at : at + 4] for at in range(0, 28, 4)).upper(),
        f"t.me/old_bot?start={code}",
    ):
        join(bot, lena, typed)
    assert mira.received.text.count("has opened your link") == 1


@pytest.mark.parametrize(("says_yes", "arrives"), [(True, "2026-12-26 20:00"), (False, "2026-12-27 15:00")])
def test_a_new_account_waits_a_day_unless_the_writer_says_yes(bot, mira, lena, says_yes, arrives):
    code = code_in(write(mira))
    bot.set_clock("2026-12-26 15:00")
    join(bot, lena, code)
    if says_yes:
        mira.press("Yes, that's Lena")
    bot.run_until("2026-12-28 12:00")
    [letter] = (message for message in lena.received if WORDS in message.text)
    assert letter.date == moment(arrives).timestamp()


def test_its_words_reach_the_reader_alone(bot, mira, lena, sam):
    confirmation, late = write(mira), bot.person("Late")
    join(bot, sam, code_in(confirmation))
    assert "That's not Lena" in tap_person(mira).buttons
    code = code_in(mira.press("That's not Lena"))
    assert sam.say(f"/start {code_in(confirmation)}").texts == [POLITE_LINE]
    join(bot, lena, code)
    late.say("/start")
    late.say(f"/start {code}")
    letter = id_in(confirmation)
    assert "purple" not in all_they_can_get(bot, lena, letter)
    bot.run_until("2026-12-27 12:00")
    for person in (mira, sam, late):
        assert "purple" not in all_they_can_get(bot, person, letter)
    assert WORDS in lena.say(f"/open {letter}")


def test_someone_turned_away_gets_nothing_by_the_new_link_until_the_writer_says_yes(bot, mira, sam):
    join(bot, sam, code_in(write(mira)))
    assert "until they confirm" in join(bot, sam, code_in(mira.press("That's not Lena")))
    assert not delivered(bot, sam, "2027-06-01 20:00")
    assert "waits for your yes" in write(mira, "in 1 year")
    assert "needs your yes" in tap_person(mira)
    mira.press("Yes, that's Lena")
    assert WORDS in delivered(bot, sam, bot.now)


def test_an_old_answer_does_not_apply_to_a_later_opener(bot, mira, lena, sam):
    join(bot, sam, code_in(write(mira)))
    [about_sam] = mira.unread()
    join(bot, lena, code_in(mira.press("That's not Lena")))
    before = stored(bot, "HEAD#RECIPIENT")
    for answer in about_sam.buttons:
        mira.press(answer, on=about_sam)
    assert stored(bot, "HEAD#RECIPIENT") == before != []


def test_a_new_link_ends_the_old_one_and_its_readers_claim(bot, mira, lena, sam):
    write_and_join(bot, mira, sam)
    old = code_in(mira.received)
    tap_person(mira)
    mira.press("Make a new link")
    new = code_in(mira.press("Yes, a new link"))
    assert "start=" not in mira.press("Yes, a new link")
    assert sam.say(f"/start {old}").texts == [POLITE_LINE]
    assert not delivered(bot, sam, TOMORROW)
    join(bot, lena, new)
    assert WORDS in delivered(bot, lena, "2026-12-27 20:00")


def test_a_guest_can_do_all_but_write(deploy):
    bot = deploy(Access="invite")
    mira, lena = bot.person("Mira"), bot.person("Lena")
    mira.say(f"/start {INVITE_CODE}")
    letter = write_and_join(bot, mira, lena)
    for attempt in ("capsule: mine | in 1 year", "diary: mine", "interview me", "/people"):
        assert "invite link" in lena.say(attempt), attempt
    lena.say("/hour 9:00")
    assert "Write back" not in delivered(bot, lena, "2026-12-26 09:00").buttons
    assert WORDS in lena.say(f"/open {letter}")
    assert WORDS.encode() in export(bot, lena)[1]["book.html"]
    lena.say(f"/start {INVITE_CODE}")
    assert "Sealed" in lena.say("capsule: mine | in 1 year")


def test_a_code_has_128_bits():
    codes = [new_code() for _ in range(2000)]
    assert len(set(codes)) == len(codes)
    places = list(map(set, zip(*codes, strict=True)))
    assert all(letters == set(ALPHABET) for letters in places)
    assert len(places) * math.log2(len(ALPHABET)) >= 128


def test_a_code_is_found_by_key_and_reaches_no_log(bot, outgoing, mira, lena):
    code = code_in(write(mira))
    outgoing.clear()
    lena.say(f"/start {WRONG_CODE}")
    outgoing.fail("error", to="telegram.sendMessage")
    assert lena.say(f"/start {code}").status >= 500
    queries = [json.loads(call.body) for call in outgoing.calls if call.name == "dynamodb.Query"]
    assert outgoing.count("dynamodb.Scan") == 0
    assert all("IndexName" not in query for query in queries)
    assert WORDS in delivered(bot, lena, TOMORROW)
    assert bot.logs
    assert not [secret for secret in (code, WRONG_CODE, "Lena", "Mira", "otter") if secret in bot.logs]


def test_a_strangers_wrong_codes_count_against_the_rate_limit(bot, mira, sam):
    code = code_in(write(mira))
    for _ in range(120):
        sam.say(f"/start {WRONG_CODE}")
    assert "120" in sam.say(f"/start {code}")
    assert "not joined yet" in mira.say("/people")
    bot.advance(minutes=2)
    join(bot, sam, code)


def test_one_reminder_of_the_link_a_year_however_many_letters_wait(bot, mira):
    for when in ["on 3 May 2027 at 3am"] * 21 + ["on 4 May 2027", "on 1 October 2027"]:
        write(mira, when)
    mira.unread()
    bot.run_until("2028-05-04 12:00")
    times = [f"{datetime.fromtimestamp(message.date, UTC):%F %H}" for message in mira.unread()]
    assert times == ["2027-05-03 06", "2028-05-03 20"]


def test_a_move_to_another_zone_brings_no_second_reminder_of_the_link(bot, mira):
    write(mira, "in 5 minutes")
    bot.run_until("2026-12-25 13:00")
    mira.say("/timezone Pacific/Kiritimati")
    bot.run_until("2026-12-28 13:00")
    assert mira.received.text.count("nobody has opened the link") == 1


def test_a_move_back_across_midnight_brings_one_reminder_of_the_link(bot, mira):
    mira.say("/timezone Pacific/Kiritimati")
    write(mira, "in 5 minutes")
    mira.say("/timezone UTC")
    bot.run_until("2026-12-28 13:00")
    assert mira.received.text.count("nobody has opened the link") == 1


def test_a_reminder_that_stays_owed_by_a_fault_goes_once_in_a_run(bot, mira, monkeypatch):
    write(mira, "in 5 minutes")
    monkeypatch.setattr("timecapsule.domain.agenda.a_year_after", lambda day: day - timedelta(days=1))
    bot.run("2026-12-25 12:10")
    assert mira.received.text.count("nobody has opened the link") == 1
