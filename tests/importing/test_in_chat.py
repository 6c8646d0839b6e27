"""From sending a file to undoing its import."""

import io
from zipfile import ZipFile

import pytest

from tests.importing.exports import day_one, daylio, zipped
from tests.importing.steps import (
    after_run,
    bring,
    days,
    entries_of,
    export_of,
    send,
    stored_bytes,
    tap,
    words_of,
)
from tests.others.story import write_and_join
from tests.steps import JUNE, delivered, files, readable, seal, stored
from timecapsule.domain.imports import ImportProblem, Unimportable
from timecapsule.domain.reply import Tap
from timecapsule.importing import entries
from timecapsule.messages.language import ENGLISH
from timecapsule.render.imports import refusal_of
from timecapsule_cli.harness.stack import INVITE_CODE


def test_it_says_what_it_found_and_stores_nothing_before_the_tap(bot, person):
    assert "Day One" in person.say("import my diary")
    notes = {
        "2021-03-01.md": "**quince** jam",
        "2023-05-02.md": "rain",
        "2022-01-01.md": "",
        "Soup.md": "salt",
    }
    found = send(bot, person, zipped(notes), "my vault")
    assert "2 entries, from 1 March 2021 to 2 May 2023" in found
    assert "1 with nothing written in it" in found
    assert "1 with no date that I can read · Soup.md" in found
    assert "quince" not in readable(bot)
    assert not stored(bot, "HEAD#CHORE") and not bot.objects()
    assert "Imported 2 entries" in tap(bot, person, "Import")
    assert "1 March 2021" in person.say("/recall quince")
    assert entries_of(bot, person)[0]["formatting"] == [{"type": "bold", "start": 0, "end": 6}]


def test_the_same_file_again_adds_nothing_and_a_later_one_only_what_is_new(bot, person):
    twice = [("2020-01-01", "coffee")] * 2
    send(bot, person, daylio(*twice))
    person.press("Import")
    assert "I'm on it" in person.press("Import")
    assert "Imported 2 entries" in after_run(bot, person)
    assert "nothing new" in tap(bot, person, "Import")
    again = send(bot, person, daylio(*twice))
    assert "2 that are already in your diary" in again
    assert again.buttons == []
    assert "Imported 1 entry" in bring(bot, person, daylio(("2020-01-02", "tea"), *twice))
    assert words_of(bot, person) == ["coffee", "coffee", "tea"]


def test_undo_removes_one_import_whole(bot, person):
    person.say("diary: my own")
    bring(bot, person, day_one("from another app"), "Journal.json")
    size, items = stored_bytes(bot, person), stored(bot, "ENTRY")
    bring(bot, person, days(5))
    assert "I removed 5 entries" in tap(bot, person, "Undo")
    assert (stored_bytes(bot, person), stored(bot, "ENTRY")) == (size, items)
    assert "Nothing from that import" in tap(bot, person, "Undo")


def test_typing_undo_means_the_import_and_not_the_entry_before_it(bot, person):
    person.say("diary: my own")
    bring(bot, person, days(2))
    assert person.say("undo").buttons == ["Undo"]
    assert "I removed 2 entries" in tap(bot, person, "Undo")
    assert not person.say("undo").buttons
    assert words_of(bot, person) == ["my own"]


def test_our_own_export_brings_back_an_entrys_id_and_link(bot, person):
    seal(person, "be brave")
    bot.run(JUNE)
    person.say("I was", reply_to=person.unread()[0])
    before, export = entries_of(bot, person), export_of(bot, person)
    person.say(f"/delete {before[0]['id']}")
    person.press("Yes, delete")
    bring(bot, person, export, "export.zip")
    assert before[0]["about"]
    assert entries_of(bot, person) == before


def test_imported_entries_get_their_vectors(bot, person):
    bring(bot, person, days(3))
    bot.run_until("2026-12-25 12:30")
    assert ["vectors" in item for item in stored(bot, "ENTRY#")] == [True] * 3


def test_several_files_sent_together_are_each_looked_at(bot, person):
    person.say("/import")
    for day in ("2024-05-03", "2024-05-04"):
        person.attach("document", b"swam", name=f"{day}.txt", media_group_id="7")
    assert after_run(bot, person).buttons == ["Import", "Import"]


def test_an_imported_entry_is_like_any_other(bot, person):
    bring(bot, person, daylio(("1931-12-25", "a white Christmas"), ("2020-01-01", "rain")))
    assert "a white Christmas" in person.say("/onthisday")
    person.say(f"/delete {entries_of(bot, person)[0]['id']}")
    person.press("Yes, delete")
    assert words_of(bot, person) == ["rain"]
    person.say("/forgetme")
    person.say("forget me")
    bot.run_until("2026-12-25 13:00")
    assert "rain" not in readable(bot)


def test_entries_whose_keys_give_one_id_get_their_own(bot, person, monkeypatch):
    monkeypatch.setattr(entries, "entry_id", lambda key: "2222222")
    bring(bot, person, days(3))
    assert len({entry["id"] for entry in entries_of(bot, person)}) == 3


def test_our_own_export_adds_nothing_to_its_diary_and_fills_another(bot, person):
    person.say("diary: so cold", entities=[{"type": "italic", "offset": 10, "length": 4}])
    person.say("diary: and dark")
    export, other = export_of(bot, person), bot.person()
    assert "nothing new" in send(bot, person, export, "export.zip")
    bring(bot, other, export, "export.zip")
    mine, theirs = ([each | {"id": ""} for each in entries_of(bot, who)] for who in (person, other))
    assert theirs == mine


PICTURES = {
    "2021-03-01.md": "the pier ![[pier.jpg]] ![[sea.heic]] ![[lost.png]]",
    "2021-03-02.md": "![[gull.png]]",
    **{name: f"bytes of {name}" for name in ("pier.jpg", "sea.heic", "gull.png")},
}


def test_pictures_are_kept_sealed_shown_exported_and_undone(bot, person):
    found = send(bot, person, zipped(PICTURES), "vault.zip")
    assert "1 entry, written on 1 March 2021. 2 pictures or other files come too" in found
    assert "1 picture or recording that isn't in this file" in found
    assert "Imported 2 entries" in tap(bot, person, "Import even those with no text")
    assert "bytes of" not in readable(bot)
    person.say(f"/open {entries_of(bot, person)[0]['id']}")
    assert files(after_run(bot, person)) == [
        ("photo", b"bytes of pier.jpg"),
        ("document", b"bytes of sea.heic"),
    ]
    export, other = export_of(bot, person), bot.person()
    assert "nothing new" in send(bot, person, export, "export.zip")
    assert "2 entries, from 1 March 2021 to 2 March 2021. 3 pictures" in send(
        bot, other, export, "export.zip"
    )
    tap(bot, person, "Undo")
    assert (bot.objects(), stored_bytes(bot, person)) == ({}, 0)


def test_place_tags_mood_and_activities_are_shown_found_and_exported(bot, person):
    note = "---\nlocation: Logan <Square>\ntags: [big day]\nmood: rad\nactivities: kayaking\n---\nTacos"
    bring(bot, person, note, "2024-03-05.md")
    bot.run_until("2026-12-25 12:30")
    assert "vectors" in stored(bot, "ENTRY#")[0]
    [entry] = entries_of(bot, person)
    shown = "Tacos\n\nPlace: Logan <Square>\nMood: rad\nActivities: kayaking\nTags: #big_day"
    assert shown in person.say(f"/open {entry['id']}")
    for words in ("Logan Square", "kayaking", "rad", "#big_day", "big day"):
        assert "Tacos" in person.say(f"/recall {words}")
    export, other = export_of(bot, person), bot.person()
    assert b"Place: Logan &lt;Square&gt;" in ZipFile(io.BytesIO(export)).read("book.html")
    bring(bot, other, export, "export.zip")
    assert entries_of(bot, other) == [entry]


def test_a_mood_with_no_words_is_named_and_can_be_brought_along(bot, person):
    moods = daylio(("2024-03-05", ""))
    assert "1 with a mood, a place, tags or activities but no words" in send(bot, person, moods)
    assert "Imported 1 entry" in tap(bot, person, "Import even those with no text")
    bot.run_until("2026-12-25 12:30")
    assert "vectors" in stored(bot, "ENTRY#")[0]
    assert "Mood: good" in person.say(f"/open {entries_of(bot, person)[0]['id']}")
    assert "1 that is already in your diary" in send(bot, person, moods)


def test_an_entry_whose_day_was_changed_is_not_imported_again(bot, person):
    found = bring(bot, person, days(1))
    [item] = stored(bot, "ENTRY#")
    person.press(on=found[0], data=f"{Tap.CHANGE_DAY} {item['message']['S']}")
    person.say("yesterday")
    assert entries_of(bot, person)[0]["written_on"] == "2026-12-24"
    assert "nothing new" in send(bot, person, days(1))


def test_a_date_that_reads_two_ways_is_asked_about(bot, person):
    question = send(bot, person, daylio(("03/04/2024", "a"), ("05/04/2024", "b")))
    assert "03/04/2024" in question
    assert question.buttons == ["4 March 2024", "3 April 2024"]
    assert "from 3 April 2024 to 5 April 2024" in tap(bot, person, "3 April 2024")
    tap(bot, person, "Import")
    assert [entry["written_on"] for entry in entries_of(bot, person)] == ["2024-04-03", "2024-04-05"]


def test_a_file_that_cannot_be_read_is_refused_with_its_cause(bot, person):
    assert "Daylio: the CSV export" in send(bot, person, "milk, eggs", "shopping.txt")
    assert "J.json is damaged or cut short at line" in send(bot, person, day_one("a", "b")[:-9], "J.json")
    too_big = person.attach("document", b"", name="all.zip", size=21 * 2**20)
    assert f"timecapsule import FILE --person {person.id}" in too_big
    assert not stored(bot, "HEAD#CHORE")


@pytest.mark.parametrize("problem", ImportProblem)
def test_every_refusal_has_its_words(problem):
    assert "{" not in ENGLISH.plain(refusal_of(Unimportable(problem, "a.csv", line=2, limit=9), 7))


def test_a_file_in_a_draft_or_an_interview_stays_part_of_it(bot, person):
    person.say("/capsule")
    assert send(bot, person, days(1)) == []
    person.say("in 6 months")
    person.say("interview me")
    assert send(bot, person, days(2)) == []
    assert files(delivered(bot, person, JUNE)) == [("document", days(1).encode())]


def test_a_file_that_is_sealed_instead_is_never_looked_at(bot, person):
    person.attach("document", days(1).encode(), name="diary.csv")
    person.press("Seal it")
    assert after_run(bot, person) == []
    assert not stored(bot, "HEAD#CHORE#look")


def test_the_storage_limit_holds(deploy):
    bot = deploy(StoragePerPersonMB="1")
    person = bot.person()
    long_notes = daylio(*((f"2020-01-0{n}", str(n) * 300_000) for n in range(1, 5)))
    found = send(bot, person, long_notes)
    assert "That needs 2 MB" in found
    assert found.buttons == []
    person.press(on=found[0], data="import -")
    stopped = after_run(bot, person)
    assert "limit of 1 MB" in stopped
    assert "I stopped after 3 entries" in stopped
    assert "I removed 3 entries" in tap(bot, person, "Undo")


def test_a_guest_imports_nothing(deploy):
    bot = deploy(Access="invite")
    mira, lena = bot.person("Mira"), bot.person("Lena")
    mira.say(f"/start {INVITE_CODE}")
    write_and_join(bot, mira, lena)
    assert "invite link" in lena.say("/import")
    refusal = lena.attach("document", days(1).encode(), name="diary.csv")
    assert "invite link" in refusal
    assert "invite link" in lena.press(on=refusal[0], data="import -")
    assert after_run(bot, lena) == []


def test_a_download_that_keeps_failing_holds_up_no_letter_and_is_given_up(bot, person, outgoing):
    seal(person, "on time", "in 5 minutes")
    outgoing.fail("error", to="telegram.download", times=None)
    assert send(bot, person, days(1)) == []
    assert "on time" in delivered(bot, person, "2026-12-25 12:05")
    bot.run_until("2026-12-28 12:00")
    assert "kept going wrong" in person.unread()


def test_an_import_asked_for_after_an_undo_waits_for_it(bot, person):
    bring(bot, person, days(3))
    person.press("Undo")
    person.press("Import")
    assert [text.split()[:3] for text in after_run(bot, person).texts] == [
        ["Undone:", "I", "removed"],
        ["Imported", "3", "entries."],
    ]
    assert len(words_of(bot, person)) == 3
