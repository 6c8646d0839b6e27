import itertools

import pytest

from tests.steps import CONFIRMED, JUNE, QUESTIONS, delivered, files, marked, readable, stored
from timecapsule_cli.harness.telegram.files import KINDS, MB
from timecapsule_cli.harness.telegram.refusals import bad_request, server_error

CAPTION = "capsule: by the quince | deliver in 6 months"
PHOTOS = [b"one", b"two", b"three"]


@pytest.mark.parametrize("ids_last", [True, False])
def test_every_kind_comes_back_whether_or_not_its_file_id_lasts(bot, person, ids_last):
    person.say("/capsule")
    for kind in KINDS:
        person.attach(kind, f"quince {kind}".encode(), name="quince.dat")
    file_id = person.last.file.id
    person.press("6 months")
    assert not files(person.chat)
    assert "quince" not in readable(bot) and file_id not in readable(bot)
    if not ids_last:
        bot.telegram.files.expire()
    letter = delivered(bot, person, JUNE)
    assert files(letter) == [(kind, f"quince {kind}".encode()) for kind in KINDS]
    assert letter[-2].file.name == "quince.dat"


def test_words_and_files_keep_their_order_and_captions(bot, person):
    person.say("capsule: before")
    person.attach("photo", b"one", "bold caption", entities=[{"type": "bold", "offset": 0, "length": 4}])
    person.say("after | deliver in 6 months")
    opening, photo, closing = delivered(bot, person, JUNE)
    assert (
        opening.text.endswith('today:\n\n"before"') and closing.text == '"after"\n\n— You, 25 December 2026'
    )
    assert photo.text == "bold caption" and marked(photo) == [("bold", "bold")]


@pytest.mark.parametrize(("length", "follows"), [(1024, False), (1025, True)])
def test_a_caption_too_long_to_send_follows_as_text(bot, person, length, follows):
    caption = "🌱" * length
    person.attach("photo", b"one", f"capsule: {caption} | deliver in 6 months")
    _, photo, closing = delivered(bot, person, JUNE)
    assert (closing if follows else photo).text.split("\n")[0] == caption


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_an_album_is_one_letter_whatever_order_it_arrives_in(bot, person, order):
    updates = [
        person.compose_attachment("photo", data, CAPTION if data == b"two" else "", media_group_id="9")
        for data in PHOTOS
    ]
    assert person.send(*(updates[at] for at in order)).text.count(CONFIRMED) == 1
    assert not files(person.chat)
    letter = delivered(bot, person, JUNE)
    assert [data for _, data in files(letter)] == PHOTOS and letter.text.count("📬") == 1


def test_other_messages_may_fall_inside_an_album(bot, person):
    person.attach("photo", b"one", CAPTION, media_group_id="9")
    person.say("/list")
    person.attach("video", b"two", media_group_id="9")
    assert files(delivered(bot, person, JUNE)) == [("photo", b"one"), ("video", b"two")]


def test_a_late_caption_takes_its_album_out_of_an_open_draft(bot, person):
    person.say("capsule: a draft")
    person.album(PHOTOS, CAPTION, caption_on=2)
    person.say("in 1 year")
    album = delivered(bot, person, JUNE)
    assert len(files(album)) == 3 and "a draft" not in album
    assert not files(delivered(bot, person, "2027-12-25 20:00"))


def test_a_late_caption_takes_its_album_out_of_an_interview(bot, person):
    person.say("interview me")
    assert QUESTIONS[0] in person.album(PHOTOS, CAPTION, caption_on=1)[-1].text
    assert QUESTIONS[1] in person.say("the real answer")
    assert len(files(delivered(bot, person, JUNE))) == 3


def test_a_stray_album_is_sealed_whole_by_one_tap(bot, person):
    assert person.album(PHOTOS).buttons == ["Seal it", "Add to diary"]
    person.press("Seal it")
    person.press("6 months")
    assert not files(person.chat)
    assert [data for _, data in files(delivered(bot, person, JUNE))] == PHOTOS


def test_a_stray_album_can_answer_a_paused_interview(bot, person):
    person.say("interview me")
    person.say("/pause")
    person.album(PHOTOS)
    assert QUESTIONS[1] in person.press("Add to interview") and not files(person.chat)
    assert [data for _, data in files(delivered(bot, person, "2027-12-25 20:00"))] == PHOTOS


def test_an_unclaimed_album_is_purged_after_a_day_and_stays_in_the_chat(bot, person):
    person.album(PHOTOS)
    bot.run_until("2026-12-26 11:55")
    assert len(bot.objects()) == 3
    bot.run_until("2026-12-26 12:00")
    assert not bot.stack.object_versions() and not stored(bot, "PIECE") and len(files(person.chat)) == 3
    assert "send it again" in person.press("Seal it")


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"poll": {"id": "1"}}, "a poll"),
        ({"contact": {}}, "a contact"),
        ({"location": {"latitude": 1, "longitude": 2}}, "a location"),
        ({"not_invented_yet": {}}, "that kind of message"),
    ],
)
def test_what_cannot_be_kept_is_refused_by_name(person, fields, name):
    person.say("interview me")
    assert f"can't keep {name}" in person.say(**fields) and not person.last.deleted


def test_a_file_that_cannot_be_fetched_stays_in_the_chat(bot, person):
    update = person.compose_attachment("photo", b"one", CAPTION)
    bot.telegram.refuse("download", server_error())
    assert person.send(update).status == 503
    bot.telegram.files.expire()
    tries = [person.send(update) for _ in range(10)]
    assert [replies.status for replies in tries] == [503] * 9 + [200]
    assert "send it again" in tries[-1]
    assert files(person.chat)


def test_a_download_that_is_cut_short_is_never_sealed(person):
    assert person.attach("video", b"short", CAPTION, size=MB).status == 503
    assert files(person.chat)


@pytest.mark.parametrize("kind", ["voice", "video_note"])
def test_a_refused_recording_comes_as_a_file(bot, person, kind):
    person.say("/capsule")
    person.attach(kind, b"sound")
    person.press("6 months")
    person.account.voice_forbidden = True
    bot.telegram.refuse("sendDocument", bad_request("VOICE_MESSAGES_FORBIDDEN"))
    assert files(delivered(bot, person, JUNE)) == [("document", b"sound")]


def test_a_photo_too_big_to_upload_comes_as_a_file(bot, person):
    person.attach("photo", bytes(11 * MB), CAPTION)
    bot.telegram.files.expire()
    assert files(delivered(bot, person, JUNE)) == [("document", bytes(11 * MB))]


@pytest.mark.parametrize(("caption", "size"), [("diary: the lake", 3), (CAPTION, 21 * MB)])
def test_an_album_whose_caption_went_elsewhere_is_no_answer(person, caption, size):
    person.say("interview me")
    person.attach("video", b"one", caption, size=size, media_group_id="9")
    assert "Question" not in person.attach("photo", b"two", media_group_id="9")
    assert len(files(person.chat)) == 2


def test_a_diary_caption_counts_on_any_piece_of_an_album(person):
    assert "Saved" in person.album(PHOTOS, "diary: the lake", caption_on=1)
