import pytest

from tests.steps import CONFIRMED, JUNE, delivered, marked, readable, seal, words, words_in


def test_a_letter_is_sealed_hidden_and_returned_once(bot, person):
    [confirmation] = person.say("capsule: remember why you started | deliver in 6 months")
    assert confirmation.text.startswith(f"{CONFIRMED}Friday, 25 June 2027. You won't see it until then.")
    assert list(confirmation.buttons)[:3] == ["Change date", "Name it", "Delete"]
    assert "remember" not in person.chat.text + readable(bot)
    bot.run_until("2027-06-25 19:59")
    assert not person.unread()
    assert delivered(bot, person, JUNE).texts == [
        "📬 A letter from your past self\n"
        "Written on 25 December 2026, 6 months ago. You asked me to give you this today:\n\n"
        '"remember why you started"\n\n'
        "— You, 25 December 2026"
    ]
    assert bot.run("2027-06-26 20:00") == {"status": "HEARTBEAT_OK"} and not person.unread()


@pytest.mark.parametrize(
    ("message", "letter"),
    [
        ("CAPSULE :tight|deliver in 6 months", "tight"),
        ("capsule：one\n\n  two\n｜ Delivery: 25 June 2027", "one\n\n  two"),
        ("capsule: a | b | in 6 months", "a | b"),
        ("capsule: a | b\ndeliver in 6 months", "a | b"),
        ("capsule: bar above |\ndeliver in 6 months", "bar above"),
        ("capsule: x | deliver in 2 days | deliver in 6 months", "x | deliver in 2 days"),
        ("capsule: *_<b>&{0}%s $(x) \\n | deliver in 6 months", "*_<b>&{0}%s $(x) \\n"),
        ("\u200fcapsule: שלום |\u200f deliver in 6 months", "שלום"),
        ("/capsule by command | deliver in 6 months", "by command"),
    ],
)
def test_the_letter_is_all_between_the_prefix_and_the_last_clause(bot, person, message, letter):
    assert CONFIRMED in person.say(message)
    assert f'\n"{letter}"\n' in delivered(bot, person, JUNE)


@pytest.mark.parametrize(
    ("text", "kept", "reason"),
    [
        ("hi | deliver next summer", "hi", "one exact day"),
        ("hi | deliver yesterday", "hi", "in the past"),
        ("hi | deliver 30 February 2030", "hi", "impossible"),
        ("hi | deliver in 101 years", "hi", "100 years"),
        ("hi | deliver today", "hi", "need a time"),
        ("hi | 03/04/2030", "hi", "more than one way"),
        ("hi | deliver me from quince", None, "couldn't read"),
        ("hi | deliver in 6 months\nP.S. quince", None, "couldn't read"),
        ("born | 12 March 1990", None, "in the past"),
        ("we won 3 | 2", None, "When should"),
        ("hi\nDeliver us from quince", None, "couldn't read"),
        ("hi\ndeliver next summer", "hi", "one exact day"),
        ("hi\ndeliver June", "hi", "one exact day"),
        ("the cot\nDelivered Monday", None, "When should"),
        ("hi\nDelivery day!", None, "When should"),
        ("hi\nDeliver!", None, "When should"),
    ],
)
def test_an_unclear_clause_is_asked_about_and_cut_only_if_it_is_all_date(bot, person, text, kept, reason):
    replies = person.say(f"capsule: {text}")
    assert reason in replies and "quince" not in replies and CONFIRMED not in replies
    person.press("6 months")
    assert f'\n"{kept or text}"\n' in delivered(bot, person, JUNE)


def test_candidates_are_buttons_with_their_weekdays(person):
    buttons = person.say("capsule: hi | deliver 03/04/2030").buttons
    assert set(buttons[:2]) == {"Wednesday, 3 April 2030", "Monday, 4 March 2030"}
    assert f"{CONFIRMED}Monday, 4 March 2030." in person.press("4 March")


def test_a_closing_date_with_no_bar_stays_in_the_letter_and_is_offered(bot, person):
    assert CONFIRMED not in person.say("capsule: be well, deliver in 6 months")
    person.press("Friday, 25 June 2027")
    assert '"be well, deliver in 6 months"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize("letter", ["", "\u2800", "\u200b \u200b"])
def test_an_empty_letter_is_never_sealed(bot, person, letter):
    assert "nothing to seal" in person.say(f"capsule: {letter} | deliver in 6 months")
    assert "nothing to seal" in person.press("6 months")
    assert "📬" not in delivered(bot, person, JUNE)


def test_the_confirmation_names_an_hour_and_an_assumed_zone(person):
    replies = person.say("capsule: hi | deliver 25 June 2027 at 9am")
    assert "25 June 2027 at 09:00. You won't" in replies and "UTC" in replies
    person.say("/timezone Berlin")
    assert person.say("capsule: hi | deliver in 5 minutes").texts == [
        f"{CONFIRMED}Friday, 25 December 2026 at 13:05. You won't see it until then."
    ]


def test_formatting_stays_on_its_words(bot, person):
    entities = [
        {"type": "bold", "offset": 0, "length": 17},
        {"type": "text_link", "offset": 18, "length": 20, "url": "https://example.org/"},
    ]
    person.say(
        "capsule: 🌱 brave and kind | deliver in 6 months",
        entities=entities,
    )
    [letter] = delivered(bot, person, JUNE)
    assert marked(letter) == [("bold", "🌱 brave"), ("text_link", "and kind")]
    assert bot.telegram.calls[-2].params["link_preview_options"] == {"is_disabled": True}


def test_a_retried_message_keeps_the_day_it_was_written(bot, person):
    bot.set_clock("2027-01-31 23:59")
    update = person.compose("capsule: late | deliver in 1 month")
    bot.advance(hours=2)
    assert "28 February 2027" in person.send(update)
    assert "Written on 31 January 2027, 1 month ago" in delivered(bot, person, "2027-02-28 20:00")


def test_a_split_paste_is_one_letter(bot, person):
    whole = words("w", 3000)
    assert person.paste(f"capsule: {whole} | deliver in 6 months").text.count(CONFIRMED) == 1
    assert "w1" not in person.chat
    letter = delivered(bot, person, JUNE)
    assert words_in(letter.text, "w") == whole and letter.text.count("📬") == 1


@pytest.mark.parametrize("tail", ["/usr is a folder", "/nonsense", "tomorrow.", "remember when"])
def test_the_tail_of_a_paste_is_words_unless_it_is_a_prefix_or_a_known_command(bot, person, tail):
    person.say(f"capsule: {words('w', 500)}")
    person.say(tail)
    person.press("6 months")
    assert f'w499\n\n{tail}"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize(("length", "gap", "joins"), [(2000, 2, True), (1999, 0, False), (2000, 3, False)])
def test_a_paste_is_told_by_length_and_haste_even_after_sealing(bot, person, length, gap, joins):
    person.say("capsule: ".ljust(length - 22, "x") + " | deliver in 6 months")
    bot.advance(seconds=gap)
    person.say("the tail")
    assert ("the tail" in person.chat) is not joins
    assert ("the tail" in delivered(bot, person, JUNE)) is joins


def test_a_paste_cut_just_after_a_false_clause_gets_those_words_back(bot, person):
    person.say(f"capsule: {words('w', 500)} | deliver in 2 days")
    assert "25 June 2027" in person.say("was the plan | deliver in 6 months")
    assert not delivered(bot, person, "2026-12-27 20:00")
    assert 'w499 | deliver in 2 days\n\nwas the plan"' in delivered(bot, person, JUNE)


def test_capsules_go_in_order_of_due_date_then_of_writing(bot, person):
    for letter, when in [("w2", "2 June"), ("w0", "1 June"), ("w3", "2 June"), ("w1", "1 June at 21:00")]:
        seal(person, letter, when)
    assert words_in(delivered(bot, person, JUNE).text, "w") == "w0 w1 w2 w3"


@pytest.mark.parametrize("ending", ["| Friday", "| 03/04/2030"])
def test_a_paste_cut_just_after_a_bar_and_a_date_keeps_them(bot, person, ending):
    person.say(f"capsule: {words('w', 500)} {ending}")
    replies = person.say("| more")
    if "Change date" in replies.buttons:
        assert "Friday, 1 January 2027" in replies
    else:
        person.press("6 months")
    assert f'w499 {ending}\n\n| more"' in delivered(bot, person, JUNE)


def test_a_whole_letter_on_the_heels_of_a_long_one_is_its_own(bot, person):
    seal(person, words("w", 500), "in 10 years")
    seal(person, "second")
    [letter] = delivered(bot, person, JUNE)
    assert '\n"second"\n' in letter.text


def test_a_photo_on_the_heels_of_a_long_letter_does_not_bring_its_clause_back(bot, person):
    person.say(f"capsule: {words('w', 500)} | in 6 months")
    person.attach("photo", b"one")
    text, photo, _ = delivered(bot, person, JUNE)
    assert text.text.endswith('w499"') and photo.file
