"""What one calendar may cost. The delivery function has 512 MB, and under a third of a core."""

LARGEST_BYTES = 20 * 2**20
MOST_EVENTS = 400
MOST_OF_ONE_SERIES = MOST_EVENTS // 2  # An hourly series must leave room for the other events.
REPLACEMENT_BYTES = 50_000  # Of the UIDs that a file moves or cancels, which are stored beside its events.
TITLE_CHARACTERS = 100
PLACE_CHARACTERS = 200

LONGEST_READ_SECONDS = 20  # The download, the wait for a child process and its work, together.
LONGEST_DOWNLOAD_SECONDS = 10
MOST_REDIRECTS = 3

CHILDREN = 2
CHILD_BYTES = 88 * 2**20  # Both at this cap, with their parent at its fullest, are under 80% of its memory.
CHILD_CPU_SECONDS = 5
SERIES_CPU_SECONDS = 1.0  # A series that needs more, or repeats more often than this, counts as endless.
MOST_REPEATS_A_DAY = 100
MOST_SLOW_SERIES = 2
