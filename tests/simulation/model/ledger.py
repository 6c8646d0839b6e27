"""The model's state: who wrote what, which delays have an excuse, and which promises were broken."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from itertools import count

from tests.simulation.model.calendars import Calendar
from tests.simulation.model.capsules import Capsule, Knock
from tests.simulation.model.recipients import Recipient
from tests.simulation.model.rules import Rules


class Broken(StrEnum):
    LOST = "1, nothing is lost"
    EARLY = "2, nothing opens early"
    MISDELIVERED = "that only its reader gets a letter"
    ALTERED = "3, word for word"
    REPEATED = "4, once"
    LATE = "5, the right day"
    UNTIMELY = "5, a decent hour"
    OBEYED = "that a forward is only content"
    REMEMBERED = "that /forgetme erases everything"
    LEFT_OVER = "that nothing unwanted stays stored"
    SURPRISE = "none, but the bot misbehaved"


@dataclass(frozen=True)
class Breach:
    promise: Broken
    at: float
    subject: str
    detail: str

    def __str__(self):
        when = datetime.fromtimestamp(self.at, UTC)
        return f"{when:%Y-%m-%d %H:%M:%S} promise {self.promise}: {self.subject} {self.detail}"


@dataclass
class Sent:
    """A message from the bot, and what the network did to it."""

    chat: int
    message: object
    at: float
    run_began: float | None  # None if it answers an update.
    formatting_refused: bool = False
    outcome_unknown: bool = False


@dataclass(eq=False)
class Writer:
    """Anyone who uses the bot, if only to read."""

    id: int
    name: str
    refuses_recordings: bool = False  # A privacy setting of Telegram's.
    rules: Rules = field(default_factory=Rules)
    asked_for: Rules | None = None  # Sent but not yet confirmed, so either may be in force.
    former: tuple[Rules, float] | None = None  # The last rules, and when they ended.
    waiting: list[Capsule] = field(default_factory=list)
    reading: Capsule | None = None
    showing: Capsule | None = None  # The draft that they were last shown, until a letter comes.
    held: bool = False  # They have blocked the bot, or await its answer to a change.
    held_until: float = 0
    has_blocked: bool = False
    excused_until: float = 0
    in_chat: list[tuple[object, float]] = field(default_factory=list)  # Messages, and when each must go.
    owed_a_request: bool = False  # To delete a message that is too old for the bot to.
    asked_to_delete_at: float = 0
    nudged: set[str] = field(default_factory=set)  # About what, since they last wrote.
    knocks: dict[str, Knock] = field(default_factory=dict)  # By the data of the button Open.
    recipients: dict[str, Recipient] = field(default_factory=dict)  # By name, former ones included.
    calendar: Calendar | None = None
    news: list[object] = field(default_factory=list)  # What has come that they may act on.
    awaits_export: bool = False
    is_leaving: bool = False  # They have sent /forgetme, and await the end of it.
    forgotten_at: float = 0
    moved_at: float = 0  # To this account.
    is_forgotten: bool = False  # And has not come back.

    def views(self, sent):
        """The run decided between its start and this send, under any of the settings in force meanwhile."""
        former = [self.former[0]] if self.former and self.former[1] >= sent.run_began else []
        in_force = [self.rules, *filter(None, [self.asked_for]), *former]
        return [(rules, at) for rules in in_force for at in (sent.run_began, sent.at)]

    def stop_waiting_for(self, capsule):
        self.waiting = [other for other in self.waiting if other is not capsule]


class Ledger:
    def __init__(self, now):
        self.now = now
        self.writers: dict[int, Writer] = {}
        self.capsules: dict[int, Capsule] = {}
        self.excused_until = 0.0
        self.stored: set[str] = set()  # Marks and file ids that have been seen inside a stored seal.
        self.file_ids: dict[str, Capsule] = {}
        self.unmarked: set[object] = set()  # Messages that are part of a capsule, though they carry no mark.
        self.showings: dict[object, Sent] = {}  # By message: those that sent a draft back.
        self.codes: set[str] = set()  # Of every link that a writer has been given.
        self.recipients: list[Recipient] = []  # Everyone's, erased or not.
        self.numbers = count(1)  # For their names.
        self.is_a_tie_changing = False
        self.keepers: dict[int, list[dict[int, bytes]]] = {}  # Each state of their chat's documents.
        self.calendars: dict[str, Calendar] = {}  # By address, whether still connected or not.
        self.played = Counter()
        self.explained_repeats = 0
        self.breaches: dict[tuple[Broken, str], Breach] = {}

    def begin(self, writer, **fields):
        capsule = Capsule(len(self.capsules) + 1, writer.id, writer.id, **fields)
        self.capsules[capsule.number] = capsule
        return capsule

    def breach(self, promise, subject, detail):
        """A capsule counts once against each promise."""
        if isinstance(subject, Capsule):
            subject = f"capsule {subject.number} of {subject.writer}"
        self.breaches.setdefault((promise, subject), Breach(promise, self.now(), subject, detail))

    def excuse(self, until, chat=None):
        """A fault explains lateness up to this moment, for one person or else for everyone."""
        for excused in self._with_readers(self.writers[chat]) if chat else [self]:
            excused.excused_until = max(excused.excused_until, until)

    def _with_readers(self, writer):
        """A reader's letters are sent from their writer's records."""
        return [writer, *(self.writers[each.tie.account] for each in writer.recipients.values() if each.tie)]

    def figures(self):
        sealed = [capsule for capsule in self.capsules.values() if capsule.sealed_at]
        late = sum(capsule.late for capsule in sealed)
        broken = Counter(promise for promise, _ in self.breaches)
        return Counter(
            {
                "sealed": len(sealed),
                "delivered": sum(capsule.arrived for capsule in sealed),
                "deleted by their writers": sum(capsule.deleted for capsule in sealed),
                "erased by /forgetme": sum(c.erased and not c.arrived and not c.deleted for c in sealed),
                "waiting for someone to join": sum(not (c.reader or c.deleted or c.erased) for c in sealed),
                "lost": broken[Broken.LOST],
                "early": broken[Broken.EARLY],
                "misdelivered": broken[Broken.MISDELIVERED],
                "altered": broken[Broken.ALTERED],
                "messages repeated after an unknown outcome": self.explained_repeats,
                "repeated, unexplained": broken[Broken.REPEATED],
                "late, explained by a fault": late - broken[Broken.LATE],
                "late, unexplained": broken[Broken.LATE],
                "at a wrong hour or misdated": broken[Broken.UNTIMELY],
                "forwards obeyed": broken[Broken.OBEYED],
                "kept or sent after /forgetme": broken[Broken.REMEMBERED],
                "left over in storage": broken[Broken.LEFT_OVER],
                "other misbehaviour": broken[Broken.SURPRISE],
            }
        )
