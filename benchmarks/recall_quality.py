"""How often recall shows the entry that answers a question, on model-written, model-labelled cases."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import Invalid, Row
from timecapsule.embedding.loading import load_model
from timecapsule.embedding.model import Model
from timecapsule.recall import Memory, Verdict, recall
from timecapsule.render.recall import matches_on

CASES = Path(__file__).with_name("recall_cases.json")
KINDS = {"in_other_words": "in other words", "in_its_words": "in the entry's words"}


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
            f"by words alone {counts[f'{kind} by words']}",
        )
        for kind, label in KINDS.items()
    ]
    claims = counts[Verdict.GOOD.name]
    unanswerable = sum(len(diary["unanswerable"]) for diary in diaries)
    result = f"{claims}; no record for {counts[Verdict.NO_RECORD.name]}"
    return [*found, Row(f"… confident answers to {unanswerable} that have none", result, "none", not claims)]


def _count(diary: dict[str, Any], model: Model) -> Counter[str]:
    entries = diary["entries"]
    memories = [
        Memory(str(place), date.fromisoformat(entry["day"]), entry["text"], "entry")
        for place, entry in enumerate(entries)
    ]
    vectors = {place: model.vectors(memory.text) for place, memory in enumerate(memories)}
    by_words = partial(recall, memories=memories, today=memories[-1].written_on + timedelta(days=30))
    ask = partial(by_words, compare=partial(model.compare, vectors=vectors))
    counts = Counter(ask(question).verdict.name for question in diary["unanswerable"])
    for place, entry in enumerate(entries):
        for kind in entry.keys() & KINDS:
            answer = ask(entry[kind])
            answers = {
                "shown": answer,
                "offered": answer if answer.matches else ask(entry[kind], closest=True),
                "by words": by_words(entry[kind]),
            }
            counts[kind] += 1
            for name, each in answers.items():
                counts[f"{kind} {name}"] += any(match.place == place for match in matches_on(each, 0))
    return counts
