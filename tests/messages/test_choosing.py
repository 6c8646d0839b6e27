"""Which language the bot speaks to whom."""

from datetime import date

import pytest

from scripts.messages import TRANSLATED
from tests.operator.commands import timecapsule
from tests.steps import JUNE, NEXT_YEAR, QUESTIONS, delivered, interview, seal, words, words_in
from timecapsule.language.languages import NAMES
from timecapsule.messages import catalogues, dates
from timecapsule.messages.language import load_language
from timecapsule.messages.wording import Text
from timecapsule.render.menu import chat_scope
from timecapsule_cli.harness.telegram.refusals import Refusal

CODE = TRANSLATED[0]
OWN_NAME, ENGLISH_NAME = NAMES[CODE]

pytestmark = pytest.mark.usefixtures("pseudo_language")


def menu(bot, **which):
    return [line["description"] for line in bot.telegram.profile.get_commands(which)]


@pytest.mark.parametrize(
    ("tag", "begins"),
    [(CODE, "⟦HELLO"), (f"{CODE.upper()}-xx", "⟦HELLO"), ("zh-hans", "Hello"), ("", "Hello")],
)
def test_a_new_person_starts_in_their_apps_language(bot, tag, begins):
    bot.app_language = tag
    [welcome] = bot.person().say("/start")
    assert welcome.text.startswith(begins)


def test_a_stranger_is_turned_away_in_their_apps_language(deploy):
    bot = deploy(Access="invite")
    bot.app_language = CODE
    assert bot.person().say("/start").text.startswith("⟦SORRY, THIS TIME CAPSULE IS PRIVATE")


@pytest.mark.parametrize("name", [CODE, OWN_NAME, ENGLISH_NAME.upper()])
def test_a_choice_changes_replies_deliveries_and_the_menu(bot, person, name):
    seal(person, "hello")
    assert person.say(f"/language {name}").text.startswith("⟦")
    assert menu(bot, scope=chat_scope(person.id))[0].startswith("⟦")
    letter = delivered(bot, person, JUNE)
    assert "⟦📬 A LETTER" in letter and "hello" in letter


@pytest.mark.parametrize("request_", ["/language", "/language Klingon", "change language", "speak Italian"])
def test_without_a_known_name_all_are_offered(person, request_):
    assert person.say(request_).buttons == [own for own, _ in NAMES.values()]
    assert person.press(OWN_NAME).text.startswith("⟦")


def test_plain_words_only_offer_the_change(person):
    assert person.say(f"speak {ENGLISH_NAME}").buttons == [OWN_NAME]
    assert person.say("/now").text.startswith("It's")


def test_someone_who_joined_earlier_is_offered_their_apps_language_once(person):
    person.say("/capsule")
    person.account.user["language_code"] = CODE
    assert "⟦" not in person.say("in the middle of a draft")
    paused, offer = person.say("/pause")
    assert paused.text.startswith("Paused") and offer.text.startswith("⟦I CAN SPEAK")
    assert list(offer.buttons) == [OWN_NAME, "English"]
    assert "⟦" not in person.say("/now")


@pytest.mark.usefixtures("quick_commands")
def test_a_choice_of_english_survives_a_move_and_a_restore(bot, deploy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot.app_language = CODE
    old, new = bot.person(), bot.person()
    old.say("/language en")
    seal(old, "hello")
    assert "⟦" in new.say("/start")
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    assert "⟦" not in new.say("/now")

    timecapsule("backup", "all.backup", on=bot).succeeded()
    other = deploy()
    other.app_language = CODE
    again = other.person(user_id=new.id)
    assert "⟦" in again.say("/start")
    timecapsule("restore", "all.backup", on=other).succeeded()
    assert "⟦" not in again.say("/now")


def test_forgetting_is_confirmed_in_their_language_and_takes_their_menu_along(bot, person):
    person.say(f"/language {CODE}")
    person.say("/forgetme")
    assert person.say("forget me").text.startswith("⟦I'VE FORGOTTEN YOU")
    assert menu(bot, scope=chat_scope(person.id)) == []


def test_a_change_in_the_middle_of_a_delivery_loses_nothing_and_keeps_the_questions(bot, person):
    answers = [words(f"a{number}x", 200) for number in range(10)]
    interview(person, answers)
    person.unread()
    bot.telegram.refuse(
        "sendMessage",
        Refusal(500, "Internal Server Error"),
        when=lambda sent: "a7x0" in sent["text"],
        times=1,
    )
    begun = delivered(bot, person, NEXT_YEAR)
    assert "a0x0" in begun and "a9x199" not in begun
    person.say(f"/language {CODE}")
    rest = delivered(bot, person, "2027-12-26 12:00")
    assert "⟦YOU SAID:⟧" in rest and QUESTIONS[9] in rest
    assert [words_in(f"{begun.text} {rest.text}", f"a{number}x") for number in range(10)] == answers


def test_interviews_in_two_languages_line_up(bot, person):
    interview(person, ["tea", *["/skip"] * 9])
    bot.run(NEXT_YEAR)
    person.say(f"/language {CODE}")
    interview(person, ["coffee", *["/skip"] * 9])
    bot.run("2028-12-25 20:00")
    person.unread()
    compared = person.say("/compare 1")
    assert "tea" in compared and "coffee" in compared


@pytest.mark.usefixtures("quick_commands")
def test_setup_registers_every_language_and_the_doctor_checks_them(bot, person, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    person.say(f"/language {CODE}")
    profile = bot.telegram.profile
    profile.menus.clear()
    timecapsule("setup", on=bot).succeeded()
    assert menu(bot, language_code=CODE) == menu(bot, scope=chat_scope(person.id)) != menu(bot)
    assert profile.descriptions.keys() == profile.short_descriptions.keys() == {"", *TRANSLATED}
    assert "out of date" not in timecapsule("doctor", on=bot)
    profile.descriptions[CODE] = "old"
    assert f"out of date in {ENGLISH_NAME}." in timecapsule("doctor", on=bot)


def test_a_stale_catalogue_is_never_used():
    with catalogues.source_of(CODE).open("a") as source:
        source.write("# Changed.\n")
    with pytest.raises(catalogues.NotCompiled, match="make catalogues"):
        load_language(CODE)


def test_a_translation_sets_grammatical_forms_the_first_of_a_month_and_numbers(translate):
    table = {
        "Tuesday": "Di|on=am Dienstag",
        "1": "1er",
        ",": ".",
        ".": ",",
        "Today is {day}.": "{day:on}; {day}",
    }
    translate(TRANSLATED[1], lambda english: table.get(english, english))
    plain = load_language(TRANSLATED[1]).plain
    today = Text("Today is {day}.")(day=dates.weekday_text(date(2027, 6, 1)))
    assert plain(today) == "am Dienstag, 1er June 2027; Di, 1er June 2027"
    assert plain(Text("{number} MB")(number=1234.5)) == "1.234,5 MB"
