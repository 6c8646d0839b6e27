"""Settles, when a letter is opened, whether what ended one part of a paste was a date clause."""

import re
from collections.abc import Sequence
from dataclasses import replace

from timecapsule.domain.content import Content
from timecapsule.language.date_phrase import last_bar
from timecapsule.language.dates import order_at
from timecapsule.language.languages import NAMES


def restore_clauses(contents: Sequence[Content]) -> list[Content]:
    """Puts back what only looked like a date clause because Telegram cut a paste just after it.

    That is any but the paste's last clause, and a bare date in the middle of a sentence or a table.
    """
    restored = []
    following: Content | None = None
    clause_follows = False
    for content in reversed(contents):
        text, clause = content.text, content.clause
        if clause and following:
            is_prose = clause_follows or (
                _reads_on(text.text, following.text.text) and not _has_an_order(clause.text)
            )
            text = text + clause if is_prose else text
        restored.append(replace(content, text=text, clause=None, continues_paste=False))
        following = content if content.continues_paste else None
        clause_follows = content.continues_paste and (clause_follows or clause is not None)
    return restored[::-1]


def _reads_on(before: str, after: str) -> bool:
    """Whether no new sentence starts at the cut, or the lines around it have bars of their own."""
    lines = (*before.split("\n")[-2:], after.partition("\n")[0])
    return not after[:1].isupper() or any(last_bar(line) >= 0 for line in lines)


def _has_an_order(clause: str) -> bool:
    """In any language, since a piece does not say which was its writer's."""
    starts = [word.start() for word in re.finditer(r"\w+", clause)]
    return any(order_at(clause, start, language=code) for code in NAMES for start in starts)
