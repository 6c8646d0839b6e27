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
    LATEST_ENTRIES = auto()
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
    LEAVE = auto()  # The words that name the event, if any do.
    CALENDAR = auto()
    WORK_OUT_DATE = auto()  # The date.
    IMPORT = auto()
    DAILY = auto()
    LANGUAGE = auto()  # The language's name, if one is given.
    KNOCK = auto()
    QUESTIONS = auto()  # A question to add, if one is given.
    COMPARE = auto()
    SHOW_BIRTHDAY = auto()
    POSTSCRIPT = auto()  # The words after "P.S.".
    LABEL = auto()  # The label.
    WRITE_BACK = auto()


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
