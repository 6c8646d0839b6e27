"""Every job that a run can do for a person, each declared once."""

from enum import Enum, IntEnum, StrEnum, auto


class Step(IntEnum):
    """In the order they are done."""

    CLEAR_DRAFT = auto()
    EXPIRE = auto()
    SEAL_IDLE = auto()
    DROP_STALE = auto()
    TIDY = auto()
    ERASE = auto()
    READ_FEED = auto()  # Something waits for this copy.
    LAND = auto()
    DELIVER = auto()
    KNOCK = auto()
    REMIND_TO_LEAVE = auto()
    ANSWER = auto()
    REPORT_FEED = auto()
    TELL_OF_LANDING = auto()
    REMIND_OF_LINK = auto()
    NUDGE = auto()
    BACKGROUND = auto()
    IMPORT = auto()
    SPARE_TIME = auto()  # Only while nobody else is waiting.
    REFRESH_FEED = auto()

    @property
    def sends(self) -> bool:
        return Step.DELIVER <= self < Step.BACKGROUND or self is Step.IMPORT


class Sends(Enum):
    """Whether a job writes to the person, and when it may."""

    NOTHING = auto()
    AT_ONCE = auto()  # They are waiting for it, and the bot always answers.
    AT_A_DECENT_HOUR = auto()
    IN_THE_MORNING = auto()  # It is a nudge, which is dropped once it has gone stale.


class Carry(Enum):
    """Whether a backup or a move takes a job along."""

    NEVER = auto()  # It concerns what is not carried, or the next run works it out again.
    SAME_CHAT = auto()  # It means something only in the chat where it arose.
    ALWAYS = auto()


class Job(StrEnum):
    """Its stored name, its handler within `delivery`, its place in a visit, what it sends, and its carrying.

    Every handler is safe to repeat. `chore.Chore` is one job that is owed.
    """

    handler: str
    step: Step
    sends: Sends
    carry: Carry

    def __new__(cls, name: str, handler: str, step: Step, sends: Sends, carry: Carry) -> "Job":
        job = str.__new__(cls, name)
        job._value_, job.handler, job.step, job.sends, job.carry = name, handler, step, sends, carry
        return job

    # Take the pieces' messages out of the chat; and if Telegram will not, ask the writer to.
    REMOVE = "remove", "erasing.remove", Step.TIDY, Sends.NOTHING, Carry.SAME_CHAT
    ASK_TO_REMOVE = (
        "ask_to_remove",
        "erasing.ask_to_remove",
        Step.ANSWER,
        Sends.AT_A_DECENT_HOUR,
        Carry.SAME_CHAT,
    )
    # Destroy pieces that no capsule lists any more; and all that is left of an earlier life.
    PURGE = "purge", "erasing.purge_pieces", Step.TIDY, Sends.NOTHING, Carry.NEVER
    ERASE = "erase", "erasing.erase", Step.ERASE, Sends.NOTHING, Carry.NEVER
    EXPORT = "export", "export.export", Step.ANSWER, Sends.AT_ONCE, Carry.ALWAYS
    BOOK = "book", "export.export", Step.ANSWER, Sends.AT_ONCE, Carry.ALWAYS
    # Show a delivered capsule again, or an entry's files, from the kept copies if need be.
    REOPEN = "reopen", "answers.reopen", Step.ANSWER, Sends.AT_ONCE, Carry.SAME_CHAT
    SHOW_FILES = "show_files", "answers.show_files", Step.ANSWER, Sends.AT_ONCE, Carry.SAME_CHAT
    # Send a draft back to its writer.
    SHOW_DRAFT = "show_draft", "showing.show_draft", Step.ANSWER, Sends.AT_ONCE, Carry.NEVER
    # Open pieces that were sealed in case they were a letter, and add them to an entry.
    INTO_DIARY = "into_diary", "entries.move_pieces_to_diary", Step.TIDY, Sends.NOTHING, Carry.ALWAYS
    # Send a keepsake; bring theirs up to date in place; and blank them after /forgetme.
    KEEPSAKE = "keepsake", "keepsakes.send", Step.ANSWER, Sends.AT_ONCE, Carry.ALWAYS
    REFRESH_KEEPSAKES = "refresh_keepsakes", "keepsakes.refresh", Step.BACKGROUND, Sends.NOTHING, Carry.NEVER
    BLANK = "blank", "erasing.blank", Step.TIDY, Sends.NOTHING, Carry.SAME_CHAT
    # Never stored: the agenda works it out from the setting.
    ASK_DAILY = "ask_daily", "nudges.ask_about_today", Step.NUDGE, Sends.AT_A_DECENT_HOUR, Carry.NEVER
    # Remind them of this year's interview, a week after last year's came back.
    INVITE = "invite", "nudges.invite_to_interview", Step.NUDGE, Sends.IN_THE_MORNING, Carry.ALWAYS
    # Tell a writer what has become of a recipient or a letter.
    NOTIFY = "notify", "notices.notify", Step.ANSWER, Sends.AT_A_DECENT_HOUR, Carry.ALWAYS
    # Tell an inviter of new writers; and a shared card's writers that it has been opened.
    TELL_OF_WRITERS = (
        "tell_of_writers",
        "notices.tell_of_writers",
        Step.ANSWER,
        Sends.AT_A_DECENT_HOUR,
        Carry.ALWAYS,
    )
    TELL_WRITERS = "tell_writers", "notices.tell_writers", Step.TIDY, Sends.NOTHING, Carry.ALWAYS
    # Never stored: the agenda works it out from the recipient.
    BIRTHDAY = "birthday", "nudges.before_birthday", Step.NUDGE, Sends.IN_THE_MORNING, Carry.NEVER
    # Give each further recipient of a letter a copy; and put a recipient's new name on their letters.
    COPY_LETTER = "copy_letter", "readdressing.copy_letter", Step.TIDY, Sends.NOTHING, Carry.ALWAYS
    RELABEL = "relabel", "readdressing.relabel", Step.TIDY, Sends.NOTHING, Carry.ALWAYS
    # End the yearly repeats that were too many for one update.
    STOP_REPEATS = "stop_repeats", "repeats.stop_repeats", Step.TIDY, Sends.NOTHING, Carry.ALWAYS
    # Measure and index what the first release stored.
    INDEX = "index", "indexing.index", Step.BACKGROUND, Sends.NOTHING, Carry.NEVER
    # Read all their capsules, and mend their pointers, counts and ties.
    REVIEW = "review", "review.review", Step.BACKGROUND, Sends.NOTHING, Carry.NEVER
    # Make those that entries and delivered capsules lack, for recall by meaning.
    VECTORS = "vectors", "vectors.add_vectors", Step.SPARE_TIME, Sends.NOTHING, Carry.NEVER
    # Say what another app's export holds, bring it in, or take it out again.
    LOOK_AT_IMPORT = "look_at_import", "importing.carry_out", Step.IMPORT, Sends.AT_ONCE, Carry.SAME_CHAT
    IMPORT = "import", "importing.carry_out", Step.IMPORT, Sends.AT_ONCE, Carry.ALWAYS
    UNDO_IMPORT = "undo_import", "importing.carry_out", Step.IMPORT, Sends.AT_ONCE, Carry.ALWAYS
