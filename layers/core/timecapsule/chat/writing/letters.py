"""Beginning a letter, and adding to one that has only just been sealed."""

from timecapsule.chat.destinations import Arrival, LateLine, NewLetter
from timecapsule.chat.sharing import addressing
from timecapsule.chat.situation import if_listening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, pieces, sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.reply import Tap
from timecapsule.language.clause import Letter
from timecapsule.language.names import WRITER
from timecapsule.messages import writing as says
from timecapsule.messages.dates import due_text
from timecapsule.messages.others import DRAFT_MAY_BE_ANOTHERS
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message


def begin(turn: Turn, message: Message, new: NewLetter) -> None:
    """With a good date it is sealed at once; without one it is a draft of its own."""
    letter, related = new.letter, new.related
    due = letter.due if message.files or related or not letter.text.is_blank else None
    capsule = _opened_for_it(turn, letter) or drafts.blank_draft(turn, check_limit=due is None)
    if new.entry:
        from timecapsule.chat.remembering import diary

        others = list(diary.other_messages(new.entry, message))
        for other in others:
            capsule = pieces.keep(turn, capsule, other, Letter(other.text))
        diary.remove_messages(turn, new.entry, [message.key, *(other.key for other in others)])
    if new.may_be_partial:
        turn.say(says.ONE_PART_ONLY)
    if related:
        capsule = pieces.move(turn, related, capsule)
    capsule = pieces.keep(turn, capsule, message, letter)
    may_be_anothers = not capsule.to_name and addressing.may_be_anothers(
        message, letter, turn.settings.language
    )
    if due and not capsule.is_empty:
        sealing.seal_letter(turn, capsule, due, may_be_anothers=may_be_anothers)
    else:
        if may_be_anothers:
            turn.conversation = turn.conversation.may_be_for_another(capsule.id)
        lead = DRAFT_MAY_BE_ANOTHERS if may_be_anothers else says.KEPT_AS_DRAFT
        drafts.ask_date(turn, turn.listen_to(capsule), lead, letter.when, named=letter.recipient)
    if related and related.holder.kind is Kind.INTERVIEW:
        from timecapsule.chat.writing import interview

        interview.take_back_album(turn, related.holder.id, related.pieces[0])


def _opened_for_it(turn: Turn, letter: Letter) -> Capsule | None:
    """Someone who has just opened an invitation may begin with "capsule:" all the same."""
    draft = if_listening(turn.records.capsule(turn.conversation.listening), turn.at)
    return draft if draft and draft.invitation and draft.is_empty and letter.recipient is None else None


def add_late(turn: Turn, message: Message, late: LateLine) -> None:
    """A letter's last date clause is the one that counts, even if it comes just after the sealing."""
    capsule, letter = late.capsule, late.letter
    is_in_time = capsule.may_come_sooner(turn.at)
    takes_back = is_in_time and letter.recipient == WRITER
    if not (is_in_time and letter.due) and not (takes_back and letter.when is None):
        letter = Letter(letter.text + (letter.clause or ""), recipient=WRITER if takes_back else None)
    capsule = pieces.keep(turn, capsule, message, letter, continues_paste=late.arrival is Arrival.WITH_PASTE)
    if late.arrival is Arrival.OVERTAKEN:
        turn.say(says.JOINED_LATE)
    if letter.recipient or letter.due not in (None, capsule.due):
        capsule = lifecycle.change_date(capsule, letter.due, turn.settings.tz) if letter.due else capsule
        if letter.recipient:
            sealing.readdress(turn, capsule)
        else:
            sealing.confirm(turn, turn.save(capsule))
        return
    turn.save(capsule)
    if capsule.due and late.arrival is Arrival.WITH_PASTE:
        # Telegram may have cut the paste in the middle of its date.
        change = button(says.CHANGE_DATE, Tap.CHANGE_DATE, capsule.id)
        turn.say(says.JOINED_PASTE(due=due_text(capsule.due, turn.settings.tz)), rows(change))
