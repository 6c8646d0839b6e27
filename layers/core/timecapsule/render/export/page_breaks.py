"""Guesses what is short enough to print without a page break, which a style sheet cannot tell."""

from collections.abc import Iterable
from math import ceil

from timecapsule.domain.content import Content

# Lengths are in printed lines, and follow the print rules in style.py.
_MOST_LINES = 22  # What fits under a chapter's heading on A4 or US Letter.
_FIRST_PICTURE = 13
_FURTHER_PICTURE = 3
_LINE_LENGTH = 80


def unbroken_class(contents: Iterable[Content], columns: int = 1) -> str:
    """An addition to a class attribute. Any file counts as a picture."""
    lines, in_album = 0, False
    for content in contents:
        if content.text:
            in_album = False
            lines += 1 + sum(
                ceil(len(line) * columns / _LINE_LENGTH) or 1 for line in content.text.text.split("\n")
            )
        if content.media and not content.media.is_motion:
            lines += _FURTHER_PICTURE if in_album else _FIRST_PICTURE
            in_album = True
    return " unbroken" if lines <= _MOST_LINES else ""
