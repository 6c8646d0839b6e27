"""Buttons for a question or a request that no rule understands. `plain_words.press_request` acts on them."""

from timecapsule.chat.reading import is_only_words
from timecapsule.chat.turn import Turn
from timecapsule.domain.reply import Tap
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
    return rows(*(button(labels[name], Tap.REQUEST, name) for name in names), width=1)
