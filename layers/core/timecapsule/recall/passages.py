"""A text's sentences, and the passages that are each given a vector."""

import re
from collections.abc import Iterator

# The model reads 128 tokens, which is about this much English.
_LONGEST_PASSAGE = 450
_MOST_PASSAGES = 24  # The rest of a longer text is found by its words alone.
_SENTENCE = re.compile(r"\S.*?(?:[.!?…][\"'”’»)]*(?=\s)|[。！？]|$)", re.MULTILINE)

Stretch = tuple[int, int]  # A start and an end in the text.


def sentences_in(text: str) -> Iterator[Stretch]:
    return (found.span() for found in _SENTENCE.finditer(text))


def passages_in(text: str) -> list[Stretch]:
    """Whole sentences of one paragraph, as many together as the model reads. A short text is one passage.

    Stored vectors follow these, so a change here needs a new `storage.searchable.MARK`.
    """
    if len(text) <= _LONGEST_PASSAGE:
        return [(0, len(text))] if text.strip() else []
    passages: list[Stretch] = []
    for start, end in sentences_in(text[: _MOST_PASSAGES * _LONGEST_PASSAGE]):
        if passages and _belong_together(text, passages[-1], (start, end)):
            passages[-1] = passages[-1][0], end
        else:
            passages += ((at, min(end, at + _LONGEST_PASSAGE)) for at in range(start, end, _LONGEST_PASSAGE))
    return passages[:_MOST_PASSAGES]


def _belong_together(text: str, passage: Stretch, sentence: Stretch) -> bool:
    """A heading or a line of a list is too little to stand alone, so it joins the next paragraph."""
    ends_paragraph = "\n" in text[passage[1] : sentence[0]] and passage[1] - passage[0] > _LONGEST_PASSAGE / 4
    return sentence[1] - passage[0] <= _LONGEST_PASSAGE and not ends_paragraph
