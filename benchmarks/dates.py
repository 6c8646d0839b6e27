"""Times the date reader on everyday phrases, on prose, and on the worst inputs that fit its limit.

`python -m benchmarks.dates` prints every figure. All are milliseconds.
"""

import json
import subprocess
import sys
import timeit
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks.report import Row
from timecapsule.domain.when import MAX_PHRASE, read_when
from timecapsule.domain.when.reader import MAX_TOKENS

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
CASES = Path(__file__).parent.parent / "tests" / "domain" / "test_when_cases.jsonl"
PROSE = "I hope that you still walk to the harbour on Sundays, and that the old dog is with you."
# Each is repeated to fill the length. They make the most tokens, the most partial readings, or both.
AWKWARD = {
    "numbers": "1 ",
    "number words": "twenty one ",
    "durations": "1y 1mo 1w 1d ",
    "chained days": "1d after ",
    "dates": "5 May ",
    "times": "at 10 10 pm ",
    "ranges": "maybe 5 May or ",
    "typos": "monts ",
    "one long number": "9",
    "emoji": "🎉",
}
COLD = """
from datetime import UTC, datetime
from time import perf_counter
import timecapsule.domain.due
start = perf_counter()
from timecapsule.domain.when import read_when
imported = perf_counter()
read_when("in 6 months", now=datetime(2027, 3, 10, tzinfo=UTC), zone=UTC)
print(imported - start, perf_counter() - imported)
"""


def time_phrase(phrase: str) -> float:
    return min(timeit.repeat(lambda: read_when(phrase, now=NOW, zone=UTC), number=3, repeat=7)) / 3 * 1000


def cold_start() -> tuple[float, float]:
    runs = [subprocess.check_output([sys.executable, "-c", COLD]).split() for _ in range(5)]
    return min(float(run[0]) for run in runs) * 1000, min(float(run[1]) for run in runs) * 1000


def measure() -> dict[str, float]:
    lines = CASES.read_text(encoding="utf-8").splitlines()
    everyday = [time_phrase(json.loads(line)["phrase"]) for line in lines]
    figures = {
        "median phrase": median(everyday),
        "slowest phrase": max(everyday),
        "prose": time_phrase(PROSE),
    }
    for length in (25, 50, 100, MAX_PHRASE):
        figures[f"worst at {length} characters"] = max(
            time_phrase((piece * MAX_PHRASE)[:length]) for piece in AWKWARD.values()
        )
    # Longer phrases are refused unparsed, so the true worst case is one that just fits.
    for name, piece in AWKWARD.items():
        words = (piece * MAX_PHRASE)[: MAX_PHRASE - 10].split()
        figures[f"worst of {name}"] = max(
            time_phrase(" ".join([*words[:count], "tomorrow"])) for count in range(4, MAX_TOKENS, 3)
        )
    figures["import"], figures["first phrase"] = cold_start()
    return figures


def rows() -> list[Row]:
    figures = measure()
    usual, slowest = figures["median phrase"], figures["slowest phrase"]
    worst = max(milliseconds for label, milliseconds in figures.items() if label.startswith("worst"))
    return [
        Row("Reading a date", f"{usual:.2f} ms; slowest phrase {slowest:.2f} ms", "under 1 ms", slowest < 1),
        Row(f"… worst input found, up to {MAX_PHRASE} characters", f"{worst:.2f} ms"),
    ]


if __name__ == "__main__":
    for label, milliseconds in measure().items():
        print(f"{label:<28}{milliseconds:8.3f} ms")
