"""A stand-in for the three calls to Amazon Location, which the local AWS lacks.

Each request and reply is checked against botocore's model of the service.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler
from typing import Any, Literal

import botocore.session
from botocore.model import OperationModel
from botocore.validate import ParamValidator

from timecapsule.domain.events import Point
from timecapsule_cli.harness.listening import listen, reply

Json = dict[str, Any]
Error = Literal[
    "ValidationException", "AccessDeniedException", "ThrottlingException", "InternalServerException"
]

_OPERATIONS = {"geo-places": ("Geocode", "SearchText"), "geo-routes": ("CalculateRoutes",)}


@dataclass(frozen=True)
class Place:
    title: str
    point: Point
    score: float = 1.0
    address: str = ""
    kind: str = "PointAddress"


@dataclass
class Location:
    url: str = ""
    addresses: dict[str, list[Place]] = field(default_factory=dict)  # What Geocode finds, by the query.
    venues: dict[str, list[Place]] = field(default_factory=dict)  # What SearchText finds.
    drives: dict[Point, timedelta] = field(default_factory=dict)  # By destination. Others have no route.
    error: Error | None = None  # While it is set, every call fails with it.
    offers_geocode: bool = True
    calls: list[tuple[str, Json]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # Requests and replies that the model does not allow.

    @property
    def environment(self) -> dict[str, str]:
        return {"AWS_ENDPOINT_URL_GEO_PLACES": self.url, "AWS_ENDPOINT_URL_GEO_ROUTES": self.url}

    def handle(self, handler: BaseHTTPRequestHandler) -> None:
        operation = _operations()[handler.path]
        request = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        self.calls.append((operation.name, request))
        error = self.error if self._fits(request, operation.input_shape) else "ValidationException"
        if operation.name == "Geocode" and not self.offers_geocode:
            error = "AccessDeniedException"
        if error:
            shape = next(shape for shape in operation.error_shapes if shape.name == error)
            status = shape.metadata["error"]["httpStatusCode"]
            reply(handler, status, b'{"message": "Refused by the stand-in"}', {"x-amzn-ErrorType": error})
            return
        response = (
            self._route(request)
            if operation.name == "CalculateRoutes"
            else self._find(operation.name, request)
        )
        self._fits(response | {"PricingBucket": "Core"}, operation.output_shape)
        reply(handler, 200, json.dumps(response).encode(), {"x-amz-geo-pricing-bucket": "Core"})

    def _fits(self, value: Json, shape: Any) -> bool:
        report = ParamValidator().validate(value, shape)
        if report.has_errors():
            self.faults.append(report.generate_report())
        return not report.has_errors()

    def _find(self, operation: str, request: Json) -> Json:
        known = self.addresses if operation == "Geocode" else self.venues
        places = known.get(request["QueryText"], [])[: request.get("MaxResults", 20)]
        return {"ResultItems": [_item(place, has_score=operation == "Geocode") for place in places]}

    def _route(self, request: Json) -> Json:
        longitude, latitude = request["Destination"]
        drive = self.drives.get(Point(latitude, longitude))
        routes: list[Json] = []
        if drive is not None:
            routes.append({"Legs": [], "MajorRoadLabels": []})
            if "Summary" in request.get("LegAdditionalFeatures", ()):
                routes[0]["Summary"] = {"Duration": int(drive.total_seconds())}
        return {"LegGeometryFormat": "FlexiblePolyline", "Notices": [], "Routes": routes}


def _item(place: Place, *, has_score: bool) -> Json:
    return {
        "PlaceId": "stand-in",
        "PlaceType": place.kind,
        "Title": place.title,
        "Address": {"Label": place.address or place.title},
        "Position": [place.point.longitude, place.point.latitude],
    } | ({"MatchScores": {"Overall": place.score}} if has_score else {})


@cache
def _operations() -> dict[str, OperationModel]:
    session = botocore.session.get_session()
    models = [
        session.get_service_model(service).operation_model(name)
        for service, names in _OPERATIONS.items()
        for name in names
    ]
    return {model.http["requestUri"]: model for model in models}


@contextmanager
def serve_location() -> Iterator[Location]:
    location = Location()
    with listen(location.handle) as port:
        location.url = f"http://127.0.0.1:{port}"
        yield location
