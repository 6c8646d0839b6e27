"""All that the router needs to know about a conversation, so that routing changes nothing."""

from collections.abc import Mapping
from dataclasses import field
from datetime import datetime

from timecapsule.chat.known import Known
from timecapsule.chat.reading import is_typed
from timecapsule.chat.records import Records
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.conversation import Continuation, Conversation
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Tap
from timecapsule.domain.settings import Settings
from timecapsule.frozen import frozen
from timecapsule.telegram.updates import Message


@frozen
class Situation:
    person: Person
    capsules: Mapping[str, Capsule] = field(default_factory=dict)  # Those that the message may concern.
    carried: Capsule | None = None  # The capsule that went out in the message which this one replies to.
    holder: Capsule | None = None  # For an edit: the capsule that the message is a piece of.
    entry: Entry | None = None  # The entry that it edits or continues.
    evening: Entry | None = None  # The answer to the evening question, while more may join it.
    known: Known | None = None  # Asked only about a name that the message or its draft has.

    @property
    def conversation(self) -> Conversation:
        return self.person.conversation

    @property
    def settings(self) -> Settings:
        return self.person.settings

    def listening(self, at: datetime) -> Capsule | None:
        return if_listening(self.capsules.get(self.conversation.listening or ""), at)

    def open_capsule(self, continuation: Continuation | None) -> Capsule | None:
        """The capsule that a continuation leads to, unless that is gone or has begun to go out."""
        capsule = self.capsules.get(continuation.capsule or "") if continuation else None
        return capsule if capsule and capsule.claim is None and capsule.delivered_on is None else None


def read_situation(records: Records, person: Person, message: Message) -> Situation:
    conversation = person.conversation
    if message.edited_at:
        holder = records.holder_of(message.key)
        entry = None if holder else records.entry_holding(message.key)
        return Situation(
            person,
            records.capsules([conversation.listening]),
            holder=holder,
            entry=entry,
            known=Known(records),
        )
    continuations = continuation_of(conversation, message), conversation.overtaken_at(message.sent_at)
    asked = question_replied_to(message)
    prompted = conversation.prompt.capsule if conversation.prompt else None
    named = [conversation.listening, prompted, asked and asked[0], *(c.capsule for c in continuations if c)]
    carried = None
    if message.reply_to and message.reply_to.from_bot and not asked:
        carried = records.carrier_of(message.reply_to.key)
    continued = continuations[0].entry if continuations[0] else None
    evening = conversation.evening_entry(message.sent_at)
    return Situation(
        person,
        records.capsules(named),
        carried,
        entry=records.one(Entry, continued) if continued else None,
        evening=records.one(Entry, evening) if evening else None,
        known=Known(records),
    )


def if_listening(capsule: Capsule | None, at: datetime) -> Capsule | None:
    """Idleness pauses a draft or interview."""
    return capsule if capsule and at < capsule.listens_until else None


def is_evening(conversation: Conversation, at: datetime) -> bool:
    """Whether ordinary words would answer the evening question, or join its answer."""
    return bool(conversation.open_daily_question(at) or conversation.evening_entry(at))


def continuation_of(conversation: Conversation, message: Message) -> Continuation | None:
    return conversation.continuation_for(message.sent_at, message.album, forwarded=not is_typed(message))


def question_replied_to(message: Message) -> tuple[str, int] | None:
    """The interview and the question's number, which the question's own Skip button names."""
    for data in message.reply_to.buttons if message.reply_to and message.reply_to.from_bot else ():
        match data.split(" "):
            case [Tap.SKIP, interview, number] if number.isdecimal():
                return interview, int(number)
    return None


def story_replied_to(message: Message) -> str | None:
    """The id of the entry or capsule that a story was chiefly about, which its Read button names first."""
    for data in message.reply_to.buttons if message.reply_to and message.reply_to.from_bot else ():
        match data.split(" "):
            case [Tap.READ, best, *_]:
                return best
    return None
