"""What a new user says in their own words: to the diary, in a letter to someone, and about invitations."""

from datetime import UTC, datetime

import pytest

from tests.chat.test_asides import placed
from tests.steps import readable
from timecapsule.chat import destinations as to
from timecapsule.chat.reading import letter_in, reader_asked_for, writer_at
from timecapsule.chat.router import route
from timecapsule.chat.router_asides import signature_in
from timecapsule.chat.situation import Situation
from timecapsule.domain.person import new_person
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language.relations import several
from timecapsule.language.requests import Meaning, asides, understand
from timecapsule.language.requests.asides import EveningAside
from timecapsule.telegram.updates import Message

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)


def routed(text, language):
    person = new_person(1, 1, Settings("UTC", language=language))
    return route(Situation(person, {}), Message(1, NOW, RichText(text)))


@pytest.mark.parametrize(
    ("language", "prefix", "ending"),
    [
        ("en", "Diary for yesterday", "Put that in my diary"),
        ("en", "journal entry for 24 December", "please add this to my journal."),
        ("ru", "дневник за вчера", "Запиши это в дневник"),
        ("uk", "щоденник за вчора", "Додай це до щоденника"),
        ("es", "diario de ayer", "Ponlo en mi diario"),
        ("pt", "diário de ontem", "Anota isso no meu diário"),
        ("de", "Tagebuch für gestern", "Schreib das in mein Tagebuch"),
        ("fr", "journal d'hier", "Mets ça dans mon journal"),
    ],
)
def test_the_diary_is_asked_for_with_a_day_or_at_the_end(language, prefix, ending):
    assert routed(f"{prefix}: quince", language) == to.DiaryEntry(RichText("quince | 2026-12-24"))
    assert routed(f"Quince. {ending}", language) == to.DiaryEntry(RichText("Quince."))


@pytest.mark.parametrize(
    "text", ["journal club yesterday: dull", "I forgot to put that in my diary", "diary for Leo: hello"]
)
def test_words_that_only_mention_the_diary_are_not_saved(text):
    assert not isinstance(routed(text, "en"), to.DiaryEntry)


def test_a_day_in_the_prefix_files_the_entry(bot, person):
    assert "24 December" in person.say("diary for yesterday: quince jam")
    assert "25 December" in person.say("diary for today: plum jam")
    assert "quince jam |" not in readable(bot) and "plum jam |" not in readable(bot)


@pytest.mark.parametrize(
    ("language", "skip", "sign"),
    [
        ("en", "nothing much today, skip", "can you sign it Dad?"),
        ("en", "skip tonight", "sign it from grandma"),
        ("ru", "ничего особенного, пропускаю", "подпиши Папа"),
        ("uk", "сьогодні пропускаю", "підпиши Тато"),
        ("es", "nada especial, hoy paso", "¿puedes firmarla como Papá?"),
        ("pt", "nada demais hoje, pula", "assina como Papai"),
        ("de", "heute nichts Besonderes, überspringen", "kannst du mit Papa unterschreiben?"),
        ("fr", "rien de spécial, je passe", "tu peux la signer Papa ?"),
    ],
)
def test_skipping_and_signing_are_heard(language, skip, sign):
    assert asides.in_evening(skip, language) == (EveningAside.SKIP, "")
    assert signature_in(sign, language) and placed(sign, language, "Noah") == "ask"


def test_a_skipped_evening_has_no_entry(bot, person):
    person.say("/daily 20:00")
    bot.run_until("2026-12-25 20:05")
    assert "Add to diary" in person.say("nothing much today, skip").buttons
    assert "nothing much" not in readable(bot)


def test_taking_out_a_file_leaves_those_sent_beside_it(bot, person):
    person.say("/daily 20:00")
    bot.run_until("2026-12-25 20:05")
    person.say("a quiet day")
    for caption in ("quince jam", "plum jam"):
        person.send(person.compose_attachment("photo", b"JFIF", caption))
    person.say("undo")
    person.press("Take it out")
    assert "quince jam" in readable(bot) and "plum jam" not in readable(bot)
    bot.run_until("2026-12-25 20:07")
    person.album([b"one", b"two"], "fig jam")
    person.say("undo")
    person.press("Take it out")
    assert "quince jam" in readable(bot) and "fig jam" not in readable(bot)


def test_a_signature_is_offered_in_a_draft(person):
    person.say("/capsule")
    assert "only letters to someone else" in person.say("can you sign it Dad?")
    for said in ("quince jam", "this is for Leo", "can you sign it Dad?"):
        person.say(said)
    assert "for Leo will be signed Dad" in person.press("Change my signature")
    assert "signed Dad" in person.press("1 year")


def test_a_date_among_other_words_is_only_offered(person):
    person.say("capsule: quince jam")
    assert "tap it below" in person.say("please have it arrive on 3 May 2035")
    assert "Sealed" in person.press("2035")


def test_a_first_question_is_welcomed_like_a_start(person):
    assert "That's right" in person.say("what is this thing?").buttons
    assert "That's right" not in person.say("help").buttons


@pytest.mark.parametrize(
    ("language", "invite", "invited", "writers"),
    [
        ("en", "I'd like my wife to write him one too", "did Anna write hers yet?", "who wrote to me?"),
        ("en", "can Anna write him one as well?", "who has written so far?", "who has written to me?"),
        ("ru", "хочу, чтобы жена тоже ему написала", "Анна уже написала своё?", "кто мне написал?"),
        ("uk", "хочу, щоб дружина теж йому написала", "Анна вже написала свій лист?", "хто мені написав?"),
        ("es", "quiero que mi esposa le escriba también", "¿Ana ya escribió la suya?", "¿quién me escribió?"),
        ("pt", "quero que minha esposa escreva uma também", "a Ana já escreveu a dela?", "quem me escreveu?"),
        ("de", "meine Frau soll ihm auch schreiben", "hat Anna schon geschrieben?", "wer schreibt mir?"),
        ("fr", "je veux que ma femme lui écrive aussi", "Anna a écrit la sienne ?", "qui m'a écrit ?"),
    ],
)
def test_questions_about_other_writers(language, invite, invited, writers):
    meanings = [(understand(text, language) or [None])[0] for text in (invite, invited, writers)]
    assert meanings == [Meaning.TOGETHER, Meaning.FROM_INVITED, Meaning.FROM_WRITERS]


@pytest.mark.parametrize(
    ("language", "marker", "names", "when"),
    [
        ("en", "to", "both Mia and Leo", "in 2 years"),
        ("ru", "для", "обоих, Маши и Лёвы", "через 2 года"),
        ("ru", "", "и Маше, и Лёве", "через 2 года"),
        ("uk", "для", "обох, Олі та Лева", "через 2 роки"),
        ("es", "para", "los dos, Mia y Leo", "en 2 años"),
        ("es", "a", "Mia y a Leo", "en 2 años"),
        ("pt", "para", "os dois, Mia e Leo", "daqui a 2 anos"),
        ("de", "an", "beide, Mia und Leo", "in 2 Jahren"),
        ("fr", "à", "Mia et à Leo", "dans 2 ans"),
        ("fr", "pour", "les deux, Mia et Leo", "dans 2 ans"),
    ],
)
def test_both_of_two_readers(language, marker, names, when):
    settings = Settings("UTC", language=language)
    name, _ = reader_asked_for(names, writer_at(NOW, settings))
    assert [each.isalpha() for each in several(name, language)] == [True, True]
    if marker:
        letter = letter_in(Message(1, NOW, RichText(f"capsule: hi | {marker} {names} {when}")), settings)
        assert letter.recipient.name == name and letter.due
