"""The people whom a writer has named, and the accounts that have opened their links."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Tie:
    """One account has joined. The bot's own moment for each step lies between a message and its answer."""

    account: int
    earliest: float  # Nothing may be sent before this,
    latest: float  # and from this on, what is due must be.
    is_wrong: bool  # The writer meant someone else.


@dataclass(eq=False)
class Recipient:
    """One writer's record of a reader. An inviter's stands for the shared card too, even once erased."""

    writer: int
    name: str
    joined: Tie | None = None  # By this record's own link.
    follows: "Recipient | None" = None  # The inviter's record, whose link brings these letters too.
    stopped: Tie | None = None  # Its account has stopped this writer's letters.
    codes: set[str] = field(default_factory=set)  # Of the links that work. A merge makes several.
    has_invited: bool = False
    is_changing: bool = False  # The bot has yet to confirm a change of its reader.
    is_drafting: bool = False  # Its writer's first letter under an invitation is not sealed yet.
    ended: dict[int, float] = field(default_factory=dict)  # When each former account's tie ended.
    turned_away: set[int] = field(default_factory=set)
    is_owed_reminders: bool = True  # Until anything happens that starts the bot's year again.
    reminder: object = None  # The last that its writer got about the present link.
    is_erased: bool = False

    @property
    def card(self):
        """The record whose link brings these letters."""
        return self.follows or self

    @property
    def tie(self):
        """Whom these letters go to."""
        tie = self.card.joined
        return None if self.is_erased or tie is self.stopped else tie


@dataclass(frozen=True)
class Link:
    code: str


@dataclass(frozen=True)
class WhoJoined:
    """The bot's question to the writer."""

    recipient: Recipient
    message: object
