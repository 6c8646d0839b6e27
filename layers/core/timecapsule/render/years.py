"""The same day, or the same question, across the years."""

import calendar
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from timecapsule.domain.capsule import Kind
from timecapsule.domain.content import Content
from timecapsule.domain.due import Birthday
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, join
from timecapsule.messages import recall as messages
from timecapsule.messages.contents import FILE_MENTIONS, FORWARDED_FROM, POSTSCRIPT_OF, SKIPPED
from timecapsule.messages.dates import ago, birthday_text, day_text
from timecapsule.messages.delivery import NUMBERED_QUESTION
from timecapsule.messages.language import ENGLISH, Language
from timecapsule.messages.wording import Text, Wording, in_style, lines, paragraphs, sentences
from timecapsule.render.entries import file_mentions
from timecapsule.render.questions import LinedUp, asked_in
from timecapsule.render.replies import Rows, command_button, rows
from timecapsule.render.split import split

# Shared among all that is shown, so that a reply stays within a few messages.
_ROOM = 12_000
_MOST = 40


class Shown(NamedTuple):
    text: RichText
    choices: Rows = ()  # A button for each text that was cut short.


class _Writing(NamedTuple):
    day: date
    lead: Text
    id: str
    words: Wording | RichText


def anniversaries(today: date) -> list[tuple[int, int]]:
    """Each month and day that counts as today's date. In other years, 29 February falls on the 28th."""
    leap_day_falls_today = (today.month, today.day) == (2, 28) and not calendar.isleap(today.year)
    return [(2, 28), (2, 29)] if leap_day_falls_today else [(today.month, today.day)]


def on_this_day(
    entries: Iterable[Entry],
    opened: Sequence[Opened],
    today: date,
    language: Language = ENGLISH,
    *,
    named: date | None = None,
) -> Shown:
    """Today's date in earlier years, or a `named` date in every year."""
    dates = anniversaries(named or today)
    heading, nothing = messages.ON_THIS_DAY, messages.NOTHING_ON_THIS_DAY
    if named:
        asked = birthday_text(Birthday(month=named.month, day=named.day))
        heading, nothing = messages.ON_THAT_DAY(date=asked), messages.NOTHING_ON_THAT_DAY(date=asked)

    def is_anniversary(day: date) -> bool:
        return (named is not None or day.year < today.year) and (day.month, day.day) in dates

    found = [
        _Writing(
            entry.written_on,
            messages.IN_YOUR_DIARY,
            entry.id,
            sentences(file_mentions(entry), entry.text or None),
        )
        for entry in entries
        if is_anniversary(entry.written_on)
    ]
    found += (_capsule_writing(one) for one in opened if is_anniversary(one.capsule.written_on))
    if not found:
        return Shown(language.rich(nothing))
    shown = sorted(found, key=lambda writing: writing.day)[-_MOST:]
    shares = _Shares(len(shown))
    blocks = [
        lines(
            writing.lead(date=in_style("bold", day_text(writing.day)), ago=ago(writing.day, today)),
            shares.quote(language.rich(writing.words), writing.id, writing.day),
        )
        for writing in shown
    ]
    cut = None if len(shown) == len(found) else messages.LATEST_ON_THIS_DAY(shown=_MOST, total=len(found))
    return Shown(language.rich(paragraphs(heading, *blocks, cut)), shares.buttons)


def side_by_side(interviews: Sequence[Opened], question: LinedUp, language: Language = ENGLISH) -> Shown:
    title = in_style("bold", NUMBERED_QUESTION(number=question.number, question=question.words))
    answers = [(one.capsule, answer) for one in interviews if (answer := question.answer_in(one)) is not None]
    blocks, shares = list[Wording](), _Shares(len(answers))
    for capsule, answer in answers:
        said = (
            shares.quote(language.rich(quoted(answer)), capsule.id, capsule.written_on) if answer else SKIPPED
        )
        blocks.append(lines(in_style("bold", day_text(capsule.written_on)), said))
    return Shown(language.rich(paragraphs(title, *(blocks or [messages.NOTHING_TO_COMPARE]))), shares.buttons)


def quoted(pieces: Sequence[OpenedPiece]) -> Wording:
    """Their words in one text. Each postscript stands under its own date."""
    return paragraphs(
        *(
            lines(in_style("italic", POSTSCRIPT_OF(day=day_text(day))) if day else None, _words(list(group)))
            for day, group in groupby(pieces, key=lambda piece: piece.postscript_on)
        )
    )


def _words(pieces: Sequence[OpenedPiece]) -> Wording:
    """With a mention in place of each file. Forwarded words are set apart."""
    contents = (piece.content for piece in pieces)
    # A live photo is mentioned once, by its still.
    shown = (one for one in contents if one.text or (one.media and not one.media.is_motion))
    passages = []
    for name, group in groupby(shown, key=lambda content: content.forwarded_from):
        if name is None:
            passages.append(paragraphs(*(_with_mention(content, content.text) for content in group)))
        else:
            words = paragraphs(
                *(_with_mention(content, _without_blockquotes(content.text)) for content in group)
            )
            passages.append(
                lines(in_style("italic", FORWARDED_FROM(name=name)), in_style("blockquote", words))
            )
    return paragraphs(*passages)


def _with_mention(content: Content, text: RichText) -> Wording:
    return sentences(FILE_MENTIONS[content.media.kind] if content.media else None, text or None)


def _without_blockquotes(text: RichText) -> RichText:
    """Telegram allows no quotation inside another."""
    return RichText(text.text, tuple(span for span in text.spans if not span.kind.endswith("blockquote")))


def _capsule_writing(opened: Opened) -> _Writing:
    capsule = opened.capsule
    if capsule.kind is Kind.LETTER:
        words = quoted(opened.pieces)
    else:
        answers = ((question, opened.answer(number)) for number, question in enumerate(asked_in(capsule), 1))
        words = lines(
            *(lines(in_style("italic", question), quoted(answer)) for question, answer in answers if answer)
        )
    lead = (
        messages.IN_ANOTHERS_LETTER(author=capsule.signed)
        if capsule.signed
        else messages.IN_YOUR_CAPSULE[capsule.kind]
    )
    return _Writing(capsule.written_on, lead, capsule.id, words)


class _Shares:
    """Cuts each of several texts to its share of the reply."""

    def __init__(self, among: int) -> None:
        self._share = max(_ROOM // max(among, 1), 200)
        self._cut_short: dict[str, date] = {}  # By id.

    @property
    def buttons(self) -> Rows:
        is_alone = len(self._cut_short) == 1
        labels = {
            name: messages.READ_IN_FULL if is_alone else day_text(day)
            for name, day in self._cut_short.items()
        }
        return rows(*(command_button(label, "open", name) for name, label in labels.items()), width=1)

    def quote(self, text: RichText, id_to_open: str, day: date) -> Text:
        # Only the first cut is wanted, so the rest of a long letter is not split.
        words, *rest = split(RichText(text.text[: 2 * self._share]), self._share) or [text]
        if rest:
            self._cut_short[id_to_open] = day
            text = join([text.cut(0, len(words)).strip(), "…"], "")
        return messages.QUOTATION(words=text)
