"""Finds the words that order a delivery: "deliver", "open", "don't open until"."""

import re

from timecapsule.language.accents import without_accents
from timecapsule.language.commands import SPACE
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.question import MAX_PHRASE, Order

_END = r"(?![^\W\d])[\s:]*"


def order_at(tables: DateTables, text: str, start: int = 0) -> Order | None:
    words, text = tables.orders, without_accents(text)
    # One at a time, so that the usual word does not wait for the others to be compiled.
    for pattern in (words.verb, words.noun, words.everyday):
        if found := re.compile(rf"(?i){SPACE}(?:{without_accents(pattern)}){_END}").match(text, start):
            return Order(
                found[0], found.end(), is_noun=pattern is words.noun, is_everyday=pattern is words.everyday
            )
    return None


def after_last_order(tables: DateTables, text: str) -> str | None:
    """What follows the last such words, if they are near enough to the end for that to be a date."""
    orders = without_accents(f"{tables.orders.everyday}|{tables.orders.in_prose}")
    pattern = re.compile(rf"(?i)\b(?:{orders})\b[\s:]*")
    found = list(pattern.finditer(without_accents(text), max(0, len(text) - MAX_PHRASE)))
    return text[found[-1].end() :] if found else None
