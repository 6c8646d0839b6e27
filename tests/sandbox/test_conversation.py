"""The sandbox's commands, typed at the real handlers."""

import io
import zipfile
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from timecapsule_cli.harness.feeds import FeedEvent, serve_feeds, write_feed
from timecapsule_cli.sandbox.conversation import Conversation
from timecapsule_cli.sandbox.files import Downloads
from timecapsule_cli.sandbox.formatting import read_marks, styled
from timecapsule_cli.sandbox.screen import Screen


@pytest.fixture
def talk(bot, tmp_path, monkeypatch, capsys):
    def talk(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*lines, ":quit"])))
        with serve_feeds() as feeds:
            for function in (bot.webhook, bot.delivery):
                function.overrides["TRUSTED_CALENDAR_HOSTS"] = feeds.host
            Conversation(bot, Screen(ZoneInfo("UTC"), Downloads(tmp_path / "saved")), feeds).run()
        return capsys.readouterr().out

    return talk


def test_a_jump_delivers_each_letter_at_its_own_time(talk, bot):
    shown = talk(
        "capsule: later | deliver in 3 months", "capsule: sooner | deliver in 2 days", ":jump 1 year"
    )
    expected = ["#1 was deleted", "27 December 2026, 20:00", '"sooner"', "25 March 2027, 20:00", '"later"']
    positions = [shown.index(text) for text in expected]
    assert positions == sorted(positions)
    assert bot.now == datetime(2027, 12, 25, 20, tzinfo=UTC)


@pytest.mark.parametrize("span", ["7 minutes", "2 weeks"])
def test_a_jump_as_long_as_the_wait_brings_the_letter(talk, span):
    assert '"hello"' in talk(f"capsule: hello | deliver in {span}", f":jump {span}")


def test_a_letter_outlives_the_aws_account(talk):
    lines = [
        ":keeper",
        "capsule: quince | deliver in 1 month",
        ":jump 1 day",
        ":lose-aws",
        "/list",
        ":restore",
    ]
    shown = talk(*lines, ":jump 1 month")
    expected = ["now a keeper", "Nothing is sealed", "Restored 1 capsule", '"quince"']
    positions = [shown.index(text) for text in expected]
    assert positions == sorted(positions)


def test_many_lines_come_back_unwrapped(talk):
    line = "word " * 40 + "end"
    shown = talk(
        ":write",
        f"capsule: {line}",
        "",
        "second | deliver tomorrow",
        ".",
        "capsule: a\\",
        "b | tomorrow",
        ":jump 2 days",
    )
    assert f'"{line}\n\nsecond"' in shown
    assert '"a\nb"' in shown


def test_buttons_are_pressed_by_number_or_label(talk):
    shown = talk("capsule: one", ":1", "capsule: two", ":press 10 YEARS")
    assert "returns to you on Monday, 25 January 2027" in shown
    assert "returns to you on Thursday, 25 December 2036" in shown


def test_an_edit_and_a_reply_reach_the_bot(talk):
    shown = talk(
        "capsule: frist", ":edit capsule: first | deliver tomorrow", ":jump 1 day", ":reply so it was"
    )
    assert '"first"' in shown
    assert "Saved" in shown


def test_an_album_comes_back_as_files_that_stay(talk, tmp_path):
    for name in ("a b.jpg", "c.png"):
        (tmp_path / name).write_bytes(name.encode())
    shown = talk(
        f':attach "{tmp_path}/a b.jpg" {tmp_path}/c.png capsule: it\'s us | deliver tomorrow', ":jump 2 days"
    )
    saved = list((tmp_path / "saved").iterdir())
    assert {path.read_bytes() for path in saved} == {b"a b.jpg", b"c.png"}
    assert all(str(path) in shown for path in saved)
    assert shown.count("Sealed.") == 1


def test_the_export_is_saved(talk, tmp_path):
    talk("diary: walked to the lake", "/export", ":jump 5 minutes")
    (saved,) = (tmp_path / "saved").iterdir()
    with zipfile.ZipFile(saved) as archive:
        assert any(b"walked to the lake" in archive.read(name) for name in archive.namelist())


def test_the_clock_follows_a_shared_location(talk):
    shown = talk("/timezone", ":location 40.71, -74.01", "capsule: hello | tomorrow", ":jump tomorrow")
    assert "26 December 2026, 20:00\n📬" in shown
    assert "20:00 (America/New_York)" in shown


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (":jump", "Name one span or date"),
        (":jump yesterday", "Name one span or date"),
        (":jmup 1 day", ":help lists"),
        (":7", "no button 7"),
        (":press Yes", "No button"),
        (":attach nowhere.jpg", "files that exist"),
        (":edit hello", "not in the chat"),
        (":reply #9 hello", "not in the chat"),
        (":location 91 0", "latitude"),
        (":location nan north", "latitude"),
    ],
)
def test_a_mistake_gets_advice_and_sends_nothing(talk, bot, line, advice):
    assert advice in talk(line)
    assert bot.items() == []


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("1", "a colon before its number."),
        ("quit", "type :quit"),
        ("jump 1 year", "type :jump 1 year"),
        ("/jump", "type :jump"),
    ],
)
def test_a_command_without_its_colon_goes_to_the_bot_with_a_hint(talk, line, hint):
    _, _, after = talk("/help", line).partition(f"you › {line}\n")
    assert "Time Capsule ·" in after
    assert f"{hint}\n" in after


def test_ordinary_words_and_a_number_that_is_no_button_get_no_hint(talk):
    assert "went to the bot" not in talk("/help", "25", "I quit my job")


def test_typed_marks_become_formatting_that_shows():
    text, entities = read_marks("😀 **bold __both__** snake__case__ `**`")
    assert text == "😀 bold both snake__case__ **"
    shown = {text[span.start : span.end]: str(span.style) for span in styled(text, entities).spans}
    assert shown == {"bold both": "bold", "both": "italic", "**": "yellow"}


def test_a_local_file_serves_as_a_calendar(talk, tmp_path):
    (tmp_path / "mine.ics").write_bytes(
        write_feed([FeedEvent("Party", "2027-02-25 19:00", "2027-02-25 21:30")])
    )
    shown = talk(f":calendar {tmp_path / 'mine.ics'}", "capsule: after it | in 2 months", ":jump 3 months")
    assert shown.index("Connected") < shown.index("25 February 2027, 21:30") < shown.index('"after it"')
