"""A name for a waiting capsule. It is not sealed."""

from dataclasses import replace

from timecapsule.chat.managing import listing
from timecapsule.chat.turn import Turn
from timecapsule.domain.limits import LABEL_CHARACTERS
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, on_one_line
from timecapsule.messages import managing as says
from timecapsule.render.replies import button, rows


def press_name(turn: Turn, capsule_id: str) -> None:
    capsule = listing.waiting(turn, capsule_id)
    turn.expect(Awaited.LABEL, capsule.id)
    remove = rows(button(says.REMOVE_LABEL, Tap.UNLABEL, capsule.id)) if capsule.label else ()
    turn.say(says.WHAT_NAME(limit=LABEL_CHARACTERS), remove)


def take_label(turn: Turn, capsule_id: str, typed: str) -> None:
    capsule, label = listing.waiting(turn, capsule_id), on_one_line(typed)
    if len(label) > LABEL_CHARACTERS:
        turn.expect(Awaited.LABEL, capsule.id)
        turn.say(says.LABEL_TOO_LONG(length=len(label), limit=LABEL_CHARACTERS))
    elif RichText(label).is_blank:
        turn.expect(Awaited.LABEL, capsule.id)
        turn.say(says.LABEL_BLANK)
    else:
        turn.save(replace(capsule, label=label))
        turn.say(says.LABELLED(label=label))


def press_remove(turn: Turn, capsule_id: str) -> None:
    turn.save(replace(listing.waiting(turn, capsule_id), label=""))
    turn.say(says.UNLABELLED)
