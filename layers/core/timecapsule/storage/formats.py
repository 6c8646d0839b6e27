"""The version of each kind of record, and how an earlier one is brought up to date.

A record's `format` is the earliest version whose readers would act on it rightly. Most records that this
release writes therefore still say 1, and survive a rollback. One that an earlier release would get wrong
says more, and that release leaves it alone.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.content import Content
from timecapsule.domain.due import Day, Due
from timecapsule.domain.interview import QUESTION_COUNT
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.frozen import frozen
from timecapsule.storage.codec import decode, encode

T = TypeVar("T")
Data = dict[str, Any]

_FIRST_JOBS = (Job.REMOVE, Job.ASK_TO_REMOVE, Job.PURGE, Job.ERASE, Job.EXPORT, Job.REOPEN)


class Unreadable(Exception):
    """A record that is damaged, missing, or from a newer release. Leave it untouched and raise the alarm."""


@frozen
class Format:
    # The first takes version 1 to 2, and so on. Each must leave alone data that is already in the new form.
    upgrades: tuple[Callable[[Data], Data], ...] = ()
    version_needed: Callable[[Any], int] = lambda record: 1

    @property
    def newest(self) -> int:
        return len(self.upgrades) + 1


def _unchanged(data: Data) -> Data:
    return data


def _draft_to_drafts(data: Data) -> Data:
    if draft := data.pop("draft", None):
        data["drafts"] = [draft]
    return data


def _position_to_sent_up_to(data: Data) -> Data:
    counted = data.pop("position", 0)
    if counted and data.get("status") != "DELIVERED":
        data["sent_up_to"] = {"counted": counted}
    return data


def _version_of_person(person: Person) -> int:
    """Version 1 would forget a birthday, which is only asked for again. It would disobey the rest."""
    settings, overtaken = person.settings, person.conversation.overtaken
    is_plain_absence = not (settings.away_from or settings.away_indefinitely) and _is_a_day(
        settings.away_until
    )
    is_plain = is_plain_absence and not (overtaken and _is_yearly(overtaken.due))
    return (
        1 if is_plain and not (person.removed or person.guest or settings.knock or settings.questions) else 2
    )


def _version_of_capsule(capsule: Capsule) -> int:
    is_new = (
        capsule.sent_up_to
        or capsule.knock
        or capsule.repeats
        or capsule.to_name
        or capsule.signed
        or capsule.yearly
        or _is_yearly(capsule.due)
        or (capsule.status is Status.UNFINISHED and capsule.due)
        or len(capsule.questions) > QUESTION_COUNT
        or any(piece.postscript_on for piece in capsule.pieces)
    )
    return 2 if is_new else 1


def _version_of_chore(chore: Chore) -> int:
    return 1 if chore.job in _FIRST_JOBS and not chore.sent_up_to else 2


def _is_a_day(due: Due | None) -> bool:
    return due is None or (isinstance(due, Day) and due == Day(due.day))


def _is_yearly(due: Due | None) -> bool:
    return isinstance(due, Day) and due.yearly is not None


def _version_of_content(content: Content) -> int:
    return 2 if content.forwarded_from is not None else 1


# A kind that is not listed is at version 1.
FORMATS: dict[type, Format] = {
    Person: Format((_draft_to_drafts,), _version_of_person),
    Capsule: Format((_position_to_sent_up_to,), _version_of_capsule),
    Chore: Format((_position_to_sent_up_to,), _version_of_chore),
    Entry: Format((_unchanged,), lambda entry: 2 if entry.files else 1),
    Content: Format((_unchanged,), _version_of_content),
}
_FIRST = Format()


def dump(record: object) -> Data:
    return {"format": FORMATS.get(type(record), _FIRST).version_needed(record), **encode(record)}


def load(kind: type[T], stored: Mapping[str, Any]) -> T:
    """Raises Unreadable. The first release's backups name no version, so none means 1."""
    format_, data = FORMATS.get(kind, _FIRST), dict(stored)
    version = data.pop("format", 1)
    if version not in range(1, format_.newest + 1):
        raise Unreadable(kind.__name__)
    try:
        for upgrade in format_.upgrades[version - 1 :]:
            data = upgrade(data)
        return decode(kind, data)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise Unreadable(kind.__name__) from None
