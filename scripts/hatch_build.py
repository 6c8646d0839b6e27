"""Compiles the translations and names whenever a wheel is built, as it is for an install from a git URL."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        run_path(str(Path(self.root, "layers/core/timecapsule/messages/catalogues.py")), run_name="__main__")
        build_data["artifacts"].extend(["*.mo", "generated-names.json"])  # Git ignores them.
