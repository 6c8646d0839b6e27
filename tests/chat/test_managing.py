import pytest

from tests.steps import CONFIRMED, JUNE, delivered, ids_under, interview, open_page, seal, stored, words
from timecapsule.domain.reply import Tap
from timecapsule_cli.harness.telegram.refusals import server_error


def test_the_list_gives_dates_soonest_first_and_no_content(bot, person):
    seal(person, "quince", "in 10 years")
    seal(person, "quince", "in 3 weeks")
    interview(person, ["quince"] * 10)
    person.say("capsule: quince")
    lines = person.say("list capsules").text.split("\n\n")
    assert lines[0] == "You have 2 sealed letters and 1 interview."
    assert lines[1] == "letter · written 25 December 2026 · due 15 January 2027 (in 3 weeks)"
    assert "interview" in lines[2] and "due 25 December 2036" in lines[3] and "unfinished draft" in lines[4]
    assert "quince" not in person.received and "Nothing is sealed" in bot.person().say("/list")


def test_the_list_has_twenty_to_a_page(person):
    ids = [seal(person, "x", f"in {days} days") for days in range(1, 22)]
    first = person.say("/list")
    second = person.press("Next")
    assert (ids_under(first)[:-1], ids_under(second)[:-1]) == (ids[:20], ids[20:])
    assert second.buttons[-1] == "« Previous"


def test_a_capsule_can_be_postponed_and_deleted_by_taps_alone(bot, person):
    name = seal(person, "x")
    assert open_page(person, name).buttons == [
        "Name it",
        "Add a P.S.",
        "Change recipient",
        "Postpone",
        "Delete",
    ]
    person.press("Postpone")
    assert "Sunday, 25 July 2027" in person.press("1 month later")
    assert not delivered(bot, person, JUNE)
    person.press("Delete")
    assert "Deleted" in person.press("Yes, delete")
    assert not delivered(bot, person, "2027-07-25 20:00")


@pytest.mark.parametrize("asking", ["show me my letter", "Can I read my capsule?", "/open {}"])
def test_peeking_gets_the_date_and_a_friendly_no(person, asking):
    replies = person.say(asking.format(seal(person, "quince")))
    assert "No peeking" in replies and "Friday, 25 June 2027" in replies and "quince" not in replies


@pytest.mark.parametrize(("minutes", "moves"), [(10, True), (11, False)])
@pytest.mark.parametrize("by_tap", [True, False])
def test_a_date_can_come_forward_for_ten_minutes_only(bot, person, minutes, moves, by_tap):
    seal(person, "x", "in 10 years")
    bot.advance(minutes=9)
    person.press("Change date")
    bot.advance(minutes=minutes - 9)
    replies = person.press("6 months") if by_tap else person.say("in 6 months")
    assert (CONFIRMED in replies) is moves and bool(delivered(bot, person, JUNE)) is moves


def test_changing_the_date_does_not_renew_the_ten_minutes(bot, person):
    seal(person, "x", "in 10 years")
    for expected in (CONFIRMED, "peeking"):
        bot.advance(minutes=8)
        person.press("Change date")
        assert expected in person.say("in 5 years" if expected == CONFIRMED else "tomorrow")


def test_postponing_only_moves_later(bot, person):
    name = seal(person, "x")
    assert "peeking" in person.say(f"/postpone {name} tomorrow")
    assert "more than one way" in person.say(f"/postpone {name.upper()} 03/04/2030")
    assert "3 April 2030" in person.press("3 April")
    assert "peeking" in person.press("4 March")
    person.say("/postpone")
    person.say(name)
    assert "Postponed" in person.say("to 1 May 2030")
    bot.run_until("2030-05-01 19:55")
    assert not person.unread() and "this today" in delivered(bot, person, "2030-05-01 20:00")


@pytest.mark.parametrize(
    ("phrase", "offered"),
    [
        ("by a week", "Friday, 2 July 2027"),
        ("by two months", "Wednesday, 25 August 2027"),
        ("03/08/2027", "Tuesday, 3 August 2027"),
    ],
)
def test_postponing_offers_only_later_days_and_counts_a_length_from_the_due_day(person, phrase, offered):
    name = seal(person, "x")
    assert person.say(f"/postpone {name} {phrase}").buttons == [offered, "Pick a date"]
    assert "Postponed" in person.press(offered)


def test_deleting_destroys_every_piece_and_version(bot, person):
    person.attach("photo", b"one", "capsule: x | deliver in 6 months")
    [key] = bot.objects()
    bot.stack.cloud.client("s3").put_object(Bucket=bot.stack.bucket, Key=key, Body=b"a retried upload")
    person.press("Delete")
    person.press("Yes, delete")
    assert "out of date" in person.press("Yes, delete")
    bot.run_until("2026-12-25 12:05")
    assert not stored(bot, "PIECE") and not bot.stack.object_versions()


def test_an_old_confirmation_deletes_nothing(bot, person):
    person.say(f"/delete {seal(person, 'x')}")
    bot.advance(days=1)
    assert "out of date" in person.press("Yes, delete")
    assert delivered(bot, person, JUNE)


def test_a_capsule_that_has_begun_to_go_out_cannot_be_changed(bot, person):
    name = seal(person, words("w", 1500))
    bot.telegram.refuse("sendMessage", server_error(), skip=1)
    bot.run(JUNE)
    for command in (f"/delete {name}", f"/postpone {name} in 1 year"):
        assert "on its way" in person.say(command)


def test_forged_buttons_get_an_answer_and_do_no_harm(bot, person):
    name, now = seal(person, "quince", "in 10 years"), int(bot.now.timestamp())
    other = bot.person()
    other.say("/start")
    assert "out of date" in other.press(data=f"delete! {name} {now}")
    bot.advance(hours=2)
    tails = [
        "",
        name,
        f"{name} +1",
        f"{name} 2026-12-26",
        f"{name} 0001-01-01T00:00:00Z",
        f"{name} 1 1",
        "é é é",
    ]
    forged = [f"{tap} {tail}".strip() for tap in Tap for tail in tails] + ["", "do forgetme ", "more ²", "?"]
    for data in forged:
        replies = person.press(data=data)
        assert replies and "quince" not in replies and "Sorry" not in replies, data
    assert not bot.telegram.unanswered, "a button was left spinning"
    assert not delivered(bot, person, "2036-12-24 20:00")
    assert "quince" in delivered(bot, person, "2036-12-25 20:00")
