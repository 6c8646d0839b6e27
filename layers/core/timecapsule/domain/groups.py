"""Cutting a long stream into groups, so that only one is in memory at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def in_groups(
    stream: Iterable[T], size_of: Callable[[T], int], *, size: int, count: int | None = None
) -> Iterator[list[T]]:
    """A group ends with the member that brings it to `size`, or to `count` members."""
    group, total = list[T](), 0
    for member in stream:
        group.append(member)
        total += size_of(member)
        if total >= size or len(group) == count:
            yield group
            group, total = [], 0
    if group:
        yield group
