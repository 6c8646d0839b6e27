"""Questions about time, interviews and the diary as a whole."""

import re
from datetime import date

import pytest

from tests.steps import JUNE, NEXT_YEAR, delivered, interview, seal
from timecapsule.recall import Memory
from timecapsule.recall.year import highlights

ANSWERS = ["family", "losing the farm", *(f"answer {number}" for number in range(3, 11))]


def write(bot, person, entries):
    for day, entry in entries.items():
        bot.set_clock(f"{day} 12:00")
        person.say(f"diary: {entry}")


def test_days_in_plain_words(bot, person):
    write(
        bot, person, {"2027-01-01": "Pancakes", "2027-07-06": "A new year of school", "2028-07-05": "Plums"}
    )
    bot.set_clock("2028-07-06 12:00")

    def shown(question):
        return re.findall("Pancakes|school|Plums", person.say(question).text)

    assert shown("what happened on this day") == ["school"]
    assert shown("what did I write on New Year's Day") == shown("in winter") == ["Pancakes"]
    assert shown("what happened yesterday") == ["Plums"]
    assert "don't have a record" in person.say("what happened at Easter")
    person.say("/timezone Australia/Sydney")
    assert shown("what happened in winter") == ["school", "Plums"]


def test_an_interview_gives_its_date_while_sealed_and_its_answers_afterwards(bot, person):
    assert "no interview from 2026" in person.say("show me my 2026 interview")
    interview(person, ANSWERS)
    sealed = person.say("show me my 2026 interview")
    assert "25 December 2027" in sealed and "farm" not in sealed
    delivered(bot, person, NEXT_YEAR)
    bot.advance(days=30)
    afraid = person.say("what was I afraid of in 2026?")
    assert "losing the farm" in afraid and "family" not in afraid
    assert "farm" not in person.say("what was I afraid of in 2025?").text.partition("might be related")[0]
    assert person.say("how have my fears changed?").text == person.say("/compare 2").text
    assert "answer 10" in person.say("did my predictions come true?")
    assert "answer 7" in person.say("show me my 2026 interview")


def test_what_is_sealed_changes_no_answer(bot, person):
    questions = [
        *("how many times did I mention the farm?", "how many entries do I have?", "how was my 2026?"),
        *(
            "what was I afraid of in 2026?",
            "how have my fears changed?",
            "what happened today",
            "/recall farm",
        ),
    ]
    person.say("diary: Drove past a farm")
    before = [person.say(question).text for question in questions]
    seal(person, "I am afraid of losing the farm")
    interview(person, ANSWERS)
    assert [person.say(question).text for question in questions] == before


def test_counts_give_the_first_and_the_last_day(bot, person):
    assert "No diary entries" in person.say("how many entries do I have?")
    write(bot, person, {"2027-01-02": "Tea with Priya", "2027-03-04": "A bowl", "2028-05-06": "Priya, Priya"})
    assert "3 entries, from 2 January 2027 to 6 May 2028" in person.say("how many entries do I have?")
    assert "2 entries, from 2 January 2027 to 4 March 2027" in person.say(
        "how many entries did I write in 2027"
    )
    assert "2 entries, the first on 2 January 2027 and the last on 6 May 2028" in person.say(
        "how many times did I mention Priya?"
    )
    assert "1 entry, on 6 May 2028" in person.say("how often did I mention Priya in 2028?")
    assert 'nothing with "bowling"' in person.say("how many times did I mention bowling?")


def test_another_random_entry_is_never_one_already_shown(person):
    for number in range(3):
        person.say(f"diary: number{number}")
    shown = person.say("random entry").text + person.press("Another").text + person.press("Another").text
    assert sorted(re.findall(r"number\d", shown)) == ["number0", "number1", "number2"]
    assert "every entry" in person.press("Another")


def test_a_year_quotes_what_mattered_from_across_its_months(bot, person):
    entries = {f"2027-{month:02}-10": f"Month{month} went by" for month in range(1, 13)}
    entries["2027-01-10"] += ", and I was so proud"
    entries["2027-03-10"] += " slowly" * 20
    write(bot, person, dict(list(entries.items())[:5]))
    seal(person, "A note", "in 1 month")
    person.reply(person.say("/recall Month5")[-1], "Still true")
    delivered(bot, person, JUNE)
    write(bot, person, dict(list(entries.items())[6:]) | {"2027-12-20": "Month12 ended"})
    person.forward("Somebody else's long and grateful words " * 5)
    person.press("Add to diary")
    write(bot, person, {"2028-01-10": "Later"})
    year = person.say("how was my 2027?")
    assert "14 entries · 1 letter written that has since come back · 1 letter opened" in year
    months = [int(month) for month in re.findall(r"Month(\d+)", year.text)]
    assert months == sorted(months) and len(months) == 6 and months[0] == 1 and months[-1] >= 11
    assert {3, 5} <= set(months) and "Later" not in year and "Somebody" not in year
    assert year[-1].buttons == {"Make it a book": "do book 2027"}
    assert person.say("year in review").text == year.text
    assert "nothing from 2020" in person.say("how was my 2020?")


def test_a_text_that_is_cut_short_has_a_button_and_no_id(bot, person):
    person.paste("diary: " + "word " * 2600 + "ending")
    bot.run_requested()
    bot.set_clock(NEXT_YEAR)
    answer = person.say("on this day")
    assert "ending" not in answer and "/open" not in answer
    assert "ending" in person.press("Read in full")


def test_a_span_is_given_by_its_days(bot, person):
    write(bot, person, {f"2027-02-0{day}": "Tea with Priya" for day in (1, 2, 3)})
    assert "3 entries in that time, from 1 February 2027 to 3 February 2027" in person.say(
        "what happened in February 2027"
    )
    assert "I count 3 entries, the first on 1 February 2027" in person.say("/recall Priya")


def test_a_recalled_entry_shows_that_it_has_a_photo(bot, person):
    person.attach("photo", b"candles", "diary: carols at the church")
    bot.set_clock(NEXT_YEAR)
    for question in ("/recall carols", "random entry", "on this day"):
        assert "[photo]" in person.say(question)


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        ("en", "I'm pregnant!", "Got promoted"),
        ("de", "Ich bin schwanger!", "Wurde befördert"),
        ("es", "¡Estoy embarazada!", "Me ascendieron"),
        ("pt", "Estou grávida!", "Fui promovida"),
        ("fr", "Je suis enceinte !", "J'ai été promue"),
        ("ru", "Я беременна!", "Меня повысили"),
        ("uk", "Я вагітна!", "Мене підвищили"),
    ],
)
def test_a_year_quotes_its_large_events_before_longer_chatter(code, first, second):
    chatter = [Memory(f"c{n}", date(2027, n, 1), "la " * 200, "entry") for n in range(1, 13)]
    events = [Memory(text, date(2027, 3, 9), text, "entry") for text in (first, second)]
    chosen = [match.memory for match in highlights(chatter + events, 2027, code)]
    assert len(chosen) == 6 and set(events) <= set(chosen)


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        ("en", "Yesterday was mostly unpacking"),
        ("de", "gestern war ich mit Tom im Kino"),
        ("es", "ayer fui al cine con Tom"),
        ("pt", "ontem fui ao cinema com o Tom"),
        ("fr", "hier je suis allée au cinéma"),
        ("ru", "вчера ходили в кино"),
        ("uk", "учора ходили в кіно"),
    ],
)
def test_the_day_that_an_entry_names_is_offered(person, code, entry):
    person.say(f"/language {code}")
    assert len(person.say("/diary Plums").buttons) == 2
    saved = person.say(f"/diary {entry}")
    assert "25" in saved and "24" in saved.buttons[-1]
    person.press(saved.buttons[-1])
    assert entry in person.say("/onthisday 24 December")


def test_a_days_entries_come_before_its_interview(bot, person):
    interview(person, ANSWERS)
    person.say("diary: Sledging with Ada")
    bot.run(NEXT_YEAR)
    assert "Sledging" in person.say("what was I doing a year ago today?")


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "make a book of last year"),
        ("en", "can I get last year as a book"),
        ("en", "export last year"),
        ("de", "Buch vom letzten Jahr"),
        ("ru", "книга за прошлый год"),
        ("ru", "книга за 2025 год"),
        ("uk", "книга за минулий рік"),
        ("es", "libro del año pasado"),
        ("pt", "livro do ano passado"),
        ("fr", "le livre de l'année dernière"),
    ],
)
def test_a_book_of_last_year_keeps_to_it(person, language, message):
    person.say(f"/language {language}")
    assert person.say(message).text == person.say("/book 2025").text


def test_what_happened_comes_before_what_was_predicted(bot, person):
    interview(person, [*ANSWERS[:6], "Married, and working with wood", *ANSWERS[7:]])
    bot.run(NEXT_YEAR)
    write(bot, person, {"2028-01-10": "Married Marta at the town hall"})
    story = person.say("when did I get married?").text
    assert story.index("town hall") < story.index("wood") and "I count" not in story


def test_a_question_is_answered_while_the_bot_waits_for_a_number(bot, person):
    interview(person, ANSWERS)
    bot.run(NEXT_YEAR)
    person.say("/compare")
    assert "losing the farm" in person.say("what was I afraid of in 2026?")


def test_a_question_that_the_diary_can_answer_gets_a_button_to_search_it(person):
    person.say("diary: Priya had a baby girl, Anika")
    assert "Search my diary" not in person.say("Who is Napoleon?").buttons
    person.say("Who is Anika?")
    assert "baby girl" in person.press("Search my diary")


def test_an_entry_is_found_by_its_subject_and_shown_before_it_is_deleted(bot, person):
    write(bot, person, {"2027-01-01": "A row with Colin", "2027-01-02": "Plums"})
    assert "A row with" in person.say("delete the diary entry about Colin")
    person.press("Read in full")
    assert "A row with Colin" in person.press("Delete")
    person.press("Yes, delete")
    assert "1 entry" in person.say("how many entries do I have?")
