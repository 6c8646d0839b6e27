"""The people whom a writer has named, and the accounts that have opened their links."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Tie:
    """One account has joined. The bot's own moment for each step lies between a message and its answer."""

    account: int
    earliest: float  # Nothing may be sent before this,
    latest: float  # and from this on, what is due must be.
    is_wrong: bool  # The writer meant someone else.
    is_ending: bool = False
    is_in_question: bool = False  # The writer's answer is on its way.


@dataclass(eq=False)
class Recipient:
    writer: int
    name: str
    tie: Tie | None = None
    is_being_joined: bool = False
    ended: dict[int, float] = field(default_factory=dict)  # When each former account's tie ended.
    turned_away: set[int] = field(default_factory=set)
    has_ever_joined: bool = False
    reminder: object = None  # The last that its writer got about the present link.
    is_erased: bool = False


@dataclass(frozen=True)
class Link:
    recipient: Recipient
    code: str


@dataclass(frozen=True)
class WhoJoined:
    """The bot's question to the writer."""

    recipient: Recipient
    message: object
