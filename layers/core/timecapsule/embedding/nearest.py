"""The things that the bot can do which are nearest to a message.

For each language, `make examples` learns two sets of weights from the sentences in `scripts/examples/`. The
first tells cheaply whether a statement is worth a closer look. The second gives each name its chance, from
the message's words and, in English, from its meaning. `benchmarks/plain_requests.py` measures the result.
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from timecapsule.embedding.loading import has_model, load_model
from timecapsule.language.accents import folded
from timecapsule.language.languages import DEFAULT
from timecapsule.language.requests import Shape, shape_of
from timecapsule.language.requests.words import LONGEST_REQUEST

FOLDER = Path(__file__).with_name("learned")
NOTHING = "nothing"
_ANY_REQUEST = ("help", "settings")
_MOST = 2
# How likely it must be that the message asks for something. A statement is nearly always for the diary.
_SURE_ENOUGH = {Shape.ASKING_THE_BOT: 0.85, Shape.ASKING: 0.96, Shape.STATEMENT: 0.99}
_WORTH_A_DOUBT = 0.5
_CAUTION = 3  # Words alone err more often, so without the meaning `NOTHING` counts this many times over.
_SECOND_AT_LEAST = 0.05  # Of the first's chance.
_STEM = 4  # Letters.


class Learned(msgspec.Struct):
    """The array beside it has a column for each name, and rows for the words and then for the meaning."""

    checksum: str  # Of the examples.
    names: list[str]
    words: dict[str, float]  # How much each says by itself that the message is a request.


def suggest(text: str, language: str | None, *, loosely: bool = False) -> tuple[str, ...]:
    """Outside English only a few things have examples, and any other request gets help and the settings."""
    names = nearest(text, language, loosely=loosely)
    if language in (None, DEFAULT) and has_model():
        return names
    is_any_request = names[0] == "help" if names else shape_of(text, language) is Shape.ASKING_THE_BOT
    return _ANY_REQUEST if is_any_request else names


def nearest(text: str, language: str | None, *, loosely: bool = False) -> tuple[str, ...]:
    """Names from the examples, the nearest first. `loosely` if a doubt is enough."""
    code = language or DEFAULT
    if len(text) > LONGEST_REQUEST or not has_model() or not (known := learned(code)):
        return ()
    shape = shape_of(text, code)
    words = words_of(text, shape)
    if shape is Shape.STATEMENT and sum(known.words.get(word, 0) for word in words) < 0:
        return ()
    chances = _chances(text, words, code, known)
    if 1 - chances.pop(NOTHING) < (_WORTH_A_DOUBT if loosely else _SURE_ENOUGH[shape]):
        return ()
    names = sorted(chances, key=chances.__getitem__, reverse=True)[:_MOST]
    return tuple(name for name in names if chances[name] >= _SECOND_AT_LEAST * chances[names[0]])


def words_of(text: str, shape: Shape) -> set[str]:
    """Its words, their pairs and stems, and its shape. Every message has "^", and "#" is any number."""
    plain = re.sub(r"\w*\d\w*", "#", re.sub("['’]", "", folded(text)))
    words = ["^", *re.findall(r"[\w#]+|\?", plain)]
    stems = (f"{word[:_STEM]}-" for word in words if len(word) >= _STEM)
    return {*words, *map(" ".join, pairwise(words)), *stems, shape.name}


@cache
def learned(code: str) -> Learned | None:
    """None for a language that has no examples."""
    file = FOLDER / f"{code}.json"
    return msgspec.json.decode(file.read_bytes(), type=Learned) if file.exists() else None


def _chances(text: str, words: set[str], code: str, known: Learned) -> dict[str, float]:
    import numpy as np

    weights = np.load(FOLDER / f"{code}.npy", mmap_mode="r")  # Only a few of its rows are read.
    rows = [row for row, word in enumerate(known.words) if word in words]
    scores = weights[rows].sum(axis=0, dtype=np.float32)
    if code == DEFAULT and (model := load_model()):
        scores += np.einsum("i,ij->j", model.embed(text), weights[len(known.words) :])
    else:
        scores[known.names.index(NOTHING)] += np.log(_CAUTION)
    odds = np.exp(scores - scores.max())
    return dict(zip(known.names, (odds / odds.sum()).tolist(), strict=True))
