"""The writer's side: naming someone, changing one's mind, and the list of people."""

import pytest

from tests.others.story import TOMORROW, WORDS, code_in, id_in, join, tap_person, write, write_and_join
from tests.steps import delivered, files, open_page, readable, seal, stored

FOR_LENA = "Sealed. This goes to Lena on Thursday, 3 May 2040."


def test_each_way_of_naming_someone_gives_the_same_link(bot, mira):
    clauses = ["deliver to Lena on 3 May 2040", "3 May 2040 for lena", "send on 3 May 2040 to LENA"]
    confirmations = [mira.say(f"capsule: {WORDS} | {clause}") for clause in clauses]
    assert all(confirmation.text.startswith(FOR_LENA) for confirmation in confirmations)
    assert code_in(mira.press("Link for Lena")) == code_in(confirmations[0])
    assert WORDS not in mira.chat.text + readable(bot)
    assert "Lena · 3 letters waiting · not joined yet" in mira.say("/people")
    assert mira.say("/list").text.count("to Lena") == 3


def test_a_link_belongs_to_one_name_of_one_writer(mira, sam):
    assert len({code_in(write(mira)), code_in(write(mira, name="Tom")), code_in(write(sam))}) == 3


def test_a_username_is_only_a_label_and_the_writer_is_told(mira):
    assert "doesn't let me write to a username" in write(mira, name="@sarah")


def test_the_writers_name_is_stored_only_once_they_write_to_someone_else(bot, mira):
    assert "This returns to you" in mira.say("capsule: mine | deliver to myself in 1 year")
    assert "Mira" not in readable(bot)
    write(mira)
    assert "Mira" in readable(bot)


def test_a_name_that_could_be_a_date_is_asked_about(mira):
    assert mira.say("capsule: hello | to June 5").buttons[:2] == ["It's for June", "Saturday, 5 June 2027"]
    mira.press("It's for June")
    assert "This goes to June on Saturday, 25 December 2027" in mira.press("1 year")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("my dear old friend Sam", "three words"),
        ("🎉", "no letters"),
        ("example.com", "an address"),
    ],
)
def test_an_unusable_name_is_explained_and_the_draft_is_kept(bot, mira, lena, name, why):
    assert why in mira.say(f"capsule: {WORDS} | deliver to {name} tomorrow")
    assert not stored(bot, "HEAD#RECIPIENT")
    mira.press("For someone else")
    assert why in mira.say(name)
    mira.say("Lena")
    join(bot, lena, code_in(mira.say("tomorrow")))
    assert f'"{WORDS}"' in delivered(bot, lena, TOMORROW)


@pytest.mark.parametrize(
    "answers",
    [
        ["for Lena", "3 May 2040"],
        ["Lena on 3 May 2040"],
        ["in 1 year", "Lena", "3 May 2040"],
    ],
)
def test_a_draft_takes_a_new_name(mira, answers):
    mira.say(f"capsule: {WORDS}")
    assert mira.press("For someone else").buttons[0] == "Daughter"
    assert FOR_LENA in [mira.say(answer) for answer in answers][-1]


def test_a_draft_offers_the_names_already_used_and_then_listens_again(mira):
    write(mira)
    mira.say("capsule: a draft")
    assert mira.press("For someone else").buttons[:2] == ["Lena", "Daughter"]
    mira.press("Lena")
    assert "Added. Your draft holds 2 messages. It's for Lena." in mira.say("Sleep well")
    mira.press("For someone else")
    mira.press("For me")
    assert "This returns to you" in mira.press("1 year")


@pytest.mark.parametrize(
    "letter", ["To Lena: hello", "Dear Lena,\nhello", "capsule for Lena: hello", "hello | to Lena"]
)
def test_a_letter_that_reads_like_anothers_can_be_given_to_them(mira, letter):
    assert "If it's for someone else" in mira.say(f"capsule: {letter} | 3 May 2040")
    mira.press("For someone else")
    assert FOR_LENA in mira.say("Lena")


def test_a_name_with_no_date_is_not_taken_for_the_writer_in_silence(mira):
    assert "It will return to you, unless" in mira.say("capsule: hello | to Lena")


def test_a_mistyped_name_can_be_mended(bot, mira, lena, sam):
    mistyped = code_in(write(mira, name="Lnea"))
    mira.press("Change recipient")
    mira.say("Lena")
    join(bot, lena, code_in(mira.press("Someone new")))
    join(bot, sam, mistyped)
    assert WORDS in delivered(bot, lena, TOMORROW)
    assert WORDS not in sam.received


def test_media_postscripts_labels_postponing_and_deleting_work(bot, mira, lena):
    deleted = write_and_join(bot, mira, lena)
    mira.say(f"/delete {deleted}")
    mira.press("Yes, delete")
    kept = id_in(mira.attach("photo", b"first steps", "capsule: look at you | to Lena tomorrow"))
    mira.press("Name it")
    mira.say("Private label")
    open_page(mira, kept)
    mira.press("Add a P.S.")
    mira.say("one more thing")
    assert "It now goes to Lena" in mira.say(f"/postpone {kept} 28 December 2026")
    bot.telegram.files.expire()
    assert not delivered(bot, lena, TOMORROW)
    letter = delivered(bot, lena, "2026-12-28 20:00")
    assert files(letter) == [("photo", b"first steps")]
    assert "one more thing" in letter
    assert WORDS not in letter
    assert "Private label" not in letter.text + lena.say("/opened").text


def test_a_draft_left_idle_goes_to_nobody_else(bot, mira, lena):
    write_and_join(bot, mira, lena, "in 5 years")
    assert "It's for Lena" in mira.say("capsule: never finished | deliver to Lena")
    bot.run("2027-12-27 12:00")
    assert "never finished" in mira.received
    assert "never finished" not in lena.received


def test_the_signature_changes_for_everyone_or_for_one(bot, mira, lena, sam):
    join(bot, lena, code_in(write(mira)))
    join(bot, sam, code_in(write(mira, name="Sam")))
    mira.say("/people")
    mira.press("Change my signature")
    assert "can't use that name" in mira.say("🎉")
    mira.say("Mimi")
    assert "signed Mimi" in write(mira, name="Tom")
    tap_person(mira)
    mira.press("Sign differently")
    mira.say("Mum")
    assert "signed Mira" in write(mira, name="Ann")
    bot.run(TOMORROW)
    assert "A letter from Mum" in lena.unread()
    assert "A letter from Mimi" in sam.unread()


def test_only_someone_with_no_letters_waiting_comes_off_the_list(mira, lena):
    confirmation = write(mira)
    assert "Take off the list" not in tap_person(mira).buttons
    mira.press("Delete")
    mira.press("Yes, delete")
    tap_person(mira)
    mira.press("Take off the list")
    assert "haven't written to anyone" in mira.say("/people")
    assert "doesn't work" in lena.say(f"/start {code_in(confirmation)}")


def test_the_fifty_first_recipient_is_refused_and_the_message_stays(bot, mira):
    for number in range(50):
        write(mira, name=f"Cousin{number}")
    assert "limit of 50 recipients" in mira.say("capsule: one too many | deliver to Lena tomorrow")
    assert not mira.last.deleted
    assert len(stored(bot, "HEAD#CAPSULE#")) == 50
    write(mira, name="Cousin7")
    seal(mira, "my own")
    assert len(mira.say("/people").buttons) == 51
    mira.press("Change my signature")
    assert "will be signed Auntie" in mira.say("Auntie")


RETURNS = "This returns to you on Saturday, 25 December 2027"
LONG = "word " * 500


@pytest.mark.parametrize(
    "lines",
    [
        ["more | deliver to me in 1 year"],
        ["for myself in 1 year"],
        ["deliver to me", "in 1 year"],
        ["on my birthday", "for me in 1 year"],
        [LONG, "the end | deliver to me in 1 year"],
        [f"{LONG}| in 1 year", "the end | deliver to me"],
    ],
    ids=range(6),
)
def test_to_me_takes_a_draft_back(bot, mira, lines):
    mira.say(f"capsule: {WORDS} | deliver to Lena")
    assert RETURNS in [mira.say(line) for line in lines][-1]
    assert not any("to" in item or "to_name" in item for item in stored(bot, "HEAD#CAPSULE#"))


@pytest.mark.parametrize("edited", ["more | deliver to me in 1 year", "for me in 1 year"])
@pytest.mark.parametrize("line", ["more", "deliver to Lena"])
def test_an_edit_takes_a_draft_back(mira, line, edited):
    mira.say("capsule: hello | deliver to Lena")
    mira.say(line)
    if line != "more":
        edited = edited.removeprefix("more | ")  # That message is no part of the letter.
    assert RETURNS in mira.edit(mira.last, edited)


def test_mending_a_word_does_not_give_the_draft_away_again(mira):
    mira.say("capsule: helo | deliver to Lena")
    first = mira.last
    assert "It's for you" in mira.say("deliver to me")
    assert "It's for you" in mira.edit(first, "capsule: hello | deliver to Lena")
    assert RETURNS in mira.say("in 1 year")


@pytest.mark.parametrize("button", ["Change date", "Change recipient"])
def test_to_me_as_an_answer_takes_back_a_letter_just_sealed(mira, button):
    write(mira)
    mira.press(button)
    assert RETURNS in mira.say("deliver to me in 1 year")


@pytest.mark.parametrize("joins", [False, True])
def test_a_loose_paste_that_ends_in_to_me_is_the_writers(mira, joins):
    mira.say("capsule: hello | deliver to Lena")
    mira.say("/pause")
    mira.say(LONG if joins else f"{LONG}| deliver to Lena in 2 years")
    mira.say("the end | deliver to me in 1 year")
    replies = mira.press("Add to draft" if joins else "Seal it")
    assert RETURNS in (mira.press("1 year") if joins else replies)


@pytest.mark.parametrize("born", ["3 April 1990", "off"])
def test_the_writers_birthday_is_neither_used_nor_asked_for(bot, mira, born):
    mira.say(f"/birthday {born}")
    mira.say("capsule: hello | deliver to Lena")
    assert "When was Lena born?" in mira.say("at the age of 40")
    assert "When was Lena born?" in mira.say("more | deliver every birthday")
    letter = id_in(mira.say("in 1 year"))
    mira.press("Change date")
    assert "When was Lena born?" in mira.say("40th birthday")
    assert "When was Lena born?" in mira.say(f"/postpone {letter} at the age of 40")
    assert "14 March 2062" in mira.say("14 March 2022")
    assert "2022" not in mira.say("/birthday")


@pytest.mark.parametrize(
    "lines",
    [
        ["capsule: hello | for Lena", "at the age of 40"],
        ["/capsule", "Dear Lena, hello", "at the age of 40"],
        ["capsule: Dear Lena, hello | at the age of 40"],
    ],
    ids=range(3),
)
def test_nor_is_it_used_for_a_draft_that_only_reads_like_anothers(mira, lines):
    mira.say("/birthday 3 April 1990")
    assert "someone else's birthday" in [mira.say(line) for line in lines][-1]
    mira.say("deliver to me")
    assert "3 April 2030" in mira.say("at the age of 40")
