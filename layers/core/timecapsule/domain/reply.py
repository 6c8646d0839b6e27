"""What the bot says back, and its record of having heard."""

from datetime import datetime
from enum import StrEnum

from timecapsule.domain.chore import Chore
from timecapsule.domain.richtext import RichText
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

BUTTON_BYTES = 64  # The most data that Telegram lets a button carry.


class Tap(StrEnum):
    """What a button does. Buttons stay in chats for years, so a value is never changed or reused."""

    COMMAND = "do"
    SEAL_STRAY = "take"
    SEAL_HELD = "take+"  # One that may be part of an album or paste.
    DIARY_STRAY = "note"
    JOIN_STRAY = "join"
    SEAL_DRAFT = "seal"
    SEAL_ON_LINE = "line"  # A line of the draft was its date after all.
    TAKE_OUT = "out"
    TAKE_OUT_SURELY = "out!"
    TAKE_OUT_WHICH = "out?"
    FOR_THE_BOT = "bot"  # A line of the draft was said to the bot after all.
    NO_ENTRY_MEANT = "bot+"  # And so was the evening's answer.
    NO_READER_MEANT = "join>"  # What was taken for the draft's reader was a line of it.
    SHOW_DRAFT = "show"
    PICK_DATE = "pick"
    NEW_DRAFT = "new"
    DISCARD = "discard"
    DISCARD_SURELY = "discard!"
    ADD_MORE = "add"
    REDO = "redo"
    SKIP = "skip"
    PAUSE = "pause"
    RESUME = "resume"
    VIEW = "view"
    CHANGE_DATE = "redate"
    MOVE = "move"
    POSTPONE = "later"
    DELETE_SURELY = "delete!"
    KEEP = "keep"
    MORE = "more"
    CLOSEST = "near"
    READ = "read"  # With the ids of what a story quoted, the best first.
    SEAL_AS_INSTRUCTED = "take>"  # For the reader and the day that its own words name.
    SEAL_STRAY_FOR = "for"  # With the date that the message itself names.
    LABEL = "label"
    UNLABEL = "unlabel"
    POSTSCRIPT = "ps"
    WRITE_BACK = "answer"
    WRITE_BACK_STRAY = "answer+"  # With the message under the button.
    OUT_OF_ENTRY = "unnote"
    SEND_AGAIN = "again"
    SEND_AGAIN_ON = "again!"
    STOP_REPEATING = "once"
    OPEN = "open"
    NOT_TODAY = "wait"
    KNOCK_AGAIN = "wait!"
    AWAY = "away"
    REMOVE_QUESTION = "unask"
    ZONES_AT = "clock"  # With what the clocks there are ahead of UTC, in minutes.
    ASK_LOCATION = "locate"
    PICK_HOURS = "hours"
    WORK_DAYS = "workdays"
    FORGET_TRIPS = "untrip"
    WRITE_TO_SOMEONE = "new+"
    FOR_RELATIVE = "kin"
    ADDRESS = "whom"
    FOR_RECIPIENT = "to"
    FOR_NAME = "to!"
    RECIPIENT = "person"
    CARD = "card"
    NEW_LINK = "relink"
    NEW_LINK_SURELY = "relink!"
    REMOVE_RECIPIENT = "unlist"
    RIGHT_PERSON = "right"
    WRONG_PERSON = "wrong"
    SIGNATURE = "sign"
    SIGNATURE_FOR = "signfor"
    STOP_LETTERS = "stop"
    STOP_LETTERS_SURELY = "stop!"
    SOMEONE_NEW = "to+"
    SEAL_AS_SAID = "seal+"  # For the date that the draft was given before it had words or a reader.
    LINK = "link"
    WRITE_TO = "writeto"
    RENAME = "rename"
    MERGE = "same"
    MERGE_WITH = "same?"
    MERGE_SURELY = "same!"
    THEIR_BIRTHDAY = "born"
    THEIR_BIRTHDAY_IS = "born!"
    KEEP_BIRTHDAY = "born+"  # That which the message under the button tells of.
    REMIND_YEARLY = "yearly"
    NOT_ME = "notme"
    WRITERS = "writers"
    STOP_WRITER = "stopw"
    STOP_WRITER_SURELY = "stopw!"
    INVITE = "invite"
    INVITE_FOR = "invite+"
    INVITATION = "invitation"
    OPEN_INVITATION = "invitation+"
    CLOSE_INVITATION = "invitation-"
    CUT_OFF = "cut"
    CUT_OFF_SURELY = "cut!"
    WRITE_UNDER = "under"
    CHANGE_DAY = "day"
    ENTRY_DAY = "day!"
    STOP_DAILY = "daily"  # It also marks the evening question, so that a reply to that is an entry.
    AS_SAID = "so"  # Does what the message under the button asks for in plain words.
    REQUEST = "ask"  # With the name of something that the bot can do or answer.
    PROMPT = "idea"
    ADD_TO_CALENDAR = "ics"
    TRIP_LENGTH = "trip"
    OTHER_START = "start"
    PLACE = "place"
    SAVE_HOME = "home"
    REMIND_TO_LEAVE = "leave"
    IMPORT = "import"
    IMPORT_WORDLESS = "import+"  # Also the entries that are only pictures.
    IMPORT_ORDER = "order"  # Which way round the file's dates are.
    UNDO_IMPORT = "unimport"
    KEEPSAKE = "keepsake"
    STOP_KEEPING = "unkeep"
    STOP_KEEPING_SURELY = "unkeep!"


@frozen
class Button(Stored):
    label: str
    data: str


Buttons = tuple[tuple[Button, ...], ...]


class Keyboard(StrEnum):
    ASK_LOCATION = "ask_location"
    REMOVE = "remove"


@frozen
class Reply(Stored):
    text: RichText
    buttons: Buttons = ()
    keyboard: Keyboard | None = None
    reply_to: int | None = None
    keyboard_label: str = ""
    edits: int | None = None  # The bot's message that it changes, in place of being a new one.
    is_for_draft: bool = False  # It has a draft's buttons, and leaves the chat when the next one comes.


@frozen
class Receipt(Stored):
    """Proof that an update took effect, with whatever is still to be done in the chat."""

    id: str
    expires_at: datetime
    removal: Chore | None = None
    replies: tuple[Reply, ...] = ()
    quotes: bool = False  # It owes a reply with the person's own words, which is never stored.
    outdated: tuple[int, ...] = ()  # The bot's own messages that are to leave the chat.
    draft_reply: int | None = None  # Once all is done: the message that has a draft's buttons.
