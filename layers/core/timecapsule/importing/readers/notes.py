"""Dated notes in Markdown or plain text, as Obsidian, Logseq and people's own folders have them."""

import json
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from timecapsule.domain.imports import DateOrder, Omission
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.importing.archive import Archive, File
from timecapsule.importing.days import When, find_when, when_on
from timecapsule.importing.json_fields import text_in
from timecapsule.importing.limits import ENTRY_CHARACTERS
from timecapsule.importing.markdown_text import read_markdown
from timecapsule.importing.records import Body, LeftOut, Record

MARKDOWN = ("md", "markdown", "mdown")
EXTENSIONS = (*MARKDOWN, "txt", "text")

_SETTINGS = ".obsidian/daily-notes.json"
# A drawing, and the earlier versions that Logseq keeps. Both have dates in their names.
_NOT_A_NOTE = re.compile(r"\.excalidraw\.md$|(?:^|/)logseq/(?:bak|version-files)/")
_FRONT_MATTER = re.compile(r"\s*+--- *\n((?:[\w\"' -]+:.*\n(?:.*\n)*?)??)(?:---|\.\.\.) *(?:\n|\Z)")
_PROPERTY = re.compile(r"^(date|title) *:(.*)", re.I | re.M)
# What a plug-in runs or keeps for itself, which the writer never saw as words.
_MACHINERY = re.compile(
    r"^```(?:dataview|dataviewjs|tasks|query)\n[^`]*+```|`\$?= [^`\n]*+`|<%[^%<]*+%>"
    r"|^[ \t]*+(?:(?:id|collapsed):: .*|[\w-]++::[ \t]*+)$\n?",
    re.M,
)
_INLINE_FIELD = re.compile(r"\[([\w -]++)::([^\[\]\n]*+)\]|\(([\w -]++)::([^()\n]*+)\)")
_FIELD = re.compile(r"^([ \t>*-]*+[\w -]++):: ", re.M)
_HEADING = re.compile(r"#{1,6}(?: |$)|\*\*[^*]+\*\*:?$")
_SCAFFOLD = re.compile(r"(?:[-*_>+\s]|\d+\.|\[ \]|#[\w/-]+|\{\{[^{}]*\}\})*+")
_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|<%[^%<]*%>")
_WEEKDAY = re.compile(r"# *(?:mon|tues|wednes|thurs|fri|satur|sun)day$", re.I)


class Vault(NamedTuple):
    """What Obsidian's settings say of daily notes."""

    order: DateOrder | None = None
    template: frozenset[str] = frozenset()


def is_note(file: File) -> bool:
    return file.extension in EXTENSIONS and not _NOT_A_NOTE.search(file.path)


def read_vault(archive: Archive) -> Vault:
    file, settings = archive.ending_in(_SETTINGS), None
    with suppress(ValueError, RecursionError):  # The notes can be read without them.
        settings = json.loads(file.read(10_000)) if file else None
    if file is None or not isinstance(settings, dict):
        return Vault()
    letters = re.findall(r"Y+|M+|D+", posixpath.basename(text_in(settings, "format")))
    order = "".join(run[0] for run in letters).lower()
    template = archive.find(f"../{text_in(settings, 'template').removesuffix('.md')}.md", file)
    lines = template.read(ENTRY_CHARACTERS).decode("utf-8-sig", "replace").splitlines() if template else []
    return Vault(
        next((each for each in DateOrder if each == order), None),
        frozenset(_PLACEHOLDER.sub("", line).strip() for line in lines),
    )


def read(file: File, now: datetime, vault: Vault) -> Iterator[Record | LeftOut]:
    source, today = file.text(ENTRY_CHARACTERS + 1), now.date()
    front = _FRONT_MATTER.match(source)
    properties = {
        name.lower(): value.strip(" \"'") for name, value in _PROPERTY.findall(front[1] if front else "")
    }
    when = _from_path(file.path, today, vault.order)
    if when is None or when.written:
        when = find_when(properties.get("date", ""), today) or when
    if when is None:
        yield LeftOut(Omission.NO_DATE, file.name)
    elif len(source) > ENTRY_CHARACTERS:
        yield LeftOut(Omission.TOO_LONG, file.name)
    else:
        words = source[front.end() if front else 0 :].replace("\0", "")
        yield Record(when, partial(_body, file, properties.get("title", ""), words, vault, today))


def _from_path(path: str, today: date, order: DateOrder | None) -> When | None:
    """The name has the date, or has the part of it that its folders lack, as in 2023/05/09.txt."""
    *folders, name = posixpath.splitext(path)[0].split("/")
    when = find_when(name, today)
    if when is None and folders and re.match(r"\d\d?(?!\d)|[A-Za-z]+ \d\d?$", name):
        years = [at for at, folder in enumerate(folders) if re.search(r"(?<!\d)\d{4}(?!\d)", folder)]
        is_day_and_month = re.match(r"\d\d?[-_. ]\d\d?(?!\d)", name)
        if years and is_day_and_month:
            year = re.findall(r"\d{4}", folders[years[-1]])[-1]
            when = find_when(f"{is_day_and_month[0]}-{year}", today)
        elif years and not find_when(folders[years[-1]], today):
            when = find_when("/".join([*folders[years[-1] :], name]), today)
            when = when or find_when(f"{name} {folders[years[-1]]}", today)
    if when is None and folders and name.lower() in ("index", "entry", "note", "text"):
        when = _from_path("/".join(folders) + ".md", today, order)
    return when_on(when.readings[order], when.at) if when and order in when.readings else when


def _body(file: File, title: str, words: str, vault: Vault, today: date) -> Body:
    if file.extension not in MARKDOWN:
        body = Body(RichText(words.strip()))
    elif _is_template(words := _MACHINERY.sub("", words), vault, today):
        return Body(RichText())
    else:
        body = read_markdown(_FIELD.sub(r"\1: ", _INLINE_FIELD.sub(_inline_field, words)), wiki_links=True)
    if title and not body.text.text.startswith(title) and not find_when(title, today):
        return body._replace(text=join([styled(title, "bold"), body.text], "\n\n").strip())
    return body


def _inline_field(found: re.Match[str]) -> str:
    """As Dataview shows them: square brackets with their name, and round ones without."""
    if found[1] is None:
        return found[4].strip()
    return f"{found[1]}:{found[2]}" if found[2].strip() else ""


def _is_template(words: str, vault: Vault, today: date) -> bool:
    """Whether nothing was written into it. A lone heading is writing, unless it only names the day."""
    lines = [line for line in map(str.strip, words.split("\n")) if line]
    own = [line for line in lines if line not in vault.template and not _SCAFFOLD.fullmatch(line)]
    if not all(map(_HEADING.match, own)):
        return False
    titles = [line for line in own if not (find_when(line, today) or _WEEKDAY.search(line))]
    return not titles or (len(lines) > 1 and all(line.startswith("##") for line in titles))
