"""A guest's welcome, the book, the card, /help and /forgetme, with the real catalogues."""

import pytest

from scripts.messages import TRANSLATED
from scripts.translator_notes import quoted_phrases
from tests.chat.test_remembering import export
from tests.others.story import code_in, write
from timecapsule.messages import guide, managing, others
from timecapsule.messages.language import load_language
from timecapsule_cli.harness.stack import INVITE_CODE


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_book_and_the_card_name_their_language(bot, code):
    bot.app_language = code
    writer = bot.person("Mira")
    writer.say("capsule: hello | deliver to Lena tomorrow")
    [card] = writer.press(load_language(code).plain(others.CARD))
    writer.say("diary: hello")
    for page in (card.file.data, export(bot, writer)[1]["book.html"]):
        assert f'<html lang="{code}">' in page.decode()


def test_a_date_in_the_book_keeps_its_preposition(bot):
    """The book sets a date in an element of its own, which takes no grammatical form."""
    bot.app_language = "pt"
    person = bot.person()
    person.say("diário: olá")
    assert "Reunido em <time" in export(bot, person)[1]["book.html"].decode()


def test_a_guest_starts_in_their_apps_language_and_the_writer_keeps_theirs(deploy):
    bot = deploy(Access="invite")
    writer = bot.person("Mira")
    writer.say(f"/start {INVITE_CODE}")
    code = code_in(write(writer))
    bot.app_language = "uk"
    guest = bot.person("Lena")
    assert "Тут на тебе чекають листи" in guest.say(f"/start {code}")
    assert guest.say("/help").text == load_language("uk").plain(others.GUEST)
    bot.run_requested()
    assert "Lena has opened your link" in writer.unread()


@pytest.mark.parametrize("code", TRANSLATED)
def test_forgetting_is_confirmed_with_the_words_that_it_asks_for(bot, code):
    bot.app_language = code
    person = bot.person()
    person.say("capsule: hello | in 6 months")
    [asked_for] = quoted_phrases(person.say("/forgetme").text)
    assert asked_for != "forget me"
    assert person.say(asked_for).text == load_language(code).plain(managing.FORGOTTEN)


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_city_that_help_suggests_is_known(bot, code):
    bot.app_language = code
    person = bot.person()
    [topic] = (text for _, text in guide.TOPICS.values() if "Lisbon" in text.english)
    suggested = quoted_phrases(load_language(code).plain(topic))[0]
    assert "Europe/Lisbon" in person.say(suggested).buttons[0]
