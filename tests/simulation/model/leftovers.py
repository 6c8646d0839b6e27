"""Judges all that the table and the bucket hold, read as docs/formats.md describes it."""

from collections import Counter
from dataclasses import dataclass

from tests.simulation.model import traces
from tests.simulation.model.calendars import TITLE
from tests.simulation.model.capsules import MARK
from tests.simulation.model.ledger import Broken

REFUSED_FILE = "00000000001-0000000001-1.age"


@dataclass(frozen=True)
class Contents:
    items: list[dict]
    objects: list[str]
    versions: list[str]  # The name of every version of every object.
    readable: str  # What anyone could read in the table.
    words: dict[str, str]  # By partition: that, and what the seal key reveals.
    pieces: dict[str, list[str]]  # By partition: the words of each sealed piece.


def readable(ledger, contents):
    traces.readable(ledger, contents.readable)


def of_a_stopped_stack(ledger, contents):
    """No backup carries the first release's refused files, so this is the last chance to find one."""
    indexing = {item["pk"] for item in contents.items if item.get("job") == "index"}
    indexed = (item for item in contents.items if item.get("indexed") and item["pk"] not in indexing)
    for name in (f"media/{person['id']}/{person['life']}/{REFUSED_FILE}" for person in indexed):
        if name in contents.objects:
            ledger.breach(Broken.LEFT_OVER, name, "is stored, and no capsule lists it")


def close(ledger, contents):
    """The bot has had weeks without a fault in which to tidy up."""
    _nothing_unwanted(ledger, contents)
    _nothing_twice(ledger, contents)
    _letters_to_others_are_whole(ledger, contents)
    _nothing_unlisted(ledger, contents)
    _no_stray_pointers(ledger, contents)
    _nothing_of_version_1(ledger, contents)


def _nothing_unwanted(ledger, contents):
    for partition, words in contents.words.items():
        if TITLE.search(words):
            ledger.breach(Broken.LEFT_OVER, partition, "still has the events of a disconnected calendar")
        for mark in MARK.finditer(words):
            capsule = ledger.capsules[int(mark[1])]
            kept = (each for each in capsule.with_its_words() if not each.erased and not each.deleted)
            is_kept_here = any(partition == f"PERSON#{each.owner}" for each in kept)
            if capsule.erased and not is_kept_here:
                ledger.breach(Broken.REMEMBERED, capsule, "is still stored")
            elif mark[0] in capsule.edited_out or not is_kept_here:
                ledger.breach(Broken.LEFT_OVER, capsule, f"still has {mark[0]} stored under {partition}")


def _nothing_twice(ledger, contents):
    """Neither a restore nor another year's sending may add a copy. A letter for two has two."""
    for partition, pieces in contents.pieces.items():
        marks = Counter(mark for piece in pieces for mark in {(m[0], m[1]) for m in MARK.finditer(piece)})
        for (mark, number), count in sorted(marks.items()):
            capsule = ledger.capsules[int(number)]
            kept = (each for each in (capsule, capsule.twin) if each and not (each.deleted or each.erased))
            if count > max(1, sum(partition == f"PERSON#{each.owner}" for each in kept)):
                ledger.breach(Broken.LEFT_OVER, capsule, f"has {mark} twice in {partition}")


def _letters_to_others_are_whole(ledger, contents):
    """With its writer for as long as nobody joins, and afterwards with its reader."""
    for letter in ledger.capsules.values():
        if letter.to and not letter.erased and not letter.deleted:
            kept = {mark[0] for mark in MARK.finditer(contents.words.get(f"PERSON#{letter.owner}", ""))}
            if any(mark[0] not in kept for _, each in letter.passages for mark in MARK.finditer(each.text)):
                ledger.breach(Broken.LOST, letter, f"is not stored whole under {letter.owner}")


def _nothing_unlisted(ledger, contents):
    pieces, files = set(), set()
    for item in contents.items:
        if item["sk"].startswith(("HEAD#CAPSULE#", "RETURNED#")):
            folder = f"media/{item['pk'].removeprefix('PERSON#')}/{item['life']}"
            listed = item.get("pieces", ())
            pieces |= {(item["pk"], f"PIECE#{piece['id']}") for piece in listed}
            files |= {f"{folder}/{piece['id']}.age" for piece in listed if piece.get("has_file")}
    stored = {(item["pk"], item["sk"]) for item in contents.items if item["sk"].startswith("PIECE#")}
    for name in (*sorted(set(contents.objects) - files), *map("/".join, sorted(stored - pieces))):
        ledger.breach(Broken.LEFT_OVER, name, "is stored, and no capsule lists it")
    for name in sorted(files - set(contents.objects)):
        ledger.breach(Broken.LOST, name, "is listed, and is not in the bucket")


def _no_stray_pointers(ledger, contents):
    """Every draft has ended by now, so no list of its pieces is needed either."""
    held = {(item["pk"], item["id"]) for item in contents.items if "kind" in item}
    for item in contents.items:
        key = item["sk"]
        is_stray = key.startswith("POINTER#") and (item["pk"], key.rpartition("#")[2]) not in held
        if is_stray or key.startswith("LIST#"):
            ledger.breach(Broken.LEFT_OVER, f"{item['pk']}/{key}", "belongs to no capsule")


def _nothing_of_version_1(ledger, contents):
    pointed_at = {(item["pk"], item["message"]) for item in contents.items if "ENTRY-ID#" in item["sk"]}
    for item in contents.items:
        key = item["sk"]
        if (
            (key == "HEAD" and not (item.get("indexed") and item.get("reviewed_at")))
            or (key.startswith("HEAD#CAPSULE#") and item["status"] == "DELIVERED")
            or (key.startswith("ENTRY#") and (item["pk"], item["message"]) not in pointed_at)
        ):
            ledger.breach(Broken.LEFT_OVER, f"{item['pk']}/{key}", "is still as version 1 stored it")
