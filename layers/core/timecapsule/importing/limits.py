"""What one export may cost. The delivery function has 512 MB, and under a third of a core."""

from timecapsule.domain.limits import MESSAGE_BYTES
from timecapsule.frozen import frozen

ENTRY_CHARACTERS = MESSAGE_BYTES  # With its markup. A longer one would not fit an item.
PAGE_CHARACTERS = 1_000_000  # Of one HTML entry, most of which is styles.
JSON_VALUE_CHARACTERS = 2_000_000  # Day One writes an entry's words twice, and may escape every letter.
JSON_DEPTH = 20


@frozen
class Limits:
    unpacked_bytes: int
    entries: int
    files: int  # In a zip.
    records: int  # Rows, messages and other values that are looked at, whether or not they are entries.


IN_CHAT = Limits(unpacked_bytes=200 * 2**20, entries=50_000, files=75_000, records=3_000_000)
FOR_OPERATOR = Limits(unpacked_bytes=200 * 2**30, entries=500_000, files=1_000_000, records=50_000_000)
