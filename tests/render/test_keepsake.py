import hashlib
import io
import json
import re
import tracemalloc
from base64 import b64decode
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import NamedTuple

import pyrage
import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from playwright.sync_api import expect, sync_playwright

from tests.render.test_book_in_a_browser import HOSTILE, PHONE, QUIET, png, program
from tests.render.writings import MOTION, PHOTO, content, opened
from timecapsule.domain.content import Media, MediaKind
from timecapsule.messages.language import ENGLISH, load_language
from timecapsule.render.keepsake import (
    DamagedKeepsake,
    Kept,
    WrongKey,
    is_keepsake,
    new_key,
    open_keepsake,
    sheet_html,
    write_keepsake,
)

KEY, OLD_KEY = new_key(), new_key()
OPERATOR = pyrage.x25519.Identity.generate()
TODAY = date(2027, 3, 1)
VOICE = Media(MediaKind.VOICE, "id", file_name="first words.wav")
SECOND_OF_SILENCE = (
    b"RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x40\x1f\0\0"
    + b"\x80" * 8000
)
FILES = {"soon-0": png(800, 450), "soon-2": SECOND_OF_SILENCE}


def kept(id, year, *contents, question=None, **details):
    one = opened(id, TODAY, *contents, question=question)
    one = replace(one, capsule=replace(one.capsule, **details))
    return Kept(one, datetime(year, 6, 25, 9, tzinfo=UTC), date(year, 6, 25))


LETTERS = [
    kept("soon", 2030, content(HOSTILE, PHOTO), content("", MOTION), content("", VOICE), label="my label"),
    kept("late", 2040, content("purple otter"), to_name="Lena Maria"),
    kept("asked", 2028, content("an answer"), question=2),
]


class Made(NamedTuple):
    data: bytes
    files_left_out: int
    capsules_left_out: int


def make(letters=LETTERS, **changes):
    page = io.BytesIO()
    left_out = write(page, letters, **changes)
    return Made(page.getvalue(), *left_out)


def write(page, letters, **changes):
    usual = {
        "keys": [OLD_KEY, KEY],
        "seal_for_operator": lambda data: pyrage.encrypt(data, [OPERATOR.to_public()]),
        "read_file": FILES.get,
        "signature": "Your mum",
        "for_name": "",
        "made_on": TODAY,
        "language": ENGLISH,
    }
    return write_keepsake(page, letters, count=len(letters), **usual | changes)


def unsealing(identity):
    return lambda data: pyrage.decrypt(data, [identity])


def spoiled(data, part):
    at = data.index(f'data-part="{part}">'.encode()) + 40
    return data[:at] + (b"B" if data[at : at + 1] == b"A" else b"A") + data[at + 1 :]


def test_every_sheet_and_the_operator_open_it_and_nothing_else_does():
    data, files_left_out, capsules_left_out = make(for_name="Lena Maria")
    assert is_keepsake(data) and (files_left_out, capsules_left_out) == (1, 0)
    for secret in ("purple otter", "first words", "my label", "Lena Maria", "Your mum", "June 2040", KEY):
        assert secret.encode() not in data
    soon, late, asked = capsules = open_keepsake(data, key=KEY)
    assert capsules == open_keepsake(data, key=OLD_KEY.lower().replace("-", " "))
    assert capsules == open_keepsake(data, unseal=unsealing(OPERATOR))
    assert capsules == open_keepsake(make(for_name="L", keys=[]).data, unseal=unsealing(OPERATOR))
    assert soon.files == {"media/soon-01.jpg": FILES["soon-0"], "media/soon-03.wav": SECOND_OF_SILENCE}
    assert "my label" not in soon.text and "?\n\nan answer" in asked.text
    assert late.text == "A letter from Your mum · Monday, 1 March 2027\n\npurple otter\n"
    assert late.opens_at == LETTERS[1].opens_at
    for wrong in ({"key": new_key()}, {"unseal": unsealing(pyrage.x25519.Identity.generate())}):
        with pytest.raises(WrongKey):
            open_keepsake(data, **wrong)


@pytest.mark.parametrize(
    ("part", "spared"), [("lock-2", 0), ("index", 0), ("capsule-3", 2), ("file-1", 3), ("file-2", 3)]
)
def test_damage_is_not_taken_for_a_wrong_key_and_spares_the_rest(part, spared):
    data = make().data
    for broken in (spoiled(data, part), data[: data.index(f'data-part="{part}"'.encode()) + 50]):
        with pytest.raises(DamagedKeepsake) as error:
            open_keepsake(broken, key=KEY)
        assert len(error.value.readable) == spared


def test_a_name_that_would_leave_the_folder_is_refused():
    with pytest.raises(DamagedKeepsake):
        open_keepsake(make([kept("../up", 2030, content("words"))]).data, key=KEY)


def test_a_reader_written_from_the_files_own_description_opens_it():
    page = make().data.decode()
    for fact in ("AES-256 in GCM", "first 12 bytes", "part's name in ASCII", '"keepsake:"', "capsule-1"):
        assert fact in page[: page.index("<script>")]
    parts = {name: b64decode(text) for name, text in re.findall(r'data-part="([\w-]+)">(.*)</div>', page)}

    def read(key, name):
        return AESGCM(key).decrypt(parts[name][:12], parts[name][12:], name.encode())

    key = read(hashlib.sha256(f"keepsake:{KEY.replace('-', '')}".encode()).digest(), "lock-2")
    assert key == pyrage.decrypt(parts["operator"], [OPERATOR])
    assert json.loads(read(key, "index"))["capsules"] == 3
    first = json.loads(read(key, "capsule-1"))
    assert HOSTILE in first["text"] and first["opens_at"] == "2030-06-25T09:00:00+00:00"
    assert [read(key, file["part"]) for file in first["files"]] == list(FILES.values())


def test_words_come_before_files_and_no_limit_is_passed():
    seen = set()
    for limit in range(len(make([]).data) + 400, len(make().data) + 4000, 150):
        data, *left_out = make(limit=limit)
        capsules = open_keepsake(data, key=KEY)
        assert len(data) <= limit and len(capsules) == 3 - left_out[1]
        seen.add((len(capsules), sum(len(one.files) for one in capsules)))
    assert seen == {(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)}


def test_a_full_keepsake_fits_a_small_function(tmp_path):
    letters = [kept(f"c{n}", 2030, content("", PHOTO)) for n in range(4)]
    sizes = {"c0-0": 16_000_000, "c1-0": 20_000_000, "c2-0": 20_000_000, "c3-0": 500_000}
    tracemalloc.start()
    try:
        with (tmp_path / "keepsake.html").open("wb") as page:
            left_out = write(page, letters, read_file=lambda id: bytes(sizes[id]))
            size = page.tell()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 48_500_000 < size <= 49_000_000 and left_out.files == 1
    assert peak < 60_000_000


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    def visit(data, **options):
        (tmp_path / "page.html").write_bytes(data)
        page = browser.new_page(viewport=PHONE, offline=True, **options)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    return visit


def enter(page, key, at="2030-06-25T09:00:00Z"):
    page.clock.set_fixed_time(at)
    page.fill("input", key)
    page.keyboard.press("Enter")


def test_the_page_shows_what_is_due_and_lists_the_rest(visit):
    page, complaints = visit(make().data), []
    page.on("console", lambda message: complaints.append(message.text))
    enter(page, new_key())
    expect(page.locator("#wrong")).to_be_visible()
    enter(page, KEY.lower().replace("-", ""))
    expect(page.locator("#rows")).to_contain_text("25 June 2040")
    text = page.inner_text("body")
    assert HOSTILE in text and "an answer" in text and "purple otter" not in page.content()
    assert "Video · Not in this keepsake" in text and "/open" not in text and "damaged" not in text
    assert page.evaluate("document.images[0].decode().then(() => document.images[0].naturalWidth)") == 800
    assert page.locator("audio").evaluate("audio => audio.play().then(() => audio.duration)") == 1
    with page.expect_download() as download:
        page.click("a[download]")
    assert download.value.suggested_filename == "soon-03.wav"
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"] and not complaints


def test_a_damaged_page_says_so_and_shows_what_it_can(visit):
    data = make().data
    for broken, letters in ((data[:-5000], 2), (spoiled(data, "lock-2"), 0)):
        page = visit(broken)
        enter(page, KEY)
        expect(page.locator("#damaged")).to_be_visible()
        expect(page.locator(".letter")).to_have_count(letters)


def test_without_javascript_it_says_what_to_do(visit):
    text = visit(make().data, java_script_enabled=False).inner_text("body")
    assert "sealed letters" in text and "on a computer" in text and "keepers for the key" in text


@pytest.mark.parametrize("code", ["en", "de", "ru"])
def test_the_sheet_is_one_page_with_the_key(visit, code):
    page = visit(sheet_html(KEY, "a_bot", TODAY, load_language(code)).encode())
    assert re.findall(r"\b[A-Z0-9]{5}(?:-[A-Z0-9]{5}){5}\b", page.inner_text("body")) == [KEY]
    assert not set(KEY) & set("0O1IL2Z5S8B")
    assert [page.pdf(format=paper).count(b"/Type /Page\n") for paper in ("A4", "Letter")] == [1, 1]
