"""The person's own interview questions."""

from dataclasses import replace

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.interview import QUESTION_COUNT
from timecapsule.domain.limits import OWN_QUESTIONS, QUESTION_CHARACTERS
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, on_one_line
from timecapsule.messages import managing as says
from timecapsule.messages.contents import QUESTIONS
from timecapsule.messages.delivery import NUMBERED_QUESTION
from timecapsule.messages.wording import in_style, lines, paragraphs
from timecapsule.render.questions import key_of, line_up
from timecapsule.render.replies import button, command_button, rows


def questions_command(turn: Turn, argument: str) -> None:
    verb, question = [*argument.split(maxsplit=1), "", ""][:2]
    if verb.casefold().rstrip(":") == "add":
        add(turn, question)
    else:
        _show(turn)


def add(turn: Turn, typed: str) -> None:
    own, question = turn.settings.questions, on_one_line(typed)
    if len(own) >= OWN_QUESTIONS:
        raise Refusal(says.TOO_MANY_QUESTIONS(count=OWN_QUESTIONS))
    if RichText(question).is_blank:
        turn.expect(Awaited.OWN_QUESTION)
        turn.say(says.WHAT_QUESTION)
    elif len(question) > QUESTION_CHARACTERS:
        turn.expect(Awaited.OWN_QUESTION)
        turn.say(says.QUESTION_TOO_LONG(length=len(question), limit=QUESTION_CHARACTERS))
    elif key_of(question) in map(key_of, (*map(turn.language.plain, QUESTIONS), *own)):
        turn.say(says.QUESTION_KNOWN)
    else:
        turn.change_settings(replace(turn.settings, questions=(*own, question)))
        turn.say(says.QUESTION_ADDED(number=QUESTION_COUNT + len(own) + 1))


def press_remove(turn: Turn, key: str) -> None:
    kept = tuple(question for question in turn.settings.questions if key_of(question) != key)
    if kept == turn.settings.questions:
        raise Stale
    turn.change_settings(replace(turn.settings, questions=kept))
    turn.say(says.QUESTION_REMOVED)


def _show(turn: Turn) -> None:
    questions, room = line_up((), turn.settings.questions), OWN_QUESTIONS - len(turn.settings.questions)
    text = paragraphs(
        says.QUESTIONS_INTRO,
        lines(*(NUMBERED_QUESTION(number=each.number, question=each.words) for each in questions)),
        says.ADD_YOUR_OWN(count=room, example=in_style("code", says.QUESTION_EXAMPLE)) if room > 0 else None,
    )
    buttons = [
        button(says.REMOVE_QUESTION(number=each.number), Tap.REMOVE_QUESTION, each.key)
        for each in questions[QUESTION_COUNT:]
    ]
    buttons += [command_button(says.ADD_A_QUESTION, "questions", "add")] if room > 0 else []
    turn.say(text, rows(*buttons, width=2))
