"""Nothing is confirmed as sealed, or taken out of the chat, while its key is known to be missing."""

import pyrage
import pytest

from tests.steps import JUNE, delivered, seal, stored

REFUSAL = "the key that opens letters is missing"


def lose_key(bot, replacement=None):
    key = bot.stack.stored_secrets()["seal-private-key"]
    bot.stack.set_secret("seal-private-key", replacement)
    bot.run()
    return key


@pytest.mark.parametrize("replacement", [None, str(pyrage.x25519.Identity.generate())], ids=["gone", "wrong"])
def test_a_letter_is_refused_and_stays_in_the_chat_until_the_key_is_back(bot, person, replacement):
    key = lose_key(bot, replacement)
    assert REFUSAL in person.say("capsule: quince | deliver in 6 months")
    assert "quince" in person.chat and not stored(bot, "PIECE#")
    assert "Saved" in person.say("diary: words need no key")
    bot.stack.set_secret("seal-private-key", key)
    bot.run()
    seal(person, "medlar")
    assert "medlar" in delivered(bot, person, JUNE)


def test_nor_is_a_draft_an_answer_or_a_file_sealed(bot, person):
    person.say("capsule: quince")
    lose_key(bot)
    assert REFUSAL in person.press("1 year")
    assert REFUSAL in person.attach("photo", b"lake", "diary: the lake")
    person.say("interview me")
    assert REFUSAL in person.say("my first answer")
    bot.run("2026-12-26 13:00")
    assert "quince" in person.chat and "my first answer" in person.chat
    assert not bot.objects()
