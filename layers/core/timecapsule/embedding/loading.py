"""The model, loaded when it is first needed and then kept."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from timecapsule.embedding.files import find_folder

if TYPE_CHECKING:
    from timecapsule.embedding.model import Model

_LIBRARIES = ("numpy", "onnxruntime", "tokenizers")


def has_model() -> bool:
    """Without loading it."""
    return find_folder() is not None and all(map(find_spec, _LIBRARIES))


def load_model() -> "Model | None":
    folder = find_folder()
    return _load(folder) if folder and has_model() else None


@cache
def _load(folder: Path) -> "Model":
    from timecapsule.embedding.model import Model

    return Model(folder)
