"""One person goes by many names: "Mia", "my daughter Mia", "mia", or a form for each case."""

import re
from functools import cache
from typing import NamedTuple

from timecapsule.language.accents import folded, without_accents
from timecapsule.language.family_words import family_words

_SHORTEST_STEM = 2
_SHORTEST_NEAR = 3
_MOST_WORDS = 30  # In a phrase that is worth searching for a name.


class Called(NamedTuple):
    name: str  # As it is to be shown. Empty for a relation alone, such as "my daughter".
    relation: str = ""
    own_name: str = ""  # Without a title such as "Aunt".


def several(text: str, language: str | None) -> list[str]:
    """The names in "Mia, Leo and Sam". A comma parts them only in such a list."""
    words = "|".join(re.escape(word) for each in family_words(language) for word in each.conjunctions.split())
    names = re.split(rf",? (?:{words}) ", text)
    if len(names) == 1:
        return names
    parts = [part.strip() for name in names for part in name.split(",")]
    return parts if all(any(map(str.isalpha, part)) for part in parts) else [text]


def called(text: str, language: str | None) -> Called:
    words, (leading, kin, titles) = text.split(), _relations(language)
    plain = [folded(word).rstrip(",") for word in words]
    start = 0
    while start < len(words) - 1 and plain[start] in leading:
        start += 1
    if start and plain[start] not in kin and plain[start] not in titles and plain[start - 1] in kin:
        start -= 1  # "My baby Mia"
    relation = kin.get(plain[start]) or titles.get(plain[start]) if words else None
    if relation is None:
        rest = words[start:] if words and words[0].islower() and words[start].istitle() else words
        name = " ".join(_in_plain_form(word, language) for word in rest)
        return Called(name, own_name=name)
    name = " ".join(_in_plain_form(word, language) for word in words[start + 1 :])
    if start or plain[start] not in titles:
        is_a_name = not start and name and words[0].istitle()  # "Frau Weber", "Son Heung-min"
        return Called(text if is_a_name else name, relation, name)
    title = words[0] if folded(relation) == plain[0] else relation.capitalize()
    return Called(f"{title} {name}".strip(), relation, name or title)


def is_same_name(one: str, other: str, language: str | None) -> bool:
    """Whatever the capitals, accents, grammatical case, or relation before it."""
    ours, theirs = _words(one, language), _words(other, language)
    return len(ours) == len(theirs) > 0 and all(
        not _plain_forms(a, language).isdisjoint(_plain_forms(b, language))
        for a, b in zip(ours, theirs, strict=True)
    )


def is_near(one: str, other: str, language: str | None) -> bool:
    """One letter apart, or one is the start of the other. A number tells two names apart."""
    short, long = sorted((" ".join(_words(name, language)) for name in (one, other)), key=len)
    if len(short) < _SHORTEST_NEAR or re.findall(r"\d+", short) != re.findall(r"\d+", long):
        return False
    from difflib import SequenceMatcher  # A letter to oneself never needs it.

    shared = sum(block.size for block in SequenceMatcher(None, short, long).get_matching_blocks())
    return long.startswith(short) or len(long) - shared <= 1


def without_name(phrase: str, to_name: str, language: str | None) -> str | None:
    """ "When Mia turns 18" as "when she turns 18", if the letter is for Mia."""
    leading, kin, titles = _relations(language)
    text, relation = " ".join(folded(phrase).split()), called(to_name, language).relation
    own = _words(to_name, language)[:1]
    for word in re.findall(r"\w+", text)[:_MOST_WORDS]:
        for name in dict.fromkeys((word, word.removesuffix("s"))):
            if (own and is_same_name(name, own[0], language)) or relation == (kin | titles).get(name, "-"):
                said = rf"\b(?:(?:{'|'.join(leading)}) )?{re.escape(name)}"
                plain = text
                for pattern, unnamed in (pair for each in family_words(language) for pair in each.unnamed):
                    plain = re.sub(without_accents(pattern).replace("NAME", said), unnamed, plain)
                if plain != text:
                    return plain
    return None


def says_last_time(phrase: str, language: str | None) -> bool:
    text = " ".join(folded(phrase).split()).rstrip(".!")
    return any(re.fullmatch(without_accents(each.last_time), text) for each in family_words(language))


def told_birthday(text: str, language: str | None) -> tuple[str, str] | None:
    """The name and the date in "Mia was born on 14 March 2022"."""
    text = " ".join(text.split()[:_MOST_WORDS]).rstrip(".!")
    for pattern in (pattern for each in family_words(language) for pattern in each.born):
        if found := re.fullmatch(without_accents(pattern), without_accents(text), re.IGNORECASE):
            return text[slice(*found.span("name"))], text[slice(*found.span("date"))]
    return None


def _words(name: str, language: str | None) -> list[str]:
    return folded(called(name, language).own_name).split()


def _plain_forms(word: str, language: str | None) -> set[str]:
    """What a folded word may be, undeclined. A name that is known is taken for no other."""
    if word in _given_names(language):
        return {word}
    endings = ((folded(a), folded(b)) for each in family_words(language) for a, b in each.endings)
    stems = ((word.removesuffix(ending), plain) for ending, plain in endings if word.endswith(ending))
    return {word, *(stem + plain for stem, plain in stems if len(stem + plain) > _SHORTEST_STEM)}


def _in_plain_form(word: str, language: str | None) -> str:
    given = _given_names(language)
    forms = [given[form] for form in _plain_forms(folded(word), language) if form in given]
    return forms[0] if len(forms) == 1 and folded(word) not in given else word


@cache
def _given_names(language: str | None) -> dict[str, str]:
    return {folded(name): name for each in family_words(language) for name in each.given_names.split()}


@cache
def _relations(language: str | None) -> tuple[tuple[str, ...], dict[str, str], dict[str, str]]:
    """The words that stand before a relation; and the plain form of each relation and title, by any form."""

    def by_form(listed: list[str]) -> dict[str, str]:
        entries = (entry.split("|") for words in reversed(listed) for entry in words.split())
        return {folded(form): forms[0] for forms in entries for form in forms}

    tables = family_words(language)
    leading = tuple(folded(word) for each in tables for word in each.before_relation.split())
    return leading, by_form([each.kin for each in tables]), by_form([each.titles for each in tables])
