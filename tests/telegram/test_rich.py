"""A rich message keeps its words, their order and what formatting Telegram can send back."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.shapes import load_aiogram, update_faults
from timecapsule.telegram.rich import flatten
from timecapsule.telegram.updates import parse_update
from timecapsule_cli.harness.telegram.text import accept

URL = "https://example.org"
USER = {"id": 5, "is_bot": False, "first_name": "A"}


def node(kind, text=None, **more):
    return {"type": kind, **({} if text is None else {"text": text}), **more}


def p(text):
    return node("paragraph", text)


def item(label, *blocks, **more):
    return {"label": label, "blocks": list(blocks), **more}


def listing(*items):
    return node("list", items=list(items))


def table(*rows, **more):
    cells = [[{"align": "left", "valign": "top"} | ({"text": c} if c else {}) for c in row] for row in rows]
    return node("table", cells=cells, **more)


def marked(text):
    return [(span.kind, text.text[span.start : span.end]) for span in text.spans]


@pytest.fixture
def read(writer):
    def read(*blocks):
        update = writer.compose_rich(*blocks)
        assert update_faults(update) == []
        return parse_update(json.dumps(update).encode()).event

    return read


INLINE = [
    *(
        (node(kind, "w"), "w", kind)
        for kind in ("bold", "italic", "underline", "strikethrough", "spoiler", "code")
    ),
    *(
        (node(kind, "w", **{kind: "w"}), "w", None)
        for kind in ("hashtag", "cashtag", "bot_command", "bank_card_number")
    ),
    (node("marked", "w"), "w", "underline"),
    (node("subscript", "2"), "2", None),
    (node("superscript", "3"), "^3", None),
    (node("superscript", "rd"), "rd", None),
    (node("mention", "@w", username="w"), "@w", None),
    (node("text_mention", "w", user=USER), "w", "text_mention"),
    (node("url", "w", url=URL), "w", "text_link"),
    (node("url", "w", url="ftp://example.org"), "w (ftp://example.org)", None),
    (node("email_address", "w", email_address="a@example.org"), "w (a@example.org)", None),
    (node("phone_number", "+1 555-0100", phone_number="+15550100"), "+1 555-0100", None),
    (node("date_time", "w", unix_time=5, date_time_format="d"), "w", "date_time"),
    (node("date_time", "w", unix_time=-5, date_time_format="d"), "w", None),
    (node("custom_emoji", custom_emoji_id="1", alternative_text="🎉"), "🎉", "custom_emoji"),
    (node("mathematical_expression", expression="x^2"), "x^2", "code"),
    (node("button", button={"text": "w", "url": URL}), "w", "text_link"),
    (node("button", button={"text": "w", "copy_text": {"text": "1234"}}), "w (1234)", None),
    (node("anchor", name="a"), "", None),
    (node("anchor_link", "w", anchor_name="a"), "w", None),
    (node("reference", "w", name="a"), "w", None),
    (node("reference_link", "w", reference_name="a"), "w", None),
]
CAPTION = {"text": "b", "credit": "c"}
BLOCKS = [
    *((node(kind, "a"), "a", []) for kind in ("paragraph", "footer", "thinking")),
    (node("heading", "a", size=1), "a", [("bold", "a")]),
    (node("pre", "a\n  b", language="python"), "a\n  b", [("pre", "a\n  b")]),
    (node("mathematical_expression", expression="a"), "a", [("pre", "a")]),
    (node("divider"), "———", []),
    (node("anchor", name="a"), "", []),
    (node("blockquote", blocks=[p("a"), p("b")], credit="c"), "a\n\nb\n— c", [("blockquote", "a\n\nb\n— c")]),
    (node("pullquote", "a"), "a", [("blockquote", "a")]),
    (node("expandable_blockquote", "a", blocks=[p("b")]), "a\n\nb", [("expandable_blockquote", "a\n\nb")]),
    (node("details", summary="a", blocks=[p("b")]), "a\n\nb", [("bold", "a")]),
    (
        node("buttons", buttons=[{"text": "a", "callback_data": "x"}, {"text": "b", "url": URL}]),
        "a\nb",
        [("text_link", "b")],
    ),
    *((node(kind, blocks=[p("a")], caption=CAPTION), "a\n\nb\n— c", []) for kind in ("collage", "slideshow")),
    (table(["a", "", "b"], ["", "c", ""], caption="t"), "t\na │  │ b\n │ c", []),
    (
        listing(
            item("1.", p("a"), listing(item("•", p("b"), has_checkbox=True, is_checked=True)), p("c")),
            item("2."),
            item("3.", p("d"), has_checkbox=True),
        ),
        "1. a\n    • ☑ b\n    c\n2.\n3. ☐ d",
        [],
    ),
]
FILES = ["photo", "video", "animation", "audio", "voice", "document"]


def test_every_type_that_aiogram_knows_has_a_case():
    enums = load_aiogram().enums
    assert {each["type"] for each, _, _ in INLINE} == {kind.value for kind in enums.RichTextType}
    untested = {kind.value for kind in enums.RichBlockType} - {each["type"] for each, _, _ in BLOCKS}
    assert untested == {*FILES, "voice_note", "map"} - {"voice"}


@pytest.mark.parametrize(("inline", "words", "kind"), INLINE)
def test_inline_text_keeps_its_words(read, inline, words, kind):
    message = read(p(["(", inline, ")"]))
    assert message.text.text == f"({words})"
    assert marked(message.text) == ([(kind, words)] if kind else [])
    assert message.unkeepable is None


@pytest.mark.parametrize(("block", "words", "spans"), BLOCKS)
def test_a_block_keeps_its_words(read, block, words, spans):
    message = read("first", block, "last")
    assert message.text.text == "\n\n".join(filter(None, ["first", words, "last"]))
    assert marked(message.text) == spans
    assert message.unkeepable is None


def test_files_and_captions_keep_their_order(read, telegram, writer):
    first, *others = (writer.file_block(kind, kind.encode(), kind) for kind in FILES)
    message = read(first | {"has_spoiler": True}, node("collage", blocks=others))
    assert [file.kind for file in message.files] == FILES
    assert [telegram.files.read(file.file_id).decode() for file in message.files] == FILES
    assert message.text.text.split() == FILES
    assert message.media.spoiler


@pytest.mark.parametrize(
    ("first", "start"),
    [
        (node("heading", "capsule: a", size=1), "capsule: a"),
        (node("blockquote", blocks=[p("capsule: a")]), "capsule: a"),
        (listing(item("1.", p("capsule: a")), item("2.", p("b"))), "capsule: 1. a\n2. b"),
        (table(["", "capsule: a"]), "capsule:  │ a"),
    ],
)
@pytest.mark.parametrize(
    "last", [p("| tomorrow"), listing(item("•", p("| tomorrow"))), table(["| tomorrow", ""])]
)
def test_a_prefix_stays_first_and_a_clause_last(read, first, start, last):
    text = read(node("divider"), first, last, node("divider"), p("")).text.text
    assert text.startswith(start)
    assert text.endswith("| tomorrow")


@pytest.mark.parametrize(
    ("block", "reason"),
    [(node("map"), "rich_map"), (node("hologram"), "rich_message"), (p(node("blink")), "rich_message")],
)
def test_a_part_that_cannot_be_kept_makes_the_whole_unkeepable(block, reason):
    flattened = flatten({"blocks": [p("capsule: a"), node("blockquote", blocks=[block])]})
    assert flattened.unkeepable == reason
    assert flattened.text.text == "capsule: a"  # It still shows what the person meant to do.


def test_an_unknown_inline_node_keeps_its_words_and_the_formatting_in_them():
    flattened = flatten(
        {"blocks": [p(["pay ", node("ton_address", ["UQ", node("bold", "abc")], address="x")])]}
    )
    assert flattened.unkeepable is None
    assert flattened.text.text == "pay UQabc"
    assert marked(flattened.text) == [("bold", "abc")]


def test_deep_nesting_is_kept_or_named():
    def nested(depth):
        block = p("a")
        for _ in range(depth):
            block = listing(item("•", block))
        return flatten({"blocks": [block]})

    assert nested(100).text.text == "• " * 100 + "a"
    assert nested(100_000).unkeepable == "rich_nesting"


def test_a_link_or_a_spoiler_outranks_code(read):
    code = node("code", "a")
    text = read(p([node("url", code, url=URL), node("spoiler", code), node("bold", ["b", code])])).text
    assert marked(text) == [("text_link", "a"), ("spoiler", "a"), ("bold", "b"), ("code", "a")]


def _wrapped(inner):
    wrappers = st.sampled_from([each for each, _, kind in INLINE if kind and "text" in each])
    return st.lists(inner, max_size=3) | st.builds(lambda each, text: each | {"text": text}, wrappers, inner)


def _contained(inner):
    blocks = st.lists(inner, max_size=3)
    return blocks.map(lambda some: node("blockquote", blocks=some)) | blocks.map(
        lambda some: listing(item("•", *some), item("•", *some))
    )


texts = st.recursive(
    st.just("w") | st.sampled_from([each for each, _, kind in INLINE if kind]), _wrapped, max_leaves=5
)
leaves = st.builds(node, st.sampled_from(["paragraph", "pre", "heading", "expandable_blockquote"]), texts)


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.recursive(leaves, _contained, max_leaves=3), max_size=3))
def test_telegram_takes_any_nesting_back_unchanged(blocks):
    text = flatten({"blocks": blocks}).text
    shown, entities = accept(text.text, text.entities())
    assert shown == text.text
    assert sorted(entities, key=str) == sorted(text.entities(), key=str)
