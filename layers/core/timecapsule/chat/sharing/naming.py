"""From the name on a letter to its recipients, asking wherever that would be a guess."""

from dataclasses import replace

from timecapsule.chat.known import Match
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import links
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import CHANGE_OF_MIND, Capsule
from timecapsule.domain.chore import copying
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import Recipient, names_on
from timecapsule.domain.reply import BUTTON_BYTES, Tap
from timecapsule.domain.schedule import capsule_timing
from timecapsule.messages import family as says
from timecapsule.messages.general import STORAGE_FULL
from timecapsule.messages.others import DRAFT_IS_FOR
from timecapsule.messages.wording import Text
from timecapsule.render.replies import button, rows


def matches(turn: Turn, letter: Capsule) -> list[Match]:
    return turn.known.matches(letter.to_name, letter.meant) if letter.to_name else []


def unclear(turn: Turn, letter: Capsule) -> Match | None:
    return next((match for match in matches(turn, letter) if match.is_unclear), None)


def ask_who(turn: Turn, letter: Capsule, match: Match) -> None:
    choices = [
        button(links.label(turn, each), Tap.FOR_RECIPIENT, letter.id, each.id) for each in match.candidates
    ]
    name = match.called.name
    new = button(says.SOMEONE_NEW(name=name), Tap.SOMEONE_NEW, letter.id, name)
    choices += [new] if name and len(new.data.encode()) <= BUTTON_BYTES else []
    turn.expect(Awaited.RECIPIENT, letter.id)
    turn.say(says.WHICH_ONE(name=name) if name else says.WHAT_NAME, rows(*choices, width=2))


def with_answer(turn: Turn, letter: Capsule, name: str) -> str:
    """The name takes the place of the one that was asked about, or else of them all."""
    asked = unclear(turn, letter) if letter.is_draft and name else None
    return (
        " & ".join(name if each == asked else each.typed for each in matches(turn, letter)) if asked else name
    )


def whose(turn: Turn, draft: Capsule) -> Text:
    if unclear(turn, draft):
        return says.WILL_ASK_WHO
    return DRAFT_IS_FOR(name=listed([match.name for match in matches(turn, draft) if not match.is_writer]))


def listed(names: list[str]) -> Text | str:
    return says.AND(names=", ".join(names[:-1]), last=names[-1]) if names[1:] else "".join(names)


def with_recipients(turn: Turn, letter: Capsule) -> Capsule:
    """For a sealed letter, none of whose names is unclear. The caller saves it."""
    # Each is matched afresh, since the one before it may just have been added.
    found = (turn.known.match(each.typed, letter.meant) for each in matches(turn, letter))
    ids = ["" if match.is_writer else links.recipient_for(turn, match).id for match in found]
    first, *others = sorted(dict.fromkeys(ids), key=lambda name: not name) or [""]
    stored = turn.records.recipient(letter.to)
    if not (stored and stored.id == first):
        letter = replace(letter, to=first or None, knock=None, arrived_at=None, begun_by="")
    letter = replace(letter, also_to=tuple(others), meant=())
    if others:
        _plan_copies(turn, letter)
    return replace(letter, to_name=names_on(letter, turn.records.all(Recipient)) if first else "")


def _plan_copies(turn: Turn, letter: Capsule) -> None:
    """It stays one letter for as long as its writer may have second thoughts."""
    megabytes = turn.services.storage_megabytes
    if turn.person.stored_bytes + letter.size * len(letter.also_to) > megabytes * 2**20:
        raise Refusal(STORAGE_FULL(megabytes=megabytes))
    at = min(turn.now + CHANGE_OF_MIND, capsule_timing(letter, turn.settings).earliest)
    turn.records.save(copying(letter.id, at))
    # Written again at this release's version, so that no earlier one sends the letter before it is copied.
    turn.records.save(links.pressed(turn, letter.to or ""))
