import json
import random
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from html.parser import HTMLParser
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.due import Day, Instant
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, Span, styled
from timecapsule.render.export import Archive, book_chunks, file_name, json_chunks
from timecapsule.render.export.markup import words_html

EMPTY = Archive(date(2030, 1, 3), ZoneInfo("Europe/Lisbon"), "Europe/Lisbon", [], [], [], {})
HOSTILE = '"><script>alert(1)</script><img src=x onerror=alert(1)> &amp;'


def capsule(id, kind, written_on, status=Status.DELIVERED):
    at = datetime(written_on.year, written_on.month, written_on.day, tzinfo=UTC)
    due = written_on.replace(year=written_on.year + 1)
    return Capsule(id, kind, status, at, at, written_on, due=Day(due), delivered_on=due)


def interview(year, answers):
    pieces = (OpenedPiece(f"{year}-{n}", Content(RichText(text)), n) for n, text in answers.items())
    return Opened(capsule(f"i{year}", Kind.INTERVIEW, date(year, 12, 25)), tuple(pieces))


def documented_archive():
    photo = Media(MediaKind.PHOTO, "FILE-ID", 48213)
    video = Media(MediaKind.VIDEO, "FILE-ID", 19_000_000, "sea.mp4", "video/mp4")
    pieces = (
        OpenedPiece("p1", Content(RichText("Remember why you started"), photo)),
        OpenedPiece("p2", Content(RichText(), video)),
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
        if tag not in ("meta", "img"):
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
        ("document", "scan.jpeg", None, "jpg"),
        ("document", "../../page.html", "text/html", "bin"),
        ("document", "logo.svg", "image/svg+xml", "bin"),
        ("document", "notes.pdf.js", None, "bin"),
        ("document", "pdf", None, "bin"),
    ],
)
def test_file_names_are_ours(kind, name, mime_type, extension):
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
    opened = [interview(2028, {1: "newer-1", 2: "newer-2"}), interview(2027, {1: "older-1", 2: "older-2"})]
    text = Page(book(replace(EMPTY, opened=opened))).text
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
