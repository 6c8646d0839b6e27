"""Writing back, sending again, knocking first, and this year's interview."""

from datetime import date, timedelta

import pytest

from tests.steps import JUNE, NEXT_YEAR, QUESTIONS, delivered, files, interview, open_page, seal, words
from timecapsule.domain.reply import Tap


def until(bot, person, when):
    """All that comes of its own accord by then."""
    person.unread()
    bot.run_until(when)
    return person.unread()


def requested(bot, person):
    person.unread()
    bot.run_requested()
    return person.unread()


@pytest.fixture
def letter(bot, person):
    seal(person, "plant the quince")
    return delivered(bot, person, JUNE)[-1]


@pytest.fixture
def knock(bot, person):
    person.say("/knock on")
    seal(person, "plant the quince")
    return delivered(bot, person, JUNE)


def test_only_the_last_message_has_the_buttons(bot, person):
    person.paste(f"capsule: {words('w', 1500)} | deliver in 6 months")
    arrived = delivered(bot, person, JUNE)
    assert len(arrived) > 1
    assert arrived.buttons == list(arrived[-1].buttons) == ["Write back", "Send it again"]


def test_writing_back_links_one_entry_to_the_letter(person, letter):
    person.press("Write back")
    assert "beside" in person.say("help")
    assert "Seal it" in person.say("it has fruit").buttons


def test_a_reply_keeps_the_passage_that_it_quotes(person, letter):
    person.reply(letter, "It has fruit", quote={"text": "the quince", "position": 0})
    person.edit(person.last, "It has flowers")
    assert "the quince\n\nIt has flowers" in person.say("/recall flowers")


def test_a_letter_sent_again_comes_once_with_its_media_and_postscript(bot, person):
    person.attach("photo", b"tree", "capsule: the quince | in 6 months")
    person.press(person.say("/list").buttons[0])
    person.press("Add a P.S.")
    person.say("and the medlar")
    bot.run(JUNE)
    person.press("Send it again")
    assert "doesn't exist" in person.say("31 February")
    person.press("1 month")
    person.press("1 month")
    assert "1 sealed letter" in person.say("/list")
    bot.telegram.files.expire()
    again = delivered(bot, person, "2027-07-25 20:00")
    assert files(again) == [("photo", b"tree")]
    assert again.text.count("and the medlar") == 1
    assert "beside" in person.reply(again[-1], "thank you")
    assert len(person.say("/opened").buttons) == 1
    assert not delivered(bot, person, "2028-07-25 20:00")


def test_deleting_a_repeat_keeps_the_letter(bot, person, letter):
    person.press("Send it again")
    person.say("every year")
    person.press("Delete")
    person.press("Yes, delete")
    assert not delivered(bot, person, "2028-06-25 20:00")
    assert "plant the quince" in person.say("/recall quince")


def test_stop_repeating_ends_more_repeats_than_one_transaction_holds(bot, person):
    seal(person, "again", "every year on 14 March")
    [first] = delivered(bot, person, "2027-03-14 20:00")
    name = first.buttons["Write back"].split()[-1]
    for day in range(33):
        bot.advance(seconds=2)
        person.press(data=f"{Tap.SEND_AGAIN} {name}")
        person.say(f"every year on {date(2027, 4, 1) + timedelta(days=day):%d %B}")
    assert "34 sealed letters" in person.say("/list")
    assert "won't send it again" in person.press("Stop repeating", on=first)
    bot.run_requested()
    assert "Nothing is sealed" in person.say("/list")


def test_29_february_comes_every_year_and_returns_to_its_day(bot, person):
    seal(person, "leap", "every year on 29 February")
    for eve, day in [
        ("2027-02-27", "2027-02-28"),
        ("2028-02-28", "2028-02-29"),
        ("2029-02-27", "2029-02-28"),
    ]:
        assert not delivered(bot, person, f"{eve} 21:00")
        assert delivered(bot, person, f"{day} 20:00").text.count('"leap"') == 1


def test_missed_years_come_as_one_and_any_years_button_stops_it(bot, person):
    seal(person, "again", "every year on 14 March")
    [first] = delivered(bot, person, "2027-03-14 20:00")
    assert delivered(bot, person, "2031-05-01 20:00").text.count('"again"') == 1
    assert not delivered(bot, person, "2031-05-02 20:00")
    assert "due 14 March 2032" in person.say("/list")
    assert "won't send it again" in person.press("Stop repeating", on=first)
    assert "isn't repeating" in person.press("Stop repeating")
    assert not delivered(bot, person, "2032-03-14 20:00")


def test_stopping_before_the_first_time_still_brings_it_once(bot, person):
    open_page(person, seal(person, "once", "every year on 14 March"))
    assert "It will come once" in person.press("Stop repeating")
    assert delivered(bot, person, "2027-03-14 20:00").buttons == ["Write back", "Send it again"]
    assert not delivered(bot, person, "2028-03-14 20:00")


def test_a_postponed_year_leaves_the_next_on_its_day(bot, person):
    name = seal(person, "again", "every year on 14 March")
    person.say(f"/postpone {name} 1 May 2027")
    assert not delivered(bot, person, "2027-03-14 20:00")
    assert '"again"' in delivered(bot, person, "2027-05-01 20:00")
    assert "due 14 March 2028" in person.say("/list")


@pytest.mark.parametrize("year", [2027, 2028])
@pytest.mark.parametrize("at", [1, 2])
def test_a_crash_after_a_write_neither_doubles_nor_ends_a_yearly_letter(bot, person, year, at):
    seal(person, "again", "every year on 14 March")
    bot.run(f"{year - 1}-12-26 20:00")
    person.unread()
    bot.outgoing.fail("crash after", to="dynamodb.Transact", at=at)
    assert bot.run(f"{year}-03-14 20:00")["status"] == "CRASHED"
    bot.run(f"{year}-03-14 21:00")
    assert person.unread().text.count('"again"') == 1
    assert delivered(bot, person, f"{year + 1}-03-14 20:00").text.count('"again"') == 1


def test_a_knock_shows_nothing_until_open_asks_for_a_run(bot, person, knock):
    assert knock.buttons == ["Open", "Not today"]
    assert "waiting for you to open it" in person.say("/list")
    person.say("/recall quince")
    assert "plant the" not in person.received
    assert not bot.run_requested()
    bot.set_clock("2027-06-26 03:00")
    person.say("/away until I say")
    person.press("Open")
    person.press("Open")
    assert requested(bot, person).text.count("plant the quince") == 1
    assert "no longer waiting" in person.press("Open")
    assert "no longer waiting" in person.press("Not today")


def test_an_unanswered_knock_is_repeated_after_a_week_and_then_monthly(bot, person, knock):
    again = until(bot, person, "2027-09-03")
    assert [message.buttons for message in again] == [knock[0].buttons] * 3
    assert not until(bot, person, "2027-10-02 19:55")
    assert "Knock, knock" in until(bot, person, "2027-10-02 20:00")


@pytest.mark.parametrize(
    ("label", "day"), [("Tomorrow", "06-26"), ("In a week", "07-02"), ("In a month", "07-25")]
)
def test_not_today_knocks_again_on_the_day_chosen(bot, person, knock, label, day):
    assert person.press("Not today").buttons == ["Tomorrow", "In a week", "In a month"]
    person.press(label)
    assert not delivered(bot, person, f"2027-{day} 19:55")
    assert delivered(bot, person, f"2027-{day} 20:00").buttons == ["Open", "Not today"]


def test_turning_knocks_off_respects_not_today(bot, person, knock):
    person.press("Not today")
    person.press("In a week")
    person.say("/knock off")
    assert not delivered(bot, person, "2027-07-02 19:55")
    assert "plant the quince" in delivered(bot, person, "2027-07-02 20:00")


def test_an_old_open_button_does_not_open_a_postponed_letter(bot, person, knock):
    person.press(person.say("/list").buttons[0])
    person.press("Postpone")
    person.press("1 year later")
    for message in [message for message in person.chat if "Open" in message.buttons]:
        assert "no longer waiting" in person.press("Open", on=message)
    assert not delivered(bot, person, "2027-07-25 20:00")


def test_a_yearly_letter_opened_where_it_is_still_the_eve_next_comes_a_year_on(bot, person):
    person.say("/timezone Pacific/Auckland")
    person.say("/knock on")
    seal(person, "again", "every year on 14 March")
    [knock] = delivered(bot, person, "2027-03-14 07:00")
    person.say("/timezone America/Los_Angeles")
    person.press("Open", on=knock)
    assert '"again"' in requested(bot, person)
    assert "due 14 March 2028" in person.say("/list")


def test_last_years_open_button_does_not_open_this_years(bot, person):
    person.say("/knock on")
    seal(person, "again", "every year on 14 March")
    for year in (2027, 2028, 2029):
        [knock] = delivered(bot, person, f"{year}-03-14 20:00")
        person.press("Open", on=knock)
        assert '"again"' in requested(bot, person)
        assert "no longer waiting" in person.press("Open", on=knock)


@pytest.mark.parametrize(("held", "knocks"), [(2, False), (3, True)])
@pytest.mark.parametrize("absence", ["until 1 February", "until I say"])
def test_an_absence_that_held_three_ends_with_a_knock(bot, person, absence, held, knocks):
    for number in range(held):
        seal(person, f"quince {number}", f"in {number + 1} days")
    person.say(f"/away {absence}")
    bot.set_clock("2027-02-01 20:00")
    person.say("/away off")
    arrived = delivered(bot, person, bot.now)
    assert ("While you were away" in arrived) is knocks
    assert arrived.text.count("quince") == (0 if knocks else held)


def test_held_letters_can_be_opened_one_at_a_time(bot, person):
    names = [seal(person, f"quince {number}", f"in {number + 1} days") for number in range(3)]
    person.say("/away until 1 February")
    [knock] = delivered(bot, person, "2027-02-01 20:00")
    open_page(person, names[1])
    person.press("Open")
    assert requested(bot, person).text.count("quince") == 1
    assert "2 capsules" in delivered(bot, person, "2027-02-08 20:00")
    person.press("Open", on=knock)
    rest = requested(bot, person).text
    assert rest.index("quince 0") < rest.index("quince 2")
    assert "quince 1" not in rest


def test_export_asks_for_a_run_and_the_next_tick_sends_no_second_book(bot, person, letter):
    person.say("/export")
    assert [kind for kind, _ in files(requested(bot, person))] == ["document"]
    assert not delivered(bot, person, "2027-06-25 20:05")


@pytest.fixture
def returned(bot, person):
    interview(person, ["family", *["skip"] * 9])
    return delivered(bot, person, NEXT_YEAR)


def test_yes_within_a_day_starts_this_years_interview(bot, person, returned):
    assert returned.buttons == ["Start the interview"]
    bot.advance(hours=23)
    assert QUESTIONS[0] in person.say("yes")
    assert "came back a week ago" not in until(bot, person, "2028-01-20")


def test_left_alone_it_gets_one_nudge_a_week_later(bot, person, returned):
    bot.advance(hours=25)
    assert QUESTIONS[0] not in person.say("yes")
    assert not until(bot, person, "2028-01-01 20:00")
    assert until(bot, person, "2028-03-01").buttons == ["Start the interview"]
    assert QUESTIONS[0] in person.press("Start the interview")


def test_asking_to_open_a_knocked_letter_is_no_peeking(person, knock):
    assert "Open" in person.say("open my letter").buttons


def test_changing_the_date_of_a_yearly_letter_keeps_it_yearly(person):
    seal(person, "again", "every year on 14 March")
    person.press("Change date")
    person.say("15 March")
    assert "every year" in person.say("/list")
