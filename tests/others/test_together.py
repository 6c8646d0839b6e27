"""Mira invites Ben to write to Lena, whose one card brings the letters of both."""

from datetime import timedelta
from itertools import permutations

import pytest

from tests.operator.commands import timecapsule
from tests.others.story import WORDS, code_in, forget, tap_person, write
from timecapsule.chat.sharing import seats
from timecapsule.domain import lifecycle
from timecapsule.storage import capsules
from timecapsule_cli.harness.stack import INVITE_CODE

BENS = "the grey heron waits"


@pytest.fixture
def ben(bot):
    return bot.person("Ben")


def invite(mira):
    """Returns the card's code and the invitation's."""
    card = code_in(write(mira, "in 1 month"))
    tap_person(mira)
    return card, code_in(mira.press("Invite others to write"))


def contribute(writer, code, words=BENS, when="1 month"):
    writer.say(f"/start {code}")
    writer.say(words)
    sealed = writer.press(when)
    assert "Sealed" in sealed and "?start=" not in sealed, sealed.text


def wait(bot, days=33):
    bot.run_until(bot.now + timedelta(days=days))


@pytest.mark.parametrize("order", list(permutations(("joins", "writes", "leaves"))), ids=" ".join)
def test_the_card_brings_the_others_letters_whatever_comes_first(bot, mira, ben, lena, order):
    card, code = invite(mira)
    assert "Mira invites you to write a letter to Lena" in ben.say(f"/start {code}")
    steps = {
        "joins": lambda: lena.say(f"/start {card}"),
        "writes": lambda: (ben.say("/capsule"), ben.say(BENS), ben.press("1 month")),
        "leaves": lambda: forget(bot, mira),
    }
    for step in order:
        steps[step]()
    assert "doesn't work" in bot.person().say(f"/start {card}")
    wait(bot)
    assert lena.received.text.count(BENS) == 1 and "A letter from Ben" in lena.received
    assert WORDS not in lena.received and BENS not in mira.received.text + ben.received.text


def test_a_guest_who_writes_hours_after_opening_the_invitation_adds_it_by_a_tap(bot, mira, ben):
    ben.say(f"/start {invite(mira)[1]}")
    bot.advance(hours=3)
    ben.say(BENS)
    ben.press("Add to draft")
    assert "This goes to Lena" in ben.press("1 month")


def test_a_writer_can_neither_learn_nor_use_the_cards_code(bot, mira, ben):
    card, code = invite(mira)
    contribute(ben, code)
    assert "?start=" not in tap_person(ben)
    assert card not in repr([item for item in bot.items() if item["pk"]["S"] != f"PERSON#{mira.id}"])
    assert "this card isn't for you" in ben.say(f"/start {card}")


@pytest.mark.parametrize("mistake", ["That's not Lena", "That's not me", "new link", "forgetme"])
def test_whoever_loses_the_card_gets_no_writers_letters(bot, mira, ben, lena, sam, mistake):
    card, code = invite(mira)
    contribute(ben, code)
    sam.say(f"/start {card}")
    bot.run_requested()
    if mistake == "new link":
        tap_person(mira)
        mira.press("Make a new link")
        mira.press("Yes, a new link")
    elif mistake == "forgetme":
        forget(bot, sam)
    else:
        (sam if mistake == "That's not me" else mira).press(mistake)
    card = code_in(tap_person(mira))
    forget(bot, mira)
    wait(bot, 35)
    assert "nobody has opened the card" in ben.received
    lena.say(f"/start {card}")
    wait(bot, 2)
    assert "Someone has opened the card" in ben.received
    assert lena.received.text.count(BENS) == 1 and BENS not in sam.received


@pytest.mark.parametrize("stopped", ["Mira", "Ben"])
def test_a_reader_stops_one_writer_and_keeps_the_others(bot, mira, ben, lena, stopped):
    card, code = invite(mira)
    contribute(ben, code)
    lena.say(f"/start {card}")
    lena.say("/people")
    for label in ("Stop these letters", stopped, "Yes, stop them"):
        lena.press(label)
    if stopped == "Mira":
        tap_person(mira)
        mira.press("Make a new link")
        mira.press("Yes, a new link")
    wait(bot)
    assert (BENS in lena.received, WORDS in lena.received) == (stopped == "Mira", stopped == "Ben")


def test_a_removed_writers_letters_wait_under_a_link_of_their_own(bot, mira, ben, lena):
    card, code = invite(mira)
    contribute(ben, code)
    lena.say(f"/start {card}")
    bot.run()
    assert "Ben · 1 letter" in mira.press("See the invitation")
    mira.press("Remove Ben")
    mira.press("Yes, remove")
    assert "removed you" in ben.say(f"/start {code}")
    wait(bot)
    assert BENS not in lena.received
    lena.say(f"/start {code_in(ben.received)}")
    wait(bot, 2)
    assert lena.received.text.count(BENS) == 1


def test_a_closed_or_full_invitation_says_why_and_keeps_the_words(bot, mira, ben, sam, monkeypatch):
    monkeypatch.setattr(seats, "INVITED_WRITERS", 1)
    _, code = invite(mira)
    ben.say(f"/start {code}")
    ben.say(BENS)
    assert "full" in sam.say(f"/start {code}")
    mira.press("Close")
    assert "closed" in ben.press("1 month")
    mira.press("Open again")
    assert "Sealed" in ben.press("Seal it")
    wait(bot, 31)
    assert "closed" in ben.say(f"/start {code}")


def test_a_guest_writes_ten_letters_for_the_fixed_day_and_nothing_else(deploy):
    bot = deploy(Access="invite")
    mira, ben = bot.person("Mira"), bot.person("Ben")
    mira.say(f"/start {INVITE_CODE}")
    mira.say("/together on 14 June 2031")
    code = code_in(mira.press("Each to themselves"))
    assert ben.say(f"/start {code}").buttons == ["Seal it"]
    ben.say(BENS)
    assert "Sealed" not in ben.say("in 1 year")
    for number in range(10):
        assert "14 June 2031" in ben.press("Seal it")
        bot.advance(seconds=5)
        ben.press("Write another")
        ben.say(f"letter {number}")
    assert "limit of letters" in ben.press("Seal it")
    for words in ("capsule: mine | in 1 year", "capsule: hers | deliver to Lena tomorrow", "/together"):
        assert "guest" in ben.say(words)


@pytest.mark.usefixtures("quick_commands")
@pytest.mark.parametrize("moved", ["Mira", "Ben", "Lena"])
def test_the_card_survives_a_restore_and_anyones_move(bot, mira, ben, lena, moved):
    card, code = invite(mira)
    contribute(ben, code)
    lena.say(f"/start {card}")
    if moved == "Lena":
        forget(bot, mira)
    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    new = bot.person()
    timecapsule("move", {"Mira": mira, "Ben": ben, "Lena": lena}[moved].id, new.id, on=bot).succeeded()
    wait(bot)
    assert (new if moved == "Lena" else lena).received.text.count(BENS) == 1


def test_many_writers_arrive_in_order_and_each_is_read_once(bot, mira, monkeypatch):
    mira.say("/together on 28 December 2026")
    code, guests = code_in(mira.press("For me")), [bot.person(f"Guest{n}") for n in range(12)]
    for number, guest in enumerate(guests):
        bot.run(bot.now + timedelta(minutes=5))
        contribute(guest, code, f"wish-{number:02}", "Seal it")
    bot.run_until(bot.now + timedelta(days=3))
    assert mira.received.text.count("New under your invitation") == 2 and "wish" not in mira.received
    read, read_current = [], capsules.read_current
    monkeypatch.setattr(capsules, "read_current", lambda *args: read.append(args[1]) or read_current(*args))
    bot.run("2026-12-28 20:00")
    wishes = [word for word in mira.received.text.split('"') if word.startswith("wish")]
    assert wishes == [f"wish-{number:02}" for number in range(12)]
    assert 12 <= len(read) <= 3 * 12


def test_a_letter_half_sent_to_the_wrong_person_starts_again_for_the_right_one(
    bot, mira, ben, lena, sam, monkeypatch
):
    card, code = invite(mira)
    ben.say(f"/start {code}")
    ben.attach("photo", b"one", "first picture")
    ben.attach("photo", b"two", "second picture")
    ben.say("tomorrow")
    sam.say(f"/start {card}")
    bot.run_requested()

    def then_turn_away(*arguments, record=lifecycle.record_progress):
        if "first picture" in sam.received and "turned them away" not in mira.received:
            mira.press("That's not Lena")
        return record(*arguments)

    monkeypatch.setattr(lifecycle, "record_progress", then_turn_away)
    wait(bot, 2)
    lena.say(f"/start {code_in(mira.received)}")
    wait(bot, 2)
    assert "first picture" in sam.received and "second picture" not in sam.received
    assert [lena.received.text.count(f"{each} picture") for each in ("first", "second")] == [1, 1]


def test_an_invited_writer_has_the_birthday_and_hears_how_they_sign(mira, ben):
    _, code = invite(mira)
    assert "Nobody has opened" in mira.say("did Ben write his yet?")
    mira.say("Lena was born on 14 March 2022")
    mira.press("2022")
    assert "Letters for Lena are signed Ben" in ben.say(f"/start {code}")
    ben.press("Sign differently")
    assert "signed Grandpa" in ben.say("Grandpa")
    ben.say(BENS)
    sealed = ben.say("on her 18th birthday")
    assert "Sealed" in sealed and "2040" in sealed
    told = mira.say("did Ben write his yet?")
    assert "1 letter" in told and "Writers get the birthday" in told
