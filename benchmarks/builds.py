"""What `sam build` makes of the product and of its peers."""

import os
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scripts.sam import ROOT, sam

PYTHON = ROOT / ".venv-runtime" / "bin" / "python"  # Lambda's version, with none of the layer's packages.
WEBHOOK, DELIVERY = "WebhookFunction", "DeliveryFunction"

Code = tuple[Path, ...]  # The folders that Lambda would put on the import path.


@dataclass(frozen=True)
class Builds:
    """Builds each template when it is first needed."""

    folder: Path

    def product(self, function: str) -> Code:
        return self._product / function, self._product / "CoreLayer" / "python"

    def peer(self, name: str, *, bytecode: bool) -> Code:
        return ((self._compiled_peers if bytecode else self._peers) / name,)

    @cached_property
    def _product(self) -> Path:
        return _build(ROOT / "template.yaml", self.folder / "product")

    @cached_property
    def _peers(self) -> Path:
        template, runtime = (
            Path(__file__).parent / "peers" / "template.yaml",
            f"Runtime=python{lambda_python()}",
        )
        return _build(template, self.folder / "peers", "--parameter-overrides", runtime)

    @cached_property
    def _compiled_peers(self) -> Path:
        copy = self.folder / "compiled"
        shutil.copytree(self._peers, copy, copy_function=os.link)
        # As layers/core/Makefile does it.
        options = ["-q", "-j0", "--invalidation-mode", "unchecked-hash"]
        subprocess.run([PYTHON, "-m", "compileall", *options, copy], check=True)
        return copy


def lambda_python() -> str:
    """The version that template.yaml gives the functions."""
    return subprocess.check_output([ROOT / "scripts" / "lambda-python"], text=True).strip()


def _build(template: Path, folder: Path, *options: str) -> Path:
    with redirect_stdout(sys.stderr):
        sam("build", "--template-file", str(template), "--build-dir", str(folder / "build"), *options)
    return folder / "build"
