"""A question of the bot's that is waiting for its answer."""

from datetime import datetime, timedelta
from enum import StrEnum

from timecapsule.domain.due import Due
from timecapsule.domain.reply import Reply
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


class Awaited(StrEnum):
    """What the next message will be taken for."""

    # The argument of the command with this name.
    AWAY = "away"
    BIRTHDAY = "birthday"
    BOOK = "book"
    CALENDAR = "calendar"
    COMPARE = "compare"
    DAILY = "daily"
    DELETE = "delete"
    DIARY = "diary"
    EXPORT = "export"
    FORGETME = "forgetme"
    HOUR = "hour"
    IMPORT = "import"
    INTERVIEW = "interview"
    KNOCK = "knock"
    OPEN = "open"
    POSTPONE = "postpone"
    QUIET = "quiet"
    RECALL = "recall"
    TIMEZONE = "timezone"
    TOGETHER = "together"
    WORK = "work"
    # Something that a button or a date has asked for.
    OWN_QUESTION = "question"
    DATE_TO_WORK_OUT = "date"
    POSTSCRIPT = "postscript"
    TRIP_LENGTH = "trip"
    ENTRY_DAY = "day"
    SIGNATURE = "sign"
    RECIPIENT = "whom"
    THEIR_BIRTHDAY = "born"
    NEW_NAME = "rename"
    INVITED_FOR = "invited_for"
    LABEL = "label"
    DATE_AGAIN = "again!"
    NEW_DATE = "move"
    LATER_DATE = "later"
    DRAFT_DATE = "seal"
    WHICH_MESSAGE = "out"


@frozen
class Prompt(Stored):
    awaits: Awaited
    at: datetime
    # What it concerns, if anything.
    capsule: str | None = None
    entry: str | None = None  # Its key.
    recipient: str | None = None
    event: str | None = None
    due: Due | None = None  # The day that an invitation is to fix.
    is_repeat: bool = False
    # For a birthday: the date that needs it, and what that date then answers.
    phrase: str | None = None
    then: Awaited | None = None
    question: Reply | None = None  # As it was asked, so that it can be asked again.

    @property
    def outlasts_media(self) -> bool:
        """Not if a file would answer it, if it must be answered at once, or if it quotes a calendar."""
        ends_at_once = (Awaited.DIARY, Awaited.POSTSCRIPT, Awaited.IMPORT, Awaited.CALENDAR, Awaited.FORGETME)
        return self.awaits not in ends_at_once and not self.event

    @property
    def waits(self) -> timedelta:
        takes_thought = self.phrase or (self.capsule and self.awaits in (Awaited.DIARY, Awaited.POSTSCRIPT))
        return timedelta(days=1) if takes_thought else timedelta(hours=1)
