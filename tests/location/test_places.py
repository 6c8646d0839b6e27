import os
from datetime import UTC, datetime, timedelta
from unittest import mock

import boto3
import pytest
import requests
from botocore.config import Config

from timecapsule.domain.events import Point
from timecapsule.location import Found, LocationUnavailable, Places
from timecapsule_cli.harness.location import Place, serve_location

HOME, QUAY, FAR_OFF = Point(53.48, -2.24), Point(53.478, -2.252), Point(-36.84, 174.77)
AT = datetime(2027, 1, 4, 14, 45, tzinfo=UTC)


def places_in(region):
    config = Config(retries={"total_max_attempts": 1})
    return Places(lambda service: boto3.client(service, region_name=region, config=config))


places = places_in("eu-west-2")


@pytest.fixture(autouse=True)
def location(monkeypatch):
    monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
    with serve_location() as location, mock.patch.dict(os.environ, location.environment):
        yield location
    assert location.faults == []


def nearby(number):
    return Point(53.4 + number / 100, -2.2)


def titles(words):
    return [found.title for found in places.find(words, HOME)]


def test_an_address_that_clearly_fits_takes_one_call(location):
    location.addresses["12 Quay Street"] = [
        Place("12 Quay Street, Manchester", QUAY),
        Place("12 Quay Street, Manchester, M3", QUAY),
        Place("12 Quay Street, Auckland", FAR_OFF),
        Place("12 Quay Road", nearby(1), score=0.85),
    ]
    assert places.find(" 12 Quay\nStreet", HOME) == (Found("12 Quay Street, Manchester", QUAY),)
    assert [(name, request["BiasPosition"]) for name, request in location.calls] == [
        ("Geocode", [-2.24, 53.48])
    ]


def test_up_to_four_are_given_when_several_fit(location):
    location.addresses["High Street"] = [Place(f"High Street {n}", nearby(n)) for n in range(6)]
    assert titles("High Street") == [f"High Street {n}" for n in range(4)]


def test_a_venue_is_searched_for_when_no_address_fits(location):
    location.addresses["Noir"] = [
        Place("Nair Road", nearby(1), score=0.5),
        Place("Noir", FAR_OFF, kind="Region"),
    ]
    location.venues["Noir"] = [
        Place("Noir Nails", nearby(2)),
        Place("Noir", nearby(3), address="Noir, 1 High Street"),
        Place("Noir", nearby(4), address="9 Low Street"),
    ]
    assert titles("Noir") == ["Noir, 1 High Street", "Noir, 9 Low Street"]


def test_a_place_is_searched_for_where_geocoding_is_not_offered(location):
    location.offers_geocode = False
    location.venues["12 Quay Street"] = [Place("12 Quay Street, Manchester", QUAY)]
    assert titles("12 Quay Street") == ["12 Quay Street, Manchester"]
    assert titles("Nowhere") == []


@pytest.mark.parametrize("words", ["Nowhere", " ", "x" * 500])
def test_no_result(location, words):
    assert titles(words) == []
    assert all(len(request["QueryText"]) <= 200 for _, request in location.calls)


def test_a_drive_is_asked_about_for_its_time_of_arrival(location):
    location.drives[QUAY] = timedelta(minutes=25)
    assert places.drive(HOME, QUAY, AT) == timedelta(minutes=25)
    assert location.calls[0][1]["Origin"] == [-2.24, 53.48]
    assert location.calls[0][1]["ArrivalTime"] == "2027-01-04T14:45:00+00:00"


def test_a_region_without_arrival_times_is_not_sent_one(location):
    places_in("ap-southeast-1").drive(HOME, QUAY, AT)
    assert "ArrivalTime" not in location.calls[0][1]


@pytest.mark.parametrize("error", [None, "ValidationException"])
def test_no_route(location, error):
    location.error = error
    assert places.drive(HOME, FAR_OFF, AT) is None


@pytest.mark.parametrize("error", ["ThrottlingException", "AccessDeniedException", "InternalServerException"])
def test_throttling_a_refusal_and_an_outage_are_named(location, error):
    location.error = error
    with pytest.raises(LocationUnavailable, match=error):
        places.find("12 Quay Street", HOME)
    with pytest.raises(LocationUnavailable, match=error):
        places.drive(HOME, QUAY, AT)


def test_a_service_that_hangs_up_is_unavailable(location, monkeypatch):
    monkeypatch.setattr(location, "_find", mock.Mock(side_effect=ConnectionError))
    with pytest.raises(LocationUnavailable, match="ConnectionClosedError"):
        places.find("12 Quay Street", HOME)


def test_the_stand_in_notices_what_the_model_does_not_allow(location):
    assert requests.post(f"{location.url}/v2/routes", json={"Origin": [0, 0]}).status_code == 400
    assert "Destination" in location.faults.pop()
    location.addresses["a"] = [Place("a", QUAY, score=-1)]
    titles("a")
    assert "Overall" in location.faults.pop()
