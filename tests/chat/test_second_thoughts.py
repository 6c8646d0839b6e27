"""Words for the bot that come with other words, or just after an entry or a letter."""

import pytest

from benchmarks.draft_lines import route_in_a_draft
from tests.chat.test_asides import placed
from tests.steps import readable
from timecapsule.chat.router_asides import signature_in
from timecapsule.language.requests import Intent, Meaning, asides, understand
from timecapsule.language.requests.asides import Correction


@pytest.mark.parametrize(
    ("language", "line", "kind"),
    [
        ("en", "hmm no, don't put that bit in", "undo"),
        ("en", "those questions were for you, not for Maya. take them out please", "undo"),
        ("en", "before I start, can anyone else read this?", "ask"),
        ("en", "is this private? just checking", "ask"),
        ("en", "what happens if I die before she's 18?", "ask"),
        ("en", "what if I die before Maya grows up?", "ask"),
        ("en", "and will you even still exist in 12 years?", "ask"),
        ("en", "What if I die before you're 18?", "reader"),
        ("en", "My last question was for you.", "reader"),
        ("en", "The bike was for you, not for Leo.", "reader"),
        ("en", "I love you, Maya. Is this safe?", "reader"),
        ("ru", "эти вопросы были тебе, а не Майе. убери их", "undo"),
        ("ru", "что если я умру до того, как ей будет 18?", "ask"),
        ("uk", "ці питання були тобі, а не Майї", "undo"),
        ("uk", "що як я помру до того, як їй буде 18?", "ask"),
        ("es", "esas preguntas eran para ti, no para Maya", "undo"),
        ("es", "¿qué pasa si muero antes de que cumpla 18?", "ask"),
        ("pt", "essas perguntas eram para você, não para a Maya", "undo"),
        ("pt", "e se eu morrer antes de ela fazer 18?", "ask"),
        ("de", "die Fragen waren für dich, nicht für Maya", "undo"),
        ("de", "was passiert, wenn ich sterbe, bevor sie 18 ist?", "ask"),
        ("fr", "ces questions étaient pour toi, pas pour Maya", "undo"),
        ("fr", "et si je meurs avant ses 18 ans ?", "ask"),
    ],
)
def test_in_a_letter_to_someone(language, line, kind):
    assert placed(line, language, "Maya") == kind


def test_a_question_about_trust_that_joins_can_still_be_answered(person):
    person.say("capsule: quince jam")
    assert "2 messages" in person.say("and what if I die?")
    assert "still go on their days" in person.press("I was talking to you")
    assert "2 messages" in person.say("plum jam")


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "ok that's everything, send it on her 18th, 3 March 2039"),
        ("en", "send it on her 18th birthday (March 3, 2039)"),
        ("de", "schick ihn zu ihrem 18. Geburtstag, am 3. März 2039"),
        ("es", "envíala cuando cumpla 18, el 3 de marzo de 2039"),
    ],
)
def test_an_exact_day_beside_an_age_needs_no_birthday(language, line):
    [due] = route_in_a_draft(line, language, "Maya").when.candidates
    assert str(due.day) == "2039-03-03"


def test_requests_after_an_evenings_entry_stay_out_of_it(bot, asked):
    asked.say("a quiet day")
    for said, word, answer in (
        ("can you make the reminder 8pm instead, 9 is a bit late", "late", "20:00"),
        ("we're away this weekend so don't bug me till Monday", "bug me", "28 Dec"),
        ("can I read back my whole month?", "whole month", "Add to diary"),
        ("oops, I meant Carol not Karen", "Carol", "Change day"),
    ):
        reply = asked.say(said)
        assert "Add to diary" in reply.buttons and answer in str(reply.buttons), said
        assert word not in readable(bot)
    assert "Added to that entry" in asked.say("long day at work, I need a break")


def test_not_tonight_with_an_excuse_is_a_skip(bot, asked):
    assert "nothing more for today" in asked.say("not tonight, too tired")
    assert "too tired" not in readable(bot)


def test_more_that_names_an_earlier_day_can_be_filed_under_it_alone(bot, asked):
    assert "Saved" in asked.say("Ran 10k, can you believe it?")
    asked.say("forgot to write yesterday - we went to see Mum")
    assert "24 December" in asked.press("File under")
    yesterday, today = asked.say("what happened yesterday?"), asked.say("what happened today?")
    assert "see Mum" in yesterday and "10k" not in yesterday
    assert "10k" in today and "see Mum" not in today


def test_correcting_an_entry(person):
    person.say("diary: lunch with Karen")
    for said in (
        "can you change Karen to Carol in that entry?",
        "how do I fix a mistake?",
        "can I fix a typo?",
    ):
        assert "edit your message" in person.say(said)
    person.say("sorry that was yesterday, not today")
    assert "now under Thursday" in person.press("24 Dec")


@pytest.mark.parametrize(
    ("language", "words", "day", "sign"),
    [
        (
            "ru",
            "ой, я имела в виду Олю, а не Юлю",
            "это было вчера",
            "подпиши Mum, а не Мира",
        ),
        (
            "uk",
            "як виправити помилку?",
            "це було вчора, а не сьогодні",
            "підпиши Mum замість Міра",
        ),
        (
            "es",
            "quise decir Carol, no Karen",
            "perdón, eso fue ayer",
            "fírmala como Mum en vez de Mira",
        ),
        (
            "pt",
            "como corrijo um erro?",
            "isso foi ontem, não hoje",
            "assina como Mum em vez de Mira",
        ),
        (
            "de",
            "ich meinte Carol, nicht Karen",
            "das war gestern",
            "unterschreib mit Mum statt Mira",
        ),
        (
            "fr",
            "je voulais dire Carol, pas Karen",
            "c'était hier, pas aujourd'hui",
            "signe Mum au lieu de Mira",
        ),
    ],
)
def test_corrections_in_the_other_languages(language, words, day, sign):
    assert asides.correction_in(words, language) is Correction.WORDS
    assert asides.correction_in(day, language) is Correction.DAY
    assert signature_in(sign, language) == "Mum"


def test_a_letter_just_sealed_is_signed_by_a_tap_or_by_asking(person):
    person.say("capsule: quince jam | to Maya in 2 years")
    person.press("Sign differently")
    assert "signed Grandma" in person.say("Grandma")
    person.say("can you sign it Mum rather than Mira?")
    assert "for Maya will be signed Mum," in person.press("Change my signature")


def test_a_first_message_that_is_not_understood_is_welcomed(person):
    assert "That's right" in person.say("hi there! my sister told me about you, what do you do?").buttons
    assert "Saved" in person.press("Add to diary")
    assert "That's right" not in person.say("quince jam").buttons


def test_a_nudge_keeps_its_time():
    said = "could you give me a nudge every evening around 9 so I don't forget?"
    assert understand(said) == Intent(Meaning.DAILY, "9")


@pytest.mark.parametrize("said", ["the last part was wrong", "Can I delete that?"])
def test_a_doubtful_taking_back_removes_nothing_without_a_tap(person, said):
    person.say("capsule: one")
    person.say(said)
    assert "holds 2 messages" in person.say("two")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Dear future me, be kind | in 1 year. Save this in my diary"),
        ("de", "Be kind, steht wie immer, im Tagebuch"),
    ],
)
def test_only_a_plain_request_puts_words_in_the_diary(bot, person, language, said):
    person.say(f"/language {language}")
    person.say(said)
    assert "kind" not in readable(bot)


def test_a_dated_prefix_goes_by_the_writers_own_day(bot, person):
    person.say("/timezone Australia/Sydney")
    bot.set_clock("2026-12-25 22:00")
    assert "26 December 2026" in person.say("diary for 26 December 2026: jam")
    person.say("/timezone America/Los_Angeles")
    assert "Saved" in person.say("diary for 26 December 2026: plums")
    assert "26 December 2026: plums" in readable(bot)


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("now one for my son Felix", Meaning.WRITE_TO),
        ("I want my brother Tom to write to the kids too", Meaning.TOGETHER),
    ],
)
def test_a_second_letter_and_a_second_writer(said, meaning):
    assert understand(said).meaning is meaning


def test_a_reminder_at_half_past_eight_is_offered_for_the_evening_first(person):
    offer = person.say("Can you remind me every evening at 8:30 to write in my diary?")
    assert offer.buttons[:2] == ["Ask me at 20:30", "Ask me at 08:30"]


@pytest.mark.parametrize(
    "said",
    [
        "Please stop the evening reminders for now",
        "Show me my whole diary for December",
        "Send me my last three entries",
    ],
)
def test_an_order_does_not_join_the_evenings_entry(bot, asked, said):
    asked.say("Pancakes")
    assert "Added" not in asked.say(said) and said not in readable(bot)


def test_a_line_that_is_named_as_a_question_for_the_bot_is_not_added_to():
    assert placed("Please take out the line about being around, that was a question for you") != "reader"
