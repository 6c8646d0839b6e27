"""A file that is damaged, unknown or past a limit is refused, with its cause."""

import json
import random
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from tests.importing.exports import day_one, daylio, days_and_words, read, zipped
from tests.importing.test_readers import EXPORTS
from timecapsule.domain.imports import ImportProblem, Unimportable
from timecapsule.importing.limits import IN_CHAT

SMALL = replace(IN_CHAT, unpacked_bytes=4_000_000, entries=3, files=5, records=100)
JOURNAL = zipped({"J.json": day_one("quince")}, ZIP_STORED)
_FLAGS = JOURNAL.index(b"PK\x01\x02") + 8

REFUSED = [
    (ImportProblem.UNKNOWN, "a.pdf", b"%PDF-1.7\n\xe2\xe3"),
    (ImportProblem.UNKNOWN, "a.json", '{"entries": [{"amount": 3}]}'),
    (ImportProblem.UNKNOWN, "a.zip", zipped({"Recipes.md": "Soup, 2024-05-03"})),
    (ImportProblem.EMPTY, "a.csv", b""),
    (ImportProblem.DAMAGED_ZIP, "a.zip", JOURNAL[:-30]),
    (ImportProblem.DAMAGED_ZIP, "a.zip", JOURNAL.replace(b"quince", b"quinze")),
    (ImportProblem.DAMAGED_FILE, "a.json", day_one("a", "b")[:-20]),
    (ImportProblem.DAMAGED_FILE, "a.csv", daylio(("2024-05-03", "a"))[:-1] + "\n2024-05-04,,,,,,,b"),
    (ImportProblem.PASSWORD, "a.zip", JOURNAL[:_FLAGS] + b"\1" + JOURNAL[_FLAGS + 1 :]),
    (ImportProblem.COMPRESSION, "a.zip", zipped({"J.json": day_one("a")}, ZIP_BZIP2)),
    (ImportProblem.NOT_UTF8, "a.csv", daylio(("2024-05-03", "café")).encode("cp1252")),
    (ImportProblem.NOT_UTF8, "a.csv", daylio(("2024-05-03", "café")).encode("utf-16")),
    (
        ImportProblem.NAMES_NOT_UTF8,
        "a.zip",
        zipped({"2024-05-03 XX.md": "a"}).replace(b"XX", "Да".encode("cp866")),
    ),
    (ImportProblem.CHAT_LOG, "a.zip", zipped({"_chat.txt": "\u200e[15/03/2024, 08:01:02] Mira: hi"})),
    (ImportProblem.CHAT_LOG, "a.txt", "[3/15/24, 8:01:02 AM] Mira: hi\n[3/15/24, 8:02:00 AM] Sam: hi\n"),
    (ImportProblem.CHAT_LOG, "a.txt", "15/03/2024 08:01 - Encrypted.\n15/03/2024 08:02 - +55 11 5555: oi\n"),
    (ImportProblem.INNER_ZIP, "a.zip", zipped({"inner.zip": JOURNAL})),
    (ImportProblem.TOO_BIG_UNPACKED, "a.zip", zipped({"J.json": " " * 4_000_001})),
    (ImportProblem.TOO_MANY_ENTRIES, "a.json", day_one(*"abcd")),
    (ImportProblem.TOO_MANY_FILES, "a.zip", zipped(dict.fromkeys("abcdef", ""))),
    (ImportProblem.TOO_MANY_RECORDS, "a.csv", daylio() + "\n" * 200),
    (ImportProblem.RECORD_TOO_LONG, "a.json", day_one("a" * 2_200_000)),
    (ImportProblem.RECORD_TOO_LONG, "a.csv", daylio() + "\n" + "," * 1_100_000),
    (ImportProblem.TOO_DEEP, "a.json", '{"entries": ' + "[" * 100_000),
    (ImportProblem.NEWER_EXPORT, "a.json", '{"format": "timecapsule-export", "version": 2, "entries": []}'),
    (
        ImportProblem.NO_SAVED_MESSAGES,
        "result.json",
        json.dumps({"type": "personal_chat", "messages": [{"id": 1}]}),
    ),
    (ImportProblem.TELEGRAM_HTML, "messages.html", "<html></html>"),
    (ImportProblem.DAYLIO_BACKUP, "a.daylio", zipped({"backup.daylio": "e30="})),
    (ImportProblem.DAYLIO_COLUMNS, "a.csv", "full_date,mood\n2024-05-03,good"),
]


@pytest.mark.parametrize(("problem", "name", "data"), REFUSED, ids=[problem for problem, *_ in REFUSED])
def test_a_refusal_names_its_cause(problem, name, data):
    with pytest.raises(Unimportable) as refusal:
        read(name, data, limits=SMALL)
    assert refusal.value.problem is problem


def test_one_entry_that_cannot_be_stored_leaves_the_others():
    found = read("a.json", day_one("é" * 200_000, "half \ud83d", "*a* " * 8000))
    assert days_and_words(found)[:2] == ["too_long", ("2021-06-01", "half \ufffd")]
    assert found[2].text.text == " ".join("a" * 8000)


@pytest.mark.parametrize("name", EXPORTS)
def test_damage_anywhere_is_read_or_refused_and_never_a_crash(name):
    draw, text, outcomes = random.Random(name), EXPORTS[name][0], set()
    for whole in (text.encode(), zipped({name: text})):
        for _ in range(60):
            data = bytearray(whole)
            data[draw.randrange(len(data))] = draw.choice(b'\0\xff"<[{9,\n')
            try:
                outcomes.add(bool(read(name, bytes(data))))
            except Unimportable:
                outcomes.add(False)
    assert outcomes == {True, False}
