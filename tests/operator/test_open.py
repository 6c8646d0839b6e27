import json
from pathlib import Path

from tests.importing.steps import bring
from tests.operator.commands import seal, timecapsule


def test_only_capsules_whose_day_has_come_in_their_writers_zone(bot):
    east, west = bot.person(), bot.person()
    east.say("/timezone Pacific/Auckland")
    west.say("/timezone America/Los_Angeles")
    seal(east, "eastern words", "1 March 2027")
    seal(east, "evening words", "1 March 2027 at 9pm")
    seal(west, "western words", "1 March 2027")
    west.say("diary: diary words")
    west.say("interview me")
    west.say("answer words")
    west.say("capsule: draft words")
    timecapsule("backup", "all", on=bot).succeeded()
    bot.outgoing.clear()

    def shown_at(moment, *options):
        bot.set_clock(moment)
        text = timecapsule("open", "all", *options).succeeded().text
        return {line.split()[0] for line in text.splitlines() if line.endswith(" words")}

    assert shown_at("2027-02-28 10:59") == set()
    assert shown_at("2027-02-28 11:00") == {"eastern"}
    assert shown_at("2027-03-01 08:00") == {"eastern", "evening", "western"}
    assert shown_at("2040-01-01", "--diary", "--person", west.id) == {"western", "answer", "draft", "diary"}
    timecapsule("open", "all", "--person", 5).failed("Nobody in this backup")
    assert not bot.outgoing.calls


def test_words_cannot_drive_the_terminal(bot, person):
    update = person.compose("capsule: placeholder | in 1 day")
    update["message"]["text"] = "capsule: a\x1b[2Jb\x9b31m\rc\u202ed\nnext line 🌱 | in 1 day"
    person.send(update)
    timecapsule("backup", "all", on=bot).succeeded()
    bot.advance(days=1)
    assert "a\\x1b[2Jb\\x9b31m\\rc\\u202ed\nnext line 🌱" in timecapsule("open", "all").succeeded()


def test_one_persons_words_and_media_are_saved_without_being_shown(bot, person):
    link = {"type": "text_link", "offset": 9, "length": 4, "url": "https://example.org/page"}
    person.attach("document", b"%PDF", "capsule: read this | in 1 day", name="../../a.pdf", entities=[link])
    person.attach("photo", b"still sealed", "capsule: later | in 1 year")
    seal(bot.person(), "not theirs", "in 1 day")
    timecapsule("backup", "all", on=bot).succeeded()
    bot.advance(days=1)
    done = timecapsule("open", "all", "--person", person.id, "--save-to", "out").succeeded()
    assert "read this" not in done and "Still sealed: 1 capsule, the next until 25 December 2027" in done
    [folder] = Path("out").iterdir()
    words = (folder / "words.txt").read_text()
    assert "read this" in words and "https://example.org/page" in words and "later" not in words
    assert [(path.suffix, path.read_bytes()) for path in (folder / "media").iterdir()] == [(".pdf", b"%PDF")]
    timecapsule("open", "all", "--save-to", "out").failed("not empty")


def test_an_entry_is_shown_with_its_place_tags_and_mood(bot, person):
    entry = {"id": "a1", "written_on": "2020-03-14", "text": "swam", "formatting": [], "media": []}
    entry |= {"place": "Lake Bled", "tags": ["cold water"], "mood": "rad", "activities": ["sport"]}
    bring(
        bot, person, json.dumps({"format": "timecapsule-export", "version": 1, "entries": [entry]}), "a.json"
    )
    timecapsule("backup", "all", on=bot).succeeded()
    shown = timecapsule("open", "all", "--diary").succeeded().text
    assert "swam\n\nPlace: Lake Bled\nMood: rad\nActivities: sport\nTags: #cold_water\n" in shown
