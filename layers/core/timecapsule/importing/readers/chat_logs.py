"""Tells a chat's lines from a journal's. Both start with a date and a time."""

import re

_STAMP = re.compile(
    r"[\u200e\u200f]?(\[(?=[^\[\]]*[0-9][:.][0-9])[^\[\]]{6,70}\]"
    r"|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4},? [0-9]{1,2}[:.][0-9:.]{2,5}(?:\s?[ap]\.?\s?m\b\.?)?)",
    re.I,
)
_SPEAKER = re.compile(r" (?:- )?[^\s:][^:!?]{0,39}:(?:\s|$)")
_LONGEST_NAME = 5  # In words. A telephone number may stand for one.
_FILE_NAME = re.compile(r"^_chat\b|whatsapp.*chat|(?:chat|чат|conversa|discussion).*whatsapp", re.I)


def has_a_stamp(line: str) -> bool:
    return _STAMP.match(line) is not None


def is_a_message(line: str) -> bool:
    """Whether somebody's name and a colon follow its stamp."""
    stamp = _STAMP.match(line)
    speaker = _SPEAKER.match(line, stamp.end()) if stamp else None
    return speaker is not None and len(speaker[0].strip(" -").split()) <= _LONGEST_NAME


def is_named_as_a_chat(name: str) -> bool:
    return _FILE_NAME.search(name[:200]) is not None


def is_a_chat(start: str) -> bool:
    """Most of its stamped lines are messages, with no empty lines between them as between entries."""
    lines = start.split("\n")
    shapes = {at: shape_of(stamp[1]) for at, line in enumerate(lines) if (stamp := _STAMP.match(line))}
    first = min(shapes, default=0)
    later = [at for at in shapes if at > first and shapes[at] == shapes[first]]
    messages = [at for at in later if is_a_message(lines[at]) and lines[at - 1].strip()]
    return 2 * len(messages) > len(later)


def shape_of(stamp: str) -> str:
    """The same for all stamps in one format: "[Y-9-9 9:9 a]"."""
    shape = re.sub(r"[^\W\d]+\.?(?:[-\s][^\W\d]+\.?)*", "a", " ".join(stamp.split()))
    return re.sub(r"\d+", lambda digits: "Y" if len(digits[0]) == 4 else "9", shape)
