from datetime import UTC, date, datetime
from itertools import accumulate

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.content import Content, Media, MediaKind
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, Span, from_entities, splits_a_character
from timecapsule.messages.language import ENGLISH
from timecapsule.messages.wording import text as message
from timecapsule.render.capsule import lay_out
from timecapsule.render.parts import parts
from timecapsule.render.split import split
from timecapsule_cli.harness.telegram.text import accept

EMOJI = [
    "👩‍👩‍👧‍👦",
    "🇩🇪",
    "🇫🇷",
    "👍🏽",
    "1️⃣",
    "e\u0301",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]
ATOMS = [*EMOJI, "word", "字", " ", " ", "\n", "\n\n", "    "]
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@st.composite
def rich_texts(draw):
    rng = draw(st.randoms(use_true_random=True))
    choice = draw(st.lists(st.sampled_from(ATOMS), min_size=1, max_size=6))
    atoms = rng.choices(choice, k=draw(st.sampled_from([1, 300, 3000])))
    edges = [0]
    for atom in atoms:
        edges.append(edges[-1] + len(atom))
    url, stride = "https://example.org/" + "x" * draw(st.sampled_from([1, 2000])), draw(st.integers(2, 40))
    spans = [Span("blockquote", 0, edges[-1])]
    for at in range(0, len(atoms), stride):
        kind = rng.choice(["bold", "italic", "text_link"])
        spans.append(Span(kind, edges[at], edges[at + 1], {"url": url} if kind == "text_link" else {}))
    return RichText("".join(atoms), tuple(spans)), set(edges)


def formatting(text):
    marks = [set() for _ in text.text]
    for span in text.spans:
        for at in range(span.start, span.end):
            marks[at].add((span.kind, *span.details.values()))
    return marks


@seeded
@given(rich_texts())
def test_parts_are_accepted_whole_and_rejoin_to_the_same_text_and_formatting(drawn):
    text, edges = drawn
    pieces, at = split(text), 0
    assert "".join(piece.text for piece in pieces) == text.text
    assert [marks for piece in pieces for marks in formatting(piece)] == formatting(text)
    for piece in pieces:
        assert at in edges or text.text[at - 1] in " \nword", "cut inside an emoji"
        at += len(piece)
        shown, entities = accept(piece.text, piece.entities())
        addresses = {span.details["url"] for span in piece.spans if span.details}
        assert len("\n\n".join([piece.text, *addresses])) <= 4096
        assert shown.strip() == piece.text.strip()
        assert formatting(from_entities(shown, entities)) == formatting(piece)[: len(shown)]


def test_cuts_fall_between_paragraphs_then_lines_then_words():
    def first(text):
        return split(RichText(text), 20)[0].text

    assert first("one two three\n\nab\ncd ef gh") == "one two three\n\n"
    assert first("one two three\nab cd ef gh") == "one two three\n"
    assert first("one two three four five") == "one two three four "
    assert first("one two three\n  ab\ncd ef gh") == "one two three\n  ab\n"
    assert first("  one two three a b\n  cd ef") == "  one two three a "
    assert first("one " + "x" * 30) == "one "


@pytest.mark.parametrize("character", [*EMOJI, "क्षि", "\u1112\u1161\u11ab"])
def test_no_cut_falls_inside_a_character(character):
    text = "x" + character * 100
    edges = range(1, len(text), len(character))
    assert set(accumulate(map(len, split(RichText(text), 16)[:-1]))) <= set(edges)
    assert [at for at in range(1, len(text)) if not splits_a_character(text, at)] == list(edges)


def test_a_character_longer_than_a_message_is_cut_at_the_limit():
    assert [len(part) for part in split(RichText("e" + "\u0301" * 9000))] == [4096, 4096, 809]


@pytest.mark.parametrize("filler", ["ab ", "a\n\n", "x", "\u0301"])
@pytest.mark.parametrize("is_formatted", [False, True])
def test_no_cut_falls_inside_a_range_that_is_kept_whole(filler, is_formatted):
    words = (filler * 9000)[:9000]
    spans = tuple(Span("bold", at, at + 1) for at in range(9000)) if is_formatted else ()
    ranges = [(at, at + 150) for at in range(5, 8800, 153)]
    pieces = split(RichText(words, spans), 1000, keep_whole=ranges)
    assert "".join(piece.text for piece in pieces) == words
    assert max(map(len, pieces)) <= 1000
    assert [at for at in accumulate(map(len, pieces)) for start, end in ranges if start < at < end] == []


def test_a_pile_of_spans_is_not_copied_into_every_part():
    text = RichText("x" * 9000, tuple(Span("bold", 0, 9000 - n) for n in range(500)))
    assert [piece.spans for piece in split(text)] == [(Span("bold", 0, n),) for n in (4096, 4096, 808)]


def test_text_is_blank_only_if_telegram_calls_it_empty():
    characters = [chr(code) for code in [*range(0xD800), *range(0xE000, 0x10000), *range(0xE0000, 0xE0200)]]
    blank = {character for character in characters if RichText(character).is_blank}
    empty = {character for character in characters if not accept(character, [])[0]}
    assert blank == empty - set("\u030a\u0333\u033f")  # Three combining marks that Telegram removes.


def test_entities_that_telegram_finds_again_do_not_count():
    text = RichText("#a " * 500, tuple(Span("hashtag", at, at + 2) for at in range(0, 1500, 3)))
    assert split(text) == [RichText(text.text)]


@seeded
@given(
    st.lists(st.tuples(st.sampled_from([0, 3, 500, 2000]), st.booleans()), min_size=1, max_size=5),
    st.sampled_from(Kind),
    st.integers(1, 150),
)
def test_a_capsule_resumes_from_any_message_under_another_heading(shapes, kind, heading_length):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    pieces = tuple(
        OpenedPiece(
            str(number),
            Content(
                RichText(" ".join(f"{number}w{n}" for n in range(count))),
                Media(MediaKind.PHOTO, "id") if is_file else None,
            ),
            question=number + 1,
        )
        for number, (count, is_file) in enumerate(shapes)
    )
    assume(any(count or is_file for count, is_file in shapes))
    opened = Opened(Capsule("id", kind, Status.SEALED, now, now, date(2027, 1, 1)), pieces)

    def shown(some):
        return [
            word for part in some for word in [*([part.piece] if part.media else []), *part.text.text.split()]
        ]

    whole = list(parts(lay_out(opened, message("h" * heading_length), ENGLISH)))
    assert sum(part.media is not None for part in whole) == sum(is_file for _, is_file in shapes)
    for sent, part in enumerate(whole, 1):
        assert shown(parts(lay_out(opened, message("another"), ENGLISH), part.position)) == shown(
            whole[sent:]
        )
