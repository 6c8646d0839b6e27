"""The evening's answer, and what is asked of the bot instead of it or just after an entry."""

from timecapsule.chat import plain_words, suggestions
from timecapsule.chat.destinations import DiaryEntry, EntryCorrection, EveningRequest
from timecapsule.chat.managing import deleting
from timecapsule.chat.refusal import Stale
from timecapsule.chat.remembering import daily, diary, entry_days
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import undecided
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.memories import Entry
from timecapsule.domain.reply import Tap
from timecapsule.language.requests import Intent, Meaning
from timecapsule.language.requests.asides import Correction, EveningAside
from timecapsule.messages import diary as says
from timecapsule.messages.general import OFFER_ZONE
from timecapsule.messages.managing import USE_ZONE
from timecapsule.messages.wording import sentences
from timecapsule.messages.writing import ADD_TO_DIARY, I_WAS_TALKING_TO_YOU, TAP_ONE
from timecapsule.render.replies import button, command_button, rows
from timecapsule.storage.diary import entry_with_id
from timecapsule.telegram.updates import Message

# They may write on without a tap, and those words must not be left readable as the answer.
_BEFORE_A_LETTER = frozenset({"write", "write_to", "postscript"})


def take_answer(turn: Turn, message: Message, answer: DiaryEntry) -> None:
    """No rule has found a request in it, but the examples may."""
    may_be_a_request = not answer.place and suggestions.is_a_request(turn, message, loosely=True)
    if may_be_a_request and suggestions.is_a_request(turn, message):
        undecided.offer(turn, message)
        if _BEFORE_A_LETTER.intersection(suggestions.names_for(turn, message, loosely=True)):
            turn.conversation = turn.conversation.heard_letter_words(turn.at)
        return
    diary.save(turn, message, answer)
    if answer.place:
        _offer_zone(turn, answer.place)
    elif may_be_a_request:
        turn.add_button(button(I_WAS_TALKING_TO_YOU, Tap.NO_ENTRY_MEANT, message.key), message.id)


def press_no_entry_meant(turn: Turn, key: str) -> None:
    """Words that were in doubt leave the diary, and get the buttons for what they may ask."""
    message = turn.pressed_about
    entry = turn.records.entry_holding(key) if message and message.key == key else None
    if not (message and entry and entry.has_content_of(key)):
        raise Stale
    diary.take_out(turn, key)
    if turn.conversation.evening_entry(message.sent_at) == key:
        turn.conversation = turn.conversation.daily_unanswered()
    nearest = suggestions.buttons_named(turn, message, suggestions.names_for(turn, message, loosely=True))
    put_back = rows(button(ADD_TO_DIARY, Tap.DIARY_STRAY, key))
    turn.say(sentences(says.TAKEN_OUT, TAP_ONE if nearest else None), nearest + put_back, reply_to=message.id)


def take_request(turn: Turn, message: Message, request: EveningRequest) -> None:
    aside, entry = request.aside, request.entry
    if aside is EveningAside.ASK_AT:
        plain_words.act_on(turn, message, Intent(Meaning.DAILY, request.argument))
    elif aside is EveningAside.SKIP:
        daily.skip(turn)
    elif entry and aside is EveningAside.DELETE:
        deleting.delete(turn, entry.id)
    elif entry and aside is EveningAside.TAKE_BACK:
        sent = [key for key in entry.texts() if entry.has_content_of(key)] or [entry.message]
        is_by_reply = message.reply_to is not None and message.reply_to.key in sent
        meant = message.reply_to.key if message.reply_to and is_by_reply else sent[-1]
        is_album = message.reply_to.album if message.reply_to and is_by_reply else _ends_an_album(entry, sent)
        out = diary.take_out_button(entry, meant, is_album=bool(is_album))
        turn.say(says.TAKE_OUT_THAT if is_by_reply else says.TAKE_OUT_THE_LAST, rows(out))
    else:
        undecided.offer(turn, message)


def take_correction(turn: Turn, message: Message, said: EntryCorrection) -> None:
    entry = entry_with_id(turn.services.table, turn.person, said.entry_id)
    if entry is None:
        undecided.offer(turn, message)
    elif said.correction is Correction.DAY:
        entry_days.press_change(turn, entry.message)
    else:
        turn.say(says.HOW_TO_CORRECT, rows(button(says.CHANGE_DAY, Tap.CHANGE_DAY, entry.message)))
    turn.add_button(button(ADD_TO_DIARY, Tap.DIARY_STRAY, message.key), message.id)


def _ends_an_album(entry: Entry, sent: list[str]) -> bool:
    """An album's messages are numbered in a row, while a reply comes between files sent one by one."""
    ids = [message_id_of(key) for key in sent[-2:] if entry.files_of(key)]
    return len(ids) == 2 and ids[1] - ids[0] == 1


def _offer_zone(turn: Turn, place: str) -> None:
    """Only if the place is known, and in another zone."""
    from timecapsule.language.places import find_zones  # Large, and seldom needed.

    zones = find_zones(place)
    if zones and turn.settings.zone not in zones:
        choices = (command_button(USE_ZONE(zone=zone), "timezone", zone) for zone in zones)
        turn.say(OFFER_ZONE(zone=turn.settings.zone), rows(*choices, width=1))
