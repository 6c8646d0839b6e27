"""Each format gives its words, formatting, pictures and days, however the file was saved."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.exports import (
    DAYLIO_HEADER,
    apple_page,
    day_one,
    daylio,
    days_and_words,
    opened,
    read,
    saved_messages,
    zipped,
)
from timecapsule.domain.imports import DateOrder
from timecapsule.importing import json_values
from timecapsule.importing.reading import survey

MAY_3 = "2024-05-03"
SAVED = saved_messages(
    {"text": ["a ", {"type": "bold", "text": "cello"}]},
    {"text": "ten tips", "forwarded_from": None},
    {"type": "service", "action": "pin_message"},
    {"type": "unsupported", "date": None},
)
FRIEND = {"name": "Ana", "type": "personal_chat", "messages": [{"id": 1, "text": "hers"}]}

EXPORTS = {
    "Journal.json": (
        day_one(
            {"text": "late", "creationDate": "2021-03-15T03:40:00Z", "timeZone": "America/Denver"},
            {"text": "early", "creationDate": "2021-03-14T22:00:00Z", "timeZone": "GMT+0530"},
            {
                "text": "no zone",
                "creationDate": "2021-03-14T23:30:00Z",
                "timeZone": None,
                "tags": ["big day"],
            },
            {"text": None},
            {"text": "when?", "creationDate": "soon"},
        ),
        [
            *[("2021-03-14", "late"), ("2021-03-15", "early"), ("2021-03-14", "no zone")],
            *["no_words", "no_date"],
        ],
    ),
    "daylio.csv": (
        f'{DAYLIO_HEADER}\n{MAY_3},3 mai,vendredi,21 h,top,,Été,"un, ""deux""<br>trois\nquatre <3"\n'
        "2024-05-02,,,9:05\u202fPM,meh,,,\n",
        [(MAY_3, 'Été\n\nun, "deux"\ntrois\nquatre <3'), ("2024-05-02", "")],
    ),
    "journal.txt": (
        "[2024-05-03 09:00:00 PM] Rain. *\n[1] a note\n[2020-01-01] a quoted day\n\n"
        "[2024-02-30 09:00] no such day\n\n[2024-05-04 07:00] *Sun*\n",
        [(MAY_3, "Rain.\n[1] a note\n[2020-01-01] a quoted day"), "no_date", ("2024-05-04", "*Sun*")],
    ),
    "old.txt": ("2013-06-09 15:39 First.\nMore\n", [("2013-06-09", "First.\nMore")]),
    "jrnl.json": (
        json.dumps({"tags": {}, "entries": [{"title": "Rain.", "body": "All day", "date": MAY_3}]}, indent=1),
        [(MAY_3, "Rain.\nAll day")],
    ),
    "result.json": (
        json.dumps(SAVED, indent=1),
        [("2024-03-09", "a cello"), "forward", "notice", "unsupported"],
    ),
    "account.json": (
        json.dumps({"chats": {"list": [FRIEND, SAVED]}}, sort_keys=True),
        ["other_chat", ("2024-03-09", "a cello"), "forward", "notice", "unsupported"],
    ),
    "entry.html": (
        apple_page('<p class="p2">Fish &amp;\n chips</p>', before="<div class='title'>Pier</div>"),
        [(MAY_3, "Pier\n\nFish & chips")],
    ),
    "2024-05-04_On 1 June 2020.html": (apple_page("<p>Tea</p>", "samedi 4 mai"), [("2024-05-04", "Tea")]),
    "2024-05-03 Friday.md": ("---\ndate: 2020-01-01\n---\nSee 2019-01-01\n", [(MAY_3, "See 2019-01-01")]),
    "Moving.md": ("---\nDate: '2024-05-03'\ntitle: Boxes\n---\nForty\n", [(MAY_3, "Boxes\n\nForty")]),
}
WAYS_TO_SAVE = {
    "as it is": lambda name, text: (name, text),
    "on Windows": lambda name, text: (name.upper(), "\ufeff" + text.replace("\n", "\r\n")),
    "in a folder in a zip": lambda name, text: (
        "export.zip",
        zipped({f"My diary\\{name}": text, f"__MACOSX/._{name}": b"\0\5", f".trash/{name}": text}),
    ),
}


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_gives_its_entries(name, save):
    text, expected = EXPORTS[name]
    assert days_and_words(read(*save(name, text))) == expected


@pytest.mark.parametrize(
    "table",
    [
        'sep=;\nFull Date;Time;NOTE\n\n2024-05-23;20:00;"a, b"\n;;\n',
        'My moods\n\nnote\tscales\tfull_date\n"a, b"\t\t23.05.2024\n',
        'full_date,note,,\n5/23/24,"a, b",,\n',
        'full_date, note\n45435, "a, b"\nfull_date, note\n',
        'full_date,note\n23-May-24,"a, b"',
        'full_date,mood,note\n"2024-05-23,good,""a, b"""\n',
        '"full_date,mood,note"\n"2024-05-23,good,""a, b""",,\n',
        'year,date,mood,note\n2024,23 de mayo,bien,"a, b"',
        "Year;Date;Mood;Note\n2024;23.05.2026;gut;a, b",
    ],
)
def test_a_table_that_a_spreadsheet_has_saved(table):
    assert days_and_words(read("moods.csv", table, DateOrder.MONTH_FIRST)) == [("2024-05-23", "a, b")]


@pytest.mark.parametrize(
    "path",
    [
        *["2024_05_23.md", "20240523.txt", "202405231830.md", "2024/05/23.md", "2024/May/23.md"],
        *["2024/05-May/23.md", "2024/05-23.md", "2024-05/23.md", "May 23rd, 2024.md", "23.05.2024 10.12.md"],
        *["23 мая 2024 г..md", "23 травня 2024 року.md", "jueves, 23 de mayo de 2024.md", "2024/Mai/23.md"],
        *[
            "2024/23 maio.md",
            "2024/05/23 Thu.md",
            "2024-05-23 (2).md",
            "2024-05-23T18-30-00.md",
            "2024_05_23.org",
        ],
        *["2024-05-23/index.md", "2024年5月23日.md", "Backup 2025-01-01/Daily/Thursday, 23 May 2024.md"],
    ],
)
def test_a_note_takes_its_day_from_its_path(path):
    assert days_and_words(read("notes.zip", zipped({path: "Swam"}))) == [("2024-05-23", "Swam")]


def test_a_date_that_reads_two_ways_is_settled_by_the_file_or_asked_about():
    unclear = ("03/04/2024", "a")
    question = survey(opened("a.csv", daylio(unclear))).question
    assert sorted(day.isoformat() for day in question.readings.values()) == ["2024-03-04", "2024-04-03"]
    assert days_and_words(read("a.csv", daylio(unclear, ("13/04/2024", "b"))))[0] == ("2024-04-03", "a")
    assert survey(opened("a.csv", daylio(unclear, ("13/04/2024", "b"), ("04/13/2024", "c")))).question
    vault = {"V/.obsidian/daily-notes.json": '{"format": "MM-DD-YYYY"}', "V/03-04-2024.md": "a"}
    assert days_and_words(read("v.zip", zipped(vault))) == [("2024-03-04", "a")]


@pytest.mark.parametrize(
    ("markdown", "words", "formatting"),
    [
        (r"At 8\.30 \(late\) in C:\\x, `a\.b`", r"At 8.30 (late) in C:\x, a\.b", [("code", r"a\.b")]),
        ("# Pie\nit *held*", "Pie\n\nit held", [("bold", "Pie"), ("italic", "held")]),
        (
            "~~no~~ ==yes== <u>so</u>",
            "no yes so",
            [("strikethrough", "no"), *[("underline", w) for w in ("yes", "so")]],
        ),
        ("> one\n> two\n\n```py\nx\n```", "one\ntwo\n\nx", [("blockquote", "one\ntwo"), ("pre", "x")]),
        ("- a\n    - b\n- [x] c\n\n2019. d", "• a\n    • b\n☑ c\n\n2019. d", []),
        ("[web](https://a.example/b) [app](dayone://view?entryId=1)", "web app", [("text_link", "web")]),
        ("[[Ana Ruiz|Ana]] and [[Bo]]\nmood:: fine\nsteps::", "Ana and Bo\nmood: fine", []),
        (
            "I felt <sad> & a<b\n\n[Mum]: hello\n\n    indented",
            "I felt <sad> & a<b\n\n[Mum]: hello\n\nindented",
            [],
        ),
        (">" * 60 + " deep", ">" * 60 + " deep", []),
    ],
)
def test_markdown_keeps_its_words_and_what_telegram_can_show(markdown, words, formatting):
    [entry] = read(f"{MAY_3}.md", markdown)
    assert entry.text.text == words
    assert [(span.kind, words[span.start : span.end]) for span in entry.text.spans] == formatting


def test_a_note_that_is_only_a_template_is_left_out():
    vault = {
        ".obsidian/daily-notes.json": '{"template": "Templates/Day"}',
        "Templates/Day.md": "# {{date}}\nWhat went well?\n",
        "2024-05-01.md": "# 2024-05-01\nWhat went well?\n",
        "2024-05-02.md": "#daily\n## Tasks\n- [ ] \n## Notes\n```dataview\nLIST\n```\n",
        "2024-05-03.md": "# We got the flat!",
        "2024-05-04.md": b"caf\xe9",
        "Drawing 2024-05-05 10.12.33.excalidraw.md": "shapes",
        "logseq/bak/journals/2024_05_03.md": "an earlier version",
    }
    expected = ["no_words", ("2024-05-02", ""), (MAY_3, "We got the flat!"), "not_utf8", "no_date"]
    assert days_and_words(read("vault.zip", zipped(vault))) == expected


GRID = (
    '<div class="assetGrid"><div class="gridItem assetType_photo"><img src="../Resources/A.heic"></div>'
    '<div class="gridItem assetType_multiPinMap"><img src="../Resources/map.heic">Market</div></div>'
)


@pytest.mark.parametrize(
    ("files", "kept"),
    [
        (
            {
                "J.json": day_one(
                    "Pier\n\n![](dayone-moment://A)![](dayone-moment:/audio/GONE)",
                    {"photos": [{"identifier": "A", "md5": "abc", "type": "jpg"}]},
                ),
                "photos/abc.jpeg": "1",
            },
            ["photos/abc.jpeg"],
        ),
        (
            {
                "2024-05-03.md": "Pier ![[cafe\u0301.png|200]] ![](a%20b.jpg)",
                "x/café.png": "1",
                "a b.jpg": "2",
            },
            ["x/café.png", "a b.jpg"],
        ),
        (
            {
                "Entries/2024-05-03.html": apple_page("<p>Pier</p>", before=GRID),
                "Resources/A.heic": "1",
                "Resources/map.heic": "2",
            },
            ["Resources/A.heic"],
        ),
        (
            {
                "result.json": json.dumps(
                    saved_messages({"photo": "p/1.jpg"}, {"photo": "p/2.jpg", "text": "Pier"})
                ),
                "p/1.jpg": "1",
                "p/2.jpg": "2",
                "files/2020-01-01.md": "someone else's attachment",
            },
            ["p/1.jpg", "p/2.jpg"],
        ),
    ],
)
def test_an_entry_keeps_the_pictures_that_the_zip_holds(files, kept):
    found = read("export.zip", zipped(files))
    assert found[0].text.text == "Pier"
    assert [file.path for _, file in found[0].files] == kept
    assert "attachment" not in str(days_and_words(found))


def test_apple_journal_formats_words_by_the_page_s_styles():
    [entry] = read("a.html", apple_page('<p class="p2">so <span class="s3">cold</span></p>'))
    assert entry.text.entities() == [{"type": "bold", "offset": 3, "length": 4}]


def test_the_first_release_s_export_is_read():
    found = read("export.zip", (Path(__file__).parents[1] / "formats/v1/export.zip").read_bytes())
    assert days_and_words(found)[:3] == [
        ("2026-12-25", "a walk by the lake"),
        ("2026-12-27", "a reply to it"),
        "capsule",
    ]
    assert found[0].text.entities() == [
        {"type": "text_link", "offset": 14, "length": 4, "url": "https://example.org/lake"}
    ]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=10,
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(JSON, st.lists(JSON, max_size=4), st.integers(1, 9))
def test_json_read_in_pieces_is_the_json_read_whole(unwanted, values, piece):
    journal = json.loads(day_one("a")) | {"other": unwanted, "wanted": values}
    [file] = opened("a.json", json.dumps(journal)).archive.files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_values, "_CHUNK", piece)
        assert [value for _, value in json_values.values_at(file, ("wanted", json_values.EACH))] == values
