"""The terms in which an import is described to its owner."""

from enum import StrEnum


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
    NO_DATE = "no_date"
    TOO_LONG = "too_long"
    NOT_UTF8 = "not_utf8"
    FORWARD = "forward"
    OTHER_CHAT = "other_chat"
    CAPSULE = "capsule"
    INNER_ZIP = "inner_zip"
    FILE_MISSING = "file_missing"
    FILE_TOO_BIG = "file_too_big"
    TOO_MANY_FILES = "too_many_files"


class Problem(StrEnum):
    """Why a whole export is refused."""

    UNKNOWN = "unknown"
    EMPTY = "empty"
    DAMAGED_ZIP = "damaged_zip"
    DAMAGED_FILE = "damaged_file"
    PASSWORD = "password"
    COMPRESSION = "compression"
    NOT_UTF8 = "not_utf8"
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

    def __init__(self, problem: Problem, file: str = "", *, line: int = 0, limit: int = 0) -> None:
        super().__init__(problem)
        self.problem, self.file, self.line, self.limit = problem, file, line, limit
