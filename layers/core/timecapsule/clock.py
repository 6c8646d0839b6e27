"""The one place that reads the time of day."""

from datetime import UTC, datetime


def now() -> datetime:
    """In whole seconds, like Telegram's dates and the table's."""
    return datetime.now(UTC).replace(microsecond=0)
