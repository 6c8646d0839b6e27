"""Exports as people really have them, where a wrong day or a lost word would go unnoticed."""

import json
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from tests.importing import exports
from tests.importing.exports import (
    account,
    apple_page,
    day_one,
    days_and_words,
    opened,
    read,
    saved_messages,
    zipped,
)
from timecapsule.domain.imports import Import, Omission
from timecapsule.domain.memories import Entry, EntryDetails
from timecapsule.domain.richtext import RichText
from timecapsule.importing.entries import KnownEntries, dry_run

DAY = "2024-03-05"


@pytest.mark.parametrize(
    ("header", "day"),
    [
        *[(header, "2025-01-01") for header in ("Mittwoch, 1. Januar 2025", "mercredi 1er janvier")],
        *[
            ("среда, 1 января 2025\u202fг.", "2025-01-01"),
            ("1/1/25", "2025-01-01"),
            ("1 gennaio", "2024-12-31"),
        ],
    ],
)
def test_apple_journal_s_day_is_the_one_on_its_page(header, day):
    assert days_and_words(read("2024-12-31.html", apple_page("<p>a</p>", header))) == [(day, "a")]


@pytest.mark.parametrize(
    ("style", "path"),
    [
        *[("YYYY/MM/ww/DD", "2024/03/10/05"), ("YYYY/ww/DD", "2024/10/05"), ("YYYY/DD/MM", "2024/05/03")],
        *[("DDMMYYYY", "05032024"), ("YY.MM.DD", "24.03.05"), ("GGGG-[W]WW-E", "2024-W10-2")],
        *[
            ("YYYY/MMMM/Do ddd", "2024/März/5. Di."),
            ("YYYY-DDDD", "2024-065"),
            ("[Log] M-D-YY", "Log 3-5-24"),
        ],
    ],
)
def test_a_vault_s_own_format_gives_the_day(style, path):
    vault = {"V/.obsidian/daily-notes.json": json.dumps({"format": style}), f"V/Days/{path}.md": "a"}
    assert days_and_words(read("v.zip", zipped(vault))) == [(DAY, "a")]


@pytest.mark.parametrize(
    "path",
    ["2024/03/10 books", "2024/03/10-minute run", "2024/3.5 stars", "2024/03/10/05", "2024/9 out of 10"],
)
def test_a_number_in_a_path_is_not_always_a_day(path):
    assert "no_date" in days_and_words(read("v.zip", zipped({f"{path}.md": "a", f"{DAY}.md": "b"})))


@pytest.mark.parametrize(
    ("path", "note", "words"),
    [
        (f"{DAY} Gran's funeral.md", "Rain", "Gran's funeral\n\nRain"),
        (f"{DAY} Sam.txt", "", "Sam"),
        (f"Tue, {DAY} - 10 things.md", "a", "10 things\n\na"),
        ("2024/03/5 - Dentist.md", "a", "Dentist\n\na"),
        (f"{DAY}-lake-day.md", "# Lake day!\na", "Lake day!\n\na"),
        ("Lake.md", f"---\ncreated: {DAY} 12:11:20Z\nupdated: 2025-01-01\n---\na", "Lake\n\na"),
        (f"{DAY}.md", "---\ntitle: >-\n  The day we\n  swam\n---\na", "The day we swam\n\na"),
        (f"{DAY}.md", "---\ntitle: Day #1 since 1 May 2020\n---\na", "Day #1 since 1 May 2020\n\na"),
        (f"{DAY}.md", "---\nid: 1\nbest: we found the lake\n---\na", "best: we found the lake\n\na"),
        (f"{DAY}.txt", "---\nMorning: gym\n---\na", "---\nMorning: gym\n---\na"),
        (f"{DAY}.md", "---\nMorning: woke\nand walked.\n---\na", "Morning: woke\nand walked.\n\na"),
        (f"{DAY}.md", "## Got engaged!\n## Rang Ana", "Got engaged!\n\nRang Ana"),
        (f"{DAY}.md", "- Vet\n  :LOGBOOK:\n  CLOCK: [2024-03-05]\n  :END:\n- Home", "• Vet\n• Home"),
        (
            f"{DAY}.md",
            "[26/11/2019, 23:32] Dad: hi\n\nI miss him",
            "[26/11/2019, 23:32] Dad: hi\n\nI miss him",
        ),
        (
            f"{DAY}.org",
            "#+title: Beans\n* Sowed /all/ <3\n:PROPERTIES:\n:id: 1\n:END:\n** for [[Ana]]",
            "Beans\n\n• Sowed all <3\n\xa0\xa0\xa0\xa0• for Ana",
        ),
    ],
)
def test_a_note_keeps_its_title_and_words(path, note, words):
    assert days_and_words(read("v.zip", zipped({path: note}))) == [(DAY, words)]


def test_a_time_in_utc_is_read_where_its_owner_is(monkeypatch):
    monkeypatch.setattr(exports, "NOW", exports.NOW.astimezone(ZoneInfo("America/Denver")))
    for written in ("2024-03-06 02:00:00Z", "2024-03-05T00:00:00Z", "2024-03-05T01:00:00+09:00"):
        assert read("a.md", f"---\ncreated: {written}\n---\na")[0].day.isoformat() == DAY


@pytest.mark.parametrize(
    "yaml", ["a: " + "[" * 5000 + "]" * 5000, "a: &a [x]\nb: [" + "*a, " * 50 + "]"], ids=len
)
def test_front_matter_past_its_bounds_is_kept_as_words(yaml):
    assert yaml in read(f"{DAY}.txt", f"---\n{yaml}\n---\nb")[0].text.text


@pytest.mark.parametrize(
    "pasted",
    [
        *["[26/11/2019, 23:32:10] Dad: hi", "\n[2024-11-26, 23:32] Dad: hi", "[2019-11-26 23:32] Dad: hi"],
        *[
            "\n[2019-11-26 23:32:10] disk full",
            "[2019-11-26, 23:32] Dad: hi\n[2019-11-26, 23:33] Me: hi\n" * 3,
        ],
    ],
)
def test_a_line_pasted_into_jrnl_stays_in_its_entry(pasted):
    journal = f"[{DAY} 21:00] Found:\n{pasted.rstrip()}\n\n[2024-03-06 21:00] Dream: flying\n"
    expected = [(DAY, f"Found:\n{pasted.rstrip()}"), ("2024-03-06", "Dream: flying")]
    assert days_and_words(read("journal.txt", journal)) == expected


def test_a_jrnl_month_in_any_language_starts_an_entry():
    months = ("März", "févr.", "січня", "maggio", "Dez")
    found = read("journal.txt", "\n".join(f"[05 {month} 2024 21:00] a\n" for month in months))
    assert [each if each == "no_date" else each[0][5:7] for each in days_and_words(found)] == [
        *("03", "02", "01", "no_date", "12")
    ]


def test_daylio_split_into_cells_by_a_spreadsheet_is_put_together_again():
    table = f'full_date,mood,note;\n"{DAY},good,""soup";" then bed"\n"at ten""";\n2024-03-04,meh,tea;\n'
    assert days_and_words(read("a.csv", table)) == [(DAY, "soup; then bed\nat ten"), ("2024-03-04", "tea")]


@pytest.mark.parametrize(
    ("embed", "held", "expected"),
    [
        ("![[cat/a.png]]", ["cat/a.png", "dog/a.png", "Days/cat/a.png"], "cat/a.png"),
        ("![](cat/a.png)", ["cat/a.png", "Days/cat/a.png"], "Days/cat/a.png"),
        ("![[a.png]]", ["pics/a.png", "Days/pics/a.png"], "Days/pics/a.png"),
        ("![[A.png]]", ["a.png", "A.png"], "A.png"),
        ("![](/home/me/V/cat/a.png)", ["cat/a.png", "dog/a.png"], "cat/a.png"),
        ("![[cat/a.png]]", ["dog/a.png"], "file_missing"),
        ("![[a.png]]", ["cat/a.png", "dog/a.png"], "file_unclear"),
    ],
)
def test_pictures_of_one_name_are_told_apart(embed, held, expected):
    [entry] = read("v.zip", zipped({f"V/Days/{DAY}.md": f"a {embed}"} | {f"V/{path}": "1" for path in held}))
    assert [*(file.path[2:] for _, file in entry.files), *(part.reason for part in entry.parts_left_out)] == [
        expected
    ]


def test_a_rich_message_keeps_its_words_formatting_and_pictures():
    def plain(words):
        return {"type": "plain", "text": words}

    link = {"type": "text_link", "href": "https://a.example/?a=1&b", "text": plain("flat")}
    blocks = [
        {"type": "heading", "text": plain("Keys <3")},
        {"type": "paragraph", "text": {"type": "concat", "text": [plain("The "), link]}},
        {"type": "list", "kind": "bullet", "items": [{"task_state": "checked", "text": plain("sign")}]},
        {
            "type": "photo",
            "photo": "photos/1.jpg",
            "caption": {"text": plain("Door"), "credit": {"type": "empty"}},
        },
        {"type": "map"},
    ]
    export = json.dumps(saved_messages({"rich_message": {"blocks": blocks}}))
    [entry] = read("a.zip", zipped({"result.json": export, "photos/1.jpg": "1"}))
    assert entry.text.text == "Keys <3\n\nThe flat\n\n☑ sign\n\nDoor"
    assert [(span.kind, span.details.get("url")) for span in entry.text.spans] == [
        ("bold", None),
        ("text_link", link["href"]),
    ]
    assert [file.path for _, file in entry.files] == ["photos/1.jpg"]
    assert [part.reason for part in entry.parts_left_out] == [Omission.UNSUPPORTED]


TILES = (
    '<div class="assetGrid"><div class="gridItem assetType_multiPinMap"><div>Pier &amp; Co</div></div>'
    '<div class="gridItem assetType_thirdPartyMedia"><div>A song</div></div>'
    '<div class="gridItem assetType_motionActivity"><div>Walking</div><div>2 km</div></div></div>'
)
PLACE = {"placeName": "Pier", "localityName": "Porto", "administrativeArea": "Porto"}


@pytest.mark.parametrize(
    ("name", "data", "details"),
    [
        (
            "a.json",
            day_one({"text": "a", "location": PLACE, "tags": ["x y"]}),
            EntryDetails("Pier, Porto", ("x y",)),
        ),
        (
            "a.html",
            apple_page("<p>a</p>", before=TILES),
            EntryDetails("Pier & Co", activities=("Walking, 2 km",)),
        ),
        (
            "a.csv",
            f"full_date,mood,activities,note\n{DAY},rad,x | y,a",
            EntryDetails("", (), "rad", ("x", "y")),
        ),
        (f"{DAY}.md", "---\ntags: #x #y\nmood: no\n---\na", EntryDetails(tags=("x", "y"), mood="no")),
    ],
    ids=["Day One", "Apple Journal", "Daylio", "notes"],
)
def test_details_are_kept_beside_the_words(name, data, details):
    [entry], _ = account(name, data)
    assert (entry.text.text, entry.details) == ("a", details)


@pytest.mark.parametrize(
    ("name", "data", "stored"),
    [("a.json", day_one({"text": "a", "tags": ["x y"]}), "a\n\n#x_y"), ("2021-06-01 Pier.md", "a", "a")],
    ids=["tags in the words", "no title"],
)
def test_what_an_earlier_release_imported_is_not_doubled(name, data, stored):
    known = KnownEntries([Entry("1-1", date(2021, 6, 1), RichText(stored))])
    [tally] = dry_run(opened(name, data), Import("1"), known)
    assert tally.omitted_for(Omission.ALREADY_THERE).count == 1
