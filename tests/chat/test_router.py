"""Where each message belongs, by table. A row names the destination's type and the fields that matter."""

from datetime import date
from operator import attrgetter

import pytest

from tests import builders
from tests.builders import HOUR, JUNE_25, NOW, SECOND, draft, interview, loose, piece, sealed
from timecapsule.chat import destinations as to
from timecapsule.chat.destinations import Arrival
from timecapsule.chat.router import route
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import InterviewProgress, Status
from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.conversation import Continuation, Conversation, Outcome
from timecapsule.domain.due import Day
from timecapsule.domain.memories import Entry
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages import general, writing
from timecapsule.telegram.updates import Message

TOMORROW = Day(date(2026, 12, 26))
LETTER = "capsule: words | deliver in 6 months"
LONG = "word " * 500
PHOTO = (Media(MediaKind.PHOTO, "FILE-ID"),)


def message(text="", **fields):
    return Message(**{"id": 9, "sent_at": NOW, "text": RichText(text)} | fields)


def photo(text="", **fields):
    return message(text, **{"files": PHOTO, "album": "album"} | fields)


def forward(text, **fields):
    return message(text, forwarded_from="A Friend", **fields)


def edit(text, **fields):
    return message(text, edited_at=NOW + HOUR, **fields)


def question(number):
    return message(from_bot=True, buttons=(f"{Tap.SKIP} interview {number}",))


def given(*capsules, carried=None, holder=None, entry=None, life=1, **conversation):
    person = builders.person(life=life, conversation=Conversation(**conversation))
    by_id = {capsule.id: capsule for capsule in capsules}
    return Situation(person=person, capsules=by_id, carried=carried, holder=holder, entry=entry)


def listening(capsule, *others, **rest):
    return given(capsule, *others, listening=capsule.id, **rest)


def went(capsule=None, *, outcome=Outcome.CAPSULE, at=NOW, **fields):
    return Continuation(at=at, went=outcome, capsule=capsule, **fields)


def asked(command, at=NOW):
    return Prompt(Awaited(command), at)


def album_in(capsule, **fields):
    return given(capsule, albums=(went(capsule.id, album="album", **fields),))


def row(name, situation, message, kind, /, **fields):
    """`letter__due=x` stands for `destination.letter.due == x`."""
    return pytest.param(situation, message, kind, fields, id=name)


AT_THREE = interview(progress=InterviewProgress(reached=3, asking=3))
OPENED = sealed("opened", status=Status.DELIVERED, delivered_on=NOW.date())
LONG_ENTRY = went(outcome=Outcome.DIARY)
PICTURE, OWN = piece(8, album="album", has_file=True), piece(9)
ENTRY = Entry(message=message().key, written_on=NOW.date(), text=RichText("words"))

# Every rule could take the message at first. Each row takes away the one that won in the row before.
CLAIMS = {"paste": went("sealed"), "carried": OPENED, "prompt": asked("timezone"), "listening": "draft"}
RECALL = message("remember when we swam")


def claimed_by(*names):
    return given(sealed(), draft(), **{name: CLAIMS[name] for name in names})


# fmt: off
ORDER = [
    row("a prefix is first", claimed_by(*CLAIMS), message(LETTER), to.NewLetter, letter__due=JUNE_25),
    row("so is a command", claimed_by(*CLAIMS), message("/LIST@some_bot 2"), to.RunCommand, name="list"),
    row("then a paste", claimed_by(*CLAIMS), RECALL, to.LateLine, arrival=Arrival.WITH_PASTE),
    row("then a reply", claimed_by("carried", "prompt", "listening"), RECALL, to.DiaryEntry, about="opened"),
    row("then an argument", claimed_by("prompt", "listening"), RECALL, to.Argument),
    row("then the listener", claimed_by("listening"), RECALL, to.DraftLine, due=None),
    row("then recall", claimed_by(), RECALL, to.PlainWords),
    row("what is left", given(), message("it rained"), to.Undecided),
    row("a long text may go on", given(), message(LONG), to.Loose, capsule=None),
    row("a rich one is whole", given(), message(LONG, is_rich=True), to.Undecided),
    row("so may an album", given(), photo(), to.Loose),
    row("a peek", given(), message("show me my letter"), to.PlainWords),
    row("a location", given(), message(location=(1.0, 2.0)), to.Location, latitude=1.0),
    row("a mistyped letter is no recall", given(), message("remember when | in 1 year"), to.Undecided),
    row("a word command is a whole message", given(), message("we list capsules at work"), to.Undecided),
    row("a prefix is at the start", given(), message("my capsule: words"), to.Undecided),
    row("a caption holds no command", given(), photo("/list", album=None), to.Loose),
    row("an unknown command", given(), message("/nope"), to.Remark, text=general.UNKNOWN_COMMAND),
    row("a slash in a draft", listening(draft()), message("/shrug oh well"), to.DraftLine),
    row("a slash in a paste", given(draft(), paste=went("draft")), message("/usr"), to.DraftLine),
    row("cancelling a prompt", given(prompt=asked("hour")), message("/cancel"), to.Remark),
    row("a prompt lapses", given(prompt=asked("hour", NOW - HOUR)), message("7:30"), to.Undecided),
    row("forget me", given(prompt=asked("forgetme")), message("Forget me!"), to.Argument),
    row("anything else", listening(draft(), prompt=asked("forgetme")), message("no"), to.DraftLine),
    row("a draft idles", listening(draft(touched_at=NOW - HOUR)), message("it rained"), to.Undecided),
    row("an interview waits", listening(interview(touched_at=NOW - 5 * HOUR)), RECALL, to.Answer),
    row("for six hours", listening(interview(touched_at=NOW - 6 * HOUR)), message("it rained"), to.Undecided),
    row("a date is an answer", listening(AT_THREE), message("tomorrow"), to.Answer, question=3),
    row("a reply to a question", listening(AT_THREE), message("more", reply_to=question(1)), to.Answer,
        question=1, arrival=Arrival.BY_REPLY),
    row("to the one being asked", given(AT_THREE), message("so", reply_to=question(3)), to.Answer,
        arrival=Arrival.IN_TURN),
    row("of an interview that is gone", given(), message("more", reply_to=question(1)), to.Refuse),
]

PASTES_AND_ALBUMS = [
    row("a letter after a long entry", given(paste=LONG_ENTRY), message(LETTER), to.NewLetter, related=None),
    row("an entry after a long letter", given(sealed(), paste=went("sealed")), message("diary: a walk"),
        to.DiaryEntry, text__text="a walk"),
    row("a letter after a long letter", given(sealed(), paste=went("sealed")), message(LETTER), to.NewLetter),
    row("a letter after a refusal", given(paste=went(outcome=Outcome.REFUSED)), message(LETTER),
        to.NewLetter),
    row("the rest of a refusal", given(paste=went(outcome=Outcome.REFUSED)), message("rest"), to.Refuse),
    row("the rest of an entry", given(paste=LONG_ENTRY), message("rest"), to.DiaryEntry),
    row("too late for a paste", given(paste=LONG_ENTRY), message("x", sent_at=NOW + 3 * SECOND),
        to.Undecided),
    row("a paste that ends like a date", listening(draft(), paste=went("draft")), message("tomorrow"),
        to.DraftLine, due=None),
    row("the rest of an answer", listening(AT_THREE, paste=went("interview", question=2)), message("rest"),
        to.Answer, question=2),
    row("nothing joins what is going out", given(sealed(claim="run"), paste=went("sealed")), message("rest"),
        to.Undecided),
    row("an album follows its caption", album_in(sealed()), photo(), to.LateLine, arrival=Arrival.WITH_ALBUM),
    row("another album does not", album_in(sealed()), photo(album="other"), to.Loose, capsule=None),
    row("a caption gathers its album", album_in(loose(pieces=(PICTURE,))), photo(LETTER), to.NewLetter,
        related__pieces=(PICTURE,)),
    row("and no more of a draft", album_in(draft(pieces=(piece(), PICTURE))), photo(LETTER), to.NewLetter,
        related__pieces=(PICTURE,)),
    row("or of an interview", album_in(interview(pieces=(PICTURE,)), question=1), photo(LETTER), to.NewLetter,
        related__holder__id="interview"),
    row("a line that a tap overtook", given(sealed(), overtaken=went("sealed")), message("ps"), to.LateLine),
    row("a line after the tap", given(sealed(), overtaken=went("sealed", at=NOW - SECOND)), message("fig"),
        to.Undecided),
    row("a date that a tap overtook", given(sealed(), overtaken=went("sealed")), message("tomorrow"),
        to.Remark, text=writing.TAP_CAME_FIRST),
    row("an answer that a tap overtook", listening(AT_THREE, overtaken=went("interview", question=2)),
        message("so"), to.Answer, question=2),
]

DRAFTS = [
    *(row(f"{text} begins its own", listening(draft()), message(text), to.NewLetter, related=None)
      for text in ("capsule: other", "capsule:", "/capsule other", LETTER)),
    *(row(f"{text} stays", listening(draft()), message(text), to.DraftLine, due=None, letter__text__text=text)
      for text in ("Night!", "Night", "Christmas Day", "one min", "tomorrow?", "tomorrow…", "tomorrow 🙂",
                   "May", "see you tomorrow")),
    row("a plain date seals", listening(draft()), message("Tomorrow."), to.DraftDate, when=TOMORROW),
    row("a clause seals", listening(draft()), message("bye | tomorrow"), to.DraftLine, due=TOMORROW),
    row("a sign-off's date is offered", listening(draft()), message("tomorrow!"), to.DraftLine,
        reads_as=(TOMORROW,)),
    row("a caption is no date", listening(draft()), photo("tomorrow"), to.DraftLine, due=None),
]

FORWARDS = [
    *(row(f"{text} alone", given(), forward(text), to.Undecided)
      for text in (LETTER, "diary: x", "/forgetme", "/nope", "interview me", "remember when we swam")),
    *(row(f"{text} in a draft", listening(draft()), forward(text), to.DraftLine, due=None, reads_as=(),
          letter__text__text=text)
      for text in ("tomorrow", "bye | tomorrow", LETTER, "/cancel")),
    *(row(f"is no argument of {name}", given(prompt=asked(name)), forward("forget me"), to.Undecided)
      for name in ("forgetme", "postpone", "timezone")),
    row("is an answer", listening(AT_THREE), forward("/skip"), to.Answer, question=3),
    row("is an entry when one is asked for", given(prompt=asked("diary")), forward("x"), to.DiaryEntry),
    row("sets no zone", given(), forward("", location=(1.0, 2.0)), to.Undecided),
    row("is no part of a typed paste", given(sealed(), paste=went("sealed")), forward("x"), to.Undecided),
    row("nor typed words of its paste", given(loose(), paste=went("loose", forwarded=True)), message("x"),
        to.Undecided),
    row("moves no date", given(sealed(), overtaken=went("sealed")), forward("x | tomorrow"), to.LateLine,
        letter__due=None),
]

EDITS = [
    row("of a line", given(holder=draft(pieces=(OWN,))), edit("new"), to.DraftLine, arrival=Arrival.BY_EDIT),
    row("that mends a clause", given(holder=draft(pieces=(OWN,))), edit(LETTER), to.DraftLine, due=JUNE_25),
    row("that mends a date", given(holder=draft(pieces=(piece(), OWN))), edit("tomorrow"), to.DraftDate),
    row("of the only line", given(holder=draft(pieces=(OWN,))), edit("tomorrow"), to.DraftLine, due=None),
    row("of a later line into a letter", given(holder=draft(pieces=(piece(), OWN))), edit(LETTER),
        to.NewLetter, related__pieces=(OWN,)),
    row("of a date asked about", listening(draft(touched_at=NOW + HOUR), date_attempt=message().key),
        edit("tomorrow"), to.DraftDate),
    row("of something older", listening(draft()), edit("tomorrow", sent_at=NOW - HOUR), to.Remark),
    row("of an answer", given(holder=interview(pieces=(piece(9, question=2),))), edit(LETTER), to.Answer,
        question=2),
    *(row(f"of a sealed letter into {text}", given(holder=sealed(pieces=(OWN,))), edit(text), to.Remark,
          text=writing.ALREADY_SEALED)
      for text in ("capsule: words | tomorrow", "diary: words")),
    row("of an entry", given(entry=ENTRY), edit("diary: new"), to.DiaryEntry, text__text="new"),
    row("of an entry into a letter", given(entry=ENTRY), edit(LETTER), to.NewLetter, may_be_partial=False),
    row("of a long entry", given(entry=ENTRY), edit(f"capsule: {LONG}"), to.NewLetter, may_be_partial=True),
    row("of a held album", given(holder=loose(pieces=(PICTURE, OWN))), edit(LETTER, album="album"),
        to.NewLetter, related__pieces=(PICTURE, OWN)),
    row("of an old album", given(), edit(LETTER, album="album", files=PHOTO), to.Refuse,
        text=writing.ALBUM_GONE),
    row("of what may have been deleted", given(cleared_at=NOW), edit(LETTER), to.Undecided),
    row("of an earlier life", given(life=int(NOW.timestamp()) + 1), edit("diary: x"), to.Undecided),
    row("into a command", given(), edit("/forgetme"), to.Remark, text=general.EDIT_IGNORED),
    row("into an argument", given(prompt=asked("forgetme", NOW + HOUR)), edit("forget me"), to.Remark),
]
# fmt: on


@pytest.mark.parametrize(
    ("situation", "message", "kind", "fields"), [*ORDER, *PASTES_AND_ALBUMS, *DRAFTS, *FORWARDS, *EDITS]
)
def test_route(situation, message, kind, fields):
    destination = route(situation, message)
    assert type(destination) is kind
    assert {name: attrgetter(name.replace("__", "."))(destination) for name in fields} == fields
