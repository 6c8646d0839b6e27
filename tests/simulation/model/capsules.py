"""What people wrote, and so what must come back."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import count, groupby

from tests.simulation.model.recipients import Recipient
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
    postscript_on: date | None = None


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
class Knock:
    """The capsules that one message announced share this."""

    after_absence: bool
    last_sent: object = None
    not_before: Due | None = None  # The next knock comes between this and `again`.
    again: Due | None = None
    last_dues: list = field(default_factory=list)
    is_put_off: bool = False
    answered_at: float = 0  # Infinite while an answer is on its way.
    opened: tuple[float, ...] = ()  # When Open was tapped, and when the bot answered.


@dataclass(eq=False)
class Capsule:
    number: int
    writer: int
    owner: int  # Its writer, until it has reached someone else.
    to: Recipient | None = None
    signed: str | None = None  # The name of its writer, if someone else reads it.
    is_interview: bool = False
    is_entry: bool = False  # Of the diary: readable, and never sent, unless it is edited into a letter.
    passages: list[tuple[int, Passage]] = field(default_factory=list)  # By question; 0 in a letter.
    postscript: Passage | None = None  # Sent, and not yet known to be in time.
    mark_numbers: Iterator[int] = field(default_factory=count)
    edited_out: set[str] = field(default_factory=set)  # Marks.
    showings: list[object] | None = None  # The messages that showed its draft, once `Show it` is tapped.
    written_on: date | None = None
    due: Due | None = None
    yearly: Due | None = None  # Its first date, if it comes every year.
    repeats: "Capsule | None" = None  # The sending before this one. Marks name only the first.
    next: "Capsule | None" = None
    twin: "Capsule | None" = None  # The other reader's, of a letter for two. Marks may name either.
    knock: Knock | None = None
    is_knock_unsure: bool = False  # A knock named its day of writing, which fits another capsule too.
    held_until: float = 0  # Infinite while its writer awaits the answer to a change.
    sealed_at: float | None = None  # When its writer learnt that it would come back.
    saved_at: float | None = None  # When they learnt that the entry was saved as it stands.
    name: str | None = None  # The short id.
    deleted: bool = False
    erased_at: float | None = None  # By /forgetme.
    fails_until: float = 0  # Until then, every upload of its file fails.
    failed_uploads: int = 0
    stalls: bool = False  # Telegram will ask for a long pause once it has begun.
    late: bool = False
    # How much has arrived, and where in it the last message began.
    reached: int = 0
    last_start: int = 0
    last_sent: object = None
    arrived: bool = False
    owed_links: set[str] = field(default_factory=set)
    was_shown: bool = False  # To anyone, even if it has since started again for a new reader.
    is_writer_told: bool = False  # That it has reached someone else.

    @property
    def erased(self):
        return self.erased_at is not None

    @property
    def reader(self):
        """None while it waits for someone to join."""
        if self.to is None or self.arrived:
            return self.owner
        return self.to.tie and self.to.tie.account

    def sendings(self):
        """This one and those after it, which have its words."""
        return [self, *(self.next.sendings() if self.next else ())]

    def with_its_words(self):
        return [*self.sendings(), *(self.twin.sendings() if self.twin else ())]

    def sendings_to(self, chat):
        """A yearly letter to someone else may have another reader each year."""
        return [each for each in self.with_its_words() if each.reader == chat]

    def take_postscript(self):
        if self.postscript:
            self.passages.append((0, self.postscript))
            self.postscript = None

    def start_again(self):
        self.owner, self.reached, self.last_sent, self.arrived = self.writer, 0, None, False
        self.knock, self.is_knock_unsure, self.owed_links = None, False, set()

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
            for day, said in groupby(self._said(0), key=lambda passage: passage.postscript_on):
                whole.text += "\n\nP.S.\n" if day else ""
                _quote(whole, said)
                whole.text += f"\n\n— {self.signed or 'You'}, {day_text(day or self.written_on)}"
            return whole
        for number, question in enumerate(QUESTIONS, 1):
            answered = any(asked == number for asked, _ in self.passages)
            whole.text += f"{number}. {question}\n   " + (
                "You said: " if answered else "You skipped this one."
            )
            _quote(whole, self._said(number))
            whole.text += "\n"
        whole.text += f"\n{CLOSING}"
        return whole

    def _said(self, question):
        return (passage for asked, passage in self.passages if asked == question)


def _quote(whole, said):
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
