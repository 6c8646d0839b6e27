"""Each test runs on the standard library's frozen dataclass too, which is what `frozen` must behave like."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, field, fields, replace
from functools import cached_property
from types import SimpleNamespace

import pytest

from timecapsule.domain.richtext import RichText, Span
from timecapsule.frozen import frozen


@pytest.fixture(params=[frozen, dataclass(frozen=True)], ids=["frozen", "dataclass"])
def kinds(request):
    @request.param
    class Base:
        hidden: list = field(default_factory=list, kw_only=True, compare=False, repr=False)

    @request.param
    class Letter(Base):
        id: str
        pages: int = 1

        def __post_init__(self):
            object.__setattr__(self, "id", self.id.lower())

        @cached_property
        def sides(self):
            return 2 * self.pages

    @request.param
    class Card(Letter):
        def __hash__(self):
            return 7

    return SimpleNamespace(Letter=Letter, Card=Card)


def test_values_come_by_position_by_name_or_by_default(kinds):
    letter = kinds.Letter("A", hidden=[1])
    assert [getattr(letter, each.name) for each in fields(letter)] == [[1], "a", 1]
    assert kinds.Letter("a", 3) == kinds.Letter(pages=3, id="a")
    assert kinds.Letter("a").hidden is not kinds.Letter("a").hidden


@pytest.mark.parametrize(
    ("unnamed", "named"),
    [((), {}), (("a", 1, []), {}), (("a",), {"id": "b"}), (("a",), {"size": 1}), ((), {"size": 1})],
    ids=["missing", "too many", "twice", "unknown", "unknown in place of missing"],
)
def test_values_that_do_not_fit_are_refused(kinds, unnamed, named):
    with pytest.raises(TypeError):
        kinds.Letter(*unnamed, **named)


def test_only_the_kind_and_its_compared_fields_make_two_equal(kinds):
    letter, same = kinds.Letter("a"), kinds.Letter("a", hidden=[1])
    assert letter.sides == 2
    assert letter == same and hash(letter) == hash(same)
    assert letter not in (kinds.Letter("a", 2), kinds.Card("a"), ("a", 1))
    assert hash(kinds.Card("a")) == 7


def test_it_changes_only_by_being_replaced(kinds):
    letter = kinds.Letter("a", hidden=[1])
    with pytest.raises(FrozenInstanceError):
        letter.pages = 2
    with pytest.raises(FrozenInstanceError):
        del letter.pages
    longer = replace(letter, pages=2)
    assert (letter.sides, longer.sides, longer.hidden) == (2, 4, [1])


def test_it_is_shown_and_matched_by_its_fields(kinds):
    letter = kinds.Letter("a", 2, hidden=[1])
    assert repr(letter).endswith("Letter(id='a', pages=2)")
    assert kinds.Letter.__match_args__ == ("id", "pages")


def test_it_can_pass_to_another_process():
    text = RichText("plums", (Span("bold", 0, 5),))
    assert pickle.loads(pickle.dumps(text)) == text
