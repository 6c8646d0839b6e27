"""Times the date reader on everyday phrases, on prose, and on the worst inputs that fit its limit.

`python -m benchmarks.dates` prints every figure. All are milliseconds of CPU time.
"""

import json
import os
import subprocess
import sys
import tempfile
import timeit
import tomllib
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.report import Row
from timecapsule.language.dates import MAX_PHRASE, read_when
from timecapsule.language.dates.reader import MAX_TOKENS
from timecapsule.language.languages import NAMES

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
CASES = Path(__file__).parent.parent / "tests" / "language" / "test_dates_cases.jsonl"
LANGUAGES = CASES.parent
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
import sys
from datetime import UTC, datetime
from time import process_time
import timecapsule.domain.due
start = process_time()
from timecapsule.language.languages import NAMES
from timecapsule.language.dates import read_when
imported = process_time()
read_when(sys.argv[1], now=datetime(2027, 3, 10, tzinfo=UTC), zone=UTC, language=sys.argv[2])
print(imported - start, process_time() - imported)
"""


def time_phrase(phrase: str, language: str | None = None) -> float:
    read = partial(read_when, phrase, now=NOW, zone=UTC, language=language)
    return min(timeit.repeat(read, timer=process_time, number=3, repeat=7)) / 3 * 1000


def cold_start(phrase: str = "in 6 months", language: str = "en") -> tuple[float, float]:
    """With bytecode, as the layer has. The first run writes it."""
    with tempfile.TemporaryDirectory() as folder:
        variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        command = [sys.executable, "-c", COLD, phrase, language]
        runs = [subprocess.check_output(command, env=variables).split() for _ in range(6)]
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


def measure_languages() -> dict[str, tuple[float, float, float]]:
    """By code: its median and slowest phrase, and what its first date costs beyond one in English."""
    figures, english = {}, sum(cold_start("4 May 2030"))
    for path in sorted(LANGUAGES.glob("*.toml")):
        cases = tomllib.loads(path.read_text(encoding="utf-8"))
        first = f"4 {cases['months'][4]} 2030"
        times = [time_phrase(phrase, path.stem) for phrase in cases["dates"]]
        figures[path.stem] = median(times), max(times), sum(cold_start(first, path.stem)) - english
    return figures


def rows() -> list[Row]:
    figures = measure()
    usual, slowest = figures["median phrase"], figures["slowest phrase"]
    worst = max(milliseconds for label, milliseconds in figures.items() if label.startswith("worst"))
    return [
        Row("Reading a date", f"{usual:.2f} ms; slowest phrase {slowest:.2f} ms", "under 1 ms", slowest < 1),
        Row(f"… worst input found, up to {MAX_PHRASE} characters", f"{worst:.2f} ms"),
        *(
            Row(
                f"… in {NAMES[code][1]}",
                f"{usual:.2f} ms; slowest phrase {slowest:.2f} ms; loading adds {loading:.0f} ms",
                "under 1 ms; 20 ms",
                slowest < 1 and loading <= 20,
            )
            for code, (usual, slowest, loading) in measure_languages().items()
        ),
    ]


if __name__ == "__main__":
    for label, milliseconds in measure().items():
        print(f"{label:<28}{milliseconds:8.3f} ms")
    for code, (usual, slowest, loading) in measure_languages().items():
        print(f"{code}: median {usual:.3f} ms, slowest {slowest:.3f} ms, loading adds {loading:.1f} ms")
