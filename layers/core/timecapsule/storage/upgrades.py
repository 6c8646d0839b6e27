"""How a record of an earlier version is brought up to date. `kinds` lists each kind's upgrades in order.

Each must leave alone data that is already in the new form.
"""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
Upgrade = Callable[[Data], Data]


def unchanged(data: Data) -> Data:
    return data


def draft_to_drafts(data: Data) -> Data:
    if draft := data.pop("draft", None):
        data["drafts"] = [draft]
    return data


def position_to_sent_up_to(data: Data) -> Data:
    counted = data.pop("position", 0)
    if counted and data.get("status") != "DELIVERED":
        data["sent_up_to"] = {"counted": counted}
    return data
