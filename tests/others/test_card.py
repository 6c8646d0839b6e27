"""The card as a browser shows and prints it, and names that look like markup."""

import io
import re
import subprocess

import pytest
import zxingcpp
from PIL import Image

from tests.chat.test_remembering import export
from tests.others.story import TOMORROW, code_in, join, write
from tests.render.test_book_in_a_browser import PHONE, page, program, tab
from tests.steps import delivered, marked

__all__ = ["page", "tab"]

MARKUP = "<b>Le&amp;na{name}*_"


def card_for(writer, name):
    """Returns the card and its link."""
    writer.say("capsule: hello")
    writer.press("For someone else")
    writer.say(name)
    link = re.search(r"https://\S+", writer.press("1 year").text)[0]
    [card] = writer.press("Printable card")
    return card.file.data.decode(), link


def scanned(picture):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))]


@pytest.mark.parametrize(
    ("name", "signature", "paper"),
    [
        ("Lena", "Mira", "A4"),
        ("W" * 40, "M" * 40, "Letter"),
        ("W" * 16, "M" * 16, "Letter"),
        ("ليلى 2", "אמא", "A4"),
        ("Bean 🐣👨‍👩‍👧", "Papa ❤️", "Letter"),
        (MARKUP, "<script>alert(1)</script>", "A4"),
    ],
    ids=["short", "longest", "longest in large type", "right to left", "emoji", "markup"],
)
def test_the_card_fits_a_phone_and_one_page_and_its_code_scans(bot, page, name, signature, paper):
    html, link = card_for(bot.person(signature), name)
    page.set_content(html)
    assert page.locator("bdi").all_text_contents() == [name, signature]
    assert page.title() == f"Letters for {name}"
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert scanned(page.screenshot(full_page=True)) == [link]
    pdf = page.pdf(format=paper)
    assert pdf.count(b"/Type /Page\n") == 1
    assert scanned(subprocess.check_output([program("pdftoppm"), "-r", "100", "-gray"], input=pdf)) == [link]


def test_the_printed_command_joins_and_a_used_link_has_no_card(bot, mira, lena):
    html, _ = card_for(mira, "Lena")
    assert "Mira has left letters" in lena.say(re.search(r"<code>(/start .*?)</code>", html)[1])
    assert "already used" in mira.press("Printable card")


def test_names_stay_text_in_the_chat_and_the_book(bot):
    writer, reader = bot.person("<i>Mi\u202era{due}"), bot.person("<u>Sam\n{link}")
    join(bot, reader, code_in(write(writer, name=MARKUP)))
    assert f"<u>Sam {{link}} has opened your link for {MARKUP}." in writer.unread()
    assert marked(writer.say("/people")[0]) == [("bold", MARKUP)]
    book = export(bot, writer)[1]["book.html"].decode()
    assert "<bdi>&lt;b&gt;Le&amp;amp;na{name}*_</bdi>" in book
    assert "A letter from <i>Mira{due}\n" in delivered(bot, reader, TOMORROW)
    book = export(bot, reader)[1]["book.html"].decode()
    assert "<bdi>&lt;i&gt;Mira{due}</bdi>" in book
    assert "<i>Mi" not in book
