"""Capsules to lay out, and a language that shows which words came from the catalogue."""

import re
from datetime import UTC, date, datetime
from gettext import NullTranslations

from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.due import Day
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.richtext import RichText
from timecapsule.messages.language import Language

PHOTO = Media(MediaKind.PHOTO, "FILE-ID")
MOTION = Media(MediaKind.VIDEO, "FILE-ID", is_motion=True)


def capsule(id, kind, written_on, status=Status.DELIVERED):
    at = datetime(written_on.year, written_on.month, written_on.day, tzinfo=UTC)
    due = date(written_on.year + 1, written_on.month, min(written_on.day, 28))
    return Capsule(id, kind, status, at, at, written_on, due=Day(due), delivered_on=due)


def content(words="", media=None, forwarded_from=None):
    return Content(RichText(words), media, forwarded_from=forwarded_from)


def opened(id, written_on, *contents, question=None):
    """A letter, or an interview with one question answered. Its pieces are named <id>-0, <id>-1 and so on."""
    pieces = (OpenedPiece(f"{id}-{n}", one, question) for n, one in enumerate(contents))
    return Opened(capsule(id, Kind.INTERVIEW if question else Kind.LETTER, written_on), tuple(pieces))


class Bracketing(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


BRACKETED = Language("xx_YY", Bracketing())


def words_outside_brackets(text):
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(re.findall(r"[^\W\d]+", text))


def calendar_names_outside_the_catalogue(text):
    """Finds a month or a weekday that went into a placeholder in English."""
    names = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun"
    return re.findall(rf"(?<!⟦)\b(?:{names})\w*", text)
