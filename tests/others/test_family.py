"""One person under many names, their birthday, and one letter for several."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.keeping.steps import keepsake_key, new_keeper
from tests.keeping.test_keepsake import words_in_keepsake
from tests.operator.commands import timecapsule
from tests.others.story import TOMORROW, WORDS, code_in, id_in, join, tap_person, write, write_and_join
from timecapsule.language.relations import called, is_near, is_same_name


@pytest.mark.parametrize(
    ("language", "one", "other", "shown"),
    [
        ("en", "Zoë", "my daughter ZOE", "ZOE"),
        ("en", "Rose", "Grandma Rose", "Grandma Rose"),
        ("de", "Mia", "meine Tochter Mia", "Mia"),
        ("es", "Sofía", "mi hija Sofia", "Sofia"),
        ("fr", "Léa", "ma petite-fille Lea", "Lea"),
        ("pt", "João", "o meu filho Joao", "Joao"),
        ("ru", "Маши", "моей дочери Маше", "Маша"),
        ("ru", "Ивана", "сыну Ивану", "Иван"),
        ("ru", "Аглае", "Аглаи", "Аглаи"),
        ("uk", "Ольги", "доньці Ользі", "Ольга"),
    ],
)
def test_a_name_is_the_same_in_any_form(language, one, other, shown):
    assert is_same_name(one, other, language) and called(other, language).name == shown


@pytest.mark.parametrize(
    ("language", "one", "other", "near"),
    [
        ("en", "Mia", "Mya", True),
        ("en", "Alex", "Alexander", True),
        ("en", "Mia", "Leo", False),
        ("ru", "Александру", "Александре", True),
    ],
)
def test_other_names_are_at_most_near(language, one, other, near):
    assert not is_same_name(one, other, language) and is_near(one, other, language) is near


def test_a_near_name_or_a_relation_alone_is_asked_about_and_keeps_its_date(mira):
    assert "What's their name?" in mira.say("capsule: one | deliver to my daughter on 3 May 2040")
    first = mira.say("Mia")
    assert "goes to Mia on Thursday, 3 May 2040" in first and "someone new" in first and "?start=" in first
    assert mira.say("capsule: two | deliver to Mya tomorrow").buttons == ["Mia", "Someone new: Mya"]
    second = mira.press("Mia")
    assert "goes to Mia" in second and "someone new" not in second and "?start=" not in second
    assert code_in(mira.press("Link for Mia")) == code_in(first)
    mira.say("capsule: three | deliver to my niece Mia tomorrow")
    assert "someone new" in mira.press("Someone new")
    mira.say("capsule: four | deliver to Mia tomorrow")
    assert "someone new" not in mira.press("Mia · daughter")
    assert "3 letters waiting" in mira.say("/people")


@pytest.mark.parametrize("opened", [0, 1])
def test_after_a_merge_the_first_card_opened_brings_every_letter(bot, mira, lena, sam, opened):
    codes = [code_in(write(mira, name=name, words=f"for {name}")) for name in ("Lena", "Bean")]
    tap_person(mira, "Bean")
    mira.press("Same person as")
    mira.press("Lena")
    mira.press("Yes, one person")
    tap_person(mira)
    mira.press("Rename")
    mira.say("Helena")
    assert mira.say("/list").text.count("to Helena") == 2
    assert "goes to Helena" in mira.say("capsule: for her | deliver to bean tomorrow")
    join(bot, lena, codes[opened])
    assert "doesn't work" in sam.say(f"/start {codes[1 - opened]}")
    bot.run_until(bot.now + timedelta(days=3))
    assert [lena.received.text.count(f'"for {name}"') for name in ("Lena", "Bean", "her")] == [1, 1, 1]
    assert lena.received.buttons.count("Stop these letters") == 1
    lena.say("/people")
    lena.press("Stop these letters")
    lena.press("Mira")
    assert "No more letters from Mira" in lena.press("Yes, stop them")


def test_people_points_out_a_likely_pair(mira):
    write(mira, name="Alex")
    mira.say("capsule: two | deliver to Alexander tomorrow")
    mira.press("Someone new")
    assert "Alexander and Alex may be one person" in mira.say("/people")


def test_a_changed_recipient_keeps_the_day(bot, mira, lena):
    letter = write_and_join(bot, mira, lena, "in 3 days")
    bot.run_until(bot.now + timedelta(hours=1))
    mira.press(data=f"view {letter}")
    mira.press("Change recipient")
    assert "28 December 2026" in mira.say("me in 5 minutes")
    bot.run_until(bot.now + timedelta(days=2))
    assert WORDS not in mira.received
    bot.run_until(bot.now + timedelta(days=2))
    assert WORDS in mira.received and WORDS not in lena.received


@pytest.mark.usefixtures("quick_commands")
def test_a_letter_for_several_reaches_each_once_even_through_a_restore(bot, mira, lena, sam):
    sealed = mira.attach(
        "photo", b"us", "capsule: be kind | deliver to my daughter Lena, Sam and me in 9 days"
    )
    assert "goes to Lena and Sam" in sealed and "A copy returns to you" in sealed
    codes = [code_in(mira.press(f"Link for {name}")) for name in ("Lena", "Sam")]
    join(bot, sam, codes[1])
    bot.run_until(bot.now + timedelta(hours=1))
    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run_until(bot.now + timedelta(days=10))
    assert [each.received.text.count("be kind") for each in (mira, sam, lena)] == [1, 1, 0]
    join(bot, lena, codes[0])
    bot.run_until(bot.now + timedelta(days=2))
    assert lena.received.text.count("be kind") == 1


def test_a_link_opened_by_mistake_is_given_back(bot, mira, lena, sam):
    code = code_in(write(mira))
    join(bot, sam, code)
    sam.press("That's not me")
    bot.run_requested()
    assert "given it back" in mira.received
    join(bot, lena, code)
    assert "out of date" in sam.press("That's not me")
    bot.run(TOMORROW)
    assert WORDS in lena.received and WORDS not in sam.received


@pytest.mark.parametrize(
    ("language", "opening", "dates", "again", "born"),
    [
        (
            "en",
            "I want to write a letter to my daughter Mia",
            ("her 18th birthday", "when Mia turns 18", "on Mia's 18th birthday"),
            "same day as last time",
            "Leo was born on 2 August 2024",
        ),
        (
            "de",
            "Ich möchte einen Brief an meine Tochter Mia schreiben",
            ("zu ihrem 18. Geburtstag", "wenn Mia 18 wird", "zu Mias 18. Geburtstag"),
            "am selben Tag wie letztes Mal",
            "Leo ist am 2. August 2024 geboren",
        ),
        (
            "es",
            "Quiero escribir una carta a mi hija Mia",
            ("cuando cumpla 18", "cuando Mia cumpla 18", "para los 18 años de Mia"),
            "el mismo día que la última vez",
            "Leo nació el 2 de agosto de 2024",
        ),
        (
            "fr",
            "Je veux écrire une lettre à ma fille Mia",
            ("pour ses 18 ans", "quand Mia aura 18 ans", "pour les 18 ans de Mia"),
            "le même jour que la dernière fois",
            "Léo est né le 2 août 2024",
        ),
        (
            "pt",
            "Quero escrever uma carta para a minha filha Mia",
            ("quando ela fizer 18 anos", "quando a Mia fizer 18 anos", "nos 18 anos da Mia"),
            "no mesmo dia da última vez",
            "O Leo nasceu em 2 de agosto de 2024",
        ),
        (
            "ru",
            "Хочу написать письмо дочери Маше",
            ("на её 18-летие", "когда Маше исполнится 18", "на 18-летие Маши"),
            "в тот же день, что и в прошлый раз",
            "Лёва родился 2 августа 2024",
        ),
        (
            "uk",
            "Хочу написати листа доньці Олі",
            ("на її 18-річчя", "коли Олі виповниться 18", "на 18-річчя Олі"),
            "у той самий день, що й минулого разу",
            "Марко народився 2 серпня 2024",
        ),
    ],
)
def test_their_eighteenth_birthday_is_asked_for_once(mira, language, opening, dates, again, born):
    mira.say("/birthday 3 April 1990")
    mira.say(f"/language {language}")
    for date in (*dates, again):
        mira.say(opening)
        mira.say(WORDS)
        answer = mira.say(date)
        answer = mira.say("14.03.2022") if date == dates[0] else answer
        assert "2040" in answer and any(data.startswith("redate") for data in answer[-1].buttons.values()), (
            date
        )
    assert "2024" in mira.press(mira.say(born).buttons[0])
    assert "1990" in mira.say("/birthday")


def test_the_story_as_a_new_parent_tells_it(bot, mira):
    opened = mira.say("I want to write a letter to my daughter for her 18th birthday")
    assert "my daughter" not in opened
    mira.say(WORDS)
    assert "What's their name?" in mira.press("Seal it")
    assert "When was Mia born?" in mira.say("Mia")
    mira.say("03/04/2022")
    assert "goes to Mia on Tuesday, 3 April 2040" in mira.press("3 April 2022")
    assert "When is your birthday?" in mira.say("capsule: mine | deliver to Mia on my 40th")
    mira.say("/cancel")
    assert {"Next birthday", "18th birthday"} <= set(mira.say("capsule for Mia: more").buttons)
    assert "3 April 2027" in mira.press("Next birthday")
    assert "3 April 2027" in mira.say("capsule: again | deliver to Mia same day as last time")
    assert "Sealed" not in mira.say("capsule: whose? | deliver to Mia when Leo turns 18")
    mira.press("Discard")
    tap_person(mira, "Mia")
    mira.press("Remind me each year")
    bot.run_until(bot.now.replace(year=2028, month=3, day=28))
    nudges = [message for message in mira.received if "has a birthday" in message.text]
    assert [datetime.fromtimestamp(each.date, UTC).strftime("%F") for each in nudges] == [
        "2027-03-27",
        "2028-03-27",
    ]
    assert "It's for Mia" in mira.press("Write to Mia")


@pytest.mark.usefixtures("quick_commands")
def test_a_keepsake_follows_a_merge_and_a_changed_recipient(bot, mira):
    keeper = new_keeper(bot)

    def holds():
        bot.run_until(bot.now + timedelta(days=1))
        return sorted(re.findall("quince|medlar", words_in_keepsake(mira, keepsake_key(keeper))))

    moved = id_in(write(mira, "in 9 years", "Bean", "quince"))
    write(mira, "in 9 years", words="medlar")
    tap_person(mira, "Bean")
    mira.press("Keepsake")
    assert holds() == ["quince"]
    for label in ("Same person as", "Lena", "Yes, one person"):
        mira.press(label)
    assert holds() == ["medlar", "quince"]
    mira.press(data=f"whom {moved}")
    mira.press("Me")
    assert holds() == ["medlar"]


def test_a_knock_counts_for_nothing_once_the_link_is_given_back(bot, mira, lena, sam):
    code = code_in(write(mira))
    for each in (sam, lena):
        each.say("/knock on")
    join(bot, sam, code)
    bot.run_until(bot.now + timedelta(days=2))
    assert "Open" in sam.received.buttons
    sam.press("That's not me")
    join(bot, lena, code)
    bot.run_until(bot.now + timedelta(days=2))
    assert "Open" in lena.received.buttons
