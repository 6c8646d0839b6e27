"""Reads a letter that says in its own words whom it is for and when. The reading is only ever offered."""

import re
from collections.abc import Iterator

from timecapsule.domain.richtext import RichText
from timecapsule.language.accents import without_accents
from timecapsule.language.addressing import (
    addressed_to,
    is_a_persons_name,
    opens_with_a_greeting,
    read_address,
)
from timecapsule.language.clause import Letter, split_clause
from timecapsule.language.date_phrase import Writer, is_read, read_phrase
from timecapsule.language.dates import Question
from timecapsule.language.family_words import family_words
from timecapsule.language.names import WRITER

_LONGEST = 120  # Characters in an instruction.


def read_instructed(text: RichText, writer: Writer) -> Letter | None:
    """The letter without its instruction, which is a heading before a colon or else the last sentence."""
    return next(_headed(text, writer), None) or next(_closed(text, writer), None)


def _headed(text: RichText, writer: Writer) -> Iterator[Letter]:
    """As in "letter to Leo for his 18th birthday: …" and "send me this every Christmas: …"."""
    found = re.match(rf"\s*([^\n]{{1,{_LONGEST}}}?):\s+(?=\S)", text.text)
    if found is None:
        return
    heading, body = found[1], text.cut(found.end())
    for words in family_words(writer.language):
        if (rest := _after(words.letter, heading)) and (letter := _for_someone(body, rest, writer)):
            name = letter.recipient.name if letter.recipient else ""
            own = split_clause(body, writer._replace(to_name=name))
            yield letter if own.clause is None else own._replace(recipient=own.recipient or letter.recipient)
        if date := _after(words.send_me, heading) or _before(words.send_me, heading):
            when = read_phrase(RichText(date), writer)
            if not isinstance(when, Question):
                yield Letter(body, when, RichText())


def _closed(text: RichText, writer: Writer) -> Iterator[Letter]:
    """As in "Dear Mia, … Please give this to her on her 18th birthday"."""
    whole = text.text.rstrip(" \n.!")
    if not opens_with_a_greeting(whole, writer.language):  # "Bought a scarf. Give it to Anna tomorrow"
        return
    ends = list(re.finditer(r"(?<=\D[.!?…])\s+|(?<=\d{4}\.)\s+|\n", whole))
    if not ends or len(whole) - ends[-1].end() > _LONGEST:
        return
    body, sentence = text.cut(0, ends[-1].start()), whole[ends[-1].end() :]
    for words in family_words(writer.language):
        if not (rest := _after(words.give_this, sentence)):
            continue
        letter = _for_someone(body, rest, writer)
        if not letter and (name := addressed_to(whole, writer.language)):
            letter = _for_someone(body, f"to {name} {_after(words.them, rest) or rest}", writer)
        if letter and letter.when:
            yield letter


def _for_someone(body: RichText, phrase: str, writer: Writer) -> Letter | None:
    address = read_address(RichText(phrase), writer, is_sent=True)
    if not (address and address.recipient and address.is_all_read) or address.recipient.problem:
        return None
    if address.when is not None and not is_read(address.when):
        return None
    if address.recipient == WRITER:
        return Letter(body, address.when, RichText()) if address.when else None
    is_a_name = is_a_persons_name(address.recipient.name, writer.language)
    return Letter(body, address.when, RichText(), address.recipient) if is_a_name else None


def _after(pattern: str, text: str) -> str:
    found = re.match(rf"(?i)(?:{without_accents(pattern)}),? +", without_accents(text))
    return text[found.end() :] if found else ""


def _before(pattern: str, text: str) -> str:
    found = re.search(rf"(?i),? +(?:{without_accents(pattern)})$", without_accents(text))
    return text[: found.start()] if found else ""
