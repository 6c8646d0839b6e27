"""One update's worth of decisions. A turn only reads: nothing is stored or said until it commits."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta

from timecapsule.chat.known import Known
from timecapsule.chat.others import Others
from timecapsule.chat.reading import writer_at
from timecapsule.chat.records import Records
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.uploads import Uploads
from timecapsule.domain import lifecycle, showing
from timecapsule.domain.agenda import wake_time
from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.content import Media
from timecapsule.domain.conversation import Conversation
from timecapsule.domain.due import Due
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import short_id
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry
from timecapsule.domain.parts import TEXT_LIMIT
from timecapsule.domain.person import Person
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.reply import Keyboard, Receipt, Reply
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language.clause import read_date
from timecapsule.language.commands import Keyword, read_keyword
from timecapsule.language.dates import Question
from timecapsule.messages.general import STORAGE_FULL
from timecapsule.messages.language import Language, load_language
from timecapsule.messages.others import GUEST
from timecapsule.messages.wording import Wording
from timecapsule.render.replies import Choice, Rows, buttons_in, reply_in, rows
from timecapsule.render.split import split
from timecapsule.services import Services
from timecapsule.storage import changes
from timecapsule.storage.links import bytes_of_guests
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Message, Press, Update

RECEIPT_KEPT = timedelta(days=3)  # Telegram retries for one.
_REMOVAL_FALLBACK = timedelta(minutes=1)
_ANSWERED_LATE = timedelta(minutes=1)


class Turn:
    def __init__(
        self,
        services: Services,
        update: Update,
        person: Person,
        now: datetime,
        uploads: Uploads,
        attempt: int,
    ) -> None:
        self.services, self.update, self.person, self.now = services, update, person, now
        self.message = update.event if isinstance(update.event, Message) else None
        # The moment of writing, which a retry past midnight does not move.
        self.at = self.message.written_at if self.message else now
        self.records = Records(services.table, person)
        self.known = Known(self.records)
        self.others = Others(services.table, self.records, person.id)
        self.files_to_copy: dict[str, Media] = {}  # By piece. The turn is decided again once they are copied.
        self.quotes: list[Reply] = []
        self.afterwards: list[Callable[[Sender], None]] = []
        self.wants_a_run = False
        self.wake_once_removed: datetime | None = None  # Set by the commit.
        self._uploads = uploads
        self._seed = f"{person.id}/{update.receipt}/{attempt}"
        self._new_ids = 0
        self._chores: dict[Job, Chore] = {}
        self._replies: list[Reply] = []
        self._outdated: list[int] = []

    @property
    def settings(self) -> Settings:
        return self.person.settings

    @property
    def conversation(self) -> Conversation:
        return self.person.conversation

    @conversation.setter
    def conversation(self, conversation: Conversation) -> None:
        self.person = self.person.with_parts(conversation=conversation)

    @property
    def language(self) -> Language:
        return load_language(self.settings.language)

    @property
    def is_owed_a_welcome(self) -> bool:
        """This is their first message, and they are no guest."""
        return self.records.person.version == 0 and not self.is_guest

    @property
    def is_guest(self) -> bool:
        return self.person.guest and self.services.by_invitation

    @property
    def today(self) -> date:
        return self.settings.day_at(self.at)

    @property
    def pressed_about(self) -> Message | None:
        """The person's message that the pressed button's own message replies to, as it reads now."""
        return self.update.event.about if isinstance(self.update.event, Press) else None

    def read_when(self, phrase: str, to_name: str = "", *, now: datetime | None = None) -> Due | Question:
        """`to_name` is whom the letter is for, if someone else."""
        return read_date(RichText(phrase), writer_at(now or self.at, self.settings, to_name, self.known))

    def keyword(self, phrase: str) -> Keyword | None:
        return read_keyword(phrase, self.settings.language)

    def change_settings(self, settings: Settings) -> None:
        self.person = self.person.with_parts(
            settings=settings, delivery=self.person.delivery.rescheduled(self.now)
        )

    def new_id(self, length: int = 6) -> str:
        """Should it be taken, the commit fails and the next attempt draws another."""
        self._new_ids += 1
        return short_id(f"{self._seed}/{self._new_ids - 1}", length)

    def new_capsule(self, kind: Kind, *, loose: bool = False) -> Capsule:
        return lifecycle.begin(self.new_id(), kind, self.at, self.today, loose=loose)

    def save(self, capsule: Capsule) -> Capsule:
        self.records.save(capsule)
        if capsule.status is not Status.UNFINISHED:
            self.conversation = self.conversation.done_with(capsule.id)
        return capsule

    def listen_to(self, capsule: Capsule) -> Capsule:
        self.conversation = self.conversation.listening_to(capsule)
        capsule = capsule.touched(self.at)
        if self.now - self.at > _ANSWERED_LATE:  # It listens from the bot's answer, as from a nudge.
            capsule = replace(capsule, nudged_at=self.now)
        return self.save(capsule)

    def stop_listening(self) -> None:
        """For a prompt that takes thought, so that a late answer to it does not land in a draft."""
        self.conversation = self.conversation.paused(self.conversation.listening or "")

    def drop(self, capsule: Capsule) -> None:
        """Its pieces stay, for another capsule to list."""
        self.records.drop(capsule)
        self.conversation = self.conversation.done_with(capsule.id)

    def destroy(self, capsule: Capsule) -> None:
        self.drop(capsule)
        self.purge(capsule.pieces)

    def remove_from_chat(self, pieces: Iterable[Piece]) -> None:
        self._add_to_chore(Job.REMOVE, self.now + _REMOVAL_FALLBACK, tuple(pieces))

    def purge(self, pieces: Iterable[Piece]) -> None:
        self._add_to_chore(Job.PURGE, self.now, tuple(pieces))

    def keep_file(self, piece_id: str, media: Media) -> int:
        """The file's size: as Telegram gives it at first, and as it is stored once it has been copied."""
        size = self._uploads.size_of(self.person, piece_id)
        if size is None:
            self.files_to_copy[piece_id] = media
        return media.size if size is None else size

    def say(
        self,
        wording: Wording,
        choices: Rows = (),
        *,
        keyboard: Keyboard | None = None,
        reply_to: int | None = None,
    ) -> None:
        """The reply is stored until it has been sent, so it must not hold the person's own words."""
        text = self.language.rich(wording)
        *first, last = split(text) if len(text) > TEXT_LIMIT else [text]
        self._replies += map(Reply, first)
        self._replies.append(reply_in(self.language, last, choices, keyboard=keyboard, reply_to=reply_to))

    def say_of_draft(
        self, draft_id: str, wording: Wording, choices: Rows, reply_to: int | None = None
    ) -> None:
        """The reply with the draft's buttons, which takes the place of the one before it."""
        self._retire_buttons(draft_id)
        self._replies.append(
            replace(reply_in(self.language, wording, choices, reply_to=reply_to), is_for_draft=True)
        )
        self.conversation = self.conversation.with_buttons_of(draft_id, self.update.receipt)

    def say_in_place(self, wording: Wording, choices: Rows) -> None:
        """Changes the message whose button was pressed."""
        self._replies.append(replace(reply_in(self.language, wording, choices), edits=self._pressed_message))

    def remove_pressed_message(self) -> None:
        self._outdated += filter(None, [self._pressed_message])

    def remove_showing(self, draft_id: str) -> None:
        """Takes out of the chat the messages in which this draft was sent back."""
        if removal := self.records.one(Chore, showing.removal_id(draft_id)):
            self.records.drop(removal)
            self.remove_from_chat(removal.pieces)

    def add_button(self, choice: Choice, reply_to: int | None = None, *, first: bool = False) -> None:
        """To the last thing said, which then replies to the message that the button is about."""
        said = self.quotes or self._replies
        [[added]] = buttons_in(self.language, rows(choice))
        if said and not said[-1].keyboard and not any(added in row for row in said[-1].buttons):
            buttons = ((added,), *said[-1].buttons) if first else (*said[-1].buttons, (added,))
            said[-1] = replace(said[-1], buttons=buttons, reply_to=reply_to)

    def ask_again(self, prompt: Prompt) -> None:
        """Keeps it open, and repeats it after whatever else has been said."""
        self.conversation = self.conversation.expecting(replace(prompt, at=self.at))
        if prompt.question and self._replies:
            self._replies.append(prompt.question)

    def quote(self, words: RichText, choices: Rows = (), *, reply_to: int | None = None) -> None:
        """A reply with the person's own words. It is never stored, and goes out after the commit."""
        self.quotes.append(reply_in(self.language, words, choices, reply_to=reply_to))

    def expect(
        self,
        awaited: Awaited,
        capsule: str | None = None,
        *,
        entry: str | None = None,
        recipient: str | None = None,
        event: str | None = None,
        due: Due | None = None,
    ) -> None:
        """The next message is taken for this."""
        self.conversation = self.conversation.expecting(
            Prompt(awaited, self.at, capsule, entry, recipient, event, due)
        )

    def expect_birthday(self, when: object, then: Awaited, capsule_id: str | None = None) -> bool:
        """If a date needs the birthday, the next message is that. The date then answers the prompt `then`."""
        if not isinstance(when, Question) or not when.phrase:
            return False
        prompt = Prompt(Awaited.BIRTHDAY, self.at, capsule_id, phrase=when.phrase, then=then)
        self.conversation = self.conversation.expecting(prompt)
        return True

    def check_allowed(self) -> None:
        """A guest writes only under an invitation. Stored words always stay, so only growth is refused."""
        if self.is_guest and any(_is_writing(record) for record in self.records.saved):
            raise Refusal(GUEST)
        megabytes = self.services.storage_megabytes
        size = self._tallied().stored_bytes
        if (
            size > self.person.stored_bytes
            and size + bytes_of_guests(self.services.table, self.person) > megabytes * 2**20
        ):
            raise Refusal(STORAGE_FULL(megabytes=megabytes))

    def commit(self) -> tuple[Person, Receipt]:
        self._tidy_after_drafts()
        self._note_question()
        for chore in self._chores.values():
            self.records.save(chore)
        self._uploads.settle(self.records, self.now)
        expires_at, removal = self.now + RECEIPT_KEPT, self._chores.get(Job.REMOVE)
        receipt = Receipt(
            self.update.receipt,
            expires_at,
            removal,
            tuple(self._replies),
            bool(self.quotes),
            tuple(self._outdated),
        )
        # Whatever this brings forward moves the wake time with it. Only a run moves that back.
        timed = [record for record in self.records.saved if isinstance(record, Capsule | Chore | Feed)]
        timed = [record for record in timed if record != removal]
        readers = filter(None, (self.records.recipient(r.to) for r in timed if isinstance(r, Capsule)))
        person = self._tallied()
        person = person.woken(wake_time(person, [*timed, *readers], self.now))
        self.wake_once_removed = person.delivery.wake_at
        person = person.woken(removal.at) if removal else person
        everyone = [(person, self.records.change(receipt)), *self.others.changes(self.now)]
        return changes.commit_together(self.services.table, *everyone)[0], receipt

    @property
    def _pressed_message(self) -> int | None:
        return self.update.event.message_id if isinstance(self.update.event, Press) else None

    def _tidy_after_drafts(self) -> None:
        """A draft that has been sealed or discarded leaves neither its buttons nor its words behind."""
        for before in self.records.replaced:
            if isinstance(before, Capsule) and before.is_draft:
                after = self.records.capsule(before.id)
                if not (after and after.is_draft):
                    self._retire_buttons(before.id)
                    self.remove_showing(before.id)

    def _retire_buttons(self, draft_id: str) -> None:
        if self.conversation.buttons_draft == draft_id:
            earlier = self.records.one(Receipt, self.conversation.buttons_receipt or "")
            self._outdated += filter(None, [earlier.draft_reply if earlier else None])
            self._replies = [reply for reply in self._replies if not reply.is_for_draft]
            self.conversation = self.conversation.with_buttons_of(None, None)

    def _note_question(self) -> None:
        prompt = self.conversation.prompt
        if (
            prompt
            and prompt.at == self.at
            and prompt.outlasts_media
            and not prompt.question
            and self._replies
        ):
            question = replace(self._replies[-1], edits=None, is_for_draft=False)
            self.conversation = self.conversation.expecting(replace(prompt, question=question))

    def _tallied(self) -> Person:
        tallied = self.person.tallied(self.records.replaced, self.records.saved)
        # The webhook makes the vectors of its own entries, so no run need look for them.
        return replace(tallied, needs_vectors=self.person.needs_vectors)

    def _add_to_chore(self, job: Job, at: datetime, pieces: tuple[Piece, ...]) -> None:
        if pieces:
            chore = self._chores.get(job) or Chore(f"{job}-{self.update.receipt}", job, at)
            self._chores[job] = replace(chore, pieces=chore.pieces + pieces)


def _is_writing(record: object) -> bool:
    """A repeat only shows a letter again."""
    return isinstance(record, Entry) or (
        isinstance(record, Capsule) and not (record.repeats or record.signed or record.invitation)
    )
