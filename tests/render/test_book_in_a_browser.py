import os
import shutil
import struct
import zlib
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import sync_playwright

from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.due import Day
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.render.export import Archive, book_chunks, file_name

PHONE = {"width": 320, "height": 640}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
HOSTILE = '<script>document.title = "ran"</script><img src="http://127.0.0.1:9/x.png">'


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    rows = chunk(b"IDAT" + zlib.compress(bytes((width + 1) * height)))
    return b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND")


def capsule(kind, year):
    at = datetime(year, 9, 25, tzinfo=UTC)
    due = date(year + 1, 9, 25)
    return Capsule(f"{kind}{year}", kind, Status.DELIVERED, at, at, at.date(), due=Day(due), delivered_on=due)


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
    opened = [Opened(capsule(Kind.INTERVIEW, 2027 + n), answers) for n in range(years)]
    opened.append(Opened(capsule(Kind.LETTER, 2027), pieces))
    entries = [
        Entry(f"{month}-1", date(2027, month, 1), RichText("ذهبنا إلى البحر")) for month in range(1, 13)
    ]
    files = {"photo": path, "voice": "media/letter2027-02.ogg"}
    archive = Archive(date(2040, 1, 1), UTC, "UTC", entries, opened, [capsule(Kind.INTERVIEW, 2039)], files)
    (folder / "book.html").write_text("".join(book_chunks(archive)), encoding="utf-8")
    return folder / "book.html"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport=PHONE, offline=True)
    yield page
    page.close()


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
