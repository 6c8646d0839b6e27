"""Tells a place that must be travelled to from an online meeting, and keeps links and codes out of it."""

import re

from timecapsule.calendar.splitting import Lines, value

_MEETING_HOSTS = (
    r"zoom\.us|zoom\.com|zoomgov\.com|meet\.google\.com|teams\.microsoft\.com|teams\.live\.com|webex\.com"
    r"|whereby\.com|meet\.jit\.si|gotomeeting\.com|chime\.aws|facetime\.apple\.com|join\.skype\.com"
)
_MEETING_LINK = re.compile(rf"\b(?:{_MEETING_HOSTS})/", re.I)
_LINK = re.compile(
    r"(?:\b[a-z]{2,12}://|\b(?:tel|sip|callto):(?=\S)|\bwww\.|(?<![\w.-])(?:[a-z0-9-]+\.)+[a-z]{2,}/)[^\s;<>]*",
    re.I,
)
_MAP_LINK = re.compile(r"\bmaps\.|/maps\b|openstreetmap|waze\.com|w3w\.co", re.I)
# "ID 83702" is in Idaho, and a "PIN code" is an Indian postcode.
_DIAL_IN = re.compile(
    r"\b(?:(?:meeting|conference|webinar) ?id|(?:access|conference|participant) code"
    r"|pin(?! ?code)|id(?! \d{5}\b))"
    r"[ :#=]{1,4}\d[\d -]{2,}#?|\b(?:pass ?code|password|pwd|kenncode)\b[ :=]*\S+"
    # Nine digits or more, unless they are a ZIP+4 or a house number beside a postcode.
    r"|(?<![\w-])(?!\d{5}-\d{4}\b|\d{1,4} \d{5}\b)[+(]{0,2}\d(?:[ ().-]{0,2}\d){8,}"
    r"(?:[ ,x*]*\d+#|[,x*]+\d+|#)*"
    r"|\b\d{4,}#",
    re.I,
)
_SERVICES = re.compile(
    r"\b(?:zoom|teams|meet|hangouts?|webex|skype|facetime|jitsi|whereby|gotomeeting|chime|slack|discord"
    r"|whatsapp|online|virtual|remote(?:ly)?|video(?:call|conference)?|(?:tele)?phone|telefon|call|webinar"
    r"|teleconference|dial|en ligne|en línea|visio)\b",
    re.I,
)
_FILLER = re.compile(
    r"\b(?:microsoft|ms|google|cisco|amazon|meetings?|conference|huddle|link|join|via|on|in|by|for|business|or"
    r"|and|see|below|description|to|follow|tbd|only|us|toll|free|besprechung|réunion|reunión|reunião|riunione"
    r"|vergadering|möte|de|do|di)\b",
    re.I,
)
_NOT_PLACES = ("join", "link", "tel", "tbd", "tba")
_CONFERENCE_PROPERTIES = ("CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")
_LONGEST_LOCATION = 2000


def venue(location: str, lines: Lines) -> tuple[str, bool]:
    """The place, and whether the event is online. One with both a room and a link is in the room."""
    location = location[:_LONGEST_LOCATION]
    has_link = any(not _MAP_LINK.search(link) for link in _LINK.findall(location))
    words, numbers = _DIAL_IN.subn("", _LINK.sub("", location))
    words = re.sub(
        r"\(([^()]*)\)|<\s*>|\[\s*\]", lambda aside: aside[0] if _is_place(aside[1]) else "", words
    )
    parts = re.split(r"[;|\n]|,(?!\d)| [-–/] ", words)
    if place := ", ".join(part.strip(" \t\r:-–/(") for part in parts if _is_place(part)):
        return place, False
    is_conference = any(name in lines for name in _CONFERENCE_PROPERTIES)
    is_named = _SERVICES.search(location) or _MEETING_LINK.search(value(lines, "DESCRIPTION"))
    return "", bool(has_link or numbers or is_conference or is_named)


def _is_place(words: str | None) -> bool:
    """True of "Zoom Café", and false of "Zoom meeting"."""
    words = words or ""
    rest = _FILLER.sub("", _SERVICES.sub("", words)) if _SERVICES.search(words) else words
    return any(map(str.isalnum, rest)) and rest.strip(" :").lower() not in _NOT_PLACES
