"""Which words in the diary are forms of a word in the question."""

import re
from functools import cache, partial

from timecapsule.language.typos import one_typo_apart, shared_start
from timecapsule.recall.batch import Batch, ends_a_compound, find_letters, find_words
from timecapsule.recall.folding import WORD
from timecapsule.recall.sightings import COMPOUND, RELATIVE, SAME, SAME_STEM, SYNONYM, TYPO, Sightings
from timecapsule.recall.stems import may_be_another_word, regular_forms, script_of, stem
from timecapsule.recall.vocabulary import Vocabulary

# Articles and prepositions are written onto the front of the word, and the rest onto its end.
_AFFIXES = {
    "ARABIC": re.compile("(?:[وف]?(?:[بك]?ال|لل))?(.{3,}?)(?:ات|ون|ين|ها|نا|تي|ة|ه|ي)?"),
    "HEBREW": re.compile("(?:ו?[הבל])?(.{3,}?)(?:ימ|ות|נו|תי|ה)?"),
}
_LONGEST_ENDING = 8
_SHORTEST_BEGINNING_OF_A_COMPOUND = 5
_SHORTEST_WITH_A_TYPO = 6


class Forms:
    """Looks for one word in each batch in turn."""

    def __init__(self, word: str, vocabulary: Vocabulary) -> None:
        self.word, self._language = word, vocabulary.language
        self.sightings = Sightings(whole_words=script_of(word) not in _AFFIXES)
        self._stem = cache(partial(stem, language=vocabulary.language))
        self._root = self._stem(word)
        plain = {word, word.removesuffix("s"), self._root}
        irregular = {form for key in plain for form in vocabulary.irregular_forms.get(key, ())}
        synonyms = {form for key in plain | irregular for form in vocabulary.synonyms.get(key, ())}
        self._same = {word, *irregular, *regular_forms(word, vocabulary.language)}
        self._by_stem = {self._stem(form): SYNONYM for form in synonyms}
        self._by_stem |= {self._stem(form): SAME for form in (word, *irregular)}
        beginnings = {_beginning(form, self._stem(form)) for form in self._same | synonyms}
        self._beginnings = sorted(
            each for each in beginnings if not any(map(each.startswith, beginnings - {each}))
        )
        self._may_end_a_compound = (
            len(word) >= self._language.shortest_compound_part
            and word.isalpha()
            and word not in vocabulary.faint_words
        )

    def find(self, batch: Batch) -> None:
        word, sightings = self.word, self.sightings
        if not sightings.whole_words:
            _find_root(batch, word, sightings)
            return
        for beginning in self._beginnings:
            if self._may_end_a_compound and word.startswith(beginning):
                sightings.add(batch, find_words(batch, beginning, word), self._likeness_or_compound)
            else:
                sightings.add(batch, find_words(batch, beginning), self._likeness)
        if any(likeness != TYPO for likeness in sightings.forms.values()):
            sightings.drop_typos()
        elif len(word) >= _SHORTEST_WITH_A_TYPO and word.isalpha():
            sightings.add(batch, find_words(batch, word[:2]), lambda form: TYPO * one_typo_apart(word, form))

    def _likeness_or_compound(self, form: str) -> int:
        return max(self._likeness(form), COMPOUND * ends_a_compound(self.word, form))

    def _likeness(self, form: str) -> int:
        if form in self._same:
            return SAME
        # Stemming is the slow step, so first rule out what no ending could explain.
        if any(
            form.startswith(root[:-1]) and len(form) <= len(root) + _LONGEST_ENDING for root in self._by_stem
        ):
            root = self._stem(form)
            if root == self._root and may_be_another_word(self.word, form, self._language):
                return SAME_STEM
            if root in self._by_stem:
                return self._by_stem[root]
        if not self.word.isalpha():
            return 0
        shared = shared_start(self.word, form)
        if shared == len(self.word) >= _SHORTEST_BEGINNING_OF_A_COMPOUND:
            return COMPOUND
        # The endings of languages with no stemmer here: caminar and caminamos.
        shorter, longer = sorted((len(self.word), len(form)))
        return RELATIVE if shared >= max(5, shorter - 2, longer - 4) else 0


def _beginning(word: str, root: str) -> str:
    """What all of a word's forms start with. The English stemmer respells a last e, i or y."""
    shared = word[: shared_start(word, root)] or word
    if len(shared) > 3 and shared[-1] in "eiy":
        shared = shared[:-1]
    return shared[:5] if word.isalpha() else shared


def _find_root(batch: Batch, word: str, sightings: Sightings) -> None:
    found = _AFFIXES[script_of(word)].fullmatch(word)
    root = found[1] if found else word
    places = find_letters(batch, root)
    if len(root) < 3:
        # Two letters are inside too many words, so they must end one, after a prefix at most.
        places = {
            at: form
            for at, form in places.items()
            if any(
                (whole := WORD.match(batch.text, at - prefix)) and whole.end() == at + len(root)
                for prefix in range(3)
            )
        }
    sightings.add(batch, places)
