"""Messages as Telegram's apps really send them: rich, live, forwarded, in topics, and of odd characters."""

import pytest

from tests.steps import (
    CONFIRMED,
    JUNE,
    NEXT_YEAR,
    delivered,
    files,
    interview,
    marked,
    readable,
    seal,
    stored,
)
from timecapsule_cli.harness.telegram.refusals import bad_request, file_unavailable

CLAUSE = "| deliver in 6 months"
BOLD = {"type": "paragraph", "text": {"type": "bold", "text": "brave words"}}
UNKEEPABLE = {"type": "map", "location": {"latitude": 1, "longitude": 2}, "zoom": 13, "width": 9, "height": 9}
MARK = "Forwarded from A Friend"


def test_a_rich_letter_keeps_its_words_formatting_and_files(bot, person, telegram):
    photo, voice = person.file_block("photo", b"the photo"), person.file_block("voice", b"the voice")
    assert CONFIRMED in person.say_rich("capsule: first", BOLD, photo, voice, f"last {CLAUSE}")
    assert person.last.deleted
    assert "brave words" not in readable(bot)
    telegram.files.expire()
    arrived = delivered(bot, person, JUNE)
    assert '"first\n\nbrave words\n\nlast"' in arrived
    assert marked(arrived[0]) == [("bold", "brave words")]
    assert files(arrived) == [("photo", b"the photo"), ("voice", b"the voice")]


def test_a_rich_message_with_several_files_is_one_answer(bot, person):
    person.say("interview me")
    assert "Question 2/10" in person.say_rich(BOLD, *(person.file_block("photo", d) for d in (b"1", b"2")))
    arrived = delivered(bot, person, NEXT_YEAR)
    assert 'You said: "brave words"' in arrived
    assert files(arrived) == [("photo", b"1"), ("photo", b"2")]
    assert arrived.text.count("You skipped") == 9


def test_a_rich_message_is_an_entry(person):
    saved = person.say_rich("diary: by the lake", BOLD)
    entry_id = saved[0].buttons["Delete"].split()[-1]
    assert ("bold", "brave words") in marked(person.say(f"/open {entry_id}")[0])


@pytest.mark.parametrize(
    ("before", "opening"),
    [("/now", "capsule: a"), ("/now", "diary: a"), ("/capsule", "a"), ("/interview", "a")],
)
def test_a_rich_message_with_an_unkeepable_part_is_refused_whole(bot, person, before, opening):
    person.say(before)
    assert "the map" in person.say_rich(opening, person.file_block("photo", b"1"), UNKEEPABLE, CLAUSE)
    assert not person.last.deleted
    assert stored(bot, ("PIECE#", "ENTRY#")) == []
    assert bot.objects() == {}


@pytest.mark.parametrize("ids", ["alive", "dead"])
@pytest.mark.parametrize("caption_on", [0, 1, 2])
def test_live_photos_in_an_album_keep_still_and_motion(bot, person, telegram, ids, caption_on):
    captions = [f"capsule: us {CLAUSE}" if number == caption_on else "" for number in range(3)]
    replies = person.send(
        person.compose_live_photo(b"still 1", b"motion 1", captions[0], media_group_id="1"),
        person.compose_attachment("photo", b"still 2", captions[1], media_group_id="1"),
        person.compose_live_photo(b"still 3", b"motion 3", captions[2], media_group_id="1"),
    )
    assert replies.text.count(CONFIRMED) == 1
    assert files(person.chat) == []
    if ids == "dead":
        telegram.files.expire()
    arrived = [(m.file.data, m.motion and m.motion.data) for m in delivered(bot, person, JUNE) if m.file]
    assert arrived == [(b"still 1", b"motion 1"), (b"still 2", None), (b"still 3", b"motion 3")]


def test_a_photo_that_is_refused_as_live_comes_in_two_halves(bot, person, telegram):
    person.live_photo(b"still", b"motion", f"capsule: our day {CLAUSE}")
    telegram.refuse("sendLivePhoto", bad_request("LIVE_PHOTO_INVALID"), times=None)
    arrived = delivered(bot, person, JUNE)
    assert files(arrived) == [("photo", b"still"), ("video", b"motion")]
    assert arrived.text.count("our day") == 1


def test_a_download_that_fails_for_now_is_tried_again(bot, person, telegram):
    telegram.refuse("getFile", file_unavailable())
    update = person.compose_attachment("voice", b"my voice", f"capsule: {CLAUSE}")
    assert person.send(update).status == 503
    assert not person.last.deleted
    assert CONFIRMED in person.send(update)
    assert files(delivered(bot, person, JUNE)) == [("voice", b"my voice")]


def test_a_topic_is_answered_in_and_its_letter_outlives_it(bot, person):
    thread = person.open_topic()
    assert person.received == []
    person.say("capsule: first", thread=thread)
    person.say("second", thread=thread)
    person.press("6 months")
    assert {message.thread for message in person.received} == {thread}
    person.delete_topic(thread)
    assert '"first\n\nsecond"' in delivered(bot, person, JUNE)


def test_the_owners_invitation_lets_in_and_a_forwarded_code_does_not(deploy):
    bot = deploy(Access="invite")
    guest, stranger = bot.person(), bot.person()
    assert "private" in stranger.forward(f"/start {bot.stack.secrets['invite-code']}")
    assert bot.items() == []
    guest.accept_invitation()
    assert CONFIRMED in guest.say(f"capsule: hello {CLAUSE}")


@pytest.mark.parametrize("kind", ["user", "hidden_user", "chat", "channel"])
def test_forwards_in_a_draft_are_content_and_come_back_marked(bot, person, kind):
    person.say("capsule: mine")
    for text in ("tomorrow", "/cancel", "capsule: theirs | tomorrow"):
        person.forward(text, kind)
    person.say(f"mine again {CLAUSE}")
    expected = f'"mine"\n\n{MARK}\n"tomorrow\n\n/cancel\n\ncapsule: theirs | tomorrow"\n\n"mine again"'
    assert expected in delivered(bot, person, JUNE)
    assert "A Friend" not in repr(stored(bot, ("HEAD", "RETURNED#", "RECEIPT#")))


def test_a_forward_from_oneself_counts_as_typed(bot, person):
    assert CONFIRMED in person.forward(f"capsule: mine {CLAUSE}", "self")
    assert "Forwarded" not in delivered(bot, person, JUNE)


def test_a_forwarded_answer_and_file_are_marked(bot, person):
    interview(person, ["mine"])
    person.forward("/skip")
    person.attach("photo", b"theirs", forward_origin=person.origin())
    arrived = delivered(bot, person, NEXT_YEAR)
    assert f'{MARK}\n"/skip"' in arrived
    assert arrived.text.count(MARK) == 2


def test_a_forward_that_is_sealed_by_a_tap_brings_no_date_of_its_own(bot, person):
    person.forward("capsule: theirs | tomorrow")
    assert CONFIRMED not in person.press("Seal it")
    person.press("6 months")
    assert f'{MARK}\n"capsule: theirs | tomorrow"' in delivered(bot, person, JUNE)


def test_a_forward_in_the_diary_is_marked(person):
    person.forward("the lake froze")
    person.press("Add to diary")
    assert MARK in person.say("/recall lake")


@pytest.mark.parametrize("command", ["/forgetme", "/hour", "/timezone"])
def test_a_forward_is_no_argument(bot, person, command):
    seal(person, "still here")
    person.say(command)
    person.forward({"/forgetme": "forget me", "/hour": "23:00", "/timezone": "Honolulu"}[command])
    assert "still here" in delivered(bot, person, JUNE)


ACCENTS = "\u0301\u0308\u0323\u0330" * 1000


def test_combining_marks_alone_come_back(bot, person):
    person.say("capsule: first")
    for _ in range(3):
        person.say(ACCENTS)
    person.say(f"last {CLAUSE}")
    assert "".join(filter(ACCENTS[:4].__contains__, delivered(bot, person, JUNE).text)) == ACCENTS * 3


def test_combining_marks_count_towards_the_limit(person):
    person.say("interview me")
    for _ in range(5):
        person.say(ACCENTS)
    assert "20,000 characters" in person.say(ACCENTS)
    assert not person.last.deleted


@pytest.mark.parametrize("command", ["/compare 1", "/onthisday"])
def test_forwarded_words_are_marked_wherever_they_are_shown_again(bot, person, command):
    person.say("interview me")
    person.forward("the glacier")
    bot.run(NEXT_YEAR)
    shown = person.say(command)
    assert "the glacier" in shown
    assert MARK in shown


def test_a_live_photo_with_a_long_caption_stays_live(bot, person):
    person.live_photo(b"still", b"motion", f"capsule: {'word ' * 300}{CLAUSE}")
    arrived = [(m.file.data, m.motion and m.motion.data) for m in delivered(bot, person, JUNE) if m.file]
    assert arrived == [(b"still", b"motion")]
