"""Records for the tests of pure functions. Each takes any of its fields by name, and fills in the rest."""

from datetime import UTC, date, datetime, timedelta

from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.conversation import Conversation
from timecapsule.domain.due import Day
from timecapsule.domain.ids import message_key, piece_id
from timecapsule.domain.person import DeliveryState, Person
from timecapsule.domain.settings import Settings

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)  # A Friday.
JUNE_25 = Day(date(2027, 6, 25))
SECOND, MINUTE, HOUR, DAY = (timedelta(**{unit: 1}) for unit in ("seconds", "minutes", "hours", "days"))


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def piece(message_id=1, sent_at=NOW, **fields):
    return Piece(id=piece_id(message_key(sent_at, message_id), 1), **{"length": 5} | fields)


def capsule(id, **fields):
    usual = {"kind": Kind.LETTER, "status": Status.UNFINISHED, "pieces": (piece(),)}
    return Capsule(id=id, **usual | {"started_at": NOW, "touched_at": NOW, "written_on": NOW.date()} | fields)


def draft(id="draft", **fields):
    return capsule(id, **fields)


def interview(id="interview", **fields):
    return capsule(id, **{"kind": Kind.INTERVIEW, "pieces": (piece(question=1),)} | fields)


def sealed(id="sealed", **fields):
    return capsule(id, **{"status": Status.SEALED, "due": JUNE_25, "sealed_at": NOW} | fields)


def loose(id="loose", **fields):
    return capsule(id, status=Status.LOOSE, **fields)


def settings(**fields):
    return Settings(**{"zone": "UTC"} | fields)


def person(**fields):
    usual = {"settings": settings(), "conversation": Conversation(), "delivery": DeliveryState()}
    return Person(**{"id": 7, "life": 1, "indexed": True, "reviewed_at": NOW + 36500 * DAY} | usual | fields)
