"""Dated notes in Markdown, Org or plain text, as Obsidian, Logseq, Joplin and people's folders have them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import partial

from timecapsule.domain.imports import Omission
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.importing.archive import File
from timecapsule.importing.days import When, cut_at_date, find_when, when_on
from timecapsule.importing.limits import ENTRY_CHARACTERS
from timecapsule.importing.markdown_text import read_markdown
from timecapsule.importing.readers import front_matter
from timecapsule.importing.readers.front_matter import Property, split_front_matter
from timecapsule.importing.readers.note_names import only_names_a_day
from timecapsule.importing.readers.org_text import read_org, split_keywords
from timecapsule.importing.readers.vaults import Vault
from timecapsule.importing.records import Body, LeftOut, Record, details_from

WITH_MARKUP = ("md", "markdown", "mdown", "org")
EXTENSIONS = (*WITH_MARKUP, "txt", "text")

# A drawing, and the earlier versions that Logseq keeps. Both have dates in their names.
_NOT_A_NOTE = re.compile(r"\.excalidraw\.md$|(?:^|/)logseq/(?:bak|version-files)/")
_QUERY = r"^```(?:dataview|dataviewjs|tasks|query)\n[^`]*+```"
# What an app or a plug-in runs or keeps for itself, which the writer never saw as words.
_MACHINERY = re.compile(
    rf"{_QUERY}|`\$?= [^`\n]*+`|<%[^%<]*+%>"
    r"|^[ \t]*+(?:(?:id|collapsed|heading|logseq\.[\w.-]++):: .*|[\w-]++::[ \t]*+)$\n?"
    r"|^[ \t]*+:LOGBOOK:[ \t]*+\n(?:[ \t]*+(?:CLOCK:|[-*] State ).*+\n)*+[ \t]*+:END:[ \t]*+$\n?"
    r"|(?<=\))\{:(?:height|width) [^{}\n]*+\}",
    re.M,
)
_INLINE_FIELD = re.compile(r"\[([\w -]++)::([^\[\]\n]*+)\]|\(([\w -]++)::([^()\n]*+)\)")
_FIELD = re.compile(r"^([ \t>*-]*+[\w -]++):: ", re.M)
_HEADING = re.compile(r"#{1,6}(?: |$)|\*\*[^*]+\*\*:?$")
_SCAFFOLD = re.compile(r"(?:[-*_>+#\s]|\d\d?\.|\[ \]|(?<=#)[\w/-]+|\{\{[^{}]*\}\})*+")
_BLANK_TO_FILL = re.compile(r"(?:[-*+]|1\.)(?: \[ \])?|\{\{[^{}]*\}\}")
_TAG = re.compile(r"#([\w/-]+)")


def is_note(file: File) -> bool:
    return file.extension in EXTENSIONS and not _NOT_A_NOTE.search(file.path)


def read(file: File, now: datetime, vault: Vault) -> Iterator[Record | LeftOut]:
    source, today = file.text(ENTRY_CHARACTERS + 1), now.date()
    split = split_keywords if file.extension == "org" else split_front_matter
    properties, words = split(source.replace("\0", ""))
    when, title = vault.name_of(file.path, today)
    if when is None or when.written:
        when = _from_properties(properties, when, now) or when
    if when is None:
        yield LeftOut(Omission.NO_DATE, file.name)
    elif len(source) > ENTRY_CHARACTERS:
        yield LeftOut(Omission.TOO_LONG, file.name)
    else:
        yield Record(when, partial(_body, file, title, properties, words, vault, today))


def _from_properties(properties: list[Property], named: When | None, now: datetime) -> When | None:
    """The day on which the file was made counts only if its name leaves that day possible."""
    for key in front_matter.DATES:
        for written in _values(properties, key):
            when = _moment(written, now)
            if when and (key == "date" or named is None or when.day(None) in named.readings.values()):
                return when
    return None


def _moment(written: str, now: datetime) -> When | None:
    """Joplin writes UTC, which is read in the zone of `now`. Other apps write a bare day as its midnight."""
    with suppress(ValueError, OverflowError):
        if written.endswith("Z") and (moment := datetime.fromisoformat(written)).time() != time():
            local = moment.astimezone(now.tzinfo)
            return when_on(local.date(), local.time())
    return find_when(written, now.date())


def _values(properties: list[Property], *keys: str) -> list[str]:
    return [value for each in properties if each.key in keys for value in each.values]


def _body(file: File, named: str, properties: list[Property], words: str, vault: Vault, today: date) -> Body:
    tags = [tag for value in _values(properties, *front_matter.TAGS) for tag in re.split(r",| (?=#)", value)]
    if file.extension not in WITH_MARKUP:
        body = Body(RichText(words.strip()))
    elif _is_template(words, vault, today):
        body = Body(RichText())
        tags += _TAG.findall(_MACHINERY.sub("", words))
    elif file.extension == "org":
        body = read_org(_MACHINERY.sub("", words))
    else:
        words = _INLINE_FIELD.sub(_inline_field, _MACHINERY.sub("", words))
        body = read_markdown(_FIELD.sub(r"\1: ", words), wiki_links=True)
    given = " ".join(_values(properties, "title"))
    title = given if given and not only_names_a_day(given, today) else named
    parts = [
        styled("" if _starts_with(body.text.text, title) else title, "bold"),
        RichText("\n".join(f"{each.name}: {each.text}" for each in properties if each.is_writing)),
        body.text,
    ]
    activities = [
        each for value in _values(properties, *front_matter.ACTIVITIES) for each in value.split(",")
    ]
    return body._replace(
        text=join([part for part in parts if part], "\n\n"),
        details=details_from(
            place=", ".join(_values(properties, *front_matter.PLACES)),
            tags=tags,
            mood=", ".join(_values(properties, "mood")),
            activities=activities,
        ),
        left_out=tuple(LeftOut(Omission.PROPERTY, each.name) for each in properties if _is_left_out(each)),
        former_words=f"{given} {body.text.text}".strip() if body.text else "",
    )


def _is_left_out(each: Property) -> bool:
    return each.is_nested or bool(each.values and each.key not in front_matter.KEPT and not each.is_writing)


def _starts_with(words: str, title: str) -> bool:
    """A file's name may have hyphens for spaces, and lacks some punctuation."""
    first, wanted = (
        re.findall(r"[^\W_]+", text.casefold()) for text in (words[: 2 * len(title) + 20], title)
    )
    return first[: len(wanted)] == wanted if wanted else words.startswith(title)


def _inline_field(found: re.Match[str]) -> str:
    """As Dataview shows them: square brackets with their name, and round ones without."""
    if found[1] is None:
        return found[4].strip()
    return f"{found[1]}:{found[2]}" if found[2].strip() else ""


def _is_template(words: str, vault: Vault, today: date) -> bool:
    """Whether nothing was written into it. A heading is writing, unless it names the day or heads a blank."""
    words = _MACHINERY.sub("", re.sub(_QUERY, "-", words, flags=re.M))
    lines = [line for line in map(str.strip, words.split("\n")) if line]
    return all(
        line in vault.template
        or _SCAFFOLD.fullmatch(line)
        or (_HEADING.match(line) and (_BLANK_TO_FILL.fullmatch(below) or _heads_the_day(line, vault, today)))
        for line, below in zip(lines, [*lines[1:], ""], strict=False)
    )


def _heads_the_day(heading: str, vault: Vault, today: date) -> bool:
    dated = cut_at_date(heading, today)
    is_the_template_s = dated is not None and (dated.before + dated.after).strip() in vault.template
    return is_the_template_s or only_names_a_day(heading.strip("#* "), today)
