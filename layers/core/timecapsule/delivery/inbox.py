"""The letters that others hold for the person whom a run is visiting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.storage.changes import Change
from timecapsule.storage.incoming import Incoming


class Inbox:
    """Each writer is kept once, so that sending one of their letters need not touch the rest."""

    def __init__(self, letters: Iterable[Incoming]) -> None:
        self._letters: dict[str, Incoming] = {}
        self._writers: dict[int, Person] = {}
        self._recipients: dict[tuple[int, str], Recipient] = {}
        self.keep(letters)

    def __contains__(self, name: str) -> bool:
        return name in self._letters

    def __getitem__(self, name: str) -> Incoming:
        each = self._letters[name]
        recipient = self._recipients[each.writer.id, each.recipient.id]
        return replace(each, writer=self._writers[each.writer.id], recipient=recipient)

    def get(self, name: str) -> Incoming | None:
        return self[name] if name in self._letters else None

    def letters(self, changed: Iterable[Incoming] = ()) -> list[Capsule]:
        """As the reader's agenda sees them."""
        return [each.letter for each in (self._letters | {c.letter.id: c for c in changed}).values()]

    def keep(self, letters: Iterable[Incoming], writers: Iterable[Person] = ()) -> None:
        for each in letters:
            self._letters[each.letter.id], self._writers[each.writer.id] = each, each.writer
            self._recipients[each.writer.id, each.recipient.id] = each.recipient
        self._writers.update((writer.id, writer) for writer in writers)

    def keep_sent(self, sent: Incoming) -> None:
        """`sent` is the letter as it now stands with its writer. A yearly one is waiting again."""
        self.keep([sent])
        if not sent.stored.is_waiting:
            del self._letters[sent.letter.id]

    def drop_all_from(self, writer: Person) -> None:
        self._letters = {name: each for name, each in self._letters.items() if each.writer.id != writer.id}

    def changed_by(self, put: Iterable[object]) -> list[Incoming]:
        """The letters among these, as they will be once they are saved."""
        return [self[r.id].changed_to(r) for r in put if isinstance(r, Capsule) and r.id in self]

    def writers_changes(self, changed: Sequence[Incoming], guard: str | None) -> list[tuple[Person, Change]]:
        """What saving these changes for each of their writers. `guard` names the letter being sent."""
        claimed = next((each.stored for each in changed if each.letter.id == guard), None)
        theirs = []
        for writer in {each.writer.id: each.writer for each in changed}.values():
            own = [each for each in changed if each.writer.id == writer.id]
            before = [self._letters[each.letter.id].stored for each in own]
            theirs.append((writer, Change(put=[each.stored for each in own], drop=before, guard=claimed)))
        return theirs
