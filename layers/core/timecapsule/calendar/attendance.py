"""Whether the calendar's owner will be at an event, and is busy during it."""

import re
from collections.abc import Iterable

from timecapsule.calendar.splitting import CalendarText, Lines, value

# Outlook leaves the status as it was, and puts a word before the title in the organiser's language.
_CALLED_OFF = re.compile(
    r"(?:cancell?ed(?: event)?|declined|abgesagt|abgelehnt|annulée?|refusée?|cancelad[oa]|rechazad[oa]"
    r"|annullat[oa]|geannuleerd|inställt|avlyst|annulleret|anulowano|recusad[oa]"
    r"|отменено|отклонено|скасовано|відхилено|abgesagter termin|événement annulé|evento cancelado"
    r"|キャンセル済み|已取消)\s*[:：]",
    re.I,
)
_EMAIL = re.compile(r"""(?:mailto:|EMAIL="?)([^\s";:]+@[^\s";:]+)""", re.I)
_DECLINED = re.compile(r';PARTSTAT="?DECLINED', re.I)
_ENOUGH_INVITATIONS = 3


def owners(calendar: CalendarText, known: str) -> set[str]:
    """The owner's email addresses. Failing a name, they are the one person who is in every invitation."""
    named = {name.lower() for name in (known, calendar.headers.get("X-WR-CALNAME", "")) if "@" in name}
    invitations = [
        _emails([*lines["ATTENDEE"], *lines.get("ORGANIZER", ())])
        for lines in (series.parts[0] for series in calendar.series)
        if "ATTENDEE" in lines
    ]
    if named or len(invitations) < _ENOUGH_INVITATIONS:
        return named
    in_all = set.intersection(*invitations)
    return in_all if len(in_all) == 1 else set()


def is_cancelled(lines: Lines) -> bool:
    return value(lines, "STATUS").upper() in ("CANCELLED", "CANCELED")


def will_attend(lines: Lines, title: str, owner_emails: set[str]) -> bool:
    declined = _emails(filter(_DECLINED.search, lines.get("ATTENDEE", ())))
    return not (is_cancelled(lines) or _CALLED_OFF.match(title) or declined & owner_emails)


def is_all_day(lines: Lines) -> bool:
    """Outlook can write an all-day event with times, from midnight to midnight."""
    flags = ("X-MICROSOFT-CDO-ALLDAYEVENT", "X-MICROSOFT-MSNCALENDAR-ALLDAYEVENT")
    return any(value(lines, flag).upper() == "TRUE" for flag in flags)


def is_busy(lines: Lines) -> bool:
    is_free = value(lines, "X-MICROSOFT-CDO-BUSYSTATUS").upper() == "FREE"
    return not is_free and value(lines, "TRANSP").upper() != "TRANSPARENT"


def _emails(lines: Iterable[str]) -> set[str]:
    return {email.lower() for line in lines for email in _EMAIL.findall(line)}
