"""Words in Chinese, Japanese, Thai and their neighbours, and in Korean, whose particles are joined on.

There is no dictionary but the diary: a run of the question is cut into the short pieces that the
diary has, and whatever is left over counts as a word that it lacks.
"""

import re
from collections.abc import Container, Iterator

from timecapsule.recall.folding import HAN, HANGUL, HIRAGANA, KATAKANA, SOUTHEAST_ASIAN

_LONGEST_RUN = 24
_FRAMING = re.compile(
    "你?还?记得|你?還?記得|什么时候|什麼時候|什么|什麼|怎么|哪里|哪儿|那次|我们|我們|[我你的了吗嗎呢吧是在和]"
    "|覚えて|思い出|[私僕]|จำได้ไหม|จำได้|เมื่อไหร่|เมื่อไร|ตอนที่|ที่ไหน|อะไร|ไหม|ครับ|ค่ะ|ฉัน|กับ"
)
_KOREAN_ENDING = re.compile(
    "(.+?)(?:에서|에게|한테|으로|이랑|하고|까지|부터|했어요?|했다|했던|어요|[은는을를에와과랑의])"
    "|(..+?)[이가도로만다어던]"
)


def possible_pieces(question: str) -> Iterator[str]:
    """All that the diary may have of what `unspaced_terms` gives."""
    for run, size in _runs(question):
        for length in (size, size - 1) if len(run) > size else (len(run),):
            yield from (run[at : at + length] for at in range(len(run) - length + 1))


def unspaced_terms(question: str, in_the_diary: Container[str]) -> Iterator[tuple[str, float]]:
    """Each piece that counts, with the share of a word that it stands for."""
    for run, size in _runs(question):
        yield from _pieces(run, size, in_the_diary)


def _runs(question: str) -> Iterator[tuple[str, int]]:
    """Each with the size of the pieces that it is cut into."""
    if question.isascii():
        return
    question = _FRAMING.sub(" ", question)
    # Beside kanji or katakana, hiragana is mostly grammar.
    has_nouns = re.search(f"[{HAN}{KATAKANA}]", question)
    scripts = (HAN, HIRAGANA, KATAKANA, SOUTHEAST_ASIAN, HANGUL)
    for found in re.finditer("|".join(f"([{script}]+)" for script in scripts), question):
        run, script = found[0][:_LONGEST_RUN], scripts[(found.lastindex or 1) - 1]
        if script == HANGUL:
            yield _without_particle(run), _LONGEST_RUN
        elif script == KATAKANA:
            yield run, _LONGEST_RUN
        elif script == HAN:
            yield run, 2
        elif script == SOUTHEAST_ASIAN:
            yield run, 4
        elif not has_nouns:
            yield run, 3


def _without_particle(word: str) -> str:
    found = _KOREAN_ENDING.fullmatch(word)
    return (found[1] or found[2]) if found else word


def _pieces(run: str, size: int, in_the_diary: Container[str]) -> Iterator[tuple[str, float]]:
    if len(run) <= size:
        yield run, 1.0
        return
    covered = 0
    for at in range(len(run) - size + 1):
        piece = run[at : at + size]
        if piece in in_the_diary:
            yield from _leftover(run[covered:at], size)
            yield piece, (at + size - max(at, covered)) / size
            covered = at + size
    yield from _leftover(run[covered:], size)


def _leftover(letters: str, size: int) -> Iterator[tuple[str, float]]:
    # One Chinese character can be a word. A letter or two of an alphabet is in every entry.
    if len(letters) >= size - 1:
        yield letters, len(letters) / size
