"""Which words in the diary are forms of a word in the question."""

import re
from collections.abc import Callable
from functools import partial

from timecapsule.language.typos import one_typo_apart, shared_start
from timecapsule.recall.diary import Diary, Sightings, find_endings, find_letters, find_words
from timecapsule.recall.folding import WORD
from timecapsule.recall.stems import script_of, stem
from timecapsule.recall.vocabulary import Vocabulary

SYNONYM = 0.6
RELATIVE = 0.45  # Too little to make a good match alone, since it is only a guess.

# Articles and prepositions are written onto the front of the word, and the rest onto its end.
_AFFIXES = {
    "ARABIC": re.compile("(?:[وف]?(?:[بك]?ال|لل))?(.{3,}?)(?:ات|ون|ين|ها|نا|تي|ة|ه|ي)?"),
    "HEBREW": re.compile("(?:ו?[הבל])?(.{3,}?)(?:ימ|ות|נו|תי|ה)?"),
}
_LONGEST_ENDING = 8
# A shorter word is inside too many others by chance: "art" in "start".
_SHORTEST_COMPOUND_PART = 4


def find_forms(diary: Diary, word: str, vocabulary: Vocabulary) -> Sightings:
    if script_of(word) in _AFFIXES:
        return _find_root(diary, word)
    stem_of = partial(stem, language=vocabulary.language)
    root = stem_of(word)
    plain = {word, word.removesuffix("s"), root}
    irregular = {form for key in plain for form in vocabulary.irregular_forms.get(key, ())}
    synonyms = {form for key in plain | irregular for form in vocabulary.synonyms.get(key, ())}
    likeness = {stem_of(form): SYNONYM for form in synonyms} | {stem_of(form): 1.0 for form in irregular}
    likeness[root] = 1.0
    beginnings = {_beginning(form, stem_of(form)) for form in (word, *irregular, *synonyms)}
    sightings = Sightings()
    for beginning in sorted(beginnings):
        if not any(other != beginning and beginning.startswith(other) for other in beginnings):
            sightings.add(diary, find_words(diary, beginning), partial(_likeness, word, likeness, stem_of))
    if len(word) >= _SHORTEST_COMPOUND_PART and word.isalpha() and word not in vocabulary.faint_words:
        sightings.add(diary, find_endings(diary, word, _SHORTEST_COMPOUND_PART), lambda form: RELATIVE)
    if not sightings.forms and len(word) >= 6 and word.isalpha():
        sightings.add(diary, find_words(diary, word[:2]), partial(_typo_likeness, word))
    return sightings


def _beginning(word: str, root: str) -> str:
    """What all of a word's forms start with. The English stemmer respells a last e, i or y."""
    shared = word[: shared_start(word, root)] or word
    if len(shared) > 3 and shared[-1] in "eiy":
        shared = shared[:-1]
    return shared[:5] if word.isalpha() else shared


def _likeness(asked: str, stems: dict[str, float], stem_of: Callable[[str], str], word: str) -> float:
    if word == asked:
        return 1.0
    # Stemming is the slow step, so first rule out what no ending could explain.
    if any(word.startswith(root[:-1]) and len(word) <= len(root) + _LONGEST_ENDING for root in stems):
        found = stems.get(stem_of(word))
        if found:
            return found
    # The endings of languages with no stemmer here: caminar and caminamos.
    shared = shared_start(asked, word)
    shorter, longer = sorted((len(asked), len(word)))
    begins_a_compound = shared == len(asked) > _SHORTEST_COMPOUND_PART
    is_relative = begins_a_compound or shared >= max(5, shorter - 2, longer - 4)
    return RELATIVE if is_relative and asked.isalpha() else 0.0


def _typo_likeness(asked: str, word: str) -> float:
    return RELATIVE if one_typo_apart(asked, word) else 0.0


def _find_root(diary: Diary, word: str) -> Sightings:
    found = _AFFIXES[script_of(word)].fullmatch(word)
    sightings = Sightings(whole_words=False)
    root = found[1] if found else word
    places = find_letters(diary, root)
    if len(root) < 3:
        # Two letters are inside too many words, so they must end one, after a prefix at most.
        places = {
            at: form
            for at, form in places.items()
            if any(
                (whole := WORD.match(diary.text, at - prefix)) and whole.end() == at + len(root)
                for prefix in range(3)
            )
        }
    sightings.add(diary, places)
    return sightings
