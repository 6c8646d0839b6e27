"""How often a request in any words is met, on model-written, model-labelled messages.

Rules, examples and thresholds are tuned only on those marked "tuning". A case whose `wants` is null is
a sentence for the diary.
"""

import json
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Invalid, Row
from timecapsule.embedding.loading import has_model
from timecapsule.embedding.nearest import suggest
from timecapsule.language.requests import Meaning, understand

HALVES = ("tuning", "held out")
# What each rule meets, where that is not its own name.
_MEETS = {
    Meaning.IF_BOT_ENDS: "disappears keepsake",
    Meaning.IF_I_DIE: "death",
    Meaning.IF_LINK_UNOPENED: "link",
    Meaning.IF_ACCOUNT_CHANGES: "account",
    Meaning.CHANGE_SEALED: "early",
    Meaning.PEEK: "early",
    Meaning.PRIVACY: "readers",
    Meaning.STOP_DAILY: "daily stop_daily",
    Meaning.RECALL: "recall entries",
    Meaning.LATEST_ENTRIES: "recall entries",
    Meaning.DELETE_AN_ENTRY: "delete_entry",
    Meaning.FORGET: "forgetme",
    Meaning.LIST: "list postscript postpone delete",  # It has the buttons for those.
    Meaning.EXPORT: "export book",
    Meaning.BREAK: "away skip",
    Meaning.PLACE: "timezone",
    Meaning.SHOW_BIRTHDAY: "birthday",
}
# What a suggestion leads to besides its own name.
_ALSO_MEETS = {"stop_daily": "daily", "entries": "recall", "list": "postscript postpone delete"}


class Case(NamedTuple):
    language: str
    says: str
    wants: str | None
    half: str


class Outcome(Enum):
    AT_ONCE = auto()
    BY_A_BUTTON = auto()
    WRONG_RULE = auto()
    WRONG_BUTTONS = auto()
    LEFT_ALONE = auto()


def read_cases() -> list[Case]:
    lines = Path(__file__).with_name("request_cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [Case(**json.loads(line)) for line in lines]


def outcome_of(case: Case) -> Outcome:
    if intent := understand(case.says, case.language):
        meets = _MEETS.get(intent.meaning, intent.meaning.name.lower()).split()
        return Outcome.AT_ONCE if case.wants in meets else Outcome.WRONG_RULE
    if names := suggest(case.says, case.language):
        meets = [each for name in names for each in (name, *_ALSO_MEETS.get(name, "").split())]
        return Outcome.BY_A_BUTTON if case.wants in meets else Outcome.WRONG_BUTTONS
    return Outcome.LEFT_ALONE


def rows() -> list[Row]:
    if not has_model():
        raise Invalid("There is no model. Run make model.")
    return [
        row
        for half in HALVES
        for label, is_english in (("English", True), ("six other languages", False))
        for row in _rows(
            f"{label}, {half}",
            [case for case in read_cases() if case.half == half and (case.language == "en") == is_english],
        )
    ]


def _rows(label: str, cases: list[Case]) -> list[Row]:
    asked = [outcome_of(case) for case in cases if case.wants]
    diary = [outcome_of(case) for case in cases if not case.wants]
    at_once, by_a_button = asked.count(Outcome.AT_ONCE), asked.count(Outcome.BY_A_BUTTON)
    suggested = diary.count(Outcome.WRONG_BUTTONS)
    return [
        Row(
            f"Requests met, of {len(asked)}: {label}",
            f"{at_once + by_a_button}; at once {at_once}",
            "three in four",
            4 * (at_once + by_a_button) >= 3 * len(asked),
        ),
        Row(
            f"… diary sentences given a suggestion, of {len(diary)}",
            f"{suggested}; taken by a rule {diary.count(Outcome.WRONG_RULE)}",
            "none",
            not suggested,
        ),
    ]
