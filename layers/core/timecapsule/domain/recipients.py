"""Letters to other people.

Such a letter stays with its writer until it has been sent, or for good if it comes every year. Its
recipient's visit sends it from there.
The writer keeps a `Recipient`, the person who joined keeps a `KnownWriter`, and both must agree.
`cards` says how the letters of several writers reach one reader.
"""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.due import Birthday, in_year
from timecapsule.domain.ids import ALPHABET, short_id
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

CODE_LENGTH = 28  # 133 bits, in letters that can be typed from a card.
TIME_TO_OBJECT = timedelta(hours=24)
_NAMES_REMEMBERED = 20


@frozen
class Recipient(Stored):
    id: str
    name: str
    code: str
    signature: str  # The writer's name, as this recipient is told it.
    account: int | None = None  # Whoever opened the link.
    account_name: str = ""
    joined_at: datetime | None = None
    confirmed_at: datetime | None = None
    has_refused: bool = False
    turned_away: tuple[int, ...] = ()
    missing_account: int | None = None  # It had joined, and then a review found that it was not here.
    reminded_on: date | None = None  # When the writer was last told that nobody has opened the link.
    is_new: bool = False  # No letter has been sealed under this link, so the next confirmation gives it.
    reached_by: str = ""  # The link by which a letter has arrived, so that the next is not the first.
    times_given_back: int = 0
    relation: str = ""  # Such as "daughter".
    other_names: tuple[str, ...] = ()  # From before a merge or a change of name.
    other_ids: tuple[str, ...] = ()  # Of those merged into this one. Letters and buttons still use them.
    other_codes: tuple[str, ...] = ()  # Theirs too, which may be on printed cards.
    birthday: Birthday | None = None
    nudge_after: date | None = None  # The writer wants a reminder of each birthday after this day.
    cards: tuple[str, ...] = ()  # The shared cards that this link opens.
    follows: str = ""  # The shared card of someone else's that brings these letters.
    stopped_at: datetime | None = None  # When whoever held that card stopped them.

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.other_ids

    @property
    def codes(self) -> tuple[str, ...]:
        return self.code, *self.other_codes

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.other_names

    @property
    def link_id(self) -> str:
        """Tells this link from earlier ones, and from itself before it was given back. It hides the code."""
        return short_id(f"{self.code}/{self.times_given_back}" if self.times_given_back else self.code)

    @property
    def receives_from(self) -> datetime | None:
        """None while nothing may be sent. Someone who was once turned away needs the writer's yes."""
        if self.joined_at is None or self.has_refused:
            return None
        if self.account in self.turned_away:
            return self.confirmed_at
        unopposed = self.joined_at + TIME_TO_OBJECT
        return min(self.confirmed_at or unopposed, unopposed)

    @property
    def needs_a_yes(self) -> bool:
        return self.account in self.turned_away and not (self.confirmed_at or self.has_refused)


@frozen
class KnownWriter(Stored):
    """Someone who has left letters for this person."""

    writer: int
    recipient: str  # The id of the writer's record of them.

    @property
    def id(self) -> str:
        return f"{self.writer}-{self.recipient}"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """A code from a card may come in capitals, in groups, or with the rest of its link before it."""
    return "".join(filter(str.isalnum, text.lower().rpartition("?start=")[2]))


def joined(recipient: Recipient, account: int, account_name: str, now: datetime) -> Recipient:
    return replace(recipient, account=account, account_name=account_name, joined_at=now, missing_account=None)


def with_new_link(recipient: Recipient) -> Recipient:
    """Nobody has joined any more, and the old links are dead."""
    return replace(on_their_own(given_back(recipient)), code=new_code(), other_codes=(), times_given_back=0)


def on_their_own(recipient: Recipient) -> Recipient:
    """Only the writer's own link brings their letters."""
    return replace(recipient, follows="", stopped_at=None)


def given_back(recipient: Recipient) -> Recipient:
    """Nobody has joined any more, and the link is good again."""
    return replace(
        recipient,
        times_given_back=recipient.times_given_back + 1,
        reached_by="",
        account=None,
        account_name="",
        joined_at=None,
        confirmed_at=None,
        has_refused=False,
        missing_account=None,
    )


def with_id(recipient_id: str | None, known: Iterable[Recipient]) -> Recipient | None:
    return next((recipient for recipient in known if recipient_id in recipient.ids), None)


def renamed(recipient: Recipient, name: str, also: Iterable[str] = ()) -> Recipient:
    others = (each for each in dict.fromkeys((*recipient.names, *also)) if each != name)
    return replace(recipient, name=name, other_names=tuple(others)[:_NAMES_REMEMBERED])


def merged(one: Recipient, other: Recipient) -> Recipient:
    """Under the name of `other`. If someone has joined as either, that tie is the one that stays."""
    kept, gone = (one, other) if one.account and not other.account else (other, one)
    return replace(
        renamed(kept, other.name, gone.names),
        other_ids=(*kept.other_ids, *gone.ids),
        other_codes=(*kept.other_codes, *gone.codes),
        cards=(*kept.cards, *gone.cards),
        follows=kept.follows or gone.follows,
        stopped_at=kept.stopped_at or gone.stopped_at,
        has_refused=kept.has_refused or gone.has_refused,
        turned_away=tuple(dict.fromkeys((*kept.turned_away, *gone.turned_away))),
        is_new=kept.is_new and gone.is_new,
        relation=kept.relation or gone.relation,
        birthday=kept.birthday or gone.birthday,
        nudge_after=kept.nudge_after or gone.nudge_after,
    )


def next_birthday(birthday: Birthday, after: date) -> date:
    days = (in_year(year, birthday.month, birthday.day) for year in (after.year, after.year + 1))
    return next(day for day in days if day > after)


def waiting_for(recipient: Recipient, capsules: Iterable[Capsule]) -> list[Capsule]:
    ids = set(recipient.ids)
    return [c for c in capsules if c.status is Status.SEALED and not ids.isdisjoint((c.to, *c.also_to))]


def names_on(letter: Capsule, known: Sequence[Recipient]) -> str:
    """Its `to_name`, as its recipients are called now."""
    readers = (with_id(name, known) for name in (letter.to, *letter.also_to))
    return ", ".join(dict.fromkeys(reader.name for reader in readers if reader))


def relabelled(capsules: Iterable[Capsule], known: Sequence[Recipient]) -> list[Capsule]:
    """The waiting letters that show an earlier name of their recipient, put right."""
    named = ((letter, names_on(letter, known)) for letter in capsules if letter.is_waiting and letter.to)
    return [replace(letter, to_name=name) for letter, name in named if name not in ("", letter.to_name)]


def has_reached(joined_at: datetime | None, letter: Capsule) -> bool:
    """Whether the account that has joined has had every word of this yearly letter, in an earlier year."""
    if letter.arrived_at is None or joined_at is None:
        return False
    return max(joined_at, *(piece.sent_at for piece in letter.pieces)) <= letter.arrived_at


def is_copy_of(received: Capsule, letter: Capsule) -> bool:
    """Whether a reader's delivered capsule is this letter of its writer's. Either id may have changed."""
    return (
        received.status is Status.DELIVERED
        and (received.received_as, received.started_at) == (letter.to, letter.started_at)
        and bool({piece.message for piece in received.pieces} & {piece.message for piece in letter.pieces})
    )


def taken_back(recipient: Recipient, capsules: Iterable[Capsule]) -> list[Capsule]:
    """Those of their letters that had begun to go to one account, made ready to start again for another.

    Letters that were only knocked for may be too many for one transaction. Each knock names its link instead.
    """
    begun = (c for c in waiting_for(recipient, capsules) if c.claim or c.failures)
    return [lifecycle.in_another_chat(capsule) for capsule in begun]
