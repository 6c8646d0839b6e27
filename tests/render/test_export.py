import json
import random
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from gettext import NullTranslations
from html.parser import HTMLParser
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.render.writings import (
    BRACKETED,
    MOTION,
    PHOTO,
    calendar_names_outside_the_catalogue,
    capsule,
    content,
    opened,
    words_outside_brackets,
)
from timecapsule.domain.capsule import Kind, Status
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.due import Instant
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, Span, styled
from timecapsule.messages.language import Language
from timecapsule.render.export import Archive, book_chunks, file_name, json_chunks
from timecapsule.render.export.markup import words_html

EMPTY = Archive(date(2030, 1, 3), ZoneInfo("Europe/Lisbon"), "Europe/Lisbon", [], [], [], {})
HOSTILE = '"><script>alert(1)</script><img src=x onerror=alert(1)> &amp;'


def interview(year, answers):
    pieces = (OpenedPiece(f"{year}-{n}", Content(RichText(text)), n) for n, text in answers.items())
    return Opened(capsule(f"i{year}", Kind.INTERVIEW, date(year, 12, 25)), tuple(pieces))


def documented_archive():
    photo = Media(MediaKind.PHOTO, "FILE-ID", 48213)
    video = Media(MediaKind.VIDEO, "FILE-ID", 19_000_000, "sea.mp4", "video/mp4")
    pieces = (
        OpenedPiece("p1", Content(RichText("Remember why you started"), photo)),
        OpenedPiece("p2", Content(RichText(), video, forwarded_from="Ines")),
    )
    text = RichText("🌱 I did.", (Span("bold", 4, 7),))
    return replace(
        EMPTY,
        entries=[Entry("01830000000-0000000007", date(2028, 2, 21), text, "k7m2qx")],
        opened=[Opened(capsule("k7m2qx", Kind.LETTER, date(2027, 2, 20)), pieces)],
        sealed=[capsule("b4n9tw", Kind.INTERVIEW, date(2029, 12, 25), Status.SEALED)],
        files={"p1": file_name("k7m2qx", 1, photo)},
    )


def data(archive):
    return json.loads("".join(json_chunks(archive)))


def book(archive):
    return "".join(book_chunks(archive))


class Page(HTMLParser):
    """Each character with the elements around it. Fails on elements that are not properly nested."""

    def __init__(self, html):
        super().__init__()
        self.open, self.characters, self.elements = [], [], []
        self.feed(html)
        self.close()
        assert not self.open
        self.text = "".join(char for char, _ in self.characters)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        if tag not in ("meta", "img", "br"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.characters += [(char, set(self.open)) for char in data]

    def all(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]


def test_the_json_is_what_its_page_shows():
    page = (Path(__file__).parents[2] / "docs/export-format.md").read_text(encoding="utf-8")
    example = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    exported = data(documented_archive())
    assert len(exported["questions"]) == 10
    assert exported | {"questions": exported["questions"][:2]} == example


def test_no_file_id_leaves():
    mention = Span("text_mention", 0, 2, {"user": {"id": 7, "photo": "FILE-ID"}, "file_id": "FILE-ID"})
    archive = replace(
        documented_archive(), entries=[Entry("1-1", date(2028, 1, 1), RichText("me", (mention,)))]
    )
    assert "FILE-ID" not in "".join(json_chunks(archive)) + book(archive)
    assert data(archive)["entries"][0]["formatting"][0]["user_id"] == 7


def test_an_instant_is_listed_on_its_local_day():
    sealed = replace(documented_archive().sealed[0], due=Instant(datetime(2030, 6, 1, 23, 30, tzinfo=UTC)))
    archive = replace(EMPTY, sealed=[sealed])
    assert data(archive)["sealed"][0]["due_on"] == "2030-06-02"
    assert "2 June 2030" in book(archive)


def test_an_empty_export_is_still_whole():
    assert data(EMPTY)["entries"] == []
    assert "Nothing to read yet" in Page(book(EMPTY)).text


def test_a_long_diary_comes_in_small_chunks():
    archive = replace(
        EMPTY, entries=[Entry(f"{n}-1", date(2028, 1, 1), RichText("x" * 500)) for n in range(500)]
    )
    assert max(map(len, [*json_chunks(archive), *book_chunks(archive)])) < 20_000
    assert len(data(archive)["entries"]) == book(archive).count("x" * 500) == 500


@pytest.mark.parametrize(
    ("kind", "name", "mime_type", "extension"),
    [
        ("photo", None, None, "jpg"),
        ("voice", None, "audio/ogg", "ogg"),
        ("sticker", None, "video/webm", "webm"),
        ("document", "Plans.DOCX", None, "docx"),
        ("document", "scan.jpeg", None, "jpeg"),
        ("document", "../../page.html", "text/html", "bin"),
        ("document", "logo.svg", "image/svg+xml", "bin"),
        ("document", "notes.pdf.js", None, "bin"),
        ("document", "pdf", None, "bin"),
        ("document", "drawing.tiff", "image/tiff", "tiff"),
        ("document", "IMG_1.HEIC", "image/heif", "heic"),
        ("document", "art.psd", "application/octet-stream", "psd"),
        ("document", "notes.md", "text/plain", "md"),
        ("document", "main.c++", None, "c++"),
        ("document", "план.чертёж", None, "чертёж"),
        ("document", "site.v2.tar.gz", "application/gzip", "tar.gz"),
        ("document", "site.gz", None, "gz"),
        ("document", "page.html.gz", None, "gz"),
        ("document", "a./../b.gz", None, "gz"),
        ("document", "setup.exe.pdf", None, "pdf"),
        ("document", "report.pdf. ", None, "pdf"),
        ("document", "scan", "image/tiff", "tiff"),
        ("document", "page", "text/html; charset=utf-8", "bin"),
        ("document", "Dr. Who", "application/pdf", "pdf"),
        ("document", "a.b/../../c", None, "bin"),
        ("document", "a.b\\c", None, "bin"),
        ("document", "a.txt:run", None, "bin"),
        ("document", 'a.b"#?', None, "bin"),
        ("document", "a.exe\n", None, "bin"),
        ("document", "a.e\u202exe", None, "bin"),
        ("document", "a." + "x" * 300, None, "bin"),
        ("document", "setup.EXE. .", "image/png", "bin"),
        ("document", "setup.\uff45\uff58\uff45", None, "bin"),
        ("animation", "cat.gif", "video/mp4", "mp4"),
        ("audio", "Mr.Blue_Sky", "audio/mpeg", "mp3"),
        ("audio", "novel.m4b", "audio/mp4", "m4b"),
        ("video", None, "application/octet-stream", "mp4"),
    ],
)
def test_a_file_keeps_its_extension_unless_it_would_run(kind, name, mime_type, extension):
    media = Media(MediaKind(kind), "FILE-ID", 1, name, mime_type)
    assert file_name("k7m2qx", 3, media) == f"media/k7m2qx-03.{extension}"


def test_media_is_shown_or_named_as_left_out():
    page = Page(book(documented_archive()))
    assert page.all("src") == ["media/k7m2qx-01.jpg"]
    assert "sea.mp4 (19.0 MB) was left out" in page.text and "/open k7m2qx" in page.text


def test_every_link_within_the_book_has_a_target():
    page = Page(
        book(replace(documented_archive(), opened=[*documented_archive().opened, interview(2028, {})]))
    )
    targets = {href[1:] for href in page.all("href") if href.startswith("#")}
    assert {"capsule-k7m2qx", "year-2027", "month-2028-02", "interviews", "sealed"} <= targets
    assert targets <= set(page.all("id"))


def test_an_entry_outlives_the_capsule_it_answered():
    text = Page(book(replace(documented_archive(), opened=[]))).text
    assert "I did." in text and "In answer to" not in text


def test_interviews_stand_question_by_question():
    interviews = [
        interview(2027, {1: "older-1", 2: "older-2"}),
        interview(2028, {1: "newer-1", 2: "newer-2"}),
    ]
    text = Page(book(replace(EMPTY, opened=interviews))).text
    assert re.findall(r"(?:old|new)er-\d", text) == ["older-1", "newer-1", "older-2", "newer-2"]
    assert text.count("Not answered") == 16


def test_what_a_person_wrote_stays_text():
    text = RichText(
        HOSTILE, (Span("pre", 0, 9, {"language": HOSTILE}), Span("email", 0, 10), Span(HOSTILE, 0, 3))
    )
    files = {"0": "media/a.jpg", "1": "media/a.bin"}
    media = Media(MediaKind.DOCUMENT, "FILE-ID", 1, HOSTILE, HOSTILE)
    pieces = tuple(OpenedPiece(str(n), Content(text, media)) for n in range(3))
    letter = Opened(capsule("k7m2qx", Kind.LETTER, date(2027, 2, 20)), pieces)
    page = Page(book(replace(EMPTY, opened=[letter], files=files)))
    assert page.text.count(HOSTILE) == 5 and page.all("alt") == [HOSTILE]
    assert "script" not in dict(page.elements) and not page.all("onerror")


@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        " JavaScript:alert(1)",
        "java\nscript:x",
        "data:text/html,x",
        "file:///a",
        "tg://x",
    ],
)
def test_an_unsafe_address_is_not_a_link(address):
    assert not Page(words_html(RichText("here", (Span("text_link", 0, 4, {"url": address}),)))).all("href")
    assert not Page(words_html(styled(address, "url"))).all("href")


@pytest.mark.parametrize(
    ("kind", "words", "address"),
    [
        ("url", "example.org:8080/a?b=1&c=2", "https://example.org:8080/a?b=1&c=2"),
        ("url", "http://example.org", "http://example.org"),
        ("email", "me@example.org", "mailto:me@example.org"),
        ("phone_number", "+1 202-555-0100", "tel:+12025550100"),
        ("mention", "@telegram", "https://t.me/telegram"),
    ],
)
def test_a_safe_address_is_a_link(kind, words, address):
    assert Page(words_html(styled(words, kind))).all("href") == [address]


def test_overlapping_spans_give_each_character_its_own_formatting():
    tags = {"bold": "strong", "italic": "em", "underline": "u", "strikethrough": "s", "code": "code"}
    tags |= {"spoiler": "span", "blockquote": "blockquote", "text_link": "a", "custom_emoji": "div"}
    chance = random.Random(3)
    for _ in range(200):
        text = "".join(chance.choices("ab <&🌱", k=20))
        spans = tuple(
            Span(kind, *sorted(chance.sample(range(21), 2)), {"url": "https://example.org"})
            for kind in chance.choices(list(tags), k=6)
        )
        assert Page(words_html(RichText(text, spans))).characters == [
            (char, {"div", *(tags[span.kind] for span in spans if span.start <= at < span.end)})
            for at, char in enumerate(text)
        ]


@pytest.mark.parametrize(
    "extension",
    [
        "html",
        "xhtml",
        "svg",
        "svgz",
        "xml",
        "js",
        "exe",
        "msi",
        "bat",
        "cmd",
        "ps1",
        "vbs",
        "hta",
        "lnk",
        "url",
        "sh",
        "command",
        "desktop",
        "jar",
        "apk",
        "py",
    ],
)
def test_a_file_that_would_run_is_harmless_and_keeps_its_name(extension):
    media = Media(MediaKind.DOCUMENT, "FILE-ID", 1, f"gift.{extension}")
    path = file_name("k", 1, media)
    archive = replace(EMPTY, opened=[opened("k", date(2027, 2, 20), content("", media))], files={"k-0": path})
    assert path == "media/k-01.bin"
    assert f"File: gift.{extension}" in Page(book(archive)).text
    assert data(archive)["opened"][0]["pieces"][0]["media"]["name"] == f"gift.{extension}"


@pytest.mark.parametrize("question", [None, 1])
def test_forwarded_words_stand_under_their_author(question):
    contents = content("mine"), content("hers", None, HOSTILE), content("more", None, HOSTILE), content("end")
    archive = replace(EMPTY, opened=[opened("k", date(2027, 2, 20), *contents, question=question)])
    forwarded = re.search(r'<div class="forwarded">.*?</div></div>', book(archive))[0]
    assert Page(forwarded).text == f"Forwarded from {HOSTILE}hersmore"
    authors = [piece["forwarded_from"] for piece in data(archive)["opened"][0]["pieces"]]
    assert authors == [None, HOSTILE, HOSTILE, None]


def live_photos(files):
    letter = opened("k", date(2027, 2, 20), *[content("", PHOTO), content("", MOTION)] * 2)
    return replace(EMPTY, opened=[letter], files=files)


def test_live_photos_keep_both_files_and_stay_one_album():
    archive = live_photos({"k-0": "0.jpg", "k-1": "1.mp4", "k-2": "2.jpg", "k-3": "3.mp4"})
    page = Page(book(archive))
    assert page.all("src") == ["0.jpg", "1.mp4", "2.jpg", "3.mp4"]
    assert page.all("class").count("album") == 1
    assert [piece["media"]["is_motion"] for piece in data(archive)["opened"][0]["pieces"]] == [
        False,
        True,
    ] * 2


def test_either_half_of_a_live_photo_may_be_left_out():
    page = Page(book(live_photos({"k-0": "0.jpg", "k-3": "3.mp4"})))
    assert page.all("src") == ["0.jpg", "3.mp4"]
    assert page.text.count("motion was left out") == 1
    assert page.text.count("Photo was left out") == 1


def archive_with_every_message(language):
    """All that its writer wrote is digits, so every letter in the book is the bot's."""
    day = date(2027, 2, 20)
    files = [
        Media(kind, "0", size, name) for kind in MediaKind for size in (1, 10**6) for name in (None, "1")
    ]
    contents = [content("1", media, "2") for media in (*files, PHOTO, MOTION)]
    same_day = opened("2", day, *contents)
    unfinished = replace(capsule("5", Kind.LETTER, day, Status.SEALED), due=None)
    return replace(
        EMPTY,
        language=language,
        entries=[Entry(f"{n}-1", date(2028, n, n), RichText("1"), str(n)) for n in range(1, 13)],
        opened=[
            opened("1", day, *contents),
            replace(same_day, capsule=replace(same_day.capsule, delivered_on=day)),
            opened("3", day, content("1"), question=1),
        ],
        sealed=[capsule("4", Kind.INTERVIEW, day, Status.SEALED), unfinished],
        files={f"1-{n}": "0.jpg" if one.media is PHOTO else "0.0" for n, one in enumerate(contents)},
    )


def test_no_word_bypasses_the_catalogue():
    archive = archive_with_every_message(BRACKETED)
    pages = Page(book(archive)), Page(book(replace(EMPTY, language=BRACKETED)))
    text = "".join(char for page in pages for char, around in page.characters if "style" not in around)
    assert (
        words_outside_brackets(" ".join([text, *pages[0].all("alt"), *data(archive)["questions"]])) == set()
    )
    assert calendar_names_outside_the_catalogue(text) == []
    assert pages[0].all("lang") == ["xx-YY"]


def test_a_translation_stays_text():
    class Hostile(NullTranslations):
        def gettext(self, message):
            return HOSTILE + message

        def pgettext(self, context, message):
            return HOSTILE + message

        def ngettext(self, one, many, count):
            return HOSTILE + many

    page = Page(book(archive_with_every_message(Language(HOSTILE, Hostile()))))
    english = Page(book(archive_with_every_message(EMPTY.language)))
    assert [tag for tag, _ in page.elements] == [tag for tag, _ in english.elements]
    assert f"{HOSTILE}Contents" in page.text
