"""Draws docs/sandbox.svg from a real conversation in the sandbox."""

import io
import os
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

CONVERSATION = "capsule: remember why you started | deliver in 6 months\n:jump 7 months\n:quit\n"
PICTURE = Path(__file__).parent.parent / "docs" / "sandbox.svg"
WIDTH = 88

# Rich's own frame fetches its font from the network.
FRAME = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def main() -> None:
    terminal = {"FORCE_COLOR": "1", "TTY_INTERACTIVE": "0", "TERM": "xterm-256color", "COLUMNS": str(WIDTH)}
    shown = subprocess.run(
        [Path(sys.executable).with_name("timecapsule"), "sandbox"],
        input=CONVERSATION,
        env=os.environ | terminal,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    lines = Text.from_ansi(shown).split("\n")
    typed = [number for number, line in enumerate(lines) if line.plain.startswith("you")]
    console = Console(file=io.StringIO(), record=True, width=WIDTH)
    console.print(Text("\n").join(lines[typed[0] : typed[-1] - 1]))
    PICTURE.write_text(console.export_svg(title="make demo", code_format=FRAME), encoding="utf-8")


if __name__ == "__main__":
    main()
