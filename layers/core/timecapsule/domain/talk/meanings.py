"""What plain words can ask for, in any language."""

from enum import Enum, auto
from typing import NamedTuple


class Meaning(Enum):
    """A comment names the argument, where there is one."""

    HELP = auto()
    THANKS = auto()
    YES = auto()
    NO = auto()
    LIST = auto()
    OPENED = auto()
    WRITE = auto()
    INTERVIEW = auto()
    DIARY = auto()
    TIME = auto()
    EXPORT = auto()
    PRIVACY = auto()
    PEEK = auto()
    FORGET = auto()
    RECALL = auto()  # The question, or the words to search for.
    UNDO = auto()
    REDATE = auto()  # The date, if one is given.
    PLACE = auto()  # Words that may name a place or a zone.
    BREAK = auto()  # How long, if that is said.
    BACK = auto()
    HOUR = auto()  # The time of day, if one is given.
    BIRTHDAY = auto()  # The date.
    DESPAIR = auto()


class Intent(NamedTuple):
    meaning: Meaning
    argument: str = ""


class DraftWord(Enum):
    DONE = auto()
    CANCEL = auto()


class InterviewWord(Enum):
    SKIP = auto()
    BACK = auto()
    PAUSE = auto()
    GREETING = auto()
