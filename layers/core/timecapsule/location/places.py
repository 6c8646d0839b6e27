"""Finds a place by its words, and the time that it takes to drive there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError

from timecapsule.domain.distance import kilometres
from timecapsule.domain.events import Point
from timecapsule.frozen import frozen

_MOST_CHOICES = 4
_LONGEST_QUERY = 200
_GOOD_SCORE = 0.8
_CLEAR_LEAD = 0.05  # A match this much better than the next needs no question.
_NEARBY_KM = 150
_SAME_PLACE_KM = 0.15
_TOO_WIDE = ("Country", "Region", "SubRegion")
_NO_ARRIVAL_TIME = ("ap-southeast-1", "ap-southeast-5")  # These regions' maps do not support it.


class LocationUnavailable(Exception):
    """The service is throttled, down or refuses. Holds the error's code, and nothing of the place."""


@frozen
class Found:
    """To show and to route to. AWS's terms forbid storing it at the price that is paid here."""

    title: str
    point: Point


class Places:
    def __init__(self, client: Callable[[str], Any]) -> None:
        self._client = client

    def find(self, words: str, near: Point) -> tuple[Found, ...]:
        """No place, the one that clearly fits, or up to four that fit, the best first."""
        words = " ".join(words.split())[:_LONGEST_QUERY]
        if not words:
            return ()
        query = {"QueryText": words, "BiasPosition": _position(near), "MaxResults": 2 * _MOST_CHOICES}
        items = []
        with suppress(LocationUnavailable), _named_errors():  # Some regions offer only the search.
            items = _best_addresses(_usable(self._client("geo-places").geocode(**query)), near)
        if not items:
            with _named_errors():
                items = _best_venues(_usable(self._client("geo-places").search_text(**query)), near, words)
        distinct: list[Found] = []
        for found in (Found(_title(item), _point(item)) for item in items):
            if all(kilometres(found.point, other.point) > _SAME_PLACE_KM for other in distinct):
                distinct.append(found)
        return tuple(distinct[:_MOST_CHOICES])

    def drive(self, origin: Point, destination: Point, arrive_at: datetime) -> timedelta | None:
        """With the traffic expected at that time. None if there is no route."""
        request: dict[str, Any] = {
            "Origin": _position(origin),
            "Destination": _position(destination),
            "LegAdditionalFeatures": ["Summary"],  # Or a route may come without its duration.
        }
        with _named_errors():
            client = self._client("geo-routes")
            if client.meta.region_name not in _NO_ARRIVAL_TIME:
                request["ArrivalTime"] = arrive_at.isoformat(timespec="seconds")
            try:
                routes = client.calculate_routes(**request, TravelMode="Car")["Routes"]
            except client.exceptions.ValidationException:  # It cannot route between these points.
                return None
        seconds = routes[0].get("Summary", {}).get("Duration") if routes else None
        return None if seconds is None else timedelta(seconds=seconds)


def _usable(response: Any) -> list[Any]:
    items = response.get("ResultItems", [])
    return [item for item in items if "Position" in item and item["PlaceType"] not in _TOO_WIDE]


def _best_addresses(items: list[Any], near: Point) -> list[Any]:
    good = sorted((item for item in items if _score(item) >= _GOOD_SCORE), key=_score, reverse=True)
    return _nearby_if_any([item for item in good if _score(good[0]) - _score(item) < _CLEAR_LEAD], near)


def _best_venues(items: list[Any], near: Point, words: str) -> list[Any]:
    """A search gives no scores, so a venue of exactly that name is preferred."""
    items = _nearby_if_any(items, near)
    name = words.partition(",")[0].casefold()
    return [item for item in items if item["Title"].casefold() == name] or items


def _nearby_if_any(items: list[Any], near: Point) -> list[Any]:
    return [item for item in items if kilometres(near, _point(item)) <= _NEARBY_KM] or items


def _score(item: Any) -> float:
    return float(item.get("MatchScores", {}).get("Overall", 0))


def _title(item: Any) -> str:
    """With the address, which tells a chain's branches apart."""
    title, label = str(item["Title"]), str(item.get("Address", {}).get("Label", ""))
    if title in label:
        return label
    return title if label in title else f"{title}, {label}"


def _point(item: Any) -> Point:
    longitude, latitude = item["Position"]
    return Point(latitude, longitude)


def _position(point: Point) -> list[float]:
    return [point.longitude, point.latitude]


@contextmanager
def _named_errors() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise LocationUnavailable(error.response.get("Error", {}).get("Code", "")) from None
    except ParamValidationError:
        raise
    except BotoCoreError as error:
        raise LocationUnavailable(type(error).__name__) from None
