"""What every stored record has in common."""

from collections.abc import Mapping
from dataclasses import field
from types import MappingProxyType
from typing import Any

from timecapsule.frozen import frozen

_NOTHING: Mapping[str, Any] = MappingProxyType({})

# For a field that is a dataclass in code, and whose own fields are stored directly in the record.
INLINE = MappingProxyType({"inline": True})
# For a field that is no part of the record.
NOT_STORED = MappingProxyType({"stored": False})


@frozen
class Stored:
    """`unknown` holds the fields that a later release added, so that writing the record keeps them."""

    unknown: Mapping[str, Any] = field(
        default_factory=lambda: _NOTHING, kw_only=True, compare=False, repr=False
    )
