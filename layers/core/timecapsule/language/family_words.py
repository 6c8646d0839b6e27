"""The words for relations, and the ways in which a name changes. Each language has them in `recipients`."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from timecapsule.language.languages import in_use


class FamilyWords(NamedTuple):
    """Accents and capitals are optional wherever these are looked for."""

    # Words with a space between them. A bar parts the forms of one word, and the first is its plain form.
    conjunctions: str
    before_relation: str  # "My", "our", "little".
    kin: str  # Nobody is called just this: "daughter".
    titles: str  # These are names too: "Grandma".
    # Regular expressions.
    last_time: str  # "Same day as last time".
    # A birthday that names its owner, who stands there as NAME; and the same with no name.
    unnamed: tuple[tuple[str, str], ...]
    born: tuple[str, ...]  # Each has the groups `name` and `date`.
    last_year: str  # After the day and month of a birth.
    letter: str  # What opens "a letter to Leo in 2 years: …".
    send_me: str  # What stands before or after the date in "send me this every Christmas: …".
    give_this: str  # What opens a last sentence such as "Give this to her on her 18th birthday".
    them: str  # The "to her" that may follow, or stand for a name.
    # For a language that declines names: an ending, and one that the plain name may have in its place.
    endings: tuple[tuple[str, str], ...] = ()
    given_names: str = ""  # A declined name is shown in its plain form only if that is one of these.


@cache
def family_words(language: str | None) -> tuple[FamilyWords, ...]:
    """In the person's language, and then in English."""
    return tuple(import_module(f"{__package__}.{code}.recipients").FAMILY for code in in_use(language))
