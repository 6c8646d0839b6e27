"""How often recall finds an answer, and how often it admits to having none, on model-labelled cases."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import Invalid, Row
from timecapsule.embedding.loading import load_model
from timecapsule.embedding.model import Model
from timecapsule.recall import Memory, Verdict, recall

CASES = Path(__file__).with_name("recall_cases.json")
KINDS = {"in_other_words": "in other words", "in_its_words": "in the entry's words"}
GOAL_REFUSED, GOAL_HONEST = 0.55, 0.95


def rows() -> list[Row]:
    model = load_model()
    if model is None:
        raise Invalid("There is no model. Run make model.")
    diaries = json.loads(CASES.read_text(encoding="utf-8"))["diaries"]
    counts = sum((_count(diary, model) for diary in diaries), Counter[str]())
    found = [
        Row(
            f"Recall: evidence shown for {counts[kind]} questions {label}",
            f"{counts[f'{kind} shown']}; with Closest entries {counts[f'{kind} offered']}; "
            f"by words alone {counts[f'{kind} by words']}; wrongly refused {counts[f'{kind} refused']}",
        )
        for kind, label in KINDS.items()
    ]
    absent, refused, claims = counts["absent"], counts["refused"], counts["claims"]
    honest = refused + counts["told what is missing"]
    return [
        *found,
        Row(
            f'Recall: "no record" for {absent} questions that have no answer',
            str(refused),
            f"at least {GOAL_REFUSED:.0%}",
            refused >= GOAL_REFUSED * absent,
        ),
        Row(
            f'Recall: "no record", or which word is missing, for those {absent}',
            str(honest),
            f"at least {GOAL_HONEST:.0%}",
            honest >= GOAL_HONEST * absent,
        ),
        Row(
            f"Recall: confident answers to those {absent}, and to {counts['near misses']} near misses",
            str(claims),
            "none",
            not claims,
        ),
    ]


def _count(diary: dict[str, Any], model: Model) -> Counter[str]:
    def compare(question: str, memories: Sequence[Memory]) -> list[float]:
        return model.compare(question, [memory.vectors for memory in memories])

    entries = diary["entries"]
    memories = [
        Memory(
            str(place),
            date.fromisoformat(each["day"]),
            each["text"],
            "entry",
            vectors=model.vectors(each["text"]),
        )
        for place, each in enumerate(entries)
    ]
    by_words = partial(recall, memories=memories[::-1], today=memories[-1].written_on + timedelta(days=30))
    ask, counts = partial(by_words, compare=compare), Counter[str]()
    for answer in map(ask, diary["unanswerable"]):
        counts["absent"] += 1
        counts["refused"] += answer.verdict is Verdict.NO_RECORD
        counts["told what is missing"] += answer.missing is not None
        counts["claims"] += answer.verdict is Verdict.GOOD
    for answer in map(ask, diary.get("near_misses", ())):
        counts["near misses"] += 1
        counts["claims"] += answer.verdict is Verdict.GOOD
    for place, entry in enumerate(entries):
        for kind in entry.keys() & KINDS:
            answer = ask(entry[kind])
            answers = {
                "shown": answer,
                "offered": answer if answer.matches else ask(entry[kind], closest=True),
                "by words": by_words(entry[kind]),
            }
            counts[kind] += 1
            counts[f"{kind} refused"] += answer.verdict is Verdict.NO_RECORD
            for name, each in answers.items():
                counts[f"{kind} {name}"] += any(match.place == place for match in each.matches)
    return counts
