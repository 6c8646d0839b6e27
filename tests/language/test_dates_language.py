"""How a person's language and English work together, and that only those two are loaded."""

import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from timecapsule.domain.due import Day
from timecapsule.domain.richtext import RichText
from timecapsule.language import languages
from timecapsule.language.commands import Keyword, read_command, read_keyword, says_forget_me
from timecapsule.language.dates import Question, Reason, combined, read_when
from timecapsule.language.dates.tokens import shapes
from timecapsule.language.dates.values import durations
from timecapsule.language.en.dates import DATES as ENGLISH
from timecapsule.language.languages import find_language
from timecapsule.language.typos import one_typo_apart

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
LOADED = """
import sys
from datetime import UTC, datetime
from timecapsule.language import dates, requests
for line in ("I hope that you still walk to the harbour", "in 6 months", "the weather is fine in March"):
    dates.read_when(line, now=datetime.now(UTC), zone=UTC), requests.understand(line)
print(*(name for name in sys.modules if name.startswith("timecapsule.language.")))
"""


@pytest.mark.parametrize(
    ("text", "command"),
    [
        *(
            (f"{prefix} hi", "capsule")
            for prefix in ("Капсула:", "cápsula:", "capsula:", "ca\u0301psula:", "Kapsel:", "capsule\u00a0:")
        ),
        *(
            (f"{prefix} hi", "diary")
            for prefix in (
                "дневник:",
                "щоденник:",
                "diário:",
                "Tagebuch:",
                "journal :",
                "Дорогой дневник,",
                "Liebes Tagebuch,",
            )
        ),
    ],
)
def test_every_prefix_works_for_everyone(text, command):
    assert read_command(RichText(text)) == (command, RichText("hi"), True)


def test_other_words_go_by_the_persons_language():
    assert read_command(RichText("Wie spät ist es?"), "de").name == "now"
    assert read_command(RichText("Wie spät ist es?")) is None
    assert [read_keyword(word, "de") for word in ("Aus.", "off", "нет")] == [Keyword.OFF, Keyword.OFF, None]
    assert says_forget_me("Vergiss mich!")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("pt-br", "pt"),
        ("German", "de"),
        ("francais", "fr"),
        ("УКРАЇНСЬКА", "uk"),
        ("Englisch", "en"),
        ("по-немецки", "de"),
        ("іспанською", "es"),
        ("Italienisch", None),
        ("Klingon", None),
        ("", None),
    ],
)
def test_a_language_is_found_by_any_name(name, code):
    assert find_language(name) == code


def test_two_languages_that_give_different_days_make_a_question():
    other = ENGLISH._replace(words={**ENGLISH.words, "weeks": [("unit", durations.DAY)]})
    answer = combined.read_when((other, ENGLISH), "in 2 weeks", now=NOW, zone=UTC, birthday=None)
    assert answer == Question(Reason.AMBIGUOUS, (Day(date(2027, 3, 12)), Day(date(2027, 3, 24))))


def test_a_language_from_a_later_release_is_read_as_english():
    assert read_when("tomorrow", now=NOW, zone=UTC, language="xx") == Day(date(2027, 3, 11))


def test_english_loads_no_other_languages_tables():
    names = subprocess.check_output([sys.executable, "-c", LOADED], text=True).split()
    assert {name.split(".")[2] for name in names if name.count(".") > 2} & set(languages.NAMES) == {"en"}


def test_an_english_prefix_loads_no_other_language():
    script = """
import sys
from timecapsule.domain.richtext import RichText
from timecapsule.language.commands import read_command
assert read_command(RichText("capsule: hello | in 6 months"))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [code for code in languages.NAMES if f"timecapsule.language.{code}" in loaded] == ["en"]


def test_every_english_pattern_names_something_that_exists():
    rules = ENGLISH.rules + ENGLISH.load_other_rules()
    known = {name for name, _, _ in rules} | {name for each in ENGLISH.words.values() for name, _ in each}
    elements = {text for _, _, patterns in rules for pattern in patterns for text in pattern.split()}
    named = {text.strip("<>?").partition(":")[0] for text in elements if text.startswith("<")}
    assert named - known - shapes(ENGLISH).groupindex.keys() == {"born", "addressee"}


@pytest.mark.parametrize("typed", ["mnth", "monthh", "minth", "mnoth", "onth", "mont", "omnth"])
def test_one_typo(typed):
    assert one_typo_apart(typed, "month")


@pytest.mark.parametrize("typed", ["month", "mnt", "mothn", "minths", ""])
def test_not_one_typo(typed):
    assert not one_typo_apart(typed, "month")
