"""One person's end of the chat. Each method is a generator that the world drives."""

import math
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tests.simulation.model.capsules import marks_in
from tests.simulation.model.ledger import Broken, Writer
from tests.simulation.model.rules import DAY, MINUTE, day_text
from tests.simulation.writing import choose_date
from timecapsule_cli.harness.person import Messages, Person


@dataclass(frozen=True)
class Post:
    """Answered with the bot's replies, once Telegram has got the update through or given up."""

    update: dict


@dataclass
class Ambush:
    """Answered in the middle of a run, after this many of its calls about the person."""

    after_calls: int
    until: float
    is_over: bool = False


@dataclass(eq=False)
class Rest:
    """Answered at this time, if there is one, or as soon as the person has something new to do."""

    until: float | None


@dataclass(frozen=True)
class Command:
    """The operator's, which is run again until no fault stops it. Answered with whether it refused."""

    words: tuple
    with_runs: bool = True  # Whether runs may land in the middle of it.
    may_refuse: str | None = None  # Words of the one refusal that is no surprise.
    printed: list[str] = field(default_factory=list)  # By each try.


class Run:
    """One that the operator starts. Answered with whether it got the lease."""


class Lull:
    """Answered once everyone is at rest, so that no conversation is under way, and no outage either."""


class Surprise(Exception):
    """The bot's answer leaves the person unable to go on."""


class Phone:
    def __init__(self, user_id, name, telegram, aws, ledger, weather, chance, plan):
        self.ledger, self.weather, self.chance, self.plan = ledger, weather, chance, plan
        self.now, self.aws = ledger.now, aws
        self.writer = ledger.writers[user_id] = Writer(
            user_id, name, refuses_recordings=chance.random() < 0.3
        )
        self.capsules = []
        self.acquaintances = []  # Everyone else's phones.
        self.reactions = {}  # For each kind of news, the habit that acts on it.
        self._errands, self._has_new_errand = [], False
        self._outbox = []
        self._telegram = telegram
        self.change_account(user_id)
        self._messages = {}  # By capsule.

    def change_account(self, user_id):
        self.id, name = user_id, self.writer.name
        self.person = Person(self._telegram, lambda update: self._outbox.append(update) or 200, user_id, name)
        self.person.account.voice_forbidden = self.writer.refuses_recordings

    def can_see(self, message):
        """Not if it is in the chat of an account that they have left."""
        return self.person.account.messages.get(message.id) is message

    @property
    def today(self):
        return self.writer.rules.day(self.now())

    @property
    def last(self):
        return self.person.last

    def any_waiting(self):
        named = [capsule for capsule in self.writer.waiting if capsule.name]
        return self.chance.choice(named) if named else None

    @property
    def has_news(self):
        return self._has_new_errand or bool(self.writer.news)

    @contextmanager
    def held(self, capsule=None):
        """Nothing is late while the person cannot know where they stand, nor is the capsule they change."""
        self.writer.held = True
        if capsule:
            capsule.held_until = math.inf
        yield
        self.writer.held, self.writer.held_until = False, self.now()
        if capsule:
            capsule.held_until = self.now()

    def later(self, wait, habit, *arguments):
        """Plans something for when they are next at rest, but no sooner than this."""
        self._errands.append((self.now() + wait, habit, arguments))
        self._errands.sort(key=lambda errand: errand[0])
        self._has_new_errand = True

    def rest(self, until):
        """Between habits, they act on what the bot has sent and do what they had planned."""
        while True:
            while self.writer.news:
                news = self.writer.news.pop(0)
                self.reactions[type(news)](self, news)
            self._has_new_errand = False
            at = self._errands[0][0] if self._errands else math.inf
            if at <= self.now():
                _, habit, arguments = self._errands.pop(0)
                yield from self.pause()
                yield from habit(self, *arguments)
                yield from self.pause()
            elif until <= self.now():
                return
            else:
                yield Rest(min(at, until) if min(at, until) < math.inf else None)

    def begin(self, to=None, **fields):
        self.capsules.append(self.ledger.begin(self.writer, to=to, signed=to and self.writer.name, **fields))
        return self.capsules[-1]

    def pause(self, longest=MINUTE):
        """Never so short that the next message would count as the rest of a paste."""
        yield self.now() + self.chance.uniform(4, longest)

    def lie_in_wait(self, until):
        ambush = Ambush(self.chance.randrange(5), until)
        yield ambush
        ambush.is_over = True

    def say(self, text, expecting=""):
        return (yield from self.post([self.person.compose(text)], expecting))

    def press(self, label, replies):
        """A press is dropped after 150 seconds, so the answer may be nothing."""
        on = next(message for message in reversed(replies) if label in message.buttons)
        return (yield Post(self.person.compose_press(label, on=on)))

    def insist(self, label, replies):
        """Presses until the bot answers. Also says whether an unanswered press may have taken effect."""
        is_repeat = False
        while not (answer := (yield from self.press(label, replies))):
            is_repeat = True
        return answer, is_repeat

    def tap(self, *data):
        """Presses the button with this data until the bot answers, whatever its label and wherever it is."""
        while True:
            if answer := (yield Post(self.person.compose_press(data=" ".join(map(str, data))))):
                return answer

    def stored(self, prefix, owner=None):
        """Their items in the table, or someone else's, less those that /forgetme has hidden."""
        items = self.aws.live.items_of(owner or self.id)
        life = next((item["life"] for item in items if item["sk"] == "HEAD"), None)
        return [item for item in items if item["sk"].startswith(prefix) and item["life"] == life]

    def set_blocked(self, blocked):
        self.writer.has_blocked = blocked
        (self.person.block if blocked else self.person.unblock)()
        yield Post(self._outbox.pop())

    def post(self, updates, expecting=""):
        replies = Messages()
        for update in updates:
            self.writer.nudged.clear()
            replies += yield Post(update)
        if not replies or expecting not in replies:
            raise Surprise(f"expected {expecting!r} and got {replies.texts}")
        return replies

    def date(self, capsule, **options):
        """Chooses the capsule's date, and gives a phrase for it."""
        rules, reach = self.writer.rules, self.plan.reach
        phrase, capsule.due = choose_date(self.chance, rules, self.now(), reach, **options)
        capsule.yearly = capsule.due if options.get("yearly") else None
        return phrase

    def clause(self, capsule, **options):
        lead = self.chance.choice([" | deliver ", " | deliver ", "\ndeliver "])
        phrase = self.date(capsule, **options)
        if not capsule.to:
            return lead + phrase
        to, phrase = f"to {capsule.to.name}", phrase if phrase.startswith(("in", "every")) else f"on {phrase}"
        return lead + self.chance.choice([f"{to} {phrase}", f"{phrase} {to}"])

    def compose(self, capsule, passage, *, prefix="", suffix="", question=0, **fields):
        """Puts a passage in the chat, and in the model's copy of its capsule."""
        text, entities = _typed(passage, prefix, suffix)
        if passage.kind:
            update = self.person.compose_attachment(
                passage.kind, passage.data, text, entities=entities, **fields
            )
            self.ledger.file_ids[self.last.file.id] = capsule
        else:
            update = self.person.compose(text, entities=entities, **fields)
        if not marks_in(passage):
            self.ledger.unmarked.add(self.last)
        capsule.passages.append((question, passage))
        capsule.written_on = self.today
        self._messages.setdefault(capsule, []).append(self.last)
        return update

    def compose_postscript(self, capsule, words):
        """It joins the model's letter only once it is known to have been in time."""
        capsule.postscript = replace(words, postscript_on=self.today)
        text, entities = _typed(words, "", "")
        return self.person.compose(text, entities=entities)

    def edit(self, capsule, message, words, *, prefix="", suffix=""):
        """Gives a message of a letter or an entry these words, in the chat and in the model."""
        at = self._messages[capsule].index(message)
        question, before = capsule.passages[at]
        after = replace(before, text=words.text, styles=words.styles)
        capsule.passages[at] = question, after
        capsule.edited_out |= {mark[0] for mark in marks_in(before)} - {mark[0] for mark in marks_in(after)}
        text, entities = _typed(after, prefix, suffix)
        return self.person.compose_edit(message, text, entities=entities)

    def take_out(self, capsule):
        """A draft's last message, which is theirs again and stays in the chat."""
        (_, passage), message = capsule.passages.pop(), self._messages[capsule].pop()
        capsule.edited_out |= {mark[0] for mark in marks_in(passage)}
        self.writer.in_chat = [each for each in self.writer.in_chat if each[0] is not message]

    def kept(self, capsule, *, in_draft=False):
        """The bot has said that it holds these words, so they must leave the chat."""
        for message in (*self._messages.get(capsule, ()), *(capsule.showings or ())):
            if not message.deleted:
                leaves_at = max(self.now(), message.date + DAY) if in_draft else self.now() + MINUTE
                self.writer.in_chat.append((message, leaves_at))

    def expect(self, capsule):
        capsule.sealed_at = self.now()
        if not capsule.arrived:
            self.writer.waiting.append(capsule)

    def sealed(self, capsule, replies=None):
        self.expect(capsule)
        self.kept(capsule)
        for message in self._messages.pop(capsule):
            if message.file and self.weather.happens("dead file id", 0.4):
                message.file.dead = True
        if replies:
            self.check_date(capsule, replies)
            data = next((m.buttons["Delete"] for m in replies if "Delete" in m.buttons), "")
            capsule.name = data.rpartition(" ")[2]

    def check_date(self, capsule, replies):
        day = self.writer.rules.due_day(capsule.due)
        if f"{day:%A}, {day_text(day)}" not in replies:
            self.ledger.breach(
                Broken.UNTIMELY, capsule, f"is {capsule.due}, but was confirmed {replies.texts}"
            )


def button_data(messages, verb):
    """Of the first button that does this, or nothing."""
    found = (data for message in messages for data in message.buttons.values())
    return next((data for data in found if data.partition(" ")[0] == verb), "")


def _typed(passage, prefix, suffix):
    """A message's text and entities."""
    text = prefix + passage.text + suffix

    def units(characters):
        return len(text[: len(prefix) + characters].encode("utf-16-le")) // 2

    return text, [
        {"type": kind, "offset": units(start), "length": units(end) - units(start)}
        | ({"url": url} if url else {})
        for start, end, kind, url in passage.styles
    ]
