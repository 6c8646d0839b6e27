"""One update's worth of decisions. Nothing is stored or said until it commits, and then all of it is."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from timecapsule.domain.agenda import wake_time
from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.due import Due
from timecapsule.domain.ids import short_id
from timecapsule.domain.person import Person, Prompt
from timecapsule.domain.reply import Keyboard, Receipt, Reply, Rows
from timecapsule.domain.richtext import RichText
from timecapsule.domain.when import Question, read_when
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.items import Record, key_of
from timecapsule.storage.table import Key
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Message, Update

RECEIPT_KEPT = timedelta(days=3)  # Telegram retries for one.
_LISTENS_FOR = {Kind.LETTER: timedelta(days=1), Kind.INTERVIEW: timedelta(weeks=1)}
_REMOVAL_FALLBACK = timedelta(minutes=1)


class Refusal(Exception):
    """Ends the turn with nothing changed. Its text is the reply, so it never holds the person's words."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That button is out of date, so I've changed nothing. /list shows where things stand."
        )


class Turn:
    def __init__(
        self, services: Services, update: Update, person: Person, now: datetime, attempt: int
    ) -> None:
        self.services, self.update, self.person, self.now = services, update, person, now
        self.message = update.event if isinstance(update.event, Message) else None
        # The moment of writing, which a retry past midnight does not move.
        self.at = (self.message.edited_at or self.message.sent_at) if self.message else now
        # For quoting the person's own words, which are sent at once so that no receipt holds them.
        self.sender = Sender(services.telegram.call, person.id)
        self._seed = f"{person.id}/{update.receipt}/{attempt}"
        self._capsules: dict[str, Capsule | None] = {}
        self._has_read_all = False
        self._new: set[str] = set()
        self._saved: dict[Key, Record] = {}
        self._dropped: dict[Key, Record] = {}
        self._chores: dict[Job, Chore] = {}
        self._replies: list[Reply] = []

    @property
    def today(self) -> date:
        return self.person.day_at(self.at)

    def read_when(self, phrase: str) -> Due | Question:
        return read_when(phrase, now=self.at, zone=self.person.tz)

    def capsule(self, capsule_id: str | None) -> Capsule | None:
        if capsule_id and capsule_id not in self._capsules:
            self._capsules[capsule_id] = people.read_one(
                self.services.table, self.person, Capsule, capsule_id
            )
        return self._capsules.get(capsule_id or "")

    def capsules(self) -> list[Capsule]:
        if not self._has_read_all:
            for capsule in people.read_all(self.services.table, self.person, Capsule):
                self._capsules.setdefault(capsule.id, capsule)
            self._has_read_all = True
        return [capsule for capsule in self._capsules.values() if capsule]

    def holder_of(self, message: str) -> Capsule | None:
        return next((capsule for capsule in self.capsules() if capsule.piece_for(message)), None)

    def listening(self) -> Capsule | None:
        capsule = self.capsule(self.person.listening)
        return capsule if capsule and self.at - capsule.touched_at < _LISTENS_FOR[capsule.kind] else None

    def new_capsule(self, kind: Kind, status: Status = Status.UNFINISHED) -> Capsule:
        """Should its id be taken, the commit fails and the next attempt draws another."""
        capsule_id = short_id(f"{self._seed}/{len(self._new)}")
        self._new.add(capsule_id)
        return Capsule(
            capsule_id, kind, status, started_at=self.at, touched_at=self.at, written_on=self.today
        )

    def listen_to(self, capsule: Capsule) -> Capsule:
        """Opens a draft or interview, which pauses the other."""
        if capsule.kind is Kind.LETTER:
            self.person = replace(self.person, draft=capsule.id, listening=capsule.id)
        else:
            self.person = replace(self.person, interview=capsule.id, listening=capsule.id)
        capsule = replace(capsule, touched_at=max(capsule.touched_at, self.at))
        self.save(capsule)
        return capsule

    def save(self, record: Record) -> None:
        self._saved[key_of(self.person.id, record)] = record
        if isinstance(record, Capsule):
            self._capsules[record.id] = record

    def drop(self, record: Record) -> None:
        key = key_of(self.person.id, record)
        self._saved.pop(key, None)
        self._dropped[key] = record
        if isinstance(record, Capsule):
            self._capsules[record.id] = None
            self.person = self.person.without(record.id)

    def remove_from_chat(self, pieces: Iterable[Piece]) -> None:
        self._with_pieces(Job.REMOVE, self.now + _REMOVAL_FALLBACK, tuple(pieces))

    def purge(self, pieces: Iterable[Piece]) -> None:
        self._with_pieces(Job.PURGE, self.now, tuple(pieces))

    def say(
        self,
        text: RichText | str,
        buttons: Rows = (),
        *,
        keyboard: Keyboard | None = None,
        reply_to: int | None = None,
    ) -> None:
        self.reply(Reply(RichText(text) if isinstance(text, str) else text, buttons, keyboard, reply_to))

    def reply(self, reply: Reply) -> None:
        self._replies.append(reply)

    def expect(self, command: str, capsule_id: str | None = None) -> None:
        """The next message is this command's argument."""
        self.person = replace(self.person, prompt=Prompt(command, self.at, capsule_id))

    def commit(self) -> tuple[Person, Receipt]:
        receipt = Receipt(
            self.update.receipt, self.now + RECEIPT_KEPT, self._chores.get(Job.REMOVE), tuple(self._replies)
        )
        records = [*self._saved.values(), *self._chores.values()]
        # Whatever this brings forward moves the wake time with it. Only a run ever moves that back.
        wake_at = wake_time(self.person, [r for r in records if isinstance(r, Capsule | Chore)], self.now)
        person = people.commit(
            self.services.table,
            replace(self.person, wake_at=min(wake_at, self.person.wake_at or wake_at)),
            add=[receipt, *filter(self._is_new, records)],
            put=[record for record in records if not self._is_new(record)],
            drop=list(self._dropped.values()),
        )
        return person, receipt

    def _is_new(self, record: Record) -> bool:
        return isinstance(record, Capsule) and record.id in self._new

    def _with_pieces(self, job: Job, at: datetime, pieces: Sequence[Piece]) -> None:
        if pieces:
            earlier = self._chores[job].pieces if job in self._chores else ()
            self._chores[job] = Chore(f"{job}-{self.update.receipt}", job, at, (*earlier, *pieces))
