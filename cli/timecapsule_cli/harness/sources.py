"""Where the template and the handlers are."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from samtranslator.yaml_helper import yaml_parse


def project_root() -> Path:
    """The copy inside an installed wheel, or else the checkout that this file is in."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "bundled"
    return bundled if (bundled / "template.yaml").exists() else package.parent.parent


def read_template() -> dict[str, Any]:
    """A copy that the caller may change."""
    return deepcopy(_parse((project_root() / "template.yaml").read_text(encoding="utf-8")))


@cache
def _parse(text: str) -> dict[str, Any]:
    template: dict[str, Any] = yaml_parse(text)
    return template
