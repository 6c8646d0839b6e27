"""Reading what the person types, from a terminal or a pipe."""

import importlib
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

_IDLE_SECONDS = 2
_CONTINUED = "    … "


class LineReader:
    """While a terminal waits, `has_news` is polled, and `show_news` prints above the half-typed line."""

    def __init__(self, has_news: Callable[[], bool], show_news: Callable[[], None]) -> None:
        self._has_news, self._show_news = has_news, show_news
        self._interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._readline: ModuleType | None = None
        if self._interactive:
            with suppress(ImportError):  # Importing it gives `input` editing and history.
                self._readline = importlib.import_module("readline")

    def read(self, prompt: str) -> str:
        """One message. A line that ends in a backslash goes on. Raises EOFError when input has ended."""
        lines = [self._read_line(prompt)]
        with suppress(EOFError):
            while lines[-1].endswith("\\"):
                lines[-1] = lines[-1][:-1]
                lines.append(self._read_line(_CONTINUED))
        return "\n".join(lines)

    def read_block(self) -> str:
        lines = []
        with suppress(EOFError):
            while (line := self._read_line(_CONTINUED)) != ".":
                lines.append(line)
        return "\n".join(lines)

    def _read_line(self, prompt: str) -> str:
        if self._interactive:
            return self._wait_for_line(prompt)
        line = input().removesuffix("\r")
        print(prompt + line, flush=True)
        return line

    def _wait_for_line(self, prompt: str) -> str:
        def look_for_news(*_: object) -> None:
            if self._has_news():
                print("\r\x1b[K", end="", flush=True)
                self._show_news()
                print(
                    prompt + (self._readline.get_line_buffer() if self._readline else ""), end="", flush=True
                )
            signal.alarm(_IDLE_SECONDS)

        # A signal rather than a thread, so that the bot is only ever driven from one place at a time.
        signal.signal(signal.SIGALRM, look_for_news)
        signal.alarm(_IDLE_SECONDS)
        try:
            return input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        finally:
            signal.signal(signal.SIGALRM, signal.SIG_IGN)
