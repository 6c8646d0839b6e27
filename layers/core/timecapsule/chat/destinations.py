"""Everywhere that a message can belong. `router` picks one, and `dispatch` acts on it.

None is ever compared or printed, and making those methods would slow every cold start.
"""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.clause import Letter
from timecapsule.domain.conversation import Prompt
from timecapsule.domain.due import Due
from timecapsule.domain.memories import Entry
from timecapsule.domain.names import Named
from timecapsule.domain.richtext import RichText
from timecapsule.domain.talk import DraftWord, Intent
from timecapsule.domain.when import Question
from timecapsule.messages.wording import Text


class Arrival(Enum):
    """How a message came to belong where it does."""

    IN_TURN = auto()
    BY_REPLY = auto()
    BY_EDIT = auto()
    WITH_ALBUM = auto()
    WITH_PASTE = auto()
    OVERTAKEN = auto()  # It was sent before a button press that arrived first.


@dataclass(frozen=True, eq=False, repr=False)
class RelatedPieces:
    """The rest of a message's album or paste, which another capsule holds."""

    holder: Capsule
    pieces: tuple[Piece, ...]


@dataclass(frozen=True, eq=False, repr=False)
class RunCommand:
    name: str
    argument: RichText


@dataclass(frozen=True, eq=False, repr=False)
class Argument:
    """What a command had asked for."""

    prompt: Prompt


@dataclass(frozen=True, eq=False, repr=False)
class NewLetter:
    letter: Letter
    related: RelatedPieces | None = None
    may_be_partial: bool = False  # It may be one part of a paste whose other parts are out of reach.
    entry: Entry | None = None  # It, or the start of its album, has been in the diary.


@dataclass(frozen=True, eq=False, repr=False)
class DraftLine:
    draft: Capsule
    letter: Letter
    arrival: Arrival = Arrival.IN_TURN
    due: Due | None = None  # Seals the draft with this line in it.
    reads_as: tuple[Due, ...] = ()  # The dates that the line only happens to read as.


@dataclass(frozen=True, eq=False, repr=False)
class DraftDate:
    """The draft's date, or an attempt at it. It is no part of the letter."""

    draft: Capsule
    when: Due | Question


@dataclass(frozen=True, eq=False, repr=False)
class DraftOrder:
    """Whom the draft is for, perhaps with its date. It is no part of the letter."""

    draft: Capsule
    recipient: Named
    when: Due | Question | None


@dataclass(frozen=True, eq=False, repr=False)
class DraftRequest:
    """A word such as "done", which is for the bot and no part of the letter."""

    draft: Capsule
    word: DraftWord


@dataclass(frozen=True, eq=False, repr=False)
class Postscript:
    letter: Capsule
    arrival: Arrival


@dataclass(frozen=True, eq=False, repr=False)
class LateLine:
    """Part of a letter that has just been sealed."""

    capsule: Capsule
    letter: Letter
    arrival: Arrival


@dataclass(frozen=True, eq=False, repr=False)
class Answer:
    interview: Capsule
    question: int
    arrival: Arrival


@dataclass(frozen=True, eq=False, repr=False)
class DiaryEntry:
    text: RichText
    about: str | None = None
    entry: Entry | None = None  # The one that it edits or continues.
    related: RelatedPieces | None = None
    day: date | None = None  # That of the evening question which it answers.


@dataclass(frozen=True, eq=False, repr=False)
class Loose:
    """Part of an album or paste that has nowhere to go yet."""

    capsule: Capsule | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Undecided:
    """It stays in the chat, with buttons for what it might have been."""


@dataclass(frozen=True, eq=False, repr=False)
class DateForUndecided:
    """A date on its own, just after a message that may have been a letter."""

    message: str
    due: Due


@dataclass(frozen=True, eq=False, repr=False)
class ImportFile:
    """A file that may be another app's export."""

    was_asked_for: bool


@dataclass(frozen=True, eq=False, repr=False)
class CalendarOffer:
    """A calendar's file or address, sent with no command."""


@dataclass(frozen=True, eq=False, repr=False)
class Location:
    latitude: float
    longitude: float


@dataclass(frozen=True, eq=False, repr=False)
class PlainWords:
    intent: Intent


@dataclass(frozen=True, eq=False, repr=False)
class Remark:
    """Changes nothing."""

    text: Text


@dataclass(frozen=True, eq=False, repr=False)
class Refuse:
    text: Text


Request = RunCommand | Argument | CalendarOffer | ImportFile | Location | PlainWords
Destination = (
    Request
    | NewLetter
    | DraftLine
    | DraftDate
    | DraftOrder
    | DraftRequest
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
