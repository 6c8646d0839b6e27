"""Every button, by its verb. Its data may be stale, repeated or forged, so each handler checks it anew."""

from collections.abc import Callable
from functools import partial

from timecapsule.chat import date_picker, plain_words, writing_prompts
from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.day import calendars, leaving, work
from timecapsule.chat.managing import (
    absence,
    deleting,
    hours,
    keeping,
    knocking,
    labels,
    listing,
    questions,
    redate,
    repeats,
    zones,
)
from timecapsule.chat.refusal import Stale
from timecapsule.chat.remembering import daily, diary, entry_days, evening, importing, recall
from timecapsule.chat.sharing import (
    addressing,
    birthdays,
    invited,
    inviting,
    joining,
    merging,
    people,
    relatives,
)
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, interview, postscripts, revising, undecided, unfinished
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages.general import KEPT

# The commands that a button may run. They change nothing, ask first, or are undone by one more message.
_TAPPABLE = {
    *("help", "interview", "list", "postpone", "delete", "opened", "open", "compare", "timezone", "hour"),
    *("quiet", "away", "knock", "language", "birthday", "questions", "work", "daily", "calendar"),
    *("settings", "export", "people", "together", "diary", "recall", "onthisday", "import", "leave", "book"),
}


def press(turn: Turn, data: str) -> None:
    verb, _, rest = data.partition(" ")
    if verb not in _BUTTONS:
        raise Stale
    handler, count = _BUTTONS[verb]
    arguments = rest.split(" ", count - 1) if count else []
    if len(arguments) != count:
        raise Stale
    handler(turn, *arguments)


def _command(turn: Turn, name: str, argument: str) -> None:
    if name not in _TAPPABLE:
        raise Stale
    COMMANDS[name](turn, RichText(argument))


def _pick_date(turn: Turn, chosen: str, span: str, target: str) -> None:
    if data := date_picker.press(turn, chosen, span, target):
        press(turn, data)


# Each with the number of arguments that it takes.
_BUTTONS: dict[str, tuple[Callable[..., None], int]] = {
    Tap.COMMAND: (_command, 2),
    Tap.SEAL_STRAY: (undecided.press_seal, 1),
    Tap.SEAL_AS_INSTRUCTED: (partial(undecided.press_seal, as_instructed=True), 1),
    Tap.SEAL_HELD: (partial(undecided.press_seal, was_held=True), 1),
    Tap.DIARY_STRAY: (undecided.press_diary, 1),
    Tap.JOIN_STRAY: (undecided.press_join, 2),
    Tap.SEAL_DRAFT: (drafts.press_seal, 2),
    Tap.SEAL_ON_LINE: (drafts.press_seal_on_line, 3),
    Tap.TAKE_OUT: (revising.press_take_out, 2),
    Tap.TAKE_OUT_SURELY: (partial(revising.press_take_out, surely=True), 2),
    Tap.TAKE_OUT_WHICH: (revising.press_which, 1),
    Tap.NO_ENTRY_MEANT: (evening.press_no_entry_meant, 1),
    Tap.FOR_THE_BOT: (revising.press_for_the_bot, 2),
    Tap.NO_READER_MEANT: (revising.press_no_reader_meant, 4),
    Tap.SHOW_DRAFT: (revising.press_show, 1),
    Tap.PICK_DATE: (_pick_date, 3),
    Tap.WRITE_BACK_STRAY: (undecided.press_diary, 2),
    Tap.OUT_OF_ENTRY: (diary.press_take_out, 3),
    Tap.NEW_DRAFT: (drafts.open_new, 0),
    Tap.DISCARD: (unfinished.press_discard, 1),
    Tap.DISCARD_SURELY: (unfinished.press_discard_surely, 2),
    Tap.PAUSE: (unfinished.press_pause, 1),
    Tap.RESUME: (unfinished.press_resume, 1),
    Tap.ADD_MORE: (partial(interview.press_again, replacing=False), 3),
    Tap.REDO: (partial(interview.press_again, replacing=True), 3),
    Tap.SKIP: (interview.press_skip, 2),
    Tap.VIEW: (listing.press_view, 1),
    Tap.CHANGE_DATE: (redate.press_change, 1),
    Tap.MOVE: (partial(redate.press_date, way=Tap.MOVE), 2),
    Tap.POSTPONE: (partial(redate.press_date, way=Tap.POSTPONE), 2),
    Tap.DELETE_SURELY: (deleting.press_delete, 2),
    Tap.KEEP: (lambda turn: turn.say(KEPT), 0),
    Tap.SEAL_STRAY_FOR: (undecided.press_seal_for, 2),
    Tap.LABEL: (labels.press_name, 1),
    Tap.UNLABEL: (labels.press_remove, 1),
    Tap.POSTSCRIPT: (postscripts.press_add, 1),
    Tap.WRITE_BACK: (diary.press_write_back, 1),
    Tap.SEND_AGAIN: (repeats.press_again, 1),
    Tap.SEND_AGAIN_ON: (repeats.press_date, 2),
    Tap.STOP_REPEATING: (repeats.press_stop, 1),
    Tap.OPEN: (knocking.press_open, 1),
    Tap.NOT_TODAY: (knocking.press_not_today, 1),
    Tap.KNOCK_AGAIN: (knocking.press_knock_again, 2),
    Tap.AWAY: (absence.press_away, 2),
    Tap.REMOVE_QUESTION: (questions.press_remove, 1),
    Tap.ZONES_AT: (zones.press_clock, 1),
    Tap.ASK_LOCATION: (zones.press_location, 0),
    Tap.PICK_HOURS: (hours.press_pick, 2),
    Tap.WORK_DAYS: (work.press_days, 1),
    Tap.FORGET_TRIPS: (calendars.press_forget_trips, 0),
    Tap.WRITE_TO_SOMEONE: (relatives.press_write_to_someone, 0),
    Tap.FOR_RELATIVE: (relatives.press_relative, 2),
    Tap.ADDRESS: (addressing.press_someone_else, 1),
    Tap.FOR_RECIPIENT: (addressing.press_recipient, 2),
    Tap.FOR_NAME: (addressing.press_name, 3),
    Tap.RECIPIENT: (people.press_view, 1),
    Tap.CARD: (people.press_card, 1),
    Tap.NEW_LINK: (people.press_new_link, 1),
    Tap.NEW_LINK_SURELY: (people.press_new_link_surely, 2),
    Tap.REMOVE_RECIPIENT: (people.press_remove, 1),
    Tap.RIGHT_PERSON: (people.press_yes, 2),
    Tap.WRONG_PERSON: (people.press_no, 2),
    Tap.SIGNATURE: (people.press_signature, 0),
    Tap.SIGNATURE_FOR: (people.press_signature_for, 1),
    Tap.STOP_LETTERS: (joining.press_stop, 1),
    Tap.STOP_LETTERS_SURELY: (joining.press_stop_surely, 1),
    Tap.SOMEONE_NEW: (addressing.press_someone_new, 2),
    Tap.SEAL_AS_SAID: (addressing.press_seal_as_said, 1),
    Tap.LINK: (people.press_link, 1),
    Tap.WRITE_TO: (addressing.press_write_to, 1),
    Tap.RENAME: (merging.press_rename, 1),
    Tap.MERGE: (merging.press_merge, 1),
    Tap.MERGE_WITH: (merging.press_merge_with, 2),
    Tap.MERGE_SURELY: (merging.press_merge_surely, 2),
    Tap.THEIR_BIRTHDAY: (birthdays.press_ask, 1),
    Tap.THEIR_BIRTHDAY_IS: (birthdays.press_birthday, 2),
    Tap.KEEP_BIRTHDAY: (birthdays.press_keep, 2),
    Tap.REMIND_YEARLY: (birthdays.press_remind, 2),
    Tap.NOT_ME: (joining.press_not_me, 1),
    Tap.WRITERS: (joining.press_writers, 1),
    Tap.STOP_WRITER: (joining.press_stop_writer, 1),
    Tap.STOP_WRITER_SURELY: (joining.press_stop_writer_surely, 1),
    Tap.INVITE: (inviting.press_invite, 2),
    Tap.INVITE_FOR: (inviting.press_for, 2),
    Tap.INVITATION: (inviting.press_view, 2),
    Tap.OPEN_INVITATION: (inviting.press_open, 1),
    Tap.CLOSE_INVITATION: (inviting.press_close, 1),
    Tap.CUT_OFF: (inviting.press_remove, 2),
    Tap.CUT_OFF_SURELY: (inviting.press_remove_surely, 2),
    Tap.WRITE_UNDER: (invited.press_write, 1),
    Tap.CHANGE_DAY: (entry_days.press_change, 1),
    Tap.ENTRY_DAY: (entry_days.press_day, 2),
    Tap.STOP_DAILY: (daily.stop, 0),
    Tap.AS_SAID: (plain_words.press_as_said, 2),
    Tap.REQUEST: (plain_words.press_request, 1),
    Tap.PROMPT: (writing_prompts.press_another, 1),
    Tap.ADD_TO_CALENDAR: (calendars.press_add, 0),
    Tap.TRIP_LENGTH: (leaving.press_length, 2),
    Tap.OTHER_START: (leaving.press_other_start, 1),
    Tap.PLACE: (leaving.press_place, 3),
    Tap.SAVE_HOME: (leaving.press_save_home, 1),
    Tap.REMIND_TO_LEAVE: (leaving.press_remind, 2),
    Tap.IMPORT: (importing.press_import, 1),
    Tap.IMPORT_WORDLESS: (partial(importing.press_import, with_wordless=True), 1),
    Tap.IMPORT_ORDER: (importing.press_order, 1),
    Tap.UNDO_IMPORT: (importing.press_undo, 1),
    Tap.MORE: (recall.press_more, 1),
    Tap.CLOSEST: (partial(recall.press_more, closest=True), 1),
    Tap.READ: (recall.press_read, 1),
    Tap.KEEPSAKE: (keeping.keepsake, 1),
    Tap.STOP_KEEPING: (keeping.press_stop, 0),
    Tap.STOP_KEEPING_SURELY: (keeping.press_stop_surely, 0),
}
