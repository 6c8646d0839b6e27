"""What a typo is. Dates, plain words and recall each decide only which corrections they trust."""

from functools import cache

_LONGEST_WORD = 40


def corrections(typed: str, words: tuple[str, ...]) -> list[str]:
    """Those of the words that are one typo from it, in their own order."""
    if len(typed) > _LONGEST_WORD:
        return []
    index = _by_shortened(words)
    near = {place for key in _shortened(typed) for place in index.get(key, ())}
    return [words[place] for place in sorted(near) if one_typo_apart(typed, words[place])]


def shared_start(one: str, other: str) -> int:
    """How many letters two words open with in common."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def one_typo_apart(typed: str, word: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    if abs(len(typed) - len(word)) > 1 or typed == word:
        return False
    if len(word) > 2 and typed[0] != word[0] and typed[-1] != word[-1]:
        return False  # Most words end here, which is quicker.
    same = shared_start(typed, word)
    typed, word = typed[same:], word[same:]
    swapped = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return typed[1:] in (word, word[1:]) or typed == word[1:] or swapped


def _shortened(word: str) -> list[str]:
    """The word less any one letter, or none. Two words that are one typo apart share one of these."""
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]


@cache
def _by_shortened(words: tuple[str, ...]) -> dict[str, list[int]]:
    index: dict[str, list[int]] = {}
    for place, word in enumerate(words):
        for key in _shortened(word):
            index.setdefault(key, []).append(place)
    return index
