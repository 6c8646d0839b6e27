"""What `make explain` prints."""

from datetime import UTC, datetime

import pytest

from scripts.explain import explain


@pytest.mark.parametrize(
    ("text", "language", "shown"),
    [
        ("capsule: hello | in 2 weeks", "en", "Route: NewLetter, by known_command"),
        ("capsule: hello | in 2 weeks", "en", "Due: day 2027-03-24"),
        ("capsule: hello | 3/4/2030", "en", "Asks, because it can be read in more than one way"),
        ("капсула: привет | через год", "ru", "ru reading, by when: days 2028-03-10"),
        ("sprich Englisch", "de", "de LANGUAGE: (sprich|rede"),
    ],
)
def test_it_shows_the_route_and_the_reading(text, language, shown):
    assert shown in "\n".join(explain(text, language, datetime(2027, 3, 10, 12, tzinfo=UTC)))
