"""What people wrote, and so what must come back."""

import hashlib
import re
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby

from tests.simulation.model.rules import Due, day_text

# Every few words, every link and every file carry one, so any fragment names its capsule and its place.
MARK = re.compile(r"zqx(\d+)_\d+")

QUESTIONS = (
    "What matters most to you right now?",
    "What are you most afraid of?",
    "What do you believe that most people around you don't?",
    "Describe an ordinary day in your life right now.",
    "Who are the 3 most important people in your life?",
    "What are you working on, and why?",
    "What do you think your life looks like in exactly one year?",
    "What's a habit you're proud of, and one you're ashamed of?",
    "What would you tell yourself from one year ago?",
    "What's a prediction about the world one year from now?",
)
CLOSING = 'How much of this is still true?\nReady for this year\'s interview? Say "interview me".'
_FOUND_BY_TELEGRAM = {"url", "bot_command"}


@dataclass(frozen=True)
class Passage:
    """One message's worth of words, with the file that they are the caption of."""

    text: str = ""
    styles: tuple[tuple[int, int, str, str | None], ...] = ()  # Start and end in characters, kind, link.
    kind: str | None = None
    data: bytes = b""
    forwarded_from: str | None = None


@dataclass
class Transcript:
    """Text in which a file stands as its digest, with each styled character listed."""

    text: str = ""
    styled: set[tuple[int, str, str | None]] = field(default_factory=set)

    def add(self, passage):
        if passage.kind:
            self.text += f"\ufffc{hashlib.sha256(passage.data).hexdigest()[:16]}"
        at = len(self.text)
        self.styled |= {
            (at + n, kind, url) for start, end, kind, url in passage.styles for n in range(start, end)
        }
        self.text += passage.text
        return self

    def styled_between(self, start, end):
        return {(at - start, kind, url) for at, kind, url in self.styled if start <= at < end}


@dataclass(eq=False)
class Capsule:
    number: int
    writer: int
    is_interview: bool = False
    is_entry: bool = False  # Of the diary: readable, and never sent, unless it is edited into a letter.
    passages: list[tuple[int, Passage]] = field(default_factory=list)  # By question; 0 in a letter.
    edited_out: set[str] = field(default_factory=set)  # Marks.
    written_on: date | None = None
    due: Due | None = None
    sealed_at: float | None = None  # When its writer learnt that it would come back.
    saved_at: float | None = None  # When they learnt that the entry was saved as it stands.
    name: str | None = None  # The short id.
    deleted: bool = False
    erased: bool = False  # By /forgetme.
    fails_until: float = 0  # Until then, every upload of its file fails.
    failed_uploads: int = 0
    late: bool = False
    # How much has arrived, and where in it the last message began.
    reached: int = 0
    last_start: int = 0
    last_sent: object = None
    arrived: bool = False
    owed_links: set[str] = field(default_factory=set)

    @property
    def has_begun(self):
        return self.last_sent is not None

    @property
    def starts_with_file(self):
        return bool(self.passages and self.passages[0][1].kind)

    def transcript(self):
        """All that follows the heading."""
        whole = Transcript()
        if not self.is_interview:
            self._quote(whole, 0)
            whole.text += f"\n\n— You, {day_text(self.written_on)}"
            return whole
        for number, question in enumerate(QUESTIONS, 1):
            answered = any(asked == number for asked, _ in self.passages)
            whole.text += f"{number}. {question}\n   " + (
                "You said: " if answered else "You skipped this one."
            )
            self._quote(whole, number)
            whole.text += "\n"
        whole.text += f"\n{CLOSING}"
        return whole

    def _quote(self, whole, question):
        said = (passage for asked, passage in self.passages if asked == question)
        gap = ""
        for (is_text, author), run in groupby(said, key=lambda each: (not each.kind, each.forwarded_from)):
            quote = '"' if is_text else ""
            opening = (f"Forwarded from {author}\n" if author else "") + quote
            for passage in run:
                whole.text += gap + opening
                whole.add(passage)
                gap, opening = "\n\n", "" if is_text else opening
            whole.text += quote


def passage_of(message):
    """A message in the chat, with its UTF-16 offsets turned into characters."""
    units = message.text.encode("utf-16-le")

    def characters(offset):
        return len(units[: 2 * offset].decode("utf-16-le"))

    styles = tuple(
        (characters(e["offset"]), characters(e["offset"] + e["length"]), e["type"], e.get("url"))
        for e in message.entities
        if e["type"] not in _FOUND_BY_TELEGRAM
    )
    file = message.file
    return Passage(message.text, styles, file and file.kind, file.data if file else b"")


def marks_in(passage):
    links = " ".join(url for *_, url in passage.styles if url)
    return list(MARK.finditer(f"{passage.data.decode('latin-1')} {passage.text} {links}"))
