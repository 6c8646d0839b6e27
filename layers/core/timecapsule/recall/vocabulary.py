"""A language's words, folded and made ready for searching."""

import re
from functools import cache

from timecapsule.frozen import frozen
from timecapsule.language.languages import DEFAULT, in_use, table_of
from timecapsule.language.recall_words import RecallWords
from timecapsule.recall.folding import fold

# Anyone may write in a language other than the bot's. Words that English has a use for are left out.
_STOP_WORDS_OF_OTHER_LANGUAGES = """
    и в во на с со к ко у о об от до из за по для про при а но или не ни ли бы же что как где куда когда кто
    почему это этот эта то тот я мы ты вы он она они мне меня нас нам мой моя мои наш был была было были
    помнишь помните вспомни і й що як коли ми це
    el los las un una de del al y que en por para con mi mis tu su se lo cuándo dónde cómo qué recuerdas
    le la les une des du et est je nous avec dans pour sur au aux qui quand où mon ma mes souviens
    der das dem ein eine einen einem und ich wir mit im ist zu zum zur von auf wann wo wie mein meine
    erinnerst dich il di che della quando dove ricordi os uma com em não eu onde lembra
    και το τα η ο οι με σε στο στη στην να του της την πότε
    का की के को में से पर और है हैं था थी थे मैं मैंने हम ने कब क्या कहाँ याद
    في من إلى على عن مع هل متى أين ماذا ما أنا تذكر تتذكر
    של את עם על אל מתי איפה מה אני אנחנו זוכר זוכרת
    언제 어디 뭐 나 내가 나는 우리 기억나 기억해
"""


@frozen
class Vocabulary:
    """One language's `RecallWords` together with English's. The patterns match folded text."""

    code: str | None
    language: RecallWords
    stop_words: frozenset[str]
    faint_words: frozenset[str]
    first_words: frozenset[str]
    last_words: frozenset[str]
    stop_words_as_names: frozenset[str]
    irregular_forms: dict[str, tuple[str, ...]]
    synonyms: dict[str, tuple[str, ...]]
    openers: re.Pattern[str]
    yes_or_no_openers: re.Pattern[str]
    why_it_mattered: re.Pattern[str]
    milestones: re.Pattern[str]
    contractions: re.Pattern[str]


def words_of(code: str | None) -> RecallWords:
    words: RecallWords = table_of(in_use(code)[0], "RECALL")
    return words


@cache
def vocabulary_of(code: str | None) -> Vocabulary:
    both = words_of(DEFAULT), words_of(code)
    first = _words(*(each.first_words for each in both))
    last = _words(*(each.last_words for each in both))
    stop_words = _words(_STOP_WORDS_OF_OTHER_LANGUAGES, *(each.stop_words for each in both))
    topics = _words(words_of(code).topics_despite_english)
    return Vocabulary(
        code,
        words_of(code),
        stop_words=stop_words - first - last - topics,
        faint_words=(_words(*(each.faint_words for each in both)) | first | last) - topics,
        first_words=first,
        last_words=last,
        stop_words_as_names=_words(*(each.stop_words_as_names for each in both)),
        irregular_forms=_families(*(each.irregular_forms for each in both)),
        synonyms=_families(*(each.synonyms for each in both)),
        openers=_any_phrase(*(each.openers for each in both)),
        yes_or_no_openers=_any_phrase(*(each.yes_or_no_openers for each in both)),
        why_it_mattered=_any_phrase(*(each.why_it_mattered for each in both)),
        milestones=_any_phrase(*(each.milestones for each in both)),
        contractions=re.compile("|".join(each.contractions for each in both if each.contractions)),
    )


def _words(*lists: str) -> frozenset[str]:
    return frozenset(fold(" ".join(lists)).split())


def _groups(*lists: str) -> list[tuple[str, ...]]:
    return [words for group in fold(",".join(lists)).split(",") if (words := tuple(group.split()))]


def _families(*lists: str) -> dict[str, tuple[str, ...]]:
    return {word: family for family in _groups(*lists) for word in family}


def _any_phrase(*lists: str) -> re.Pattern[str]:
    """The longest comes first, so that it wins over one that it begins with."""
    phrases = sorted({r"\s+".join(map(re.escape, words)) for words in _groups(*lists)}, key=len, reverse=True)
    return re.compile(r"(?<!\w)(?:" + "|".join(phrases).replace(r"\*", r"\w*") + r")(?!\w)")
