"""Which of a writer's recipients a name means."""

from datetime import date
from typing import NamedTuple

from timecapsule.chat.records import Records
from timecapsule.domain.due import Birthday, local_day
from timecapsule.domain.recipients import Recipient, waiting_for
from timecapsule.language.names import means_the_writer
from timecapsule.language.relations import Called, called, is_near, is_same_name, several


class Match(NamedTuple):
    typed: str
    called: Called
    recipient: Recipient | None = None
    candidates: tuple[Recipient, ...] = ()
    is_writer: bool = False  # The "me" of "Mia and me".

    @property
    def is_unclear(self) -> bool:
        return not (self.recipient or self.is_writer) and bool(self.candidates or not self.called.name)

    @property
    def name(self) -> str:
        return self.recipient.name if self.recipient else self.called.name


class Known:
    """It reads the recipients only when it is asked about a name."""

    def __init__(self, records: Records) -> None:
        self._records, self._language = records, records.person.settings.language

    def matches(self, typed: str, meant: tuple[str, ...] = ()) -> list[Match]:
        """One for each person that the words name."""
        is_one = any(each.name.casefold() == typed.casefold() for each in self._records.all(Recipient))
        return [self.match(name, meant) for name in ([typed] if is_one else several(typed, self._language))]

    def match(self, typed: str, meant: tuple[str, ...] = ()) -> Match:
        everyone, language, said = self._records.all(Recipient), self._language, called(typed, self._language)
        if means_the_writer(typed, language):
            return Match(typed, said, is_writer=True)
        alike = [each for each in everyone if any(is_same_name(typed, name, language) for name in each.names)]
        exact = [each for each in everyone if each.name.casefold() == typed.casefold()]
        tapped = [each for each in (*exact, *alike) if not set(each.ids).isdisjoint(meant)]
        fitting = [
            each for each in alike if not (said.relation and each.relation) or said.relation == each.relation
        ]
        related = [each for each in fitting if said.relation and said.relation == each.relation]
        if found := tapped[:1] or exact or related or fitting:
            return Match(typed, said, found[0]) if len(found) == 1 else Match(typed, said, None, tuple(found))
        if not said.name:
            return Match(
                typed, said, None, tuple(sorted(everyone, key=lambda each: each.relation != said.relation))
            )
        near = (each for each in everyone if each in alike or is_near(typed, each.name, language))
        return Match(typed, said, None, tuple(near))

    def birthday_of(self, name: str) -> Birthday | None:
        recipient = self._only(name)
        return recipient.birthday if recipient else None

    def last_day_of(self, name: str) -> date | None:
        recipient = self._only(name)
        letters = waiting_for(recipient, self._records.undelivered()) if recipient else []
        latest = max(
            letters,
            key=lambda letter: (letter.sealed_at, letter.last_piece and letter.last_piece.id),
            default=None,
        )
        return local_day(latest.due, self._records.person.settings.tz) if latest and latest.due else None

    def _only(self, name: str) -> Recipient | None:
        draft = self._records.capsule(self._records.person.conversation.listening)
        first, *others = self.matches(name, draft.meant if draft else ())
        return None if others else first.recipient
