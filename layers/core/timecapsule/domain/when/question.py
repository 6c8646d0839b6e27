"""What the reader answers when it will not name a day."""

from dataclasses import dataclass
from enum import Enum, auto

from timecapsule.domain.due import Day

MAX_PHRASE = 200


class Reason(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    VAGUE = auto()
    PAST = auto()
    TODAY = auto()
    IMPOSSIBLE = auto()
    TOO_FAR = auto()
    TOO_LONG = auto()


@dataclass(frozen=True)
class Question:
    """Why the writer must be asked. Each candidate is ahead and within the horizon."""

    reason: Reason
    candidates: tuple[Day, ...] = ()
