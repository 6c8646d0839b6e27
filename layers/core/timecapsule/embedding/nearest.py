"""The bot's features that are nearest to a message. `benchmarks/plain_requests.py` measures it."""

from functools import cache
from typing import TYPE_CHECKING

from timecapsule.embedding.loading import load_model
from timecapsule.language.en.examples import EXAMPLES, MUSING
from timecapsule.language.languages import DEFAULT
from timecapsule.language.requests import Shape, shape_of

if TYPE_CHECKING:
    from timecapsule.embedding.model import Model

_MOST = 2
_WITHOUT_THE_MODEL = ("help", "settings")
# The least cosine. A question that does not mention the bot may well be one that people ask themselves.
_NEAR_ENOUGH = {Shape.ASKING_THE_BOT: 0.40, Shape.ASKING: 0.50}
_LEAD_OVER_MUSING = {Shape.ASKING_THE_BOT: 0.0, Shape.ASKING: 0.08}
_SECOND_WITHIN = 0.15  # Of the first.


def suggest(text: str, language: str | None) -> tuple[str, ...]:
    """Names from `EXAMPLES`, the nearest first. A statement gets none, and never loads the model."""
    shape = shape_of(text, language)
    if shape is Shape.STATEMENT:
        return ()
    model = load_model() if language in (None, DEFAULT) else None
    if model is None:
        return _WITHOUT_THE_MODEL if shape is Shape.ASKING_THE_BOT else ()
    cosines = dict(zip(EXAMPLES, model.compare(text, _example_vectors(model)), strict=True))
    musing = cosines.pop(MUSING) + _LEAD_OVER_MUSING[shape]
    least = max(_NEAR_ENOUGH[shape], musing, max(cosines.values()) - _SECOND_WITHIN)
    nearest = sorted(cosines, key=cosines.__getitem__, reverse=True)[:_MOST]
    return tuple(name for name in nearest if cosines[name] >= least)


@cache
def _example_vectors(model: "Model") -> list[bytes]:
    """Each example is a passage of its meaning, which is as close as its closest passage."""
    return [b"".join(map(model.vectors, examples)) for examples in EXAMPLES.values()]
