"""Buttons for a question or a request that no rule understands. `plain_words.press_request` acts on them."""

from timecapsule.chat.reading import is_only_words
from timecapsule.chat.turn import Turn
from timecapsule.domain.reply import Tap
from timecapsule.language.requests import Shape, shape_of
from timecapsule.render.replies import Rows, button, rows
from timecapsule.telegram.updates import Message


def buttons_for(turn: Turn, message: Message) -> Rows:
    if not is_only_words(message):
        return ()
    # Kept out of every other message's cold start.
    from timecapsule.embedding.nearest import suggest
    from timecapsule.messages.suggestions import LABELS
    from timecapsule.messages.trust import QUESTIONS

    labels, names = LABELS | QUESTIONS, suggest(message.text.text, turn.settings.language)
    choices = [button(labels[name], Tap.REQUEST, name) for name in names]
    if "recall" not in names and _is_about_the_diary(turn, message.text.text):
        choices = [button(labels["recall"], Tap.REQUEST, "search"), *choices[:1]]
    return rows(*choices, width=1)


def _is_about_the_diary(turn: Turn, text: str) -> bool:
    """A question such as "who is Anika?", if the diary has its words."""
    if not text.rstrip().endswith("?") or shape_of(text, turn.settings.language) is not Shape.ASKING:
        return False
    from timecapsule.chat.remembering.answering import has_an_answer

    return has_an_answer(turn, text)
