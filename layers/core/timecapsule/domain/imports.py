"""An import as its owner hears of it, and as a chore remembers it between runs."""

from dataclasses import replace
from datetime import date
from enum import StrEnum

from timecapsule.domain.richtext import on_one_line
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

NAME_CHARACTERS = 60
_EXAMPLES = 3


class App(StrEnum):
    DAY_ONE = "day_one"
    APPLE_JOURNAL = "apple_journal"
    DAYLIO = "daylio"
    JRNL = "jrnl"
    NOTES = "notes"
    TELEGRAM = "telegram"
    TIME_CAPSULE = "time_capsule"


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


class Omission(StrEnum):
    """Why something in an export is left out."""

    ALREADY_THERE = "already_there"
    NO_WORDS = "no_words"
    ONLY_FILES = "only_files"
    ONLY_DETAILS = "only_details"
    NO_DATE = "no_date"
    TOO_LONG = "too_long"
    NOT_UTF8 = "not_utf8"
    FORWARD = "forward"
    OTHER_CHAT = "other_chat"
    NOTICE = "notice"
    UNSUPPORTED = "unsupported"
    CAPSULE = "capsule"
    INNER_ZIP = "inner_zip"
    FILE_MISSING = "file_missing"
    FILE_UNCLEAR = "file_unclear"
    FILE_TOO_BIG = "file_too_big"
    TOO_MANY_FILES = "too_many_files"
    PROPERTY = "property"
    OTHER_FILE = "other_file"


class ImportProblem(StrEnum):
    """Why a whole export is refused."""

    UNKNOWN = "unknown"
    EMPTY = "empty"
    DAMAGED_ZIP = "damaged_zip"
    DAMAGED_FILE = "damaged_file"
    PASSWORD = "password"
    COMPRESSION = "compression"
    NOT_UTF8 = "not_utf8"
    NAMES_NOT_UTF8 = "names_not_utf8"
    CHAT_LOG = "chat_log"
    INNER_ZIP = "inner_zip"
    TOO_BIG_UNPACKED = "too_big_unpacked"
    TOO_MANY_ENTRIES = "too_many_entries"
    TOO_MANY_FILES = "too_many_files"
    TOO_MANY_RECORDS = "too_many_records"
    RECORD_TOO_LONG = "record_too_long"
    TOO_DEEP = "too_deep"
    NEWER_EXPORT = "newer_export"
    NO_SAVED_MESSAGES = "no_saved_messages"
    TELEGRAM_HTML = "telegram_html"
    DAYLIO_BACKUP = "daylio_backup"
    DAYLIO_COLUMNS = "daylio_columns"


class Unimportable(Exception):
    """Its text is the problem alone, so it is safe to log. The file's name is for its owner."""

    def __init__(self, problem: ImportProblem, file: str = "", *, line: int = 0, limit: int = 0) -> None:
        super().__init__(problem)
        self.problem, self.file, self.line, self.limit = problem, short_name(file), line, limit


@frozen
class Omitted(Stored):
    reason: Omission
    count: int = 0
    examples: tuple[str, ...] = ()


@frozen
class Tally(Stored):
    """What the first `position` records of an export come to."""

    position: int = 0
    entries: int = 0
    files: int = 0
    size: int = 0
    characters: int = 0
    first_day: date | None = None
    last_day: date | None = None
    omitted: tuple[Omitted, ...] = ()
    used_files: str = ""  # While looking through a zip: a bit for each file that an entry shows, in hex.

    @property
    def has_wordless(self) -> bool:
        return any(each.reason in (Omission.ONLY_FILES, Omission.ONLY_DETAILS) for each in self.omitted)

    def with_entry(self, day: date, size: int, files: int, characters: int) -> "Tally":
        return replace(
            self,
            entries=self.entries + 1,
            files=self.files + files,
            size=self.size + size,
            characters=self.characters + characters,
            first_day=min(day, self.first_day or day),
            last_day=max(day, self.last_day or day),
        )

    def without(self, reason: Omission, name: str = "") -> "Tally":
        so_far = self.omitted_for(reason)
        examples = tuple(dict.fromkeys(filter(None, [*so_far.examples, short_name(name)])))[:_EXAMPLES]
        others = (each for each in self.omitted if each.reason is not reason)
        return replace(self, omitted=(*others, Omitted(reason, so_far.count + 1, examples)))

    def omitted_for(self, reason: Omission) -> Omitted:
        return next((each for each in self.omitted if each.reason is reason), None) or Omitted(reason)


@frozen
class Import(Stored):
    """The file stays with Telegram, and each run fetches it again."""

    id: str  # Its entries carry this, for Undo.
    message: str = ""  # The one that holds the file.
    file_id: str = ""
    file_name: str = ""
    order: DateOrder | None = None  # Their answer, if they were asked.
    with_wordless: bool = False  # Whether a picture or a mood with no words makes an entry.
    tally: Tally = Tally()
    place: int = 0  # In the order in which they asked, among those that were waiting.


def short_name(name: str) -> str:
    return on_one_line(name[:NAME_CHARACTERS]).encode(errors="replace").decode()
