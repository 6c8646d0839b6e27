"""Tells talk about a draft from a line of it, by the words that a message is made of and not by their order.

A message is for the bot when it has the cues of one kind of aside, has nothing that speaks to a reader, and
its other words are all ones that people use about a draft. So "could you just delete that last bit" is for
the bot, and "delete that last photo of the wedding cake" names something in the world and is a line.
"""

from typing import NamedTuple

from timecapsule.language.requests.meanings import Aside


class Cues(NamedTuple):
    """One language's patterns, each found anywhere in a message. Any pattern may name one as a phrase.

    Their words, with those of the phrases that they name, are the vocabulary of talk about a draft.
    """

    undoing: str  # Enough by itself: "undo", "wrong chat".
    removing: str  # A verb that is hardly said to a reader: "delete".
    dropping: str  # One that may be: "ignore".
    changing: str
    pointing: str  # What stands for the last message after a verb of removing: "that".
    last_message: str
    earlier_part: str  # "The bit about…", "the first line".
    afterwards: str
    previewing: str  # Enough by itself: "what have I got so far".
    seeing: str
    written: str  # What is to be seen: "the draft".
    readdressing: str  # Enough by itself: "it's not for me".
    addressing: str  # Beside a name: "should go to".
    timing: str  # Beside a date: "have it arrive".
    finishing: str  # Enough by itself: "go ahead and seal it".
    giving_up: str  # Enough by itself: "scrap the whole letter".
    enquiring: str  # The shape of a question or a request.
    machinery: str  # What only the bot has: "draft", "encrypted".
    workings: str  # What is done with a letter: "add a photo", "be delivered".
    asking_how: str  # "Can I", "how do I".
    handling: str  # Single words of that kind, which tell only in such a question: "send", "date".
    other_words: str  # The rest of the vocabulary, with spaces between the words.
    # With this, a message is a line whatever else it has. Its words are no part of the vocabulary.
    to_the_reader: str
    third_person: str  # "She", "his": nobody speaks so of the reader to the reader. No part of it either.
    # What the bot would understand, but a reader may be told too: "Will anyone read this?". It joins the
    # letter, even if a pattern or a date rule matches it.
    in_doubt: str


class Sign(NamedTuple):
    aside: Aside
    cues: tuple[str, ...]  # All of these must be found.
    strangers: int = 0  # How many words may be from outside the vocabulary. Surer cues allow more.


# A clause that ends the message, and holds only an order to remove.
_LAST_WORDS = ", <aside_lead>* <ask>? <removing> <pointing>? <courtesy>* $"
_SECOND_THOUGHT = "^ <aside_lead>* (<correction> | <courtesy>)"
# In the order in which they are tried.
SIGNS = (
    Sign(Aside.ABOUT_THE_BOT, ("<enquiring>", "<removing> | <changing> | <undoing>", "<afterwards>")),
    Sign(Aside.CHANGE_EARLIER, ("<removing> | <changing> | <undoing>", "<earlier_part>"), strangers=4),
    Sign(Aside.TAKE_BACK, ("<removing>", "<last_message>"), strangers=2),
    Sign(Aside.START_OVER, ("<giving_up>",)),
    Sign(Aside.TAKE_BACK, ("<undoing>",)),
    Sign(Aside.TAKE_BACK, ("<removing>", "<pointing>")),
    Sign(Aside.TAKE_BACK, (_LAST_WORDS,), strangers=3),
    Sign(
        Aside.TAKE_BACK, (_SECOND_THOUGHT, f"{_LAST_WORDS} | . <removing> $", "<last_message>"), strangers=6
    ),
    Sign(Aside.TAKE_BACK, ("<dropping>", "<last_message>")),
    Sign(Aside.TAKE_BACK, ("^ <aside_lead>+ <dropping> _? <last_message> ,",), strangers=3),
    Sign(Aside.CHANGE_EARLIER, ("<changing>", "<last_message>")),
    Sign(Aside.SHOW, ("<previewing>",)),
    Sign(Aside.SHOW, ("<seeing>", "<written>")),
    Sign(Aside.WHEN, ("<timing>", "<date_core>"), strangers=1),
    Sign(Aside.LETTER_IS_FOR, ("<addressing>",), strangers=3),
    Sign(Aside.SOMEONE_ELSE, ("<readdressing>",)),
    Sign(Aside.ABOUT_THE_BOT, ("<enquiring>", "<machinery>"), strangers=1),
    Sign(Aside.ABOUT_THE_BOT, ("<enquiring>", "<workings>"), strangers=1),
    Sign(Aside.ABOUT_THE_BOT, ("<asking_how>", "<handling>")),
    Sign(Aside.DONE, ("<finishing>",)),
    Sign(Aside.ANY_QUESTION, ("<enquiring>",), strangers=3),
)
_TO_NO_READER = "^ !(_* <to_the_reader>)"
# Too weak to keep a message out of the letter, but enough for the button that takes it out.
WEAK_SIGNS = (
    Sign(Aside.WHEN, ("<handling> | <pointing>", "<number>", "<unit> | <month>", _TO_NO_READER)),
    Sign(Aside.TAKE_BACK, ("<removing>", _TO_NO_READER)),
    Sign(Aside.TAKE_BACK, ("<dropping>", "<pointing>", _TO_NO_READER)),
    Sign(Aside.CHANGE_EARLIER, ("^ <aside_lead>* <ask>? <changing>", _TO_NO_READER)),
    Sign(Aside.SHOW, ("<seeing>", _TO_NO_READER)),
    Sign(Aside.ABOUT_THE_BOT, ("<machinery> | <workings>", _TO_NO_READER)),
    Sign(Aside.ABOUT_THE_BOT, ("<enquiring>", "<handling>")),
)
