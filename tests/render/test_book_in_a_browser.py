import os
import re
import shutil
import struct
import subprocess
import zlib
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, timedelta

import pytest
from playwright.sync_api import sync_playwright

from tests.render.writings import MOTION, PHOTO, capsule, content, opened
from timecapsule.domain.capsule import Kind
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.memories import Entry, EntryFile, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.render.export import Archive, book_chunks, file_name, write_page

PHONE = {"width": 320, "height": 640}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
HOSTILE = '<script>document.title = "ran"</script><img src="http://127.0.0.1:9/x.png">'


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    rows = chunk(b"IDAT" + zlib.compress(bytes((width + 1) * height)))
    return b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND")


def yearly(kind, year):
    return capsule(f"{kind}{year}", kind, date(year, 9, 25))


def write_book(folder, years):
    photo = Media(MediaKind.PHOTO, "id", mime_type="image/png")
    path = file_name("letter2027", 1, photo)
    (folder / "media").mkdir()
    (folder / path).write_bytes(png(1600, 900))
    text = join([HOSTILE, "w" * 300, styled("x" * 300, "pre"), styled("hidden", "spoiler")], "\n")
    pieces = (
        OpenedPiece("photo", Content(text, photo)),
        OpenedPiece("voice", Content(RichText(), Media(MediaKind.VOICE, "id"))),
        OpenedPiece("left out", Content(RichText(), Media(MediaKind.DOCUMENT, "id", 1, "n" * 200))),
    )
    answers = tuple(OpenedPiece(f"a{n}", Content(RichText("answer" * 20)), n) for n in range(1, 11))
    capsules = [Opened(yearly(Kind.INTERVIEW, 2027 + n), answers) for n in range(years)]
    capsules.insert(0, Opened(yearly(Kind.LETTER, 2027), pieces))
    entries = [
        Entry(f"{month}-1", date(2027, month, 1), RichText("ذهبنا إلى البحر")) for month in range(1, 13)
    ]
    files = {"photo": path, "voice": "media/letter2027-02.ogg"}
    archive = Archive(date(2040, 1, 1), UTC, "UTC", entries, capsules, [yearly(Kind.INTERVIEW, 2039)], files)
    (folder / "book.html").write_text("".join(book_chunks(archive)), encoding="utf-8")
    return folder / "book.html"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return path


@pytest.fixture(scope="module")
def tab():
    """One for all the tests, since opening it costs as much as printing a book."""
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_page(viewport=PHONE, offline=True)


@pytest.fixture
def page(tab):
    tab.goto("about:blank")
    tab.emulate_media(media="null")
    return tab


@pytest.mark.parametrize("years", [1, 10])
def test_the_book_fits_a_phone_stays_offline_and_prints(page, tmp_path, years):
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(write_book(tmp_path, years).as_uri())

    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [1600]
    assert page.title() == "Time Capsule" and HOSTILE in page.inner_text("#capsule-letter2027")
    assert all(url.startswith((tmp_path.as_uri(), "data:")) for url in requests) and not complaints
    assert page.pdf(format="A4").count(b"/Type /Page\n") >= 5


def test_the_book_in_one_file_shows_its_pictures_without_scripts(tab, tmp_path):
    photo = EntryFile("photo", Media(MediaKind.PHOTO, "id", mime_type="image/png"))
    entries = [Entry("1-1", date(2027, 3, 1), RichText(HOSTILE), files=(photo,))]
    archive = Archive(date(2040, 1, 1), UTC, "UTC", entries, [], [], {"photo": "media/a-01.png"})
    with (tmp_path / "book.html").open("wb") as file:
        one_file = replace(archive, name="W" * 64, is_one_file=True)
        list(write_page(file, one_file, {"media/a-01.png": png(1600, 900)}))
    with tab.context.browser.new_page(viewport=PHONE, offline=True, java_script_enabled=False) as page:
        page.goto((tmp_path / "book.html").as_uri())
        assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [1600]
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert HOSTILE in page.inner_text(".entry")


def test_years_stand_side_by_side_and_spoilers_show_on_paper(page, tmp_path):
    page.goto(write_book(tmp_path, 10).as_uri())
    spoiler = "getComputedStyle(document.querySelector('.spoiler')).color"
    columns = "new Set([...document.querySelectorAll('.answer')].map(answer => answer.offsetLeft)).size"
    assert page.evaluate(columns) == 1 and page.evaluate(spoiler) == "rgba(0, 0, 0, 0)"
    page.emulate_media(media="print")
    assert page.evaluate(columns) == 3 and page.evaluate(spoiler) != "rgba(0, 0, 0, 0)"


def test_a_script_would_not_run_even_if_it_escaped(page, tmp_path):
    book = write_book(tmp_path, 1)
    book.write_text(book.read_text(encoding="utf-8").replace("<main>", f"<main>{HOSTILE}"), encoding="utf-8")
    failures = []
    page.on("requestfailed", lambda request: failures.append(request.failure))
    page.goto(book.as_uri())
    assert page.title() == "Time Capsule" and set(failures) <= {"csp"}


def printed(page, folder, paper, entries, capsules, picture):
    """The words of each printed page, and the number of pictures on each."""
    (folder / "picture.png").write_bytes(png(*picture))
    files = {
        piece.id: "motion.mp4" if piece.content.media is MOTION else "picture.png"
        for one in capsules
        for piece in one.pieces
        if piece.content.media
    } | {file.id: "picture.png" for entry in entries for file in entry.files}
    archive = Archive(date(2040, 1, 1), UTC, "UTC", entries, capsules, [], files)
    (folder / "book.html").write_text("".join(book_chunks(archive)), encoding="utf-8")
    page.goto((folder / "book.html").as_uri())
    pdf = folder / "book.pdf"
    page.pdf(path=pdf, format=paper)
    texts = subprocess.check_output([program("pdftotext"), pdf, "-"], encoding="utf-8").split("\f")[:-1]
    listing = subprocess.check_output([program("pdfimages"), "-list", pdf], encoding="utf-8")
    pictures = Counter(
        int(number) - 1 for number in re.findall(r"^ *(\d+) +\d+ image", listing, re.MULTILINE)
    )
    return texts, [pictures[number] for number in range(len(texts))]


def at_many_heights(contents):
    """The same letter again and again, after more and more of the diary."""
    days = [date(2027, 1, 1) + timedelta(days=2 * n) for n in range(14)]
    entries = [
        Entry(f"{n}-{line}", day + timedelta(days=1), RichText("Rain"))
        for n, day in enumerate(days)
        for line in range(n + 1)
    ]
    return entries, [opened(str(n), day, *contents) for n, day in enumerate(days)]


WIDE, TALL = (800, 600), (450, 1600)
LONG = "Many words, and then some more of them. " * 150
SHORT_LETTERS = {
    "a photo": ([content("Caption", PHOTO)], WIDE),
    "a tall photo": ([content("Two\nlines"), content("Caption", PHOTO)], TALL),
    "an album": ([content("Caption", PHOTO), *[content("", PHOTO)] * 2], TALL),
    "a live photo": ([content("Caption", PHOTO, "Ines"), content("", MOTION, "Ines")], WIDE),
}
LONG_LETTERS = {
    "a large album": ([content("Caption", PHOTO), *[content("", PHOTO)] * 9], TALL),
    "captions": ([content("Caption", PHOTO)] * 4, TALL),
    "words, then a photo": ([content(LONG), content("Caption", PHOTO)], TALL),
    "a photo, then words": ([content("Caption", PHOTO), content(LONG)], WIDE),
}


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", SHORT_LETTERS)
def test_a_short_letter_is_printed_on_one_page(page, tmp_path, name, paper):
    contents, picture = SHORT_LETTERS[name]
    texts, pictures = printed(page, tmp_path, paper, *at_many_heights(contents), picture)
    headings = [len(re.findall(r"day, \d+ January 2027", text)) for text in texts]
    assert sum(headings) == 14
    assert [text.count("Caption") for text in texts] == headings
    assert pictures == [count * sum(one.media is PHOTO for one in contents) for count in headings]
    assert "motion" not in "".join(texts)


@pytest.mark.parametrize("name", LONG_LETTERS)
def test_a_long_letter_leaves_no_heading_or_caption_alone(page, tmp_path, name):
    contents, picture = LONG_LETTERS[name]
    texts, pictures = printed(page, tmp_path, "A4", *at_many_heights(contents), picture)
    assert sum(pictures) == 14 * sum(one.media is PHOTO for one in contents)
    for text, count in zip(texts, pictures, strict=True):
        assert text.count("Caption") <= count
        ends_with_heading = re.search(r"Opened .* 2028\s+\d+\s*$", text)
        assert not ends_with_heading


@pytest.mark.parametrize("picture", [WIDE, TALL])
def test_an_entrys_pictures_stay_with_its_words(page, tmp_path, picture):
    counts = [1, 10, 2, 7, 1, 6, 9, 3, 8, 10, 5, 6]
    entries = [
        Entry(
            f"{day}-1",
            date(2027, 1, day),
            RichText("Caption"),
            files=tuple(EntryFile(f"{day}-{n}", PHOTO) for n in range(count)),
        )
        for day, count in enumerate(counts, 1)
    ]
    texts, pictures = printed(page, tmp_path, "A4", entries, [], picture)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert sum(pictures) == sum(counts)
    for number in range(1, len(texts) + 1):
        begun = "".join(texts[:number]).count("Caption")
        assert not begun or sum(pictures[:number]) > sum(counts[: begun - 1])
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        starts = page.locator(".entry .words, .entry figure:first-child img")
        assert len(set(starts.evaluate_all("all => all.map(one => one.getBoundingClientRect().left)"))) == 1


def test_a_printed_letter_has_no_frame_to_leave_empty(page, tmp_path):
    page.goto(write_book(tmp_path, 1).as_uri())
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.querySelector('.letter')).borderLeftWidth") == "0px"


@pytest.mark.parametrize("years", [1, 2, 5])
def test_an_answer_is_printed_with_its_question_and_its_photo(page, tmp_path, years):
    pieces = tuple(OpenedPiece(str(n), content("Line\n" * n + "Caption", PHOTO), n) for n in range(1, 11))
    interviews = [Opened(yearly(Kind.INTERVIEW, 2027 + n), pieces) for n in range(years)]
    texts, pictures = printed(page, tmp_path, "A4", [], interviews, TALL)
    assert sum(pictures) == 10 * years
    assert [text.count("Caption") for text in texts] == pictures
    assert not any(re.search(r"\?\s+\d+\s*$", text) for text in texts)
