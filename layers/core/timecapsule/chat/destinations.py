"""Everywhere that a message can belong. `router` picks one, and `dispatch` acts on it.

They are named tuples, which cost a cold start a third as much as dataclasses. Those with no fields are plain
classes, since an empty tuple is false.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.due import Due
from timecapsule.domain.memories import Entry
from timecapsule.domain.prompt import Prompt
from timecapsule.domain.richtext import RichText
from timecapsule.language.clause import Letter
from timecapsule.language.dates import Question
from timecapsule.language.names import Named
from timecapsule.language.requests import DraftWord, Intent, asides
from timecapsule.language.requests.asides import Aside
from timecapsule.messages.wording import Text
from timecapsule.telegram.updates import Message


class Arrival(Enum):
    """How a message came to belong where it does."""

    IN_TURN = auto()
    BY_REPLY = auto()
    BY_EDIT = auto()
    WITH_ALBUM = auto()
    WITH_PASTE = auto()
    OVERTAKEN = auto()  # It was sent before a button press that arrived first.


class RelatedPieces(NamedTuple):
    """The rest of a message's album or paste, which another capsule holds."""

    holder: Capsule
    pieces: tuple[Piece, ...]


class RunCommand(NamedTuple):
    name: str
    argument: RichText


class Argument(NamedTuple):
    """What a command had asked for."""

    prompt: Prompt


class NewLetter(NamedTuple):
    letter: Letter
    related: RelatedPieces | None = None
    may_be_partial: bool = False  # It may be one part of a paste whose other parts are out of reach.
    entry: Entry | None = None  # It, or the start of its album, has been in the diary.


class DraftLine(NamedTuple):
    draft: Capsule
    letter: Letter
    arrival: Arrival = Arrival.IN_TURN
    due: Due | None = None  # Seals the draft with this line in it.
    reads_as: tuple[Due, ...] = ()  # The dates that the line only happens to read as.
    is_in_doubt: bool = False  # It may have been said to the bot.


class DraftDate(NamedTuple):
    """The draft's date, or an attempt at it. It is no part of the letter."""

    draft: Capsule
    when: Due | Question


class DraftOrder(NamedTuple):
    """Whom the draft is for, perhaps with its date. It is no part of the letter."""

    draft: Capsule
    recipient: Named
    when: Due | Question | None


class DraftRequest(NamedTuple):
    """A word such as "done", which is for the bot and no part of the letter."""

    draft: Capsule
    word: DraftWord


class DraftAside(NamedTuple):
    """Words such as "undo" or "what's waiting for me", which are no part of the letter."""

    draft: Capsule
    aside: Aside
    intent: Intent | None = None  # What a question about the bot asks for.
    about: tuple[Piece, ...] = ()  # The message of the draft that it replies to.
    is_sure: bool = True  # If not, taking a message back is only offered.


class ReadersBirthday(NamedTuple):
    """Words such as "she was born on 14 March 2020", in a draft for her."""

    draft: Capsule
    phrase: str


class InterviewAside(NamedTuple):
    """Words that answer nothing: they ask for time, for an explanation, or to go back."""

    interview: Capsule
    aside: asides.InterviewAside
    question: int | None = None


class Postscript(NamedTuple):
    letter: Capsule
    arrival: Arrival


class LateLine(NamedTuple):
    """Part of a letter that has just been sealed."""

    capsule: Capsule
    letter: Letter
    arrival: Arrival


class Answer(NamedTuple):
    interview: Capsule
    question: int
    arrival: Arrival


class DiaryEntry(NamedTuple):
    text: RichText
    about: str | None = None
    entry: Entry | None = None  # The one that it edits or continues.
    related: RelatedPieces | None = None
    day: date | None = None  # That of the evening question which it answers.
    is_more: bool = False  # It joins `entry`, which answered that question.
    is_assumed: bool = False  # Nothing but that question says that it is for the diary.
    place: str = ""  # Where it says that its writer now is.


class EveningRequest(NamedTuple):
    """Words for the bot, at a time when others would answer the evening question."""

    aside: asides.EveningAside
    argument: str = ""
    entry: Entry | None = None  # The answer so far.


class EntryCorrection(NamedTuple):
    """Words such as "I meant Carol, not Karen", just after an entry."""

    entry_id: str
    correction: asides.Correction


class Loose(NamedTuple):
    """A file, or part of an album or paste, that has nowhere to go yet."""

    capsule: Capsule | None = None


class Undecided:
    """It stays in the chat, with buttons for what it might have been."""


class DateForUndecided(NamedTuple):
    """A date on its own, just after a message that may have been a letter."""

    message: str
    due: Due


class ImportFile(NamedTuple):
    """A file that may be another app's export."""

    was_asked_for: bool


class BirthdayTold:
    """Someone else's, as in "Mia was born on 14 March 2022"."""


class CalendarOffer:
    """A calendar's file or address, sent with no command."""


class Location(NamedTuple):
    latitude: float
    longitude: float


class PlainWords(NamedTuple):
    intent: Intent


class Remark(NamedTuple):
    """Changes nothing."""

    text: Text


class Refuse(NamedTuple):
    text: Text


Request = RunCommand | Argument | BirthdayTold | CalendarOffer | ImportFile | Location | PlainWords
ForTheBot = DraftDate | DraftOrder | DraftRequest | DraftAside | ReadersBirthday  # Said in a draft.
Writing = (
    DraftLine
    | ForTheBot
    | InterviewAside
    | EveningRequest
    | EntryCorrection
    | LateLine
    | Postscript
    | Answer
    | DiaryEntry
    | Loose
    | Undecided
    | DateForUndecided
    | Remark
    | Refuse
)
Destination = NewLetter | Writing | Request


def own_part(message: Message, loose: Capsule) -> RelatedPieces:
    """Its album or paste, without the files that only came at about the same time."""
    own = (loose.album(message.album) or loose.pieces_of(message.key)) if message.files else loose.pieces
    return RelatedPieces(loose, own)
