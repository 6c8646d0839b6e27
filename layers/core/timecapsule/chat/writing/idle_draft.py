"""A draft that silence has stopped listening, when its writer comes back and goes on as if it had not."""

from timecapsule.chat.destinations import DraftAside, DraftDate, DraftLine
from timecapsule.chat.router_drafts import in_draft
from timecapsule.chat.sharing import naming
from timecapsule.chat.situation import Situation
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, sealing
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.reply import Tap
from timecapsule.language.date_phrase import possible_dates
from timecapsule.language.requests.asides import Aside
from timecapsule.messages import writing as says
from timecapsule.messages.wording import Wording, sentences
from timecapsule.render.replies import Choice, Rows, button, rows
from timecapsule.telegram.updates import Message


def find(turn: Turn) -> Capsule | None:
    draft = turn.records.capsule(turn.conversation.listening)
    return draft if draft and draft.is_draft and not draft.is_empty else None


def offer_if_about(turn: Turn, message: Message, draft: Capsule, keeping: Rows) -> bool:
    """Otherwise "send it on 1 June" would be sealed as a letter of its own, and the draft left behind."""
    request = in_draft(Situation(turn.person, known=turn.known), draft, message)
    is_about_the_bot = isinstance(request, DraftAside) and request.aside is Aside.ABOUT_THE_BOT
    if isinstance(request, DraftLine) or is_about_the_bot:
        return False
    dates = possible_dates(request.when) if isinstance(request, DraftDate) else ()
    if dates:
        days = sealing.date_buttons(turn, dates, Tap.SEAL_DRAFT, draft.id)
        choices = days + rows(open_button(draft.id)) + drafts.own_words_button(message, draft)
    else:
        choices = rows(open_button(draft.id), add_button(message, draft)) + keeping
    question = says.DATE_FOR_DRAFT if dates else None
    turn.say(sentences(reminder(turn, draft), question), choices, reply_to=message.id)
    return True


def reminder(turn: Turn, draft: Capsule) -> Wording:
    return sentences(says.DRAFT_NOT_SEALED, naming.whose(turn, draft) if draft.to_name else None)


def open_button(draft_id: str) -> Choice:
    return button(says.OPEN_THE_DRAFT, Tap.RESUME, draft_id)


def add_button(message: Message, draft: Capsule) -> Choice:
    return button(says.ADD_TO_DRAFT, Tap.JOIN_STRAY, message.key, draft.id)
