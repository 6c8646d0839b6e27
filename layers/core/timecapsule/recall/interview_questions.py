"""Which of an interview's questions a person is asking about. An answer seldom repeats its question."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from timecapsule.domain.interview import QUESTION_COUNT
from timecapsule.language.diary_questions import words_that_begin
from timecapsule.recall.folding import WORD, fold
from timecapsule.recall.query import Query
from timecapsule.recall.recollection import Missing
from timecapsule.recall.stems import stem
from timecapsule.recall.vocabulary import Vocabulary


def question_that_fits(
    asked: str, query: Query, wordings: Mapping[int, str], vocabulary: Vocabulary
) -> int | None:
    """Its number, of those in `wordings`. A question that is also about something else fits none."""
    tables = vocabulary.language.questions

    def among_asked(beginnings: str) -> set[str]:
        return set(WORD.findall(fold(" ".join(words_that_begin(beginnings, asked)))))

    the_interview, fillers = among_asked(tables.the_interview), among_asked(tables.fillers)
    words = set(query.words) - vocabulary.faint_words - the_interview
    topic = next((number for number, each in tables.topics.items() if among_asked(each)), None)
    fits: dict[int, tuple[int, int, bool]] = {}
    for number, wording in wordings.items():
        stems, is_own = _stems([wording], vocabulary), number > QUESTION_COUNT
        shared = {word for word in words if _is_among(word, stems, vocabulary)}
        on_topic = among_asked(tables.topics[number]) if number == topic else set()
        others = words - shared - on_topic - fillers
        # The ten have everyday words such as "work" and "people", so one of those is not enough.
        enough = 1 if is_own or the_interview else 2
        is_meant = on_topic or (len(shared) >= enough and shared - fillers)
        if is_meant and (the_interview or len(others) <= (is_own and len(shared) > 1)):
            fits[number] = -len(others), len(shared | on_topic), bool(on_topic)
    return max(fits, key=fits.__getitem__, default=None)


def truly_missing(missing: Missing, wordings: Sequence[str], vocabulary: Vocabulary) -> Missing | None:
    """Without the words that stand in these questions of delivered interviews, or name the interview."""
    if not wordings:
        return missing
    stems = _stems(wordings, vocabulary)

    def is_there(word: str) -> bool:
        return bool(words_that_begin(vocabulary.language.questions.the_interview, word)) or all(
            _is_among(part, stems, vocabulary) for part in WORD.findall(fold(word))
        )

    left = tuple(word for word in missing.words if not is_there(word))
    if not left or (missing.only_together and left != missing.words):
        return None
    return replace(missing, words=left)


def _stems(texts: Iterable[str], vocabulary: Vocabulary) -> set[str]:
    return {stem(word, vocabulary.language) for word in set(WORD.findall(fold(" ".join(texts))))}


def _is_among(word: str, stems: set[str], vocabulary: Vocabulary) -> bool:
    forms = (word, *vocabulary.irregular_forms.get(word, ()), *vocabulary.synonyms.get(word, ()))
    return any(stem(form, vocabulary.language) in stems for form in forms)
