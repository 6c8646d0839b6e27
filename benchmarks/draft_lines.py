"""How often a line sent to an open draft goes where it was meant to, on model-labelled messages.

Their writer had not seen the rules, and no rule may be tuned on them.
"""

import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.report import Row
from timecapsule.chat.destinations import Destination, DraftLine
from timecapsule.chat.router import route
from timecapsule.chat.situation import Situation
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Kind
from timecapsule.domain.person import new_person
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.telegram.updates import Message

_NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)


def route_in_a_draft(text: str, language: str, to_name: str = "") -> Destination:
    draft = replace(lifecycle.begin("bcdfgh", Kind.LETTER, _NOW, _NOW.date()), to_name=to_name)
    person = new_person(1, 1, Settings("UTC", language=language))
    person = person.with_parts(conversation=person.conversation.listening_to(draft))
    return route(Situation(person, {draft.id: draft}), Message(1, _NOW, RichText(text)))


def rows() -> list[Row]:
    lines = Path(__file__).with_name("draft_cases.jsonl").read_text(encoding="utf-8").splitlines()
    joined: dict[str, list[bool]] = {"bot": [], "reader": []}
    for case in map(json.loads, lines):
        joined[case["to"]].append(isinstance(route_in_a_draft(case["says"], case["language"]), DraftLine))
    to_the_bot, to_the_reader = joined["bot"], joined["reader"]
    kept_out, lost = to_the_bot.count(False), to_the_reader.count(False)
    return [
        Row(
            f"Draft lines for the bot that stay out, of {len(to_the_bot)}",
            str(kept_out),
            "six in seven",
            7 * kept_out >= 6 * len(to_the_bot),
        ),
        Row(
            f"Draft lines for the reader that stay out, of {len(to_the_reader)}", str(lost), "none", not lost
        ),
    ]
