"""Where the conversation with one person stands, and every way in which that changes."""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.due import Due
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

SOMEONE = "?"  # Stands for the name of a reader who has not been named.
PASTE_GAP = timedelta(seconds=2)
SECOND_THOUGHTS = timedelta(hours=1)
_ALBUMS_REMEMBERED = _UNSAVED_REMEMBERED = 5
_DAILY_WAITS = timedelta(hours=14)  # Until late the next morning.
_MORE_MAY_FOLLOW = timedelta(minutes=15)


class Outcome(StrEnum):
    """What became of a message."""

    CAPSULE = "capsule"
    DIARY = "diary"
    REFUSED = "refused"


@frozen
class Continuation(Stored):
    """Where a message went, so that the rest of its paste or album can follow it."""

    at: datetime
    went: Outcome
    capsule: str | None = None
    question: int | None = None
    album: str | None = None
    due: Due | None = None  # The date that was tapped, in case the draft was still empty.
    forwarded: bool = False
    postscript: bool = False
    entry: str | None = None  # Its key.


@frozen
class Conversation:
    drafts: tuple[str, ...] = ()  # The one touched last comes first.
    maybe_for_others: tuple[str, ...] = ()  # The drafts with no recipient that read as if they had one.
    interview: str | None = None
    listening: str | None = None  # The draft or interview that takes the next message.
    prompt: Prompt | None = None
    paste: Continuation | None = None
    albums: tuple[Continuation, ...] = ()
    overtaken: Continuation | None = None  # Where messages went until a button was pressed.
    cleared_at: datetime | None = None  # When they last deleted or discarded something.
    taken_back_at: datetime | None = None  # When they last took a letter back from someone else.
    date_attempt: str | None = None  # The message that the listening draft took for a date and asked about.
    undecided: str | None = None  # Their last message, if the bot had to ask what to do with it.
    last_saved: str | None = None  # The id of the capsule, entry or import that "undo" would mean.
    last_saved_at: datetime | None = None
    wrote_at: datetime | None = None  # When they last began a diary entry for that same day.
    asked_daily_at: datetime | None = None
    unanswered_days: int = 0
    is_daily_closed: bool = False  # Something else has come up since it was asked.
    letter_words_at: datetime | None = None  # When they last sent what may be meant for a capsule.
    evening: Continuation | None = None  # The answer to the evening question, which more may join.
    unsaved: tuple[str, ...] = ()  # The loose capsules that hold their latest files, the newest first.
    # The draft whose buttons were sent last, and the receipt that knows in which message.
    buttons_draft: str | None = None
    buttons_receipt: str | None = None
    offered_keepsake: bool = False
    asked_zone: bool = False  # A confirmation has asked whether the time zone is right.
    heard_at: datetime | None = None
    minute_from: datetime | None = None
    minute_count: int = 0

    @property
    def latest_draft(self) -> str | None:
        return self.drafts[0] if self.drafts else None

    def reader_of(self, letter: Capsule) -> str:
        """Whose birthday an age in it would count from. Empty for the writer."""
        return letter.to_name or (SOMEONE if letter.id in self.maybe_for_others else "")

    def may_be_for_another(self, draft_id: str) -> "Conversation":
        return replace(self, maybe_for_others=tuple(dict.fromkeys((*self.maybe_for_others, draft_id))))

    def reader_settled(self, draft_id: str) -> "Conversation":
        return replace(
            self, maybe_for_others=tuple(each for each in self.maybe_for_others if each != draft_id)
        )

    def continuation_for(
        self, sent_at: datetime, album: str | None, *, forwarded: bool
    ) -> Continuation | None:
        """Where the album or paste that such a message continues has gone."""
        if album:
            return next((known for known in self.albums if known.album == album), None)
        paste = self.paste
        follows = paste and paste.forwarded == forwarded and abs(sent_at - paste.at) <= PASTE_GAP
        return paste if follows else None

    def overtaken_at(self, sent_at: datetime) -> Continuation | None:
        return self.overtaken if self.overtaken and sent_at <= self.overtaken.at else None

    def prompt_at(self, at: datetime) -> Prompt | None:
        is_waiting = self.prompt and -PASTE_GAP <= at - self.prompt.at <= self.prompt.waits - PASTE_GAP
        return self.prompt if is_waiting else None

    def just_saved(self, at: datetime) -> str | None:
        return self.last_saved if self.last_saved_at and at - self.last_saved_at <= SECOND_THOUGHTS else None

    def saved(self, name: str, now: datetime) -> "Conversation":
        return self.may_undo(name, now).daily_closed()

    def may_undo(self, name: str, now: datetime) -> "Conversation":
        return replace(self, last_saved=name, last_saved_at=now)

    def wrote(self, at: datetime | None) -> "Conversation":
        return replace(self, wrote_at=at, unanswered_days=0)

    def today_unwritten(self) -> "Conversation":
        """What they wrote today was about another day, so they are still to be asked."""
        return replace(self, wrote_at=None)

    def asked_daily(self, now: datetime) -> "Conversation":
        is_writing = self.letter_words_at is not None and now - self.letter_words_at < _MORE_MAY_FOLLOW
        return replace(
            self, asked_daily_at=now, unanswered_days=self.unanswered_days + 1, is_daily_closed=is_writing
        )

    def heard_letter_words(self, at: datetime) -> "Conversation":
        """More of them may follow, and must not be taken for the evening's answer."""
        return replace(self, letter_words_at=at).daily_closed()

    def daily_closed(self) -> "Conversation":
        """Their next words may be meant for a capsule, so only a reply to the question still answers it."""
        return replace(self, is_daily_closed=self.is_daily_closed or bool(self.unanswered_days), evening=None)

    def answered_daily(self, entry: str, at: datetime) -> "Conversation":
        return replace(self, evening=Continuation(at, Outcome.DIARY, entry=entry))

    def daily_unanswered(self) -> "Conversation":
        """What was taken for its answer was none."""
        return replace(self, unanswered_days=1, is_daily_closed=False, evening=None, wrote_at=None)

    def evening_entry(self, at: datetime) -> str | None:
        """The key of the entry that a message sent at this moment would join."""
        evening = self.evening
        return evening.entry if evening and evening.at <= at <= evening.at + _MORE_MAY_FOLLOW else None

    def daily_restarted(self, at: datetime | None = None) -> "Conversation":
        """A question that is open at that moment can still be answered."""
        return replace(self, unanswered_days=int(bool(at and self.unanswered_daily_question(at))))

    def open_daily_question(self, at: datetime) -> datetime | None:
        """When it was asked, if a message sent at this moment would be its answer."""
        owes_postscript = (
            self.prompt is not None and self.prompt.awaits == Awaited.POSTSCRIPT
        )  # However late.
        return None if self.is_daily_closed or owes_postscript else self.unanswered_daily_question(at)

    def unanswered_daily_question(self, at: datetime) -> datetime | None:
        asked = self.asked_daily_at
        return asked if asked and self.unanswered_days and asked <= at < asked + _DAILY_WAITS else None

    def heard(self, now: datetime, sent_at: datetime) -> "Conversation":
        """Counted by Telegram's dates, so that a backlog after an outage is not mistaken for a flood."""
        if self.minute_from and abs(sent_at - self.minute_from) < timedelta(minutes=1):
            return replace(self, heard_at=now, minute_count=self.minute_count + 1)
        return replace(self, heard_at=now, minute_from=sent_at, minute_count=1)

    def listening_to(self, capsule: Capsule) -> "Conversation":
        """Opening a draft or an interview pauses any other."""
        attempt = self.date_attempt if self.listening == capsule.id else None
        return replace(self.writing(capsule), listening=capsule.id, date_attempt=attempt).daily_closed()

    def asked_about_date(self, message: str) -> "Conversation":
        return replace(self, date_attempt=message)

    def asked_about(self, message: str) -> "Conversation":
        return replace(self, undecided=message)

    def writing(self, capsule: Capsule) -> "Conversation":
        if capsule.kind is Kind.INTERVIEW:
            return replace(self, interview=capsule.id)
        return replace(self, drafts=tuple(dict.fromkeys((capsule.id, *self.drafts))))

    def paused(self, capsule_id: str) -> "Conversation":
        return replace(self, listening=None) if self.listening == capsule_id else self

    def done_with(self, capsule_id: str) -> "Conversation":
        return replace(
            self.paused(capsule_id).reader_settled(capsule_id),
            drafts=tuple(draft for draft in self.drafts if draft != capsule_id),
            interview=None if self.interview == capsule_id else self.interview,
        )

    def holding(self, loose_id: str) -> "Conversation":
        return replace(self, unsaved=tuple(dict.fromkeys((loose_id, *self.unsaved)))[:_UNSAVED_REMEMBERED])

    def with_buttons_of(self, draft_id: str | None, receipt: str | None) -> "Conversation":
        return replace(self, buttons_draft=draft_id, buttons_receipt=receipt)

    def with_drafts(self, ids: tuple[str, ...]) -> "Conversation":
        return replace(self, drafts=ids)

    def expecting(self, prompt: Prompt | None) -> "Conversation":
        return replace(self, prompt=prompt)

    def after_a_message(self) -> "Conversation":
        """A prompt, a paste or a message that may want a date waits for one message only."""
        return replace(self, prompt=None, paste=None, undecided=None)

    def continued_by(self, continuation: Continuation) -> "Conversation":
        if continuation.album is None:
            return replace(self, paste=continuation)
        others = (known for known in self.albums if known.album != continuation.album)
        return replace(self, albums=(continuation, *others)[:_ALBUMS_REMEMBERED])

    def overtaken_by_a_press(self, continuation: Continuation) -> "Conversation":
        return replace(self, overtaken=continuation)

    def taken_back(self, at: datetime) -> "Conversation":
        return replace(self, taken_back_at=at)

    def cleared(self, now: datetime) -> "Conversation":
        return replace(self, cleared_at=now, last_saved=None, last_saved_at=None)

    def in_another_chat(self) -> "Conversation":
        """Message ids mean nothing there, so only what is unfinished carries over."""
        return Conversation(
            drafts=self.drafts,
            maybe_for_others=self.maybe_for_others,
            interview=self.interview,
            asked_zone=self.asked_zone,
        )
