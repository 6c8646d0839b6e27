"""Answers what people ask before they trust the bot with a letter."""

from timecapsule.chat.managing import keeping
from timecapsule.chat.turn import Turn
from timecapsule.domain.keepsakes import EVERYTHING
from timecapsule.domain.reply import Tap
from timecapsule.language.requests import Meaning
from timecapsule.messages import trust as says
from timecapsule.messages.keepers import KEEP_A_COPY, MAKING_KEEPSAKE, NOTHING_TO_KEEP
from timecapsule.messages.wording import paragraphs
from timecapsule.render.replies import Choice, button, rows

QUESTION_FOR = {
    Meaning.PRIVACY: "readers",
    Meaning.IF_BOT_ENDS: "disappears",
    Meaning.IF_I_DIE: "death",
    Meaning.IF_LINK_UNOPENED: "link",
    Meaning.IF_ACCOUNT_CHANGES: "account",
    Meaning.COST: "cost",
    Meaning.EMAIL: "email",
    Meaning.CHANGE_SEALED: "early",
}
_MORE = button(says.OTHER_QUESTIONS, Tap.REQUEST, "trust")


def help_button() -> Choice:
    return button(says.CAN_I_TRUST_IT, Tap.REQUEST, "trust")


def list_questions(turn: Turn) -> None:
    questions = (button(label, Tap.REQUEST, name) for name, label in says.QUESTIONS.items())
    turn.say(says.WHICH_QUESTION, rows(*questions, width=1))


def answer(turn: Turn, name: str) -> None:
    text = says.ANSWERS[name](id=str(turn.person.id))
    if name != "disappears":
        turn.say(text, rows(_MORE))
    elif not keeping.has_something_to_keep(turn):
        turn.say(paragraphs(text, NOTHING_TO_KEEP), rows(_MORE))
    elif turn.message:  # Someone who asks gets the keepsake. Someone who is only browsing is offered it.
        keeping.order_keepsake(turn, EVERYTHING)
        turn.say(paragraphs(text, MAKING_KEEPSAKE), rows(_MORE))
    else:
        turn.say(text, rows(button(KEEP_A_COPY, Tap.KEEPSAKE, EVERYTHING), _MORE))
