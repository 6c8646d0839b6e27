"""The samples are model-written: invented values, in the shapes of real producers."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.calendar.test_events import calendar, read
from timecapsule.calendar import read_file
from timecapsule.calendar.flights import with_flights
from timecapsule.domain.events import Event, Flight
from timecapsule_cli.harness.feeds import FeedEvent, write_feed

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)


def event(title, place="", *, after=0, hours=6):
    start = NOW + timedelta(hours=after)
    return Event(title, start, start + timedelta(hours=hours), title, place)


def flight(title, **options):
    return with_flights([event(title, **options)])[0].flight


def sample(name, day):
    data = (Path(__file__).parent / "samples" / f"model-{name}.ics").read_bytes()
    events = read_file(data, zone="UTC", now=datetime.fromisoformat(f"{day}T00:00Z")).events
    return [(f"{event.end:%d %H:%M}", event.busy, event.flight) for event in events]


@pytest.mark.unforked
def test_gmail_names_a_city_which_the_flight_back_settles():
    assert sample("gmail-flights", "2027-04-10") == [
        ("11 06:50", False, Flight("ORD", "London", ("Europe/London",), certain=True)),
        ("18 18:40", False, Flight("LHR", "Chicago", ("America/Chicago",), certain=True)),
    ]


def test_tripit_lists_other_plans_beside_its_flights():
    assert sample("tripit-trip", "2027-05-03") == [
        ("04 05:00", True, Flight("SFO", "HND", ("Asia/Tokyo",), certain=True)),
        ("04 08:00", False, None),
        ("10 16:30", True, Flight("HND", "SFO", ("America/Los_Angeles",), certain=True)),
    ]


def test_flighty_lists_a_friends_flights_too():
    assert sample("flighty-icloud", "2027-06-04") == [
        ("05 16:00", False, None),
        ("13 02:20", False, Flight("LHR", "DEL", ("Asia/Kolkata",), certain=True)),
    ]


@pytest.mark.parametrize(
    "title",
    [
        "UA875 SFO to JFK",
        "✈️ SFO→JFK • B6 16",
        "Your flight from SFO to JFK",
        "Flight: UA 12 from SFO to EWR",
        "Flight UA12 SFO-JFK",
        "United 1234 SFO - EWR",
        "Delta Air Lines flight 405 to New York (JFK)",
        "San Francisco (SFO) to New York (JFK), DL 405",
        "Flight from San Francisco (SFO) to New York (JFK)",
        "Flight SFO-DEN-JFK",
        "SFO → JFK",
        "Flight AA 100 SFO JFK",
        "Oman Air WY 101 MCT to JFK",
        "Ryanair FR 123 Dublin to Boston",
        "Flight to Portland Jetport",
        "SFO ✈ NYC",
        "Flight to New York (UA 12)",
        "Flight to New York - UA 12",
        "Flight to JFK",
        "Flight to Portland, Maine",
        "Return flight to Boston via Denver",
        "Flight San Francisco - Boston",
        "Flug nach NEW YORK US",
        "Vol LX 22 de Genève à New York",
        "Vol Paris-New York",
        "Vol AF 6 Paris-New-York",
        "Vol retour Lyon-Paris-Boston",
        "Votre vol à destination de New York",
        "Vol pour New York depuis Paris",
        "Flug München–New York",
        "Vuelo de ida Madrid-Nueva York",
        "Vuelo con destino a Nueva York",
        "Voo de Lisboa para Nova Iorque",
        "Рейс TK1 IST → JFK",
        "Рейс Санкт-Петербург-Нью-Йорк",
        "Перелёт из Москвы в Нью-Йорк",
        "Ваш рейс SU 100 Москва (SVO) — Нью-Йорк (JFK)",
        "Переліт з Варшави до Нью-Йорка",
        "Політ у Маямі",
    ],
)
def test_a_flight_with_a_certain_arrival(title):
    assert flight(title).zones == ("America/New_York",)
    assert flight(title).certain


@pytest.mark.parametrize(
    "title",
    [
        "Robin: ✈ SFO→JFK • B6 16",
        "Mum's flight to Boston (UA 12)",
        "Pick up Sam, UA875 SFO to JFK",
        "Book flight to Boston",
        "Check in for flight UA 12 to Boston",
        "UA875 SFO to JFK check-in",
        "Flight simulator",
        "Flight to quality",
        "Flight Club",
        "Fly fishing",
        "CEO to API handover",
        "CEO - GYM",
        "Q3 2027 CEO to API",
        "CS 101",
        "IC 123 Berlin to Hamburg",
        "United 2 go to the final",
        "Drive to Boston",
        "Купить рейс в Париж",
        "Рейс SU 100 в Нью-Йорк отменён",
        "Полёт фантазии",
        "Автобусний рейс Київ-Львів",
        "Vol à voile",
        "Vol Paris-Tokyo annulé",
    ],
)
def test_what_is_not_the_persons_flight(title):
    assert flight(title, hours=1) is None


def test_a_country_is_not_an_airport():
    assert not flight("Flight to USA").certain


def test_a_flight_lasts_less_than_a_trip():
    assert flight("Flight to Boston", hours=72) is None


def test_an_ambiguous_city_gives_its_zones_and_the_best_known_first():
    london = flight("Flight to London (BA 296)")
    assert london.zones == ("Europe/London", "America/Toronto", "America/New_York")
    assert not london.certain


@pytest.mark.parametrize("title", ["Flight", "Flight home", "Flight UA 12", "Flight to Qwertz (UA 12)"])
def test_a_flight_to_an_unknown_place_has_no_zone(title):
    assert flight(title).zones == ()


def test_a_flight_back_beyond_the_window_still_settles_the_city():
    out = FeedEvent("Flight to Portland (UA 1)", "2027-01-04 12:00", "2027-01-04 15:00", "Chicago ORD")
    back = FeedEvent("Flight to Chicago (UA 2)", "2027-02-20 12:00", "2027-02-20 15:00", "Portland PWM")
    events = read_file(write_feed([out, back]), zone="UTC", now=NOW).events
    assert [one.flight for one in events] == [Flight("ORD", "Portland", ("America/New_York",), certain=True)]


@pytest.mark.parametrize("after", [0, 9])
def test_of_two_copies_of_a_flight_the_more_exact_is_kept(after):
    copies = [event("Flight to New York (UA 12)", "San Francisco SFO", after=after), event("UA12 SFO to JFK")]
    assert [one.title for one in with_flights(copies)] == ["UA12 SFO to JFK"]


def test_legs_and_days_that_share_a_number_are_different_flights():
    legs = [event("WN12 DAL to HOU", hours=1), event("WN12 HOU to MSY", after=2, hours=1)]
    assert len(with_flights([*legs, event("WN12 DAL to HOU", after=24, hours=1)])) == 3


@pytest.mark.parametrize(
    ("lines", "start", "end"),
    [
        ("SUMMARY:Flight LH400 FRA to JFK\nDTSTART:20270105T105000\nDTEND:20270105T133500", "09:50", "18:35"),
        ("SUMMARY:NRT → LAX\nDTSTART:20270105T170000\nDTEND:20270105T100000", "08:00", "18:00"),
        ("SUMMARY:Vol Paris-Londres\nDTSTART:20270105T100000\nDTEND:20270105T100500", "09:00", "10:05"),
        ("SUMMARY:Рейс из Москвы в Париж\nDTSTART:20270105T100000\nDURATION:PT4H", "07:00", "11:00"),
        ("SUMMARY:UA9 LHR to SFO\nDTSTART:20270105T100000Z\nDTEND:20270105T130000", "10:00", "21:00"),
        (
            "SUMMARY:Flug nach Lissabon\nLOCATION:Von MUNICH DE\n"
            "DTSTART:20270105T100000\nDTEND:20270105T120000",
            "09:00",
            "12:00",
        ),
    ],
)
def test_a_time_with_no_zone_is_in_its_airports(lines, start, end):
    (one,) = read(calendar(lines, head="X-WR-TIMEZONE:Asia/Dubai"))
    assert (f"{one.start:%H:%M}", f"{one.end:%H:%M}") == (start, end)
    assert one.flight


def test_three_capitals_do_not_move_a_meeting_to_an_airport():
    (one,) = read(calendar("SUMMARY:CEO - GYM\nDTSTART:20270105T100000\nDTEND:20270105T110000"), zone="UTC")
    assert (one.start.hour, one.end.hour, one.flight) == (10, 11, None)
