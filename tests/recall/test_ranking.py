from dataclasses import replace
from datetime import date, timedelta

import pytest

from timecapsule.language.en.recall import RECALL
from timecapsule.recall import Memory, Verdict, recall
from timecapsule.recall.stems import stem

TODAY = date(2027, 9, 15)


def diary(*texts):
    """An entry a day, unless a text comes with its own day."""
    dated = (
        text if isinstance(text, tuple) else (date(2027, 1, 1) + timedelta(days=n), text)
        for n, text in enumerate(texts)
    )
    return [Memory(f"m{n}", day, text, "entry") for n, (day, text) in enumerate(dated)]


def ask(question, *texts):
    return recall(question, diary(*texts)[::-1], today=TODAY)


def found(question, *texts):
    return [match.place for match in ask(question, *texts).matches]


def test_an_empty_diary_has_nothing_to_search():
    assert ask("the lighthouse").verdict is Verdict.NOTHING_STORED


@pytest.mark.parametrize(
    "question",
    [
        *(
            "",
            "?!",
            "Do you remember?",
            "remember when",
            "recall",
            "that time when",
            "What happened with it?",
        ),
        *("when did we", "When did I", "have we done that", "Check  our history", "check history"),
        "don’t you remember what I’d done?",
    ],
)
def test_a_trigger_alone_names_nothing(question):
    assert ask(question, "I remember the time we went to check our history").verdict is Verdict.NOTHING_ASKED


def test_a_trigger_word_can_still_be_the_topic():
    assert found("check our history: the history exam", "History exam today", "Check the oven") == [0]


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("hiked", "Hiking in the heat"),
        ("studies", "I studied all night"),
        ("when did I buy a bike", "Bought a bike"),
        ("swam", "Went swimming"),
        ("children", "The child slept"),
        ("Ana's birthday", "Birthday cake for Ana"),
        ("cafe", "CAFÉ by the river"),
        ("café", "cafe\u0301 by the river"),
        ("strasse", "Die Straße war leer"),
        ("istanbul", "İstanbul'a gittik"),
        ("Lodz", "Pociąg do Łódź"),
        ("run", "run"),
        ("do you remember Will?", "Chess with Will"),
        ("room 101", "They gave us room 101"),
        ("бабушка", "Мы ездили на море с бабушкой"),
        ("елка", "Нарядили ёлку"),
        ("θαλασσα", "Πήγαμε στη θάλασσα"),
        ("长城", "今天和妈妈去了长城"),
        ("你还记得我们去长城吗", "今天和妈妈去了长城"),
        ("猫", "邻居的猫来了"),
        ("iphone", "今天买了iPhone很开心"),
        ("京都に行ったのを覚えてる？", "昨日は京都へ行きました"),
        ("ラーメン", "駅前でラーメンを食べた"),
        ("ทะเล", "วันนี้ไปทะเลกับแม่"),
        ("바다에서", "오늘 엄마랑 바다를 봤다"),
        ("البحر", "ذهبنا للبَحْر مع جدتي"),
        ("ירושלים", "נסענו לִירוּשָׁלַיִם"),
        ("ים", "הלכנו לים"),
        ("किताब", "मैंने दो किताबें पढ़ीं"),
    ],
)
def test_forms_of_a_word_match(question, entry):
    recollection = ask(question, "Nothing much", entry, "Rain again")
    assert recollection.verdict is Verdict.GOOD
    assert [match.place for match in recollection.matches] == [1]


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("submarine", "Submitted the form"),
        ("art", "A party, then a start"),
        ("car", "Carpets and careers"),
        ("interview", "The internet was down"),
        ("room 101", "Page 1010"),
        ("长城", "这个城市很长"),
        ("ים", "הילדים ישנים"),
        ("किताब", "कितना अच्छा दिन"),
    ],
)
def test_a_lookalike_is_no_record(question, entry):
    assert ask(question, entry).verdict is Verdict.NO_RECORD


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("lighthuose", "Out to the lighthouse"),
        ("caminar", "Caminamos hasta el faro"),
        ("lighthouse picnic storm", "Out to the lighthouse"),
        ("lighthouse picnic", "Out to the lighthouse"),
    ],
)
def test_a_guess_or_a_part_is_only_weak(question, entry):
    assert ask(question, entry).verdict is Verdict.WEAK


def test_a_name_that_is_everywhere_is_no_evidence():
    assert ask("Ana submarine", *["Tea with Ana"] * 200).verdict is Verdict.NO_RECORD


def test_the_rarer_word_counts_for_more():
    assert found("rain lighthouse", "The lighthouse", *["The rain"] * 9)[0] == 0


def test_ties_go_to_the_more_recent():
    assert found("pond", "At the pond", "At the pond again", "At the old pond") == [2, 1, 0]


def test_an_entry_is_helped_by_the_one_before_it_on_the_same_day():
    day, later = date(2027, 3, 1), date(2027, 4, 1)
    entries = [(day, "To Porto"), (day, "Fine dinner"), (day, "Then bed"), (later, "Fine dinner")]
    order = found("dinner porto", *entries)
    assert order.index(1) < order.index(3)
    assert 2 not in order


def test_a_date_picks_between_entries():
    entries = [
        (date(2026, 3, 9), "A concert"),
        (date(2027, 3, 9), "A concert"),
        (date(2027, 8, 1), "A concert"),
    ]
    assert found("the concert last March", *entries)[0] == 1
    assert found("the concert in 2026", *entries)[0] == 0


def test_an_entry_may_be_written_a_few_days_after_the_date():
    entries = [(date(2027, 5, 5), "A concert"), (date(2027, 8, 1), "A concert")]
    assert found("the concert on 3 May", *entries)[0] == 0


def test_a_date_alone_is_searchable():
    entries = [(date(2027, 2, 28), "Snow"), (date(2027, 3, 9), "Thaw"), (date(2027, 4, 1), "Buds")]
    recollection = ask("what did I write last March?", *entries)
    assert recollection.verdict is Verdict.GOOD and recollection.by_date_alone
    assert [match.place for match in recollection.matches] == [1]


def test_the_right_date_without_the_topic_is_never_a_claim():
    entries = [*["Thaw"] * 30, (date(2027, 3, 9), "Buds")]
    assert ask("the thaw on 9 March", *entries).verdict is Verdict.WEAK


@pytest.mark.parametrize(
    ("question", "entry", "other"),
    [
        ("IT", "My new job in IT", "It rained and it was cold"),
        ("when did I start in IT?", "Started in IT", "IT WAS A GOOD START"),
        ("the US", "Flew to the US", "Just the two of us"),
        ("c++", "Learning C++.", "Vitamin C, and some C#"),
        ("A&E", "Six hours in A&E", "A day"),
    ],
)
def test_some_words_are_found_as_written(question, entry, other):
    assert [match.place for match in ask(question, entry, other).matches if match.good] == [0]


@pytest.mark.parametrize("question", ["#garden", "garden"])
def test_a_tag_ranks_above_the_plain_word(question):
    assert found(question, "Dug the first bed #garden", "Garden, garden", "In the garden") == [0, 1, 2]


@pytest.mark.parametrize("entry", ["Oma hat Apfelkuchen gebacken", "Eine neue Kuchengabel"])
def test_part_of_a_compound_is_a_weak_match(entry):
    assert ask("Kuchen", entry, "Regen").verdict is Verdict.WEAK


@pytest.mark.parametrize("question", ["Jo", "when did I last see Jo?", "when did i last see jo"])
def test_a_name_is_found_however_often_it_appears(question):
    assert ask(question, *["Coffee with Jo", "Slow day"] * 500).verdict is Verdict.GOOD


def test_a_frequent_name_alone_does_not_answer_a_question():
    assert ask("what did Jo give me?", *["Coffee with Jo", "Slow day"] * 50).verdict is Verdict.WEAK


def test_only_a_name_in_common_is_not_shown_beside_an_answer():
    assert found("did Jo lose a tooth?", "Jo went swimming", "Jo lost a tooth") == [1]


@pytest.mark.parametrize("question", ["when did Tom break his leg?", "when did tom break his leg?"])
def test_a_name_and_a_common_word_are_no_ground_for_a_claim(question):
    assert ask(question, "Tea with Tom in my break", "Rain").verdict is Verdict.WEAK


@pytest.mark.parametrize(
    ("question", "place"),
    [("when did I first mention Pip", 0), ("when did I last walk Pip", 3), ("Pip's first bath", 2)],
)
def test_first_and_last_pick_the_earliest_and_the_latest(question, place):
    entries = "Pip needs a bath", "Walked Pip", "Pip's first bath", "We walked Pip for miles", "Pip slept"
    assert found(question, *entries)[0] == place


@pytest.mark.parametrize(
    ("question", "places"),
    [("what did I do on 10 June 2026?", [2]), ("show me June 2026", [1, 2]), ("this time last year", [3])],
)
def test_a_date_alone_shows_those_days_in_order(question, places):
    days = date(2026, 5, 31), date(2026, 6, 1), date(2026, 6, 10), date(2026, 9, 16), date(2027, 6, 10)
    assert found(question, *((day, "Thinking of June") for day in days)) == places


@pytest.mark.parametrize(("question", "verdict"), [("dog", Verdict.WEAK), ("spaniel", Verdict.GOOD)])
def test_only_shared_words_make_a_good_match(question, verdict):
    cosines = {"The spaniel": 0.9, "The collie": 1.0, "Rain": 0.0}
    recollection = recall(
        question, diary(*cosines)[::-1], today=TODAY, compare=lambda _, some: [cosines[m.text] for m in some]
    )
    assert recollection.verdict is verdict
    assert [match.place for match in recollection.matches] == ([1, 0] if question == "dog" else [0, 1])


def test_a_language_without_a_stemmer_has_its_endings_cut():
    language = replace(RECALL, stemmer="", endings="ою ами і а", script="CYRILLIC")
    assert {stem(word, language) for word in ("книга", "книгою", "книгами")} == {"книг"}


def test_a_month_can_be_a_name():
    assert found("June", "Lunch with June", "Lunch alone") == [0]


@pytest.mark.parametrize(
    ("question", "verdict"),
    [("mum", Verdict.WEAK), ("when did we get the dog?", Verdict.WEAK), ("mum's puppy", Verdict.GOOD)],
)
def test_a_synonym_is_found_but_only_a_shared_word_makes_a_claim(question, verdict):
    recollection = ask(question, "Nothing much", "My mother brought the puppy home", "Rain again")
    assert recollection.verdict is verdict
    assert [match.place for match in recollection.matches] == [1]
