"""One piece of timed work. `agenda` works out which are owed."""

from datetime import datetime
from enum import IntEnum, auto
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.recipients import Recipient

Subject = Capsule | Chore | Recipient | Feed  # All that the agenda is worked out from.


class Step(IntEnum):
    """In the order they are done."""

    CLEAR_DRAFT = auto()
    EXPIRE = auto()
    SEAL_IDLE = auto()
    TIDY = auto()
    ERASE = auto()
    READ_FEED = auto()  # Something waits for this copy.
    LAND = auto()
    DELIVER = auto()
    KNOCK = auto()
    REMIND_TO_LEAVE = auto()
    ANSWER = auto()
    REPORT_FEED = auto()
    TELL_OF_LANDING = auto()
    REMIND_OF_LINK = auto()
    NUDGE = auto()
    BACKGROUND = auto()
    IMPORT = auto()
    SPARE_TIME = auto()  # Not until everyone has been served.
    REFRESH_FEED = auto()


class Task(NamedTuple):
    at: datetime
    step: Step
    subject: Capsule | Chore | Feed

    @property
    def sends(self) -> bool:
        return Step.DELIVER <= self.step < Step.BACKGROUND or self.step is Step.IMPORT
