import random
from datetime import date, timedelta

import pytest

from tests.render.writings import BRACKETED, calendar_names_outside_the_catalogue, words_outside_brackets
from timecapsule.domain.ids import entry_id
from timecapsule.recall import Memory, recall
from timecapsule.render.recall import narrate

TODAY = date(2028, 2, 20)


def memories(*texts, kind="entry", apart=40):
    return [
        Memory(f"id{n}", date(2027, 2, 15) + timedelta(days=apart * n), text, kind)
        for n, text in enumerate(texts)
    ]


def tell(question, stored, page=0, **options):
    found = recall(question, stored[::-1], today=TODAY, page=page)
    return narrate(found, today=TODAY, **options), found.has_more


def styled_as(kind, reply):
    return [reply.text[span.start : span.end] for span in reply.spans if span.kind == kind]


def quoted(question, text):
    [quotation] = styled_as("blockquote", tell(question, memories(text))[0])
    return quotation


def test_good_matches_are_told_oldest_first_with_their_pattern():
    stored = memories("Hiked out to the lighthouse.", "Dentist.", "Lighthouse again, hiking in the heat.")
    reply, more = tell("do you remember when I hiked to the lighthouse?", stored)
    assert reply.text == (
        "I found this.\n\n"
        "On 15 February 2027, 1 year ago, you wrote:\nHiked out to the lighthouse.\n\n"
        "On 6 May 2027, 9 months ago, you wrote:\nLighthouse again, hiking in the heat.\n\n"
        "I count 2 entries, the first on 15 February 2027 and the last on 6 May 2027. "
        "This week it's 1 year since 15 February 2027.\n\n"
        "Anything to add? Reply to this message, and I'll keep it in your diary."
    )
    assert styled_as("bold", reply) == ["Hiked", "lighthouse", "Lighthouse", "hiking"]
    assert not more


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("did we go to Paris?", "I found this."),
        ("when did we go to Paris?", "On 15 February 2027"),
        ("when did I first mention Paris?", "This is the earliest I found."),
    ],
)
def test_the_opening_suits_the_question(question, opening):
    assert tell(question, memories("We did not go to Paris"))[0].text.startswith(opening)


@pytest.mark.parametrize(("between", "led"), [(0, False), (15, True)])
def test_why_it_mattered_is_quoted_once(between, led):
    why = "It mattered because Dad never got to try."
    text = tell("marathon", memories(f"The marathon. {'Fields and farms went by. ' * between}{why}"))[0].text
    assert text.count(why) == 1 and ("On why it mattered" in text) is led


def test_failing_their_own_sentence_a_fact_says_why_it_mattered():
    [letter], [entry] = memories("The pond", kind="letter"), memories("The pond")
    answer = Memory("later", date(2027, 9, 1), "Still there", "entry", about=entry_id("id0"))
    assert "You sealed it" in tell("pond", [letter])[0].text
    assert "You sealed it" not in tell("pond", [letter._replace(author="Mira")])[0].text
    assert "You wrote back to it on 1 September 2027." in tell("pond", [entry, answer])[0].text


@pytest.mark.parametrize(("day", "is_near"), [(date(2026, 2, 22), True), (date(2026, 2, 28), False)])
def test_an_anniversary_this_week_is_noticed(day, is_near):
    reply, _ = tell("pond", [Memory("id0", day, "The pond", "entry")])
    assert ("This week it's 2 years since" in reply.text) is is_near


def test_a_weak_match_says_so_and_claims_no_pattern():
    reply, _ = tell("lighthouse picnic", memories("The lighthouse", "The lighthouse"))
    assert reply.text.startswith(
        'I have nothing with "picnic" in it. I found something that might be related'
    )
    assert "I count" not in reply.text and "Anything to add" not in reply.text


def test_a_loose_match_beside_a_good_one_is_marked():
    reply, _ = tell("lighthouse picnic", memories("Picnic, alone", "A lighthouse picnic"))
    assert "(a looser match):\nPicnic, alone" in reply.text and "you wrote:\nA lighthouse" in reply.text
    assert reply.text.index("A lighthouse") < reply.text.index("Picnic, alone")


def test_the_replies_without_a_match():
    stored = memories("Rain")
    assert tell("submarine", stored)[0].text == "I don't have a record of that — can you tell me more?"
    assert tell("submarine", [])[0].text.startswith("No diary entries to search yet.")
    assert "a name, a place or a topic" in tell("do you remember?", stored)[0].text


def test_pages_show_each_match_once():
    stored = memories(*(f"The pond {n}" for n in range(7)))
    pages = [tell("pond", stored, page) for page in range(4)]
    assert [([quoted[-1] for quoted in styled_as("blockquote", reply)], more) for reply, more in pages] == [
        (["4", "5", "6"], True),
        (["1", "2", "3"], True),
        (["0"], False),
        ([], False),
    ]
    assert "7 entries, the first on 15 February 2027 and the last on 13 October 2027" in pages[0][0].text
    assert "That's all" in pages[3][0].text


def test_a_yearly_habit_is_noticed():
    assert "Always in February" in tell("marmalade", memories(*["Marmalade"] * 3, apart=-365)[::-1])[0].text


@pytest.mark.parametrize("kind", ["letter", "interview"])
def test_a_capsule_is_named_as_one(kind):
    assert kind in tell("pond", memories("The pond", kind=kind))[0].text


def test_the_excerpt_is_centred_where_most_of_the_question_is():
    filler = "Große Straßen, œufs and so on. " * 40
    text = f"A lighthouse. {filler}The lighthouse picnic. {filler}"
    quotation = quoted("lighthouse picnic", text)
    assert quotation[0] == quotation[-1] == "…" and f" {quotation[1:-1]} " in text
    assert 120 < quotation.index("lighthouse picnic") < 160


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧‍👦", "🇵🇹", "👍🏽", "❤️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"])
@pytest.mark.parametrize("word", ["pond", "ponds", "millponds"])
def test_an_excerpt_never_cuts_an_emoji(emoji, word):
    quotation = quoted(word, emoji * 200 + word + emoji * 200)
    assert len(quotation) > 270 and quotation.replace(emoji, "") == f"…{word}…"


def test_any_diary_is_quoted_word_for_word_and_briefly():
    chance = random.Random(5)
    words = [
        "pond",
        "Ponds",
        "ﬁsh",
        "İ",
        "ß",
        "e\u0301",
        "长城",
        "🇵🇹",
        "\n",
        " ",
        " ",
        "ΟΔΟΣ",
        "x" * 40,
        "\0",
        ".",
    ]
    quotations = 0
    for _ in range(150):
        texts = ["".join(chance.choices(words, k=chance.randint(0, 400))) for _ in range(4)]
        question = " ".join(chance.choices([*words, "in 2027", "999 years ago", "9999-12-31"], k=3))
        reply, _ = tell(question, memories(*texts, kind="letter"))
        assert len(reply) < 1600 and len(reply.spans) < 100
        assert all(0 <= span.start < span.end <= len(reply) for span in reply.spans)
        for quotation in styled_as("blockquote", reply):
            quotations += 1
            assert len(quotation.strip("…")) <= 300 and any(quotation.strip("…") in text for text in texts)
    assert quotations > 200


@pytest.mark.parametrize("kind", ["entry", "letter", "interview"])
@pytest.mark.parametrize("apart", [0, 40, -365])
@pytest.mark.parametrize("count", [0, 2, 3, 7])
def test_no_word_bypasses_the_catalogue(kind, apart, count):
    stored = memories("pond picnic", *["pond"] * count, kind=kind, apart=apart) if count else []
    text = "\n".join(
        tell(question, stored, page, language=BRACKETED)[0].text
        for question in ("pond", "pond picnic", "pond submarine", "submarine", "in 2027", "do you remember?")
        for page in (0, 1)
    )
    assert words_outside_brackets(text) <= {"pond", "picnic", "submarine"}
    assert calendar_names_outside_the_catalogue(text) == []
