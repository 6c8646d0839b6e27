"""Beginning a letter to someone else, and saying who that is without typing a name."""

from timecapsule.chat.refusal import Stale
from timecapsule.chat.sharing import addressing, links
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts
from timecapsule.language.relations import called
from timecapsule.messages.guide import RELATIVES


def press_write_to_someone(turn: Turn) -> None:
    addressing.press_someone_else(turn, turn.listen_to(drafts.blank_draft(turn)).id)


def press_relative(turn: Turn, capsule_id: str, key: str) -> None:
    """The word is their name until the writer renames them. A second tap makes no second person."""
    if key not in RELATIVES:
        raise Stale
    name = turn.language.plain(RELATIVES[key])
    recipient = next((each for each in links.everyone(turn) if each.name == name), None)
    recipient = recipient or links.add(turn, name, called(name, turn.settings.language).relation)
    addressing.press_recipient(turn, capsule_id, recipient.id)
