"""Pictures and voice in entries, earlier days, split pastes and the evening question."""

import io
import json
from zipfile import ZipFile

import pytest

from tests.operator.commands import timecapsule
from tests.steps import CONFIRMED, JUNE, delivered, files, readable, stored, words, words_in
from timecapsule.storage.bucket import Bucket

LETTER = "capsule: a whole letter | in 6 months"
PICTURES = [("photo", b"one"), ("photo", b"two"), ("photo", b"three")]


def send_album(person, caption="", on=0):
    said = []
    for number, (kind, data) in enumerate(PICTURES):
        said += person.attach(kind, data, caption if number == on else "", media_group_id="album")
    return said


def shown(bot, person):
    """The only entry, as /open shows it."""
    bot.run_requested()
    [entry] = stored(bot, "ENTRY#")
    person.unread()
    replies = person.say(f"/open {entry['id']['S']}")
    bot.run_requested()
    replies += person.unread()
    return replies


@pytest.mark.parametrize("on", [0, 2])
def test_an_album_is_one_entry_whichever_piece_has_the_caption(bot, person, on):
    said = send_album(person, "diary: the lake", on)
    assert sum("Saved" in message.text for message in said) == 1
    replies = shown(bot, person)
    assert "the lake" in replies
    assert files(replies) == PICTURES
    assert len(bot.objects()) == 3
    assert not stored(bot, "PIECE#") and not stored(bot, "HEAD#CAPSULE#")


def test_add_to_diary_takes_a_whole_album(bot, person):
    send_album(person, "the lake", on=1)
    person.press("Add to diary")
    replies = shown(bot, person)
    assert "the lake" in replies
    assert files(replies) == PICTURES


def test_a_voice_note_is_kept_sealed_and_outlives_its_telegram_id(bot, person):
    person.say("/diary")
    assert "Saved" in person.attach("voice", b"humming along")
    assert "humming along" not in readable(bot)
    bot.telegram.files.expire()
    assert files(shown(bot, person)) == [("voice", b"humming along")]


@pytest.mark.parametrize("prefix", ["diary: ", ""])
def test_a_split_paste_is_one_entry(bot, person, prefix):
    person.paste(prefix + words("w", 2000))
    if not prefix:
        person.press("Add to diary")
    assert words_in(shown(bot, person).text, "w") == words("w", 2000)


def test_editing_a_later_part_changes_only_that_part(bot, person):
    person.paste("diary: " + words("w", 1000))
    first, second = (message for message in person.chat if not message.from_bot)
    assert "Saved with your edit" in person.edit(second, "the end")
    assert shown(bot, person).text.endswith(f"{first.text.split()[-1]}\n\nthe end")


def test_editing_an_entry_into_a_letter_seals_all_of_it(bot, person):
    send_album(person, "diary: the lake")
    assert CONFIRMED in person.edit(person.chat[0], "capsule: the lake | in 6 months")
    bot.run()
    assert "lake" not in readable(bot)
    assert len(bot.objects()) == 3
    assert files(delivered(bot, person, JUNE)) == PICTURES


def test_an_album_meant_for_the_diary_can_turn_out_to_be_a_letter(bot, person):
    person.say("/diary")
    send_album(person, "capsule: the lake | in 6 months", on=2)
    assert not stored(bot, "ENTRY#")
    assert files(delivered(bot, person, JUNE)) == PICTURES


def test_deleting_an_entry_destroys_its_files(bot, person):
    send_album(person, "diary: the lake")
    person.press("Delete")
    person.press("Yes, delete")
    bot.run()
    assert not bot.objects()


def test_an_edit_keeps_one_copy_of_each_file_and_forgetme_none(bot, person):
    send_album(person, "diary: the lake")
    person.edit(person.chat[0], "diary: the cold lake")
    bot.run()
    bot.telegram.files.expire()
    assert files(shown(bot, person)) == PICTURES
    assert len(bot.objects()) == 3
    person.say("/forgetme")
    person.say("forget me")
    bot.run()
    assert not bot.objects()


def test_an_entry_deleted_while_its_album_is_taken_in_leaves_no_file(bot, person, monkeypatch):
    send_album(person, "diary: the lake", on=2)
    person.press("Delete")
    copy = Bucket.copy

    def copy_and_delete(*arguments):
        monkeypatch.setattr(Bucket, "copy", copy)
        copy(*arguments)
        person.press("Yes, delete")

    monkeypatch.setattr(Bucket, "copy", copy_and_delete)
    bot.run_until("2026-12-25 13:00")
    assert not stored(bot, "ENTRY#")
    assert not bot.objects()


@pytest.mark.parametrize("way", ["restore", "move"])
@pytest.mark.usefixtures("quick_commands")
def test_files_are_carried(bot, person, deploy, tmp_path, way):
    send_album(person, "diary: the lake")
    if way == "restore":
        timecapsule("backup", tmp_path / "all", on=bot).succeeded()
        bot = deploy()
        person = bot.person(user_id=person.id)
        timecapsule("restore", tmp_path / "all", on=bot).succeeded()
        timecapsule("open", tmp_path / "all", "--diary", "--save-to", tmp_path / "saved").succeeded()
        assert len(list(tmp_path.glob("saved/*/media/*"))) == 3
    else:
        old, person = person, bot.person()
        person.say("/start")
        timecapsule("move", old.id, person.id, on=bot).succeeded()
    person.say("/export")
    bot.run_requested()
    export = ZipFile(io.BytesIO(person.unread()[-1].file.data))
    [entry] = json.loads(export.read("timecapsule.json"))["entries"]
    assert [(media["kind"], export.read(media["path"])) for media in entry["media"]] == PICTURES
    assert export.read("book.html").count(b"<img") == 3


@pytest.mark.parametrize(
    ("clause", "day", "is_cut"),
    [
        ("yesterday", "24 December 2026", True),
        ("Monday", "21 December 2026", True),
        ("last Friday", "18 December 2026", True),
        ("on 30 December", "30 December 2025", True),
        ("3 May 2019", "3 May 2019", True),
        ("3 days ago", "22 December 2026", True),
        ("tomorrow", "25 December 2026", False),
        ("last March", "25 December 2026", False),
        ("yesterday was better", "25 December 2026", False),
        ("1 January 2030", "25 December 2026", False),
    ],
)
def test_a_clause_counts_only_if_it_is_wholly_a_past_date(bot, person, clause, day, is_cut):
    assert day in person.say(f"diary: carols | {clause}")
    assert shown(bot, person).text.endswith("carols" if is_cut else clause)


def test_change_day_asks_about_two_readings_and_moves_the_entry(bot, person):
    person.say("diary: carols")
    person.press("Change day")
    assert "more than one day" in person.say("03/04/2020")
    person.press("Friday, 3 April 2020")
    assert "carols" not in person.say("/onthisday")
    bot.set_clock("2027-04-03 12:00")
    assert "carols" in person.say("/onthisday")
    assert len(stored(bot, "ENTRY-DAY#")) == 1


def test_an_edit_keeps_a_changed_day_unless_it_changes_the_clause(bot, person):
    person.say("diary: carols | yesterday")
    person.press("Change day")
    person.say("3 May 2019")
    assert "3 May 2019" in person.edit(person.chat[0], "diary: loud carols | yesterday")
    assert "21 December 2026" in person.edit(person.chat[0], "diary: loud carols | Monday")


def test_the_answer_to_the_evening_question_is_an_entry_of_that_day(bot, person):
    person.say("/daily 9")
    assert "What happened today?" in delivered(bot, person, "2026-12-25 21:00")
    bot.set_clock("2026-12-26 07:00")
    assert "Nothing is sealed" in person.say("my capsules")
    assert "Saved to your diary: 25 December 2026" in person.say("made quince jam")
    bot.advance(minutes=16)
    assert "Add to diary" in person.say("and some bread").buttons


@pytest.mark.parametrize(
    "line", ["diary: wrote early", "capsule: half a letter", "/away until Monday", "/daily off"]
)
def test_what_keeps_the_evening_question_away(bot, person, line):
    person.say("/daily 21:00")
    bot.set_clock("2026-12-25 20:30")
    person.say(line)
    assert not delivered(bot, person, "2026-12-25 21:00")


@pytest.mark.parametrize("lines", [["capsule: half a letter"], ["interview me"], [LETTER, "/list"]])
def test_the_evening_question_waits_while_the_next_message_would_be_sealed(bot, person, lines):
    person.say("/daily 21:00")
    bot.set_clock("2026-12-26 20:30")
    for line in lines:
        said = person.say(line)
    if line == "/list":
        person.press(said.buttons[0])
        person.press("Add a P.S.")
    assert "What happened today?" not in delivered(bot, person, "2026-12-26 21:00")
    assert "Add to diary" not in person.say("my secret").buttons
    assert "my secret" not in readable(bot)


def test_the_evening_question_returns_once_a_draft_is_idle(bot, person):
    person.say("/daily 21:00")
    person.say("capsule: half a letter")
    assert "What happened today?" in delivered(bot, person, "2026-12-26 21:00")
    assert "Saved to your diary" in person.say("made quince jam")


@pytest.mark.parametrize("lines", [[LETTER], ["interview me", "/pause"]])
def test_words_that_follow_a_capsule_do_not_answer_the_evening_question(bot, person, lines):
    person.say("/daily 21:00")
    bot.run("2026-12-25 21:00")
    for line in lines:
        person.say(line)
    assert "Add to diary" in person.say("my secret").buttons
    assert "my secret" not in readable(bot)


def test_words_that_follow_a_nudge_do_not_answer_the_evening_question(bot, person):
    person.say("/daily 21:00")
    person.say("capsule: half a letter")
    bot.run("2026-12-26 21:00")
    assert "Your draft is waiting" in delivered(bot, person, "2026-12-27 08:30")
    assert "Your draft holds 2 messages" in person.say("my secret")
    assert "my secret" not in readable(bot)


def test_it_stops_after_a_week_unanswered_and_says_so_once(bot, person):
    person.say("/daily 21:00")
    bot.run_until("2027-01-20 12:00")
    said = person.unread().text
    assert said.count("What happened today?") == 7
    assert said.count("I'll stop asking") == 1


@pytest.fixture
def question(bot, person):
    person.say("/daily 21:00")
    return delivered(bot, person, "2026-12-25 21:00")[-1]


@pytest.mark.parametrize("as_a_reply", [False, True])
@pytest.mark.parametrize(
    "lines",
    [
        [f"my secret {words('w', 500)}", "the end | deliver in 1 year"],
        ["my secret | deliver in 1 year", "and another secret"],
        ["my secret | deliver when she is grown"],
        ["Dear me, here is my secret", "and another secret"],
    ],
    ids=["paste", "clause", "unread clause", "greeting"],
)
def test_what_may_be_a_letter_is_not_the_evening_answer(bot, person, question, lines, as_a_reply):
    person.say(lines[0], reply_to=question if as_a_reply else None)
    assert all("Seal it" in person.say(line).buttons for line in lines[1:])
    assert "my secret" not in readable(bot) and "another secret" not in readable(bot)


def test_nor_is_an_album_whose_caption_comes_later(bot, person, question):
    send_album(person, "my secret | deliver in 6 months", on=2)
    assert not stored(bot, "ENTRY#")
    assert CONFIRMED in person.press("Seal it")


def test_a_long_evening_answer_reaches_the_diary_whole_by_one_tap(bot, person, question):
    bot.set_clock("2026-12-26 07:00")
    person.paste(words("w", 2000))
    assert "25 December 2026" in person.press("Add to diary")
    assert words_in(shown(bot, person).text, "w") == words("w", 2000)


@pytest.mark.parametrize(
    ("pressed_at", "lines"),
    [
        ("25 21:30", ["one more thing"]),
        ("25 21:30", ["/now"]),
        ("26 20:58", ["one more thing"]),
        ("25 12:00", []),
    ],
    ids=["a second message", "a prompt set aside", "just before the question", "a prompt that lapsed"],
)
def test_words_for_a_postscript_are_not_the_evening_answer(bot, person, pressed_at, lines):
    person.say(LETTER)
    person.say("/daily 21:00")
    bot.run(f"2026-12-{pressed_at}")
    person.press(person.say("/list").buttons[0])
    person.press("Add a P.S.")
    for line in lines:
        person.say(line)
    if pressed_at != "25 21:30":
        assert "What happened today?" in delivered(bot, person, "2026-12-26 21:00")
    assert "Seal it" in person.say("my secret").buttons
    assert "my secret" not in readable(bot)
