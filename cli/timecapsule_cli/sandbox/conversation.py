"""Turns each typed line into something a person does in Telegram, or into time passing."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import datetime, time, timedelta

import boto3
import click

from timecapsule.domain.due import Day, Instant
from timecapsule.language.dates import read_when
from timecapsule.storage.aws import Aws
from timecapsule.storage.people import read_holdings
from timecapsule.storage.table import Table
from timecapsule_cli.harness.bot import TICK_SECONDS, Bot
from timecapsule_cli.harness.feeds import Feeds
from timecapsule_cli.harness.telegram.api import MAX_TEXT
from timecapsule_cli.harness.telegram.chat import Deleted, Edited, Message, Toast
from timecapsule_cli.harness.telegram.refusals import Refusal
from timecapsule_cli.harness.telegram.text import Json
from timecapsule_cli.sandbox.calendars import skip_to
from timecapsule_cli.sandbox.files import read_attachments, split_paths
from timecapsule_cli.sandbox.formatting import read_marks
from timecapsule_cli.sandbox.line_reader import LineReader
from timecapsule_cli.sandbox.outliving import Operator
from timecapsule_cli.sandbox.screen import Screen

HELP = {
    "any text": "Send it. End a line with \\ to go on in the next",
    "**bold**": "Format it. Also __italic__, ~~struck~~, ||spoiler||, `code`",
    ":write": "Type or paste many lines, ending with a lone full stop",
    ":1  :press LABEL": "Press one of the latest buttons, or any by its label",
    ":jump WHEN": "Let time pass: 5 minutes, 30 years, 25 June 2040 (to its evening)",
    ":attach FILE… [TEXT]": "Send a file with a caption. Several make an album",
    ":edit [#N] TEXT": "Edit your last message, or number N",
    ":reply [#N] TEXT": "Reply to the bot's last message, or to number N",
    ":location LAT LON": "Share a location, such as 35.68 139.69",
    ":calendar FILE": "Connect an .ics file on this machine as a live calendar",
    ":as NAME": "Be someone else, with a chat of their own. :as you comes back",
    ":link [LINK]": "Open a t.me link, or the last one that the bot gave anyone",
    ":keeper": "Become a keeper, whose chat holds an encrypted copy of everything",
    ":lose-aws  :restore": "Lose the AWS account; bring it all back from the keeper's chat",
    ":chat": "See what scrolling up would show",
    ":logs": "See what the functions have logged",
    ":help  :quit": "This list; leave. The bot's own commands are under /help",
}
EVENING = time(20)
MAX_ALBUM = 10
_LINK = r"https://t\.me/\w+\?start=([\w-]+)"
_LONGEST_NAME = 64
# Piped lines come faster than anyone types, and would pass for one paste or for a race with a button.
TYPING = timedelta(seconds=3)


class Mistake(Exception):
    """A line that cannot be acted on. The message says what to type instead."""


class Conversation:
    def __init__(self, bot: Bot, screen: Screen, feeds: Feeds) -> None:
        self._bot, self._screen, self._feeds = bot, screen, feeds
        self._table = Table(Aws(boto3.Session()), bot.stack.table)
        self._person, self._name = bot.person("Mira"), "you"
        self._lines = LineReader(self._run_if_due, self._show_news)
        self._people = {"you": self._person}
        self._shown: Counter[int] = Counter()  # How many of each person's events have been shown.
        self._operator = Operator(bot)
        self._last_link = ""
        self._anyone_has_a_calendar = False
        self._buttons: list[tuple[Message, str]] = []
        self._tick = self._current_tick()
        self._commands: dict[str, Callable[[str], None]] = {
            "write": lambda text: self._say(f"{text}\n{self._lines.read_block()}"),
            "press": self._press_label,
            "jump": self._jump,
            "attach": self._attach,
            "edit": self._edit,
            "reply": self._reply,
            "location": self._share_location,
            "calendar": self._connect_calendar,
            "as": self._become,
            "link": self._open_link,
            "keeper": lambda _: self._open_link(self._operator.keeper_link(self._person.id)),
            "lose-aws": self._lose_aws,
            "restore": self._restore,
            "chat": self._show_chat,
            "logs": lambda _: self._screen.note(self._bot.logs.strip() or "Nothing has been logged yet."),
            "help": lambda _: self._screen.help(HELP),
        }

    def run(self) -> None:
        """Until :quit. Raises EOFError if the input ends first."""
        self._screen.welcome(self._bot.now)
        while True:
            self._screen.note("")
            line = self._lines.read(f"{self._name} › ")
            if line.strip().lower() in {":quit", ":q", ":exit"}:
                return
            self._bot.advance(TYPING)
            self._run_if_due()
            self._show_news()
            hint = _missing_colon_hint(line, len(self._buttons))
            try:
                self._act(line)
            except Mistake as mistake:
                self._screen.problem(str(mistake))
            except Refusal as refusal:
                self._screen.problem(f"Telegram would not send that. {refusal.description}")
            self._bot.run_requested()
            self._bot.outgoing.clear()  # Or its record of calls would hold every file that was sent.
            self._follow_zone()
            self._show_news()
            self._mention_others()
            if hint:
                self._screen.problem(f"That went to the bot as a message. {hint}")

    def _follow_zone(self) -> None:
        """After /timezone the clock on show is the traveller's, as a phone's would be."""
        if holdings := read_holdings(self._table, self._person.id):
            self._screen.zone = holdings.person.settings.tz
            self._anyone_has_a_calendar |= bool(holdings.feeds)

    def _act(self, line: str) -> None:
        command = re.fullmatch(
            r":([a-z][a-z-]+|[0-9]{1,3})(?:\s+(.*))?", line.strip(), re.DOTALL | re.IGNORECASE
        )
        if re.fullmatch(_LINK, line.strip()):
            self._open_link(line)
        elif command is None:
            self._say(line)
        elif command[1].isdecimal():
            self._press_number(int(command[1]))
        elif command[1].lower() in self._commands:
            self._commands[command[1].lower()](command[2] or "")
        else:
            raise Mistake(f"There is no :{command[1]}. :help lists what there is.")

    def _say(self, typed: str, reply_to: Message | None = None) -> None:
        if not typed.strip():
            return
        if len(typed) > MAX_TEXT:
            self._person.paste(typed)
            return
        text, entities = read_marks(typed)
        self._person.say(text, entities=entities, reply_to=reply_to)

    def _become(self, name: str) -> None:
        if not name or len(name) > _LONGEST_NAME:
            raise Mistake("Give a first name, as in :as Lena")
        if name.casefold() not in self._people:
            self._people[name.casefold()] = self._bot.person(name)
        self._person, self._name, self._buttons = self._people[name.casefold()], name, []
        self._screen.note(
            f"  This is {name}'s phone." if name.casefold() != "you" else "  This is your phone."
        )

    def _open_link(self, line: str) -> None:
        code = next(iter(re.findall(_LINK, line)), "") if line else self._last_link
        if not code:
            raise Mistake("There is no link to open. Seal a letter that ends in | deliver to Lena in 5 years")
        self._person.say(f"/start {code}")

    def _lose_aws(self, _: str) -> None:
        self._operator.lose_aws()
        self._screen.note(
            "  The AWS account is gone, and the bot runs on a new, empty one. "
            "To bring back the keeper's last daily copy: :restore"
        )

    def _restore(self, _: str) -> None:
        if not (self._operator.keeper and self._operator.saved_key):
            raise Mistake(
                "That needs a keeper's copy and a loss. Try :keeper, :jump 1 day and :lose-aws first."
            )
        try:
            self._operator.restore()
        except click.ClickException as failure:
            raise Mistake(failure.message) from None

    def _mention_others(self) -> None:
        for name, person in self._people.items():
            unseen = person.account.events[self._shown[person.id] :]
            if person is not self._person and any(isinstance(event, Message) for event in unseen):
                self._screen.note(f"  There is news on another phone. To read it: :as {name.title()}")

    def _press_number(self, number: int) -> None:
        if not 1 <= number <= len(self._buttons):
            raise Mistake(f"There is no button {number} among the latest. :press LABEL reaches older ones.")
        self._press(*self._buttons[number - 1])

    def _press_label(self, wanted: str) -> None:
        wanted = wanted.casefold()
        buttons = [(message, label) for message in reversed(self._person.chat) for label in message.buttons]
        matches = [button for button in buttons if button[1].casefold() == wanted]
        matches += [button for button in buttons if wanted and wanted in button[1].casefold()]
        if not matches:
            raise Mistake("No button in the chat says that. Try its number, such as :1")
        self._press(*matches[0])

    def _press(self, message: Message, label: str) -> None:
        self._screen.note(f"  You press {label}")
        self._person.press(label, on=message)

    def _attach(self, line: str) -> None:
        paths, typed = split_paths(line)
        if not 1 <= len(paths) <= MAX_ALBUM:
            raise Mistake(
                f"Name 1 to {MAX_ALBUM} files that exist, as in :attach beach.jpg capsule: our summer"
            )
        try:
            attachments = read_attachments(paths)
        except OSError as error:
            raise Mistake(f"{error.filename} cannot be read: {error.strerror}.") from None
        album: Json = {"media_group_id": str(self._person.account.next_id)} if len(paths) > 1 else {}
        for index, each in enumerate(attachments):
            caption, entities = read_marks("" if index else typed)
            details: Json = {"name": each.name, "mime_type": each.mime_type, "size": each.size, **album}
            self._person.attach(each.kind, each.data, caption, entities=entities, **details)

    def _edit(self, line: str) -> None:
        message, typed = self._choose(line, ":edit", default_from_bot=False)
        if message.from_bot:
            raise Mistake("You can edit only your own messages. :chat shows their numbers.")
        text, entities = read_marks(typed)
        self._screen.note(f"  You edit #{message.id}")
        self._person.edit(message, text, entities=entities)

    def _reply(self, line: str) -> None:
        message, typed = self._choose(line, ":reply", default_from_bot=True)
        self._say(typed, reply_to=message)

    def _choose(self, line: str, command: str, *, default_from_bot: bool) -> tuple[Message, str]:
        """The message that a line names with #N, or else the last from one side; and the rest of the line."""
        if numbered := re.fullmatch(r"#([0-9]{1,9})(?:\s+(.*))?", line, re.DOTALL):
            message, line = self._person.account.messages.get(int(numbered[1])), numbered[2] or ""
        else:
            everything = reversed(self._person.account.messages.values())
            message = next((each for each in everything if each.from_bot == default_from_bot), None)
        if not line:
            raise Mistake(f"Give the text too: {command} [#N] TEXT")
        if message is None or message.deleted:
            raise Mistake("That message is not in the chat. :chat shows those that are.")
        return message, line

    def _share_location(self, line: str) -> None:
        usage = Mistake("Give a latitude and a longitude, as in :location 35.68 139.69")
        try:
            latitude, longitude = map(float, line.replace(",", " ").split())
        except ValueError:
            raise usage from None
        if not (abs(latitude) <= 90 and abs(longitude) <= 180):
            raise usage
        self._person.share_location(latitude, longitude)

    def _connect_calendar(self, line: str) -> None:
        paths, rest = split_paths(line)
        if len(paths) != 1 or rest:
            raise Mistake("Name one file that exists, as in :calendar work.ics")
        self._person.say(f"/calendar {self._feeds.publish(paths[0].read_bytes)}")

    def _show_chat(self, _: str) -> None:
        for message in self._person.chat:
            self._screen.message(message, list(message.buttons))
        if not self._person.chat:
            self._screen.note("The chat is empty.")

    def _jump(self, phrase: str) -> None:
        end = self._destination(phrase)
        with self._screen.busy("Time passes") as say:
            self._skip_routine_readings(end)
            for _ in self._bot.runs_until(end):
                say(f"Time passes: {self._bot.now.astimezone(self._screen.zone):%B %Y}")
                self._show_news()
                self._skip_routine_readings(end)
            # What has just come due goes out at the next tick, which is worth the few minutes more.
            wake, tick = self._bot.stack.next_wake(), self._bot.next_tick()
            if wake and tick and wake <= self._bot.now:
                self._bot.run(tick)
            elif self._operator.keeper:
                self._bot.run()  # The daily copy wakes nobody.
        self._tick = self._current_tick()
        self._follow_zone()
        self._show_news()
        self._screen.clock(self._bot.now)

    def _skip_routine_readings(self, end: datetime) -> None:
        if self._anyone_has_a_calendar:
            people = (person.id for person in self._people.values())
            self._bot.set_clock(skip_to(self._table, people, self._bot.now, end))

    def _destination(self, phrase: str) -> datetime:
        now = self._bot.now.astimezone(self._screen.zone)
        match read_when(re.sub(r"(?i)^to\s+", "", phrase), now=now, zone=self._screen.zone):
            case Instant(at):
                return at
            case Day(day, hour):
                return datetime.combine(
                    day, max(now.time(), EVENING) if hour is None else hour, self._screen.zone
                )
            case _:
                raise Mistake(
                    f"Name one span or date ahead, as in :jump 7 months or :jump 25 June {now.year + 9}"
                )

    def _current_tick(self) -> int:
        return int(self._bot.now.timestamp()) // TICK_SECONDS * TICK_SECONDS

    def _run_if_due(self) -> bool:
        """Runs the tick that has passed in real time, if any has. True if there is something new to show."""
        if (tick := self._current_tick()) > self._tick:
            self._tick = tick
            if (wake := self._bot.stack.next_wake()) and wake <= self._bot.now:
                self._bot.run()
        return self._shown[self._person.id] < len(self._person.account.events)

    def _show_news(self) -> None:
        events = self._person.account.events[self._shown[self._person.id] :]
        self._shown[self._person.id] += len(events)
        offered: list[tuple[Message, str]] = []
        for event in events:
            match event:
                case Deleted(message):
                    self._screen.deleted(message)
                case Toast(text):
                    self._screen.note(f"  💬 {text}")
                case Edited(message) if not message.file and message not in events:
                    offered += self._show(message, len(offered))  # A document is replaced without a sound.
                case Message(from_bot=True):
                    offered += self._show(event, len(offered))
        self._buttons = offered or self._buttons

    def _show(self, message: Message, buttons_before: int) -> list[tuple[Message, str]]:
        labels = [f":{n} {label}" for n, label in enumerate(message.buttons, buttons_before + 1)]
        labels += [f":location {key['text']}" for key in _location_keys(message)]
        self._screen.message(message, labels)
        self._last_link = next(iter(re.findall(_LINK, message.text)), self._last_link)
        return [(message, label) for label in message.buttons]


def _missing_colon_hint(line: str, buttons: int) -> str | None:
    """For a line that may have meant a command. It is still sent, since it could be an answer or a letter."""
    typed = line.strip().removeprefix("/")
    if typed in map(str, range(1, buttons + 1)):
        # The bot's answer may bring new buttons, so this number may no longer be the one to type.
        return "To press a button, put a colon before its number."
    is_a_command = re.fullmatch(r"quit|exit|jump( .{1,40})?", typed, re.IGNORECASE)
    return f"For the sandbox's own command, type :{typed}" if is_a_command else None


def _location_keys(message: Message) -> list[Json]:
    keys = [key for row in message.markup.get("keyboard", []) for key in row]
    return [key for key in keys if isinstance(key, dict) and key.get("request_location")]
