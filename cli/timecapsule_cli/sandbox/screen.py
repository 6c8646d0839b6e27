"""The chat, drawn in a terminal or written plainly into a pipe."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo

from rich.console import Console
from rich.live import Live
from rich.panel import Panel
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from timecapsule_cli.harness.telegram.chat import Message
from timecapsule_cli.harness.telegram.files import File
from timecapsule_cli.sandbox.files import Downloads
from timecapsule_cli.sandbox.formatting import styled

_WIDEST = 84


class Screen:
    def __init__(self, zone: tzinfo, downloads: Downloads) -> None:
        # Named outright, since sys.stdout is the functions' log while they run.
        self.console = Console(file=sys.stdout, highlight=False, markup=False, emoji=False)
        self.zone, self._downloads = zone, downloads

    @contextmanager
    def busy(self, doing: str) -> Iterator[Callable[[str], None]]:
        """Shows a spinner, and yields a way to change its words."""
        if not self.console.is_terminal:
            yield lambda words: None
            return
        spinner = Spinner("dots", Text(doing, "dim"))
        with Live(spinner, console=self.console, transient=True, redirect_stdout=False):
            yield lambda words: spinner.update(text=Text(words, "dim"))

    def welcome(self, now: datetime) -> None:
        self._line(Text("Time Capsule sandbox", "bold cyan"))
        self.note("The real bot, on this machine only. Its capsules are gone when you quit.")
        self._line(
            Text.assemble("Write  ", ("capsule: remember why you started | deliver in 6 months", "bold"))
        )
        self._line(Text.assemble("then   ", (":jump 6 months", "bold"), " to see it come back"))
        self.note("Press a button by its number, as in :1. Leave with :quit, and see :help for the rest.")
        self.clock(now)

    def farewell(self) -> None:
        for folder in {path.parent for path in self._downloads.saved.values()}:
            self.note(f"The files you were sent are in {folder}")

    def help(self, commands: Mapping[str, str]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold", no_wrap=True)
        for usage, meaning in commands.items():
            table.add_row(Text(usage), Text(meaning))
        self.console.print(table)

    def clock(self, now: datetime) -> None:
        self._line(Text(f"🕰  {self.moment(now)} ({self.zone})", "magenta"))

    def moment(self, at: datetime) -> str:
        local = at.astimezone(self.zone)
        return f"{local:%A}, {local.day} {local:%B %Y, %H:%M}"

    def note(self, words: str) -> None:
        self._line(Text(words, "dim"))

    def problem(self, words: str) -> None:
        self._line(Text(words, "yellow"))

    def deleted(self, message: Message) -> None:
        whose, style = ("The bot's", "dim") if message.from_bot else ("Your", "red")
        self._line(Text(f"  ✕ {whose} message #{message.id} was deleted from the chat", style))

    def message(self, message: Message, buttons: Sequence[str] = ()) -> None:
        who = "Time Capsule" if message.from_bot else "You"
        heading = f"#{message.id} {who} · {self.moment(datetime.fromtimestamp(message.date, UTC))}"
        lines = [Text(f"↩ to #{message.reply_to.id}", "dim")] if message.reply_to else []
        lines += [Text(f"📎 {_describe(message.file)}", "dim")] if message.file else []
        lines += [Text("📍 a location", "dim")] if "location" in message.fields else []
        lines += [styled(message.text, message.entities)] if message.text else []
        body = Text("\n").join(lines)
        if self.console.is_terminal:
            colour = "cyan" if message.from_bot else "green"
            bubble = Panel.fit(body, title=Text(heading), title_align="left", border_style=colour)
            self.console.print(bubble, width=_WIDEST)
        else:
            self._line(Text(f"── {heading}"))
            self._line(body)
        if message.from_bot and message.file:
            self._save(message, message.file)
        self._buttons(buttons)

    def _buttons(self, labels: Sequence[str]) -> None:
        row, room = Text(), min(self.console.width, _WIDEST)
        for label in labels:
            button = Text(f"[{label}]", "bold cyan")
            if row and self.console.is_terminal and row.cell_len + button.cell_len + 2 > room:
                self._line(row)
                row = Text()
            row += Text("  ") + button
        if row:
            self._line(row)

    def _save(self, message: Message, file: File) -> None:
        try:
            self._line(Text.assemble("  Saved to ", (str(self._downloads.save(message, file)), "underline")))
        except OSError as error:
            self.problem(f"  The file could not be saved: {error}")

    def _line(self, text: Text) -> None:
        self.console.print(text, soft_wrap=True)


def _describe(file: File) -> str:
    return ", ".join(filter(None, [file.kind.replace("_", " "), file.name, f"{file.size:,} bytes"]))
