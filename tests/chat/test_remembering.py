import io
import json
import os
import zipfile

import pytest

from tests.steps import (
    CONFIRMED,
    JUNE,
    NEXT_YEAR,
    delivered,
    files,
    interview,
    overwrite,
    readable,
    seal,
    stored,
    words,
    words_in,
)
from timecapsule_cli.harness.telegram.refusals import LOST_REPLY, server_error, too_many_requests

NO_RECORD = "I don't have a record of that — can you tell me more?"
TRIGGERS = [
    "do you remember", "remember when", "recall", "that time when", "what happened with", "when did we",
    "when did I", "have we done", "check our history", "check history",
]  # fmt: skip


def export(bot, person):
    person.say("/export")
    [message] = delivered(bot, person, bot.now)
    archive = zipfile.ZipFile(io.BytesIO(message.file.data))
    return message, {name: archive.read(name) for name in archive.namelist()}


def test_every_trigger_searches_the_diary(person):
    assert "No diary entries to search yet." in person.say("/recall lighthouse")
    assert "Saved" in person.say("Diary: Hiked to the lighthouse.") and not person.last.deleted
    for trigger in TRIGGERS:
        assert "Hiked to the lighthouse." in person.say(f"So, {trigger.upper()} hiking lighthouse?"), trigger
    assert NO_RECORD in person.say("/recall submarine")
    for opener in ("/recall", "Do you remember?"):
        assert "a place or a topic" in person.say(opener)
        assert "Hiked to" in person.say("lighthouse")


def test_more_shows_the_next_three(bot, person):
    for number in range(4):
        bot.advance(days=1)
        person.say(f"diary: lighthouse w{number}")
    assert words_in(person.say("/recall lighthouse").text, "w") == "w1 w2 w3"
    more = person.press("More")
    assert words_in(more.text, "w") == "w0" and "More" not in more.buttons


def test_recall_reads_every_page_of_a_long_diary(bot, person):
    person.say("diary: a needle")
    [entry] = stored(bot, "ENTRY#")
    for number in range(8):
        key = f"00000000001-{number:010d}"
        filler = {
            "sk": {"S": f"ENTRY#{key}"},
            "message": {"S": key},
            "text": {"M": {"text": {"S": "hay " * 80_000}}},
        }
        bot.stack.cloud.client("dynamodb").put_item(TableName=bot.stack.table, Item=entry | filler)
    assert "a needle" in person.say("/recall needle")


def test_an_entry_can_be_edited_and_deleted_and_leaves_no_trace(bot, person):
    person.say("/diary")
    [saved] = person.say("the medlar")
    bot.advance(days=1)
    assert "25 December 2026" in person.edit(person.last, "the quince")
    assert "the quince" in person.say("/recall quince") and NO_RECORD in person.say("/recall medlar")
    name = saved.buttons["Delete"].split()[-1]
    assert "the quince" in person.say(f"/open {name}")
    person.say(f"/delete {name}")
    person.press("Yes, delete")
    assert "quince" not in readable(bot) and "medlar" not in readable(bot)


def test_an_entry_edited_into_a_letter_is_sealed(bot, person):
    person.say("diary: quince")
    assert CONFIRMED in person.edit(person.last, "capsule: quince | deliver in 6 months")
    assert "quince" not in readable(bot) + person.chat.text


def test_a_pasted_entry_stays_out_of_an_open_draft(bot, person):
    person.say("capsule: a draft")
    person.paste(f"diary: {words('w', 1500)}")
    person.press("6 months")
    bot.advance(seconds=5)
    assert "w1499" in person.say("/recall w1499") and "w1499" not in delivered(bot, person, JUNE)


def test_a_capsule_is_unknown_to_recall_until_it_has_wholly_arrived(bot, person):
    person.say("diary: an ordinary day")
    before = person.say("/recall submarine").text
    name = seal(person, f"submarine {words('w', 1500)}")
    bot.telegram.refuse("sendMessage", server_error(), skip=1)
    bot.run(JUNE)
    assert person.say("/recall submarine").text == before and "No peeking" in person.say(f"/open {name}")
    bot.run("2027-06-25 20:05")
    assert "submarine w0" in person.say("/recall submarine")


def test_a_reply_to_a_delivered_capsule_is_an_entry_about_it(bot, person):
    name = seal(person, "a letter")
    [letter] = delivered(bot, person, JUNE)
    person.say("interview me")
    assert "Saved" in person.reply(letter, "it came true")
    [again] = person.say(f"/open {name}")
    person.reply(again, "it still is")
    assert [entry["about"]["S"] for entry in stored(bot, "ENTRY#")] == [name, name]


def test_an_opened_capsule_is_listed_and_shown_again(bot, person):
    assert "Nothing has come back" in person.say("/opened")
    person.attach("photo", b"one", "capsule: the lake | deliver in 6 months")
    bot.run(JUNE)
    [listing] = person.say("/opened")
    assert "opened 25 June 2027" in listing.text
    again = person.press(next(iter(listing.buttons)))
    assert files(again) == [("photo", b"one")] and "the lake" in again


def test_a_run_finishes_showing_what_the_webhook_cannot(bot, person):
    person.attach("photo", b"one", "capsule: the lake")
    person.paste(f"{words('w', 6000)} | deliver in 6 months")
    bot.run(JUNE)
    name = stored(bot, "RETURNED#")[0]["id"]["S"]
    for lose_files in (bot.telegram.recover, bot.telegram.files.expire):
        lose_files()
        bot.set_clock(bot.now.replace(hour=23))
        shown = person.say(f"/open {name}")
        shown += delivered(bot, person, bot.now)
        assert files(shown) == [("photo", b"one")] and words_in(shown.text, "w") == words("w", 6000)


def test_on_this_day_shows_only_what_is_open(bot, person):
    person.say("diary: snow")
    seal(person, "opened")
    seal(person, "quince", "in 10 years")
    assert "Nothing from this date" in person.say("/onthisday")
    bot.set_clock("2028-02-29 12:00")
    person.say("diary: a leap")
    bot.run("2028-12-25 12:00")
    shown = person.say("/onthisday").text
    assert '2 years ago, in your diary:\n"snow"' in shown and '"opened"' in shown and "quince" not in shown
    bot.set_clock("2029-02-28 12:00")
    assert "a leap" in person.say("/onthisday")


def test_compare_sets_one_question_across_the_opened_years(bot, person):
    assert "No interview has come back" in person.say("/compare 2")
    for year in range(3):
        interview(person, [f"q{number} w{year}" for number in range(1, 11)])
        bot.run(NEXT_YEAR.replace("2027", str(2027 + min(year, 1))))
    assert len(person.say("/compare 11").buttons) == 10
    shown = person.press("2").text
    assert words_in(shown, "w") == "w0 w1" and words_in(shown, "q") == "q2 q2"


def test_an_export_holds_what_is_open_and_only_the_dates_of_the_rest(bot, person):
    person.say("diary: <script>x</script>")
    person.attach(
        "document", b"opened bytes", "capsule: opened | deliver in 6 months", name="../../evil.html"
    )
    person.attach("photo", b"quince", "capsule: quince | deliver in 10 years")
    bot.run(JUNE)
    bot.set_clock("2027-06-25 23:00")
    _, contents = export(bot, person)
    [media] = contents.keys() - {"book.html", "timecapsule.json"}
    assert contents[media] == b"opened bytes" and ".." not in media and not media.endswith(".html")
    assert b"&lt;script&gt;x" in contents["book.html"] and b"25 December 2036" in contents["book.html"]
    assert media in json.dumps(json.loads(contents["timecapsule.json"]))
    assert b"quince" not in b"".join(contents.values())


def test_a_letter_of_a_hundred_years_can_be_exported(bot, person):
    person.attach("photo", b"a century", "capsule: hello | deliver in 100 years")
    bot.run("2126-12-25 20:00")
    _, contents = export(bot, person)
    assert b"a century" in contents.values()


def test_an_export_leaves_out_the_files_that_do_not_fit(bot, person, monkeypatch):
    monkeypatch.setattr("timecapsule.delivery.export.MOST_BYTES", 250_000)
    person.album([os.urandom(100_000) for _ in range(3)], "capsule: x | deliver in 6 months")
    bot.run(JUNE)
    message, contents = export(bot, person)
    assert len(message.file.data) <= 250_000 and len(contents) == 4 and "leave out 1 file" in message.text


def write_everything(bot, person):
    person.say("diary: quince")
    seal(person, "opened", "in 5 minutes")
    bot.run("2026-12-25 12:05")
    person.attach("photo", b"one", "capsule: sealed | deliver in 6 months")
    interview(person, ["unfinished"])


def test_forgetting_leaves_nothing_and_touches_nobody_else(bot, person):
    other = bot.person()
    other.attach("photo", b"theirs", "capsule: theirs | deliver in 6 months")
    write_everything(bot, person)
    person.say("/forgetme")
    assert "forgotten" in person.say("Forget me.")
    bot.run()
    assert str(person.id) not in repr(bot.items()) + repr(bot.stack.object_versions())
    bot.telegram.files.expire()
    assert not delivered(bot, person, JUNE) and files(other.received) == [("photo", b"theirs")]


@pytest.mark.parametrize("messages", [["forget me"], ["/forgetme", "no", "forget me"]])
def test_forgetting_takes_the_command_and_then_the_words(bot, person, messages):
    seal(person, "x")
    for message in messages:
        person.say(message)
    assert delivered(bot, person, JUNE)


def test_someone_who_returns_before_the_purge_starts_afresh_and_keeps_it(bot, person):
    write_everything(bot, person)
    person.say("/forgetme")
    person.say("forget me")
    assert "Nothing is sealed" in person.say("/list") and "No diary entries" in person.say("/recall quince")
    person.attach("photo", b"new", "capsule: anew | deliver in 6 months")
    bot.run()
    assert "quince" not in readable(bot) and len(bot.objects()) == 1
    bot.telegram.files.expire()
    assert files(delivered(bot, person, JUNE)) == [("photo", b"new")]


def test_a_long_stray_in_the_diary_follows_its_edits_into_the_seal(bot, person):
    person.say(f"medlar {words('w', 500)}")
    message = person.last
    person.press("Add to diary")
    bot.advance(seconds=5)
    person.edit(message, f"quince {words('w', 500)}")
    assert "quince" in readable(bot) and "medlar" not in readable(bot)
    assert CONFIRMED in person.edit(message, f"capsule: quince {words('w', 500)} | deliver in 1 year")
    assert "quince" not in readable(bot)


@pytest.mark.parametrize("afterwards", ["deleted", "forgotten", "forgotten and back"])
def test_an_edit_that_changes_nothing_brings_back_nothing_erased(bot, person, afterwards):
    person.say("diary: quince")
    message = person.last
    bot.advance(seconds=5)
    if afterwards == "deleted":
        person.press("Delete")
        person.press("Yes, delete")
    else:
        person.say("/forgetme")
        person.say("forget me")
        bot.run()
    if afterwards.endswith("back"):
        person.say("/start")
    person.edit(message, "diary: quince")
    assert "quince" not in readable(bot) and bool(bot.stack.next_wake()) is (afterwards != "forgotten")


def test_showing_again_resumes_after_a_refusal_instead_of_repeating(bot, person):
    name = seal(person, words("w", 2000))
    bot.run(JUNE)
    bot.telegram.refuse("sendMessage", too_many_requests(60), skip=1)
    shown = person.say(f"/open {name}").text + " " + delivered(bot, person, bot.now).text
    assert words_in(shown, "w") == words("w", 2000)


def test_an_export_that_never_gets_through_is_given_up_with_a_word(bot, person):
    person.say("/export")
    bot.telegram.refuse("sendDocument", LOST_REPLY, times=None)
    bot.run_until("2026-12-27")
    assert len(files(person.received)) == 12 and "/export to try again" in person.received[-1].text


@pytest.mark.parametrize("damage", [{"format": {"N": "99"}}, {"text": {"S": "of another shape"}}])
def test_recall_passes_over_an_entry_that_it_cannot_read_and_raises_the_alarm(bot, person, damage):
    person.say("diary: lighthouse w0")
    overwrite(bot, stored(bot, "ENTRY#")[0], **damage)
    person.say("diary: lighthouse w1")
    assert words_in(person.say("/recall lighthouse").text, "w") == "w1" and bot.metrics["Fault"] == 1
