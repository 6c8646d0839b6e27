"""Recognises a person's own flight by its title, since no producer marks one in any other way.

A wrong guess would move the person's zone. So a title must begin as a flight's does: "Book flight to Rome",
"Sam's flight" and Flighty's "Sam: ✈ LHR→JFK" do not. Three capitals prove nothing: CEO and API are airports.
"""

import re
from dataclasses import replace
from datetime import timedelta

from timecapsule.calendar import airports
from timecapsule.domain.distance import kilometres
from timecapsule.domain.events import Event, Flight, Point

_SHORTEST, _LONGEST = timedelta(minutes=10), timedelta(hours=30)

_PLANE = r"[✈🛫]"
_WORD = r"(?i:flight|fly|flying|(?:hin|rück)?flug|vol|vuelo|volo|voo|vlucht|flyg)\b"
_NUMBER = r"\b(?!Q[1-4]|H[12]|FY)(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]|EZY|EJU)[ -]?\d{1,4}\b"
_TO = r"(?i:\b(?:to|nach|vers|à|a|para|per|naar|till)\b)"
_FROM = r"(?i:\b(?:from|von|ab|de|da|desde|van|från)\b)"
_ARROW = rf"(?:{_TO}|[-–—=]*>|[-–—/→➔➜➝➞➡⇒⟶✈])"
_BEFORE = (
    r"(?i:your|my|our|return|outbound|inbound|connecting|departing|confirmed|booked|ihr|dein|mein|votre|mon|tu"
    r"|su|mi|il|tuo|seu|uw|je)"
)
_AIRLINE = (
    r"(?i:(?:[a-z]+ )?(?:air|airlines?|airways)|lines|aer|lingus|aeromexico|alaska|american|ana|atlantic"
    r"|austrian|british|brussels|canada|cathay|condor|delta|easyjet|emirates|etihad|eurowings|finnair|france"
    r"|frontier|hawaiian|iberia|icelandair|india|indigo|ita|japan|jet2|jetblue|jetstar|klm|korean|latam"
    r"|lufthansa|new|zealand|norwegian|pacific|qantas|qatar|ryanair|sas|singapore|southwest|spirit|swiss|tap"
    r"|transavia|turkish|united|virgin|vueling|westjet|wizz)"
)
_OPENING = re.compile(
    rf"(?:(?:{_BEFORE}\b|{_AIRLINE}\b|{_NUMBER}|{_PLANE}|{_WORD}|(?<=[a-z] )\d{{1,4}}\b)[\s:#•·|,()\[\]–-]*)*"
)
_ROUTE = re.compile(rf"\b([A-Z]{{3}})\)? ?{_ARROW} ?(?:[^()]{{2,40}}\(|(?:[A-Z][a-z]\S* )*)?([A-Z]{{3}})\b")
_TWO_CODES = re.compile(r"([A-Z]{3}) ([A-Z]{3})$")
_NEXT_STOP = re.compile(r" ?(?:[-–→]|-?>) ?([A-Z]{3})\b")
_NOT_THE_FLIGHT = re.compile(
    r"\b(?:check[- ]?in|book|buy|pick(?:ing)?[- ]?up|drop[- ]?off|reminder|layover|lounge|cancell?ed)\b", re.I
)
_CODE_OF_PLACE = re.compile(r"\(([A-Z]{3})\)|^([A-Z]{3})\b(?! [A-Z]{2})|(?<=[a-z] )([A-Z]{3})$")


def flight_number(title: str) -> str | None:
    found = re.search(_NUMBER, title)
    return re.sub(r"[ -]", "", found[0]) if found else None


def own_flight(event: Event) -> Flight | None:
    title = event.title.replace("\ufe0f", "")
    if not _SHORTEST <= event.end - event.start <= _LONGEST or _NOT_THE_FLIGHT.search(title):
        return None
    opening = found[0] if (found := _OPENING.match(title)) else ""
    rest = title[len(opening) :]
    says_flight = bool(re.search(f"{_PLANE}|{_WORD}", opening))
    has_number = bool(flight_number(title) or re.search(r"\d", opening))
    if route := _ROUTE.search(rest) or (_TWO_CODES.match(rest) if says_flight else None):
        return _along_route(event, rest, route, says_flight=says_flight, has_number=has_number)
    is_airlines = has_number and re.search(rf"\b{_AIRLINE}\b", opening) and re.search(_TO, rest)
    if not (says_flight or is_airlines):
        return None
    origin, destination = _origin_and_destination(rest)
    origin_code = _code(origin) or _code(event.place)
    if code := _code(destination):
        return airports.flight_to_code(origin_code, code)
    if destination.lower() in ("", "home", "back", "back home"):
        return Flight(origin_code, None, ())
    flight = airports.flight_to_city(origin_code, destination)
    if not re.search(_ARROW, rest):  # "Flight UA 12 Denver" may name either end.
        flight = replace(flight, certain=False)
    return flight if flight.zones or (has_number and says_flight) else None


def could_be_flown(origin: str, destination: str, length: timedelta) -> bool:
    """Whether an airliner takes about that long between two airports."""
    ends = [Point(a["lat"], a["lon"]) for code in (origin, destination) for a in airports.with_code(code)[:1]]
    if len(ends) < 2 or origin == destination:
        return False
    distance = kilometres(*ends)
    return distance / 1100 <= length / timedelta(hours=1) <= distance / 600 + 2


def _along_route(
    event: Event, rest: str, route: re.Match[str], *, says_flight: bool, has_number: bool
) -> Flight | None:
    origin, destination, end = route[1], route[2], route.end()
    while stop := _NEXT_STOP.match(rest, end):
        destination, end = stop[1], stop.end()
    before, after = rest[: route.start()], rest[end:]
    if not says_flight:
        # The route comes first, or only after the name of its first city, as in "Oslo (OSL) to Rome (FCO)".
        if before and not (before.endswith("(") and airports.serves(origin, before)):
            return None
        is_marked = has_number or re.search(f"{_PLANE}|{_WORD}", route[0] + after)
        is_bare = not any(map(str.isalnum, after))
        if not (is_marked or (is_bare and could_be_flown(origin, destination, event.end - event.start))):
            return None
        if not (airports.with_code(origin) and airports.with_code(destination)):
            return None
    return airports.flight_to_code(origin, destination)


def _origin_and_destination(words: str) -> tuple[str, str]:
    """The two places in "from Oslo to Rome", "Oslo - Rome" or "to Rome (AZ 61)". Either may be empty."""
    words = re.sub(rf"\((?![A-Z]{{3}}\))[^()]*\)?|{_NUMBER}|[•·|].*|\b(?:via|on|with|at) .*", "", words)
    origin, *others = re.split(rf"{_TO}(?= )| {_ARROW} |[→➔➜➡⇒]|->", words, maxsplit=1)
    if not others:
        return (
            (re.sub(_FROM, "", origin).strip(), "") if re.match(_FROM, origin) else ("", origin.strip(" ,:-"))
        )
    destination, *after = re.split(r" (?:from|von) ", re.split(r" [-–] |: ", others[0])[0], maxsplit=1)
    return re.sub(rf"^{_FROM}", "", after[0] if after else origin).strip(), destination.strip(" ,:-")


def _code(place: str) -> str | None:
    """The airport in "ORD", "Chicago ORD" or "Chicago (ORD)". Nobody means the small one that is USA."""
    found = _CODE_OF_PLACE.search(place)
    code = found and (found[1] or found[2] or found[3])
    return code if code and code != "USA" and airports.with_code(code) else None
