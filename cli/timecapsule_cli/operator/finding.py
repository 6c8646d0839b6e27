"""What one of the doctor's checks can report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    what: str
    fix: str


class Fault(Finding):
    """A promise is broken or unguarded."""


class Advice(Finding):
    """Worth knowing, and no reason to fail."""
