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


def name_what_a_prompt_concerns(data: Data) -> Data:
    """Version 2 kept an entry's key, a recipient's id and an event's id under `capsule` too."""
    if "command" in data.get("prompt", ()):
        prompt = data["prompt"] = dict(data["prompt"])
        prompt["awaits"] = prompt.pop("command")
        name = {"day": "entry", "sign": "recipient", "trip": "event"}.get(prompt["awaits"])
        if name and "capsule" in prompt:
            prompt[name] = prompt.pop("capsule")
    return data
