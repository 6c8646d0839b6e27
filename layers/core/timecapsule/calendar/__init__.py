"""Calendar feeds and files, read into plain events. Importing this loads no calendar or HTTP library."""

from timecapsule.calendar.address import check_address
from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.limits import LARGEST_BYTES, LONGEST_READ_SECONDS, MOST_EVENTS
from timecapsule.calendar.reading import has_idle_reader, read_feed, read_file

__all__ = [
    "LARGEST_BYTES",
    "LONGEST_READ_SECONDS",
    "MOST_EVENTS",
    "FeedFailed",
    "check_address",
    "has_idle_reader",
    "read_feed",
    "read_file",
]
