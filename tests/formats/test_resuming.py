"""A half-sent capsule goes on at exactly the right character, whatever has changed in between."""

from gettext import NullTranslations

import pytest

from tests import builders
from tests.render.writings import PHOTO, content
from timecapsule.delivery.first_release import converted
from timecapsule.domain.capsule import Kind, Position
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.messages.language import ENGLISH, Language
from timecapsule.render.capsule import heading_again, lay_out
from timecapsule.render.parts import parts

OWN = "".join(map(chr, range(0x4E00, 0x4E00 + 20_000)))  # None repeats, and the bot uses none of them.
# Each piece's question, its length, and whether it has a file. Then every position that the first release
# recorded for that capsule, with the number of characters and files that it still had to send from there.
# fmt: off
CAPSULES = {
    "a letter": (
        [(None, 5000, 0), (None, 3000, 0), (None, 20, 1), (None, 0, 1), (None, 4500, 0), (None, 1500, 1),
         (None, 4200, 0), (None, 0, 0), (None, 9, 1)],
        {1: 18233, 4097: 14138, 8005: 10233, 8006: 10212, 8007: 10211, 12103: 6116, 12509: 5711, 12510: 5710,
         14012: 4210, 18108: 115, 18214: 10, 18215: 0},
    ),
    "a letter that opens with a file": (
        [(None, 0, 1), (None, 5000, 1), (None, 30, 0)],
        {1: 5032, 2: 5031, 3: 5030, 4099: 934},
    ),
    "an interview with skipped answers": (
        [(2, 5000, 0), (2, 10, 1), (3, 0, 1), (3, 40, 0), (5, 4500, 0), (6, 1500, 1), (7, 3000, 0),
         (9, 4200, 0)],
        {110: 18253, 4206: 14158, 5112: 13253, 5113: 13242, 5185: 13242, 5186: 13241, 5372: 13201, 9468: 9106,
         9925: 8701, 9926: 8700, 11503: 7200, 14593: 4200, 14657: 4200, 18753: 105},
    ),
    "an interview with ten answers": (
        [*((number, 2500, 0) for number in range(1, 10)), (10, 4500, 0)],
        {2556: 24500, 5104: 22000, 7678: 19500, 10246: 17000, 12815: 14500, 15368: 12000, 17947: 9500,
         20525: 7000, 23092: 4500, 23164: 4500, 27260: 405},
    ),
}
# fmt: on


class Reworded(NullTranslations):
    def __init__(self, reword):
        super().__init__()
        self.gettext = lambda message: message if "{" in message else reword(message)


def opened(shape):
    pieces, at = [], 0
    for number, (question, length, has_file) in enumerate(shape):
        words = content((OWN * 2)[at : at + length], PHOTO if has_file else None)
        pieces.append(OpenedPiece(id=f"p{number}", content=words, question=question))
        at += length
    kind = Kind.INTERVIEW if pieces[0].question else Kind.LETTER
    return Opened(builders.sealed(kind=kind), tuple(pieces))


def messages(capsule, position=None, language=ENGLISH):
    return list(parts(lay_out(capsule, heading_again(capsule.capsule), language), position))


def own_in(sent):
    """The person's characters, with a mark for each file."""
    return "".join(
        "📎" * bool(p.media) + "".join(c for c in p.text.text if OWN[0] <= c <= OWN[-1]) for p in sent
    )


def written(capsule):
    return "".join("📎" * bool(piece.content.media) + piece.content.text.text for piece in capsule.pieces)


@pytest.mark.parametrize("name", CAPSULES)
def test_what_the_first_release_half_sent_resumes_at_the_same_character(name):
    shape, left_at = CAPSULES[name]
    capsule = opened(shape)
    whole = written(capsule)
    for counted, left in left_at.items():
        rest = messages(capsule, converted(Position(counted=counted), capsule))
        assert own_in(rest) == whole[len(whole) - left :], counted
        assert rest[-1].text.text.endswith(("2026", '"interview me".'))


@pytest.mark.parametrize(
    "reword", [lambda words: words[:2], lambda words: words * 9], ids=["shorter", "longer"]
)
@pytest.mark.parametrize("name", CAPSULES)
def test_rewording_between_two_attempts_loses_and_repeats_nothing(name, reword):
    capsule, language = opened(CAPSULES[name][0]), Language("xx", Reworded(reword))
    first = messages(capsule)
    for count, part in enumerate(first, 1):
        assert own_in(first[:count] + messages(capsule, part.position, language)) == written(capsule)
