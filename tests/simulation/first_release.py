"""Rewrites the table and the bucket as the first release would have left them, so that they get upgraded."""

from itertools import groupby

from tests.simulation.model.leftovers import REFUSED_FILE

_NOT_IN_VERSION_1 = {
    "HEAD": ("stored_bytes", "indexed", "unheld_at", "reviewed_at", "opened", "sealed_interviews"),
    "HEAD#CAPSULE": ("not_before", "unanswered"),
    "ENTRY": ("id",),
    "piece": ("size", "blank"),
}


def rewrite(stack, weather):
    for _, group in groupby(stack.items(), key=lambda item: item["pk"]):
        items = list(group)
        person = next((item for item in items if item["sk"] == "HEAD"), None)
        if person is None or person.get("forgotten") or any(map(_has_no_version_1, items)):
            continue
        weather.injected["person stored as version 1"] += 1
        for item in items:
            stack.delete_item(item["pk"], item["sk"])
            if not item["sk"].startswith(("ENTRY-ID#", "ENTRY-DAY#", "POINTER#", "DELETED#")):
                stack.put_item(_as_version_1(item))
        # That release kept the copy of a file that it went on to refuse.
        stack.put_object(f"media/{person['id']}/{person['life']}/{REFUSED_FILE}", b"refused")


def _has_no_version_1(item):
    """Version 1 counted a position in its own wording, never knocked, and kept a draft in one item."""
    return item.get("sent_up_to") or item.get("knock") or item["sk"].startswith("LIST#")


def _as_version_1(item):
    item["format"] = 1
    item["sk"] = item["sk"].replace("RETURNED#", "HEAD#CAPSULE#")
    item = _without(item, item["sk"].rpartition("#")[0] or item["sk"])
    if "pieces" in item:
        item["pieces"] = [_without(piece, "piece") for piece in item["pieces"]]
    if drafts := item.pop("drafts", None):
        item["draft"] = drafts[0]
    return item


def _without(record, kind):
    return {name: value for name, value in record.items() if name not in _NOT_IN_VERSION_1.get(kind, ())}
