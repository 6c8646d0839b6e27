"""Records as versioned data. Each is written at its kind's current version, and read from any earlier one."""

from collections.abc import Mapping
from typing import Any, TypeVar

from timecapsule.storage.codec import decode, encode
from timecapsule.storage.kinds import upgrades_of
from timecapsule.storage.upgrades import Data

T = TypeVar("T")


class Unreadable(Exception):
    """A record that is damaged, missing, or from a newer release. Leave it untouched and raise the alarm."""


def dump(record: object) -> Data:
    return {"format": len(upgrades_of(type(record))) + 1, **encode(record)}


def load(kind: type[T], stored: Mapping[str, Any]) -> T:
    """Raises Unreadable. The first release's backups name no version, so none means 1."""
    upgrades, data = upgrades_of(kind), dict(stored)
    version = data.pop("format", 1)
    if version not in range(1, len(upgrades) + 2):
        raise Unreadable(kind.__name__)
    try:
        for upgrade in upgrades[version - 1 :]:
            data = upgrade(data)
        return decode(kind, data)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise Unreadable(kind.__name__) from None
