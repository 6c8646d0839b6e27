import base64
import io
import json
import os
import zipfile
from html import escape

import pytest

from tests.importing.steps import after_run
from tests.render.test_export import HOSTILE, Page
from tests.steps import JUNE, delivered, seal
from timecapsule.delivery import export


def ask(bot, person, command):
    person.say(command)
    [answer] = after_run(bot, person)
    return answer


def tap(bot, person, label):
    person.press(label)
    [answer] = after_run(bot, person)
    return answer


def empty_the_bucket(bot):
    for name in bot.objects():
        bot.stack.cloud.client("s3").delete_object(Bucket=bot.stack.bucket, Key=name)


def in_zip(message):
    return json.loads(zipfile.ZipFile(io.BytesIO(message.file.data)).read("timecapsule.json"))


@pytest.fixture
def two_years(bot, person):
    person.say("diary: carols")
    seal(person, "medlar")
    seal(person, "quince", "in 10 years")
    bot.run(JUNE)
    person.say("diary: crocuses")
    person.say("diary: sledging | 3 January 2026")


def test_a_book_is_one_file_with_its_pictures_and_voices(bot):
    person = bot.person(HOSTILE)
    person.attach("photo", b"a picture", f'diary: {HOSTILE} src="media/x-01.jpg"')
    person.attach("voice", b"a voice", "diary: humming")
    person.attach("video", b"a film", "diary: waves")
    person.attach("photo", b"quince", "capsule: quince | deliver in 10 years")
    book = ask(bot, person, "/book")
    html = book.file.data.decode()
    page = Page(html)
    assert book.file.name == "time-capsule-2026-12-25.html" and not book.buttons
    assert page.all("src") == [
        f"data:image/jpeg;base64,{base64.b64encode(b'a picture').decode()}",
        f"data:audio/ogg;base64,{base64.b64encode(b'a voice').decode()}",
    ]
    assert all(address.startswith("#") for address in page.all("href"))
    assert f">{escape(HOSTILE)}</h1>" in html and f'{HOSTILE} src="media/x-01.jpg"' in page.text
    assert "script" not in {tag for tag, _ in page.elements} and "quince" not in html
    assert "Not in this book. To get it, send the bot /open" in page.text
    assert HOSTILE not in str(bot.items()).replace(f"{HOSTILE} src", "")  # The name went with its chore.


def test_a_year_keeps_to_what_was_written_in_it(bot, person, two_years):
    text = Page(ask(bot, person, "/book").file.data.decode()).text
    assert "2026 – 2027" in text
    assert sorted(words := ["sledging", "medlar", "carols", "crocuses"], key=text.index) == words
    html = ask(bot, person, "/book last year").file.data.decode()
    assert "medlar" in html and "sledging" in html and "crocuses" not in html
    data = in_zip(ask(bot, person, "/export 2027"))
    assert [entry["text"] for entry in data["entries"]] == ["crocuses"]
    assert (data["year"], data["opened"], data["sealed"]) == (2027, [], [])


@pytest.mark.parametrize("command", ["/book", "/export"])
def test_what_is_no_year_is_asked_about(bot, person, command):
    person.say("diary: carols")
    for argument in ("soon", "26", "March 2026", "2025 2026", "2025-2026", "not 2026", "0000", "9" * 300):
        assert "Which year?" in person.say(f"{command} {argument}"), argument
    assert not after_run(bot, person)
    assert ask(bot, person, "in 2026").file.name.startswith("time-capsule-2026.")
    person.say(f"{command} soon")
    assert tap(bot, person, "All years").file.name.startswith("time-capsule-2026-12-25.")


def test_an_empty_year_offers_those_that_are_not(bot, person, two_years):
    assert "no diary entries or opened capsules from 2030" in person.say("/book 2030")
    answer = ask(bot, person, "/book 2020")
    assert "from 2020" in answer.text and list(answer.buttons) == ["2026", "2027"]
    assert b"crocuses" in tap(bot, person, "2027").file.data


def test_a_full_book_leaves_out_pictures_and_offers_each_year(bot, person, monkeypatch):
    monkeypatch.setattr(export, "MOST_BYTES", 300_000)
    person.attach("voice", os.urandom(100_000), "diary: humming")
    for day in ("1 May 2025", "2 May 2025", "1 May 2026", "2 May 2026"):
        person.attach("photo", os.urandom(100_000), f"diary: a walk | {day}")
    book = ask(bot, person, "/book")
    assert len(book.file.data) <= 300_000 and book.file.data.count(b"<img") == 2
    assert "leave out 2 pictures" in book.text and "1 recording" in book.text and "/book 2026" in book.text
    year = tap(bot, person, "2025")
    assert year.file.data.count(b"<img") == 2 and "leave out" not in year.text


@pytest.mark.parametrize("limit", ["MOST_BYTES", "_MOST_BYTES_ON_DISK"])
def test_words_that_do_not_fit_are_offered_in_parts(bot, person, two_years, monkeypatch, limit):
    monkeypatch.setattr(export, limit, 100)
    answer = ask(bot, person, "/book")
    assert not answer.file and "50 MB" in answer.text and list(answer.buttons) == ["2026", "2027"]
    assert "send /export 2026" in tap(bot, person, "2026").text
    assert "from a backup" in ask(bot, person, "/export 2026").text


def while_reading(monkeypatch, action):
    """Does this whenever an export has read a diary."""
    read = export.entries_by_year

    def reading(*arguments):
        yield from read(*arguments)
        action()

    monkeypatch.setattr(export, "entries_by_year", reading)


def test_an_export_that_runs_out_of_time_stops_and_then_offers_years(bot, person, two_years, monkeypatch):
    while_reading(monkeypatch, lambda: bot.clock.sleep(200))
    person.say("/export")
    assert not delivered(bot, person, bot.now)
    bot.run_until("2027-06-25 21:00")
    [answer] = person.unread()
    assert "in one go" in answer.text and list(answer.buttons) == ["2026", "2027"]


def test_an_export_that_runs_out_of_memory_holds_up_no_letter(bot, person, monkeypatch):
    other = bot.person()
    seal(other, "medlar")
    seal(person, "quince")
    bot.set_clock(JUNE)
    person.say("/export")

    def out_of_memory():
        raise MemoryError

    with monkeypatch.context() as patched:
        while_reading(patched, out_of_memory)
        assert bot.run()["delivered"] == 2
    assert "quince" in person.unread() and "medlar" in other.unread()
    assert len(in_zip(delivered(bot, person, "2027-06-25 20:05")[-1])["opened"]) == 1


def test_nothing_is_sent_to_someone_who_was_forgotten_meanwhile(bot, person, monkeypatch):
    person.say("diary: carols")
    person.say("/book")
    while_reading(monkeypatch, lambda: (person.say("/forgetme"), person.say("forget me")))
    bot.run_requested()
    assert "forgotten" in person.chat and not any(message.file for message in person.chat)


@pytest.mark.parametrize("telegram_has_it", [True, False])
def test_a_picture_that_the_bucket_lacks_comes_from_telegram_or_is_called_lost(bot, person, telegram_has_it):
    picture = b"\xff\xd8\xff\xe0 beagle"
    person.attach("photo", picture, "diary: Biscuit")
    empty_the_bucket(bot)
    if not telegram_has_it:
        bot.telegram.files.expire()
    book = ask(bot, person, "/book")
    assert (base64.b64encode(picture) in book.file.data) == telegram_has_it
    assert ("couldn't find 1 file" in book.text) == (b"has been lost" in book.file.data) != telegram_has_it
    assert "50 MB" not in book.text


def test_a_book_waits_for_a_picture_while_telegram_is_down(bot, outgoing, person):
    person.attach("photo", b"\xff\xd8\xff\xe0 beagle", "diary: Biscuit")
    empty_the_bucket(bot)
    person.say("/book")
    outgoing.fail("error", to="telegram.getFile")
    bot.run_until("2026-12-25 13:00")
    [book] = person.unread()
    assert b"data:image/jpeg" in book.file.data
