"""Times the way from a letter's pieces to Telegram's messages, on the hardest letters within the limits.

`python -m benchmarks.cutting` prints every figure, for a quarter of each letter and for all of it.
"""

import time
from collections.abc import Callable

from benchmarks.report import Row, require
from timecapsule.domain.limits import LETTER_CHARACTERS, PIECES
from timecapsule.domain.parts import ENTITY_LIMIT, TEXT_LIMIT
from timecapsule.domain.richtext import RichText, Span, join
from timecapsule.render.split import split

STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler")
SHORT = LETTER_CHARACTERS // PIECES


def filled(unit: str) -> list[RichText]:
    return [RichText((unit * TEXT_LIMIT)[:TEXT_LIMIT])] * (LETTER_CHARACTERS // TEXT_LIMIT)


def formatted(entities: int) -> list[RichText]:
    spans = tuple(Span(STYLES[n % len(STYLES)], n % SHORT, n % SHORT + 1) for n in range(entities))
    return [RichText(("word " * SHORT)[:SHORT], spans)] * PIECES


def piled() -> list[RichText]:
    """Spans over the whole of each long text, with a short one on every word beneath them."""
    length = LETTER_CHARACTERS // 4
    whole = [Span(STYLES[n % len(STYLES)], 0, length) for n in range(1000)]
    words = [Span("italic", at, at + 4) for at in range(0, length, 5)]
    return [RichText("word " * (length // 5), (*whole, *words))] * 4


LETTERS: dict[str, Callable[[], list[RichText]]] = {
    "prose": lambda: filled("All is well. "),
    "flags": lambda: filled("🇩🇪"),
    "combining marks": lambda: filled("\u0301"),
    "one endless emoji": lambda: [RichText("👩\u200d" * (LETTER_CHARACTERS // 8))] * 4,
    "spaces": lambda: filled(" "),
    "formatted messages": lambda: formatted(10),
    "every entity allowed": lambda: formatted(ENTITY_LIMIT),
    "spans over the whole text": piled,
}


def seconds(pieces: list[RichText]) -> float:
    """CPU time, the best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        letter = join(["A heading\n\n", join(pieces)])
        messages = [(part.text, part.entities()) for part in split(letter)]
        times.append(time.process_time() - started)
        require("".join(text for text, _ in messages) == letter.text, "The parts are not the letter")
        del letter, messages
    return min(times)


def rows() -> list[Row]:
    figures = {name: seconds(letter()) for name, letter in LETTERS.items()}
    worst = max(figures, key=figures.__getitem__)
    result = f"prose {figures['prose']:.2f} s; slowest ({worst}) {figures[worst]:.2f} s"
    return [Row("Cutting the longest letter", result, "under 1 s", figures[worst] < 1)]


if __name__ == "__main__":
    for name, letter in LETTERS.items():
        pieces = letter()
        print(f"{name:<28}{seconds(pieces[: len(pieces) // 4]):7.3f} s{seconds(pieces):7.3f} s")
