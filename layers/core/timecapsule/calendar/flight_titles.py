"""Recognises a person's own flight by its title, since no producer marks one in any other way.

A wrong guess would move the person's zone. So a title must begin as a flight's does: "Book flight to Rome",
"Sam's flight" and Flighty's "Sam: ✈ LHR→JFK" do not. Three capitals prove nothing: CEO and API are airports.
"""

import re
from dataclasses import replace
from datetime import UTC, timedelta

from timecapsule.calendar import airports
from timecapsule.domain.distance import kilometres
from timecapsule.domain.events import Event, Flight, Point

_SHORTEST, _LONGEST = timedelta(minutes=10), timedelta(hours=30)

_PLANE = r"[✈🛫]"
_WORD = (
    r"(?i:flight|fly|flying|(?:hin|rück|weiter|anschluss|ab)?flug|vol|vuelo|volo|v[oô]o|vlucht|flyg"
    r"|(?:авиа|авіа)?(?:рейс|перел[её]т|переліт)|(?:вы|по|само)л[её]т|(?:ви|по)літ|літак|лечу)\b"
)
_NUMBER = r"\b(?!Q[1-4]|H[12]|FY)(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]|EZY|EJU|[А-Я]{2})[ -]?\d{1,4}\b"
_TO = (
    r"(?i:\b(?:à destination d[eu]|con destino a|com destino a|to|nach|vers|pour|à|a|hacia|hasta|para|até|per"
    r"|naar|till|в|во|у|до|на)\b)"
)
_ONLY_FROM = r"(?i:\b(?:au départ de|from|von|ab|depuis|desde|из|із|зі|з|від)\b)"  # Never part of a name.
_FROM = rf"(?:{_ONLY_FROM}|(?i:\b(?:de|da|do|van|från)\b))"
_HOME = ("", "home", "back", "back home", "hause", "zurück", "casa", "la maison", "домой", "додому")
_ARROW = rf"(?:{_TO}|[-–—=]*>|[-–—/→➔➜➝➞➡⇒⟶✈])"
_BEFORE = (
    r"(?i:your|my|our|return|outbound|inbound|connecting|departing|confirmed|booked|ihr|dein|mein|votre|mon|tu"
    r"|su|mi|il|tuo|seu|uw|je|unser|notre|ton|aller|retour|nuestro|meu|teu|nosso|o(?= (?:seu|meu|teu|nosso))"
    r"|de (?:ida|vuelta|regreso|volta|regresso)|ваш|наш|мой|мій|твой|твій|обратный|зворотний)"
)
_AIRLINE = (
    r"(?i:(?:[a-z]+ )?(?:air|airlines?|airways)|lines|aer|lingus|aeromexico|alaska|american|ana|atlantic"
    r"|austrian|british|brussels|canada|cathay|condor|delta|easyjet|emirates|etihad|eurowings|finnair|france"
    r"|frontier|hawaiian|iberia|icelandair|india|indigo|ita|japan|jet2|jetblue|jetstar|klm|korean|latam"
    r"|lufthansa|new|zealand|norwegian|pacific|qantas|qatar|ryanair|sas|singapore|southwest|spirit|swiss|tap"
    r"|transavia|turkish|united|virgin|vueling|westjet|wizz|aeroflot|avianca|azul|gol|skyup"
    r"|аэрофлот|победа|мау)"
)
_OPENING = re.compile(
    rf"(?:(?:{_BEFORE}\b|{_AIRLINE}\b|{_NUMBER}|{_PLANE}|{_WORD}|n[°º]"
    r"|(?<=[a-zа-я] )\d{1,4}\b)[\s:#№•·|,()\[\]–-]*)*"
)
_ROUTE = re.compile(
    rf"\b([A-Z]{{3}})\)? ?{_ARROW} ?(?:[^()]{{2,40}}\(|(?:[A-ZА-ЯІЄ][a-zà-ÿа-яії]\S* )*)?([A-Z]{{3}})\b"
)
_TWO_CODES = re.compile(r"([A-Z]{3}) ([A-Z]{3})$")
_NEXT_STOP = re.compile(r" ?(?:[-–→]|-?>) ?([A-Z]{3})\b")
_NOT_THE_FLIGHT = re.compile(
    r"\b(?:check[- ]?in|book|buy|pick(?:ing)?[- ]?up|drop[- ]?off|reminder|layover|lounge|cancell?ed"
    r"|buchen|abholen|erinnerung|storniert|annulliert|enregistrement|réserver|rappel|annulé|reservar|comprar"
    r"|facturación|recordatorio|lembrete|cancelado|регистрация|купить|встретить|напоминание|отмен[её]н"
    r"|реєстрація|купити|зустріти|нагадування|скасован(?:о|ий))\b",
    re.I,
)
_CODE_OF_PLACE = re.compile(r"\(([A-Z]{3})\)|^([A-Z]{3})\b(?! [A-Z]{2})|(?<=[a-zà-ÿа-яії] )([A-Z]{3})$")


def flight_number(title: str) -> str | None:
    found = re.search(_NUMBER, title)
    return re.sub(r"[ -]", "", found[0]) if found else None


def own_flight(event: Event) -> Flight | None:
    length = event.end.astimezone(UTC) - event.start.astimezone(UTC)
    return _flight(event.title, event.place, length) if _SHORTEST <= length <= _LONGEST else None


def zones_at_each_end(title: str, place: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Where a flight of this title may leave from and land, before it is known how long it takes."""
    flight = _flight(title, place, None)
    if flight is None:
        return (), ()
    if flight.origin:
        return airports.flight_to_code(None, flight.origin).zones, flight.zones
    city, _ = _origin_and_destination(_OPENING.sub("", title.replace("\ufe0f", ""), count=1))
    at_place = re.sub(rf"^{_FROM}", "", place).strip()
    return airports.zones_of_city(city) or airports.zones_of_city(at_place), flight.zones


def _flight(title: str, place: str, length: timedelta | None) -> Flight | None:
    title = title.replace("\ufe0f", "")
    if _NOT_THE_FLIGHT.search(title):
        return None
    opening = found[0] if (found := _OPENING.match(title)) else ""
    rest = title[len(opening) :]
    says_flight = bool(re.search(f"{_PLANE}|{_WORD}", opening))
    has_number = bool(flight_number(title) or re.search(r"\d", opening))
    if route := _ROUTE.search(rest) or (_TWO_CODES.match(rest) if says_flight else None):
        return _along_route(length, rest, route, says_flight=says_flight, has_number=has_number)
    is_airlines = has_number and re.search(rf"\b{_AIRLINE}\b", opening) and re.search(_TO, rest)
    if not (says_flight or is_airlines):
        return None
    origin, destination = _origin_and_destination(rest)
    origin_code = _code(origin) or _code(place)
    if code := _code(destination):
        return airports.flight_to_code(origin_code, code)
    if destination.lower() in _HOME:
        return Flight(origin_code, None, ())
    flight = airports.flight_to_city(origin_code, destination)
    if not re.search(_ARROW, rest):  # "Flight UA 12 Denver" may name either end.
        flight = replace(flight, certain=False)
    joins_places = destination[:1].isupper() and bool(_code(origin) or airports.zones_of_city(origin))
    return flight if flight.zones or (says_flight and (has_number or joins_places)) else None


def could_be_flown(origin: str, destination: str, length: timedelta) -> bool:
    """Whether an airliner takes about that long between two airports."""
    ends = [Point(a["lat"], a["lon"]) for code in (origin, destination) for a in airports.with_code(code)[:1]]
    if len(ends) < 2 or origin == destination:
        return False
    distance = kilometres(*ends)
    return distance / 1100 <= length / timedelta(hours=1) <= distance / 600 + 2


def _along_route(
    length: timedelta | None, rest: str, route: re.Match[str], *, says_flight: bool, has_number: bool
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
        if not (is_marked or (is_bare and (length is None or could_be_flown(origin, destination, length)))):
            return None
        if not (airports.with_code(origin) and airports.with_code(destination)):
            return None
    return airports.flight_to_code(origin, destination)


def _origin_and_destination(words: str) -> tuple[str, str]:
    """The two places in "from Oslo to Rome", "Oslo - Rome" or "to Rome (AZ 61)". Either may be empty."""
    words = re.sub(rf"\((?![A-Z]{{3}}\))[^()]*\)?|{_NUMBER}|[•·|].*|\b(?:via|on|with|at) .*", "", words)
    origin, *others = re.split(rf"{_TO}(?= )| {_ARROW} |[→➔➜➡⇒]|->", words, maxsplit=1)
    if not others and (cities := _joined_cities(origin.strip(" ,:-"))):
        return cities
    if not others:
        return (
            (re.sub(_FROM, "", origin).strip(), "") if re.match(_FROM, origin) else ("", origin.strip(" ,:-"))
        )
    destination, *after = re.split(rf" {_ONLY_FROM} ", re.split(r" [-–] |: ", others[0])[0], maxsplit=1)
    return re.sub(rf"^{_FROM}", "", after[0] if after else origin).strip(), destination.strip(" ,:-")


def _joined_cities(words: str) -> tuple[str, str] | None:
    """The first and last of "Paris-Tokyo" or "Lyon-Paris-New-York". "Winston-Salem" is one city."""
    if airports.has_an_airport(words):
        return None
    dashes = [found.start() for found in re.finditer(r"[-–—/>]", words)]
    first = next((words[:at] for at in reversed(dashes) if airports.is_a_city(words[:at])), "")
    ends = [words[at + 1 :] for at in dashes if at >= len(first)]
    last = next(filter(airports.zones_of_city, ends), "")
    if first and not last and not airports.in_city(words):  # "Paris-Orly" is one airport.
        last = ends[0]
    return (first, last) if first and last else None


def _code(place: str) -> str | None:
    """The airport in "ORD", "Chicago ORD" or "Chicago (ORD)". Nobody means the small one that is USA."""
    found = _CODE_OF_PLACE.search(place)
    code = found and (found[1] or found[2] or found[3])
    return code if code and code != "USA" and airports.with_code(code) else None
