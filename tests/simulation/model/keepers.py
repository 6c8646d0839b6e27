"""Judges a keeper's chat, and what a stack holds once it has been restored from there."""

from tests.simulation.model.capsules import MARK, marks_in, passage_of
from tests.simulation.model.ledger import Broken


def judge(ledger, sent):
    """A keeper writes nothing here, so all that they get is about the copy."""
    if sent.chat not in ledger.keepers:
        return False
    edited(ledger, sent.chat, sent.message)
    return True


def edited(ledger, chat, message):
    """Notes each state that the chat passes through, since the stack may be lost in any of them."""
    if chat not in ledger.keepers:
        return
    for mark in marks_in(passage_of(message)):
        ledger.breach(Broken.EARLY, ledger.capsules[int(mark[1])], "can be read by a keeper")
    states = ledger.keepers[chat]
    last = states[-1] if states else {}
    if message.file and last.get(message.id) != message.file.data:
        states.append(last | {message.id: message.file.data})


def check_restored(ledger, began_at, words, files):
    """`began_at` is when the copy was begun. `words` and `files` are all that the new stack's key reveals."""
    words, files = ({mark[0] for mark in MARK.finditer(text)} for text in (words, files))
    found = {int(MARK.match(mark)[1]) for mark in words | files}
    for capsule in ledger.capsules.values():
        if capsule.repeats:
            continue
        if capsule.number in found and all(_was_gone(each, began_at) for each in capsule.with_its_words()):
            broken = Broken.REMEMBERED if capsule.erased else Broken.LEFT_OVER
            ledger.breach(broken, capsule, "had been erased, and came back from the keeper's copy")
        if _must_be_held(ledger, capsule, began_at):
            ledger.played["capsules found in a keeper's copy"] += 1
            if missing := _missing(capsule, words, files):
                ledger.breach(Broken.LOST, capsule, f"came back from the keeper's copy without {missing[0]}")


def _was_gone(capsule, at):
    return capsule.erased_at < at if capsule.erased else capsule.deleted and 0 < capsule.held_until < at


def _must_be_held(ledger, capsule, at):
    """What has changed hands, or may have been erased, since the copy was begun can be in it or not."""
    kept_at, owner = capsule.saved_at or capsule.sealed_at, ledger.writers[capsule.owner]
    is_going = capsule.erased or capsule.deleted or owner.is_leaving or capsule.held_until > ledger.now()
    return kept_at and kept_at < at and not is_going and owner.moved_at < at


def _missing(capsule, words, files):
    """The copy has no files of diary entries or delivered capsules, and a postscript may be later than it."""
    passages = [passage for _, passage in capsule.passages if not passage.postscript_on]
    has_files = not capsule.is_entry and not capsule.was_shown
    in_words = (mark[0] for each in passages for mark in MARK.finditer(each.text))
    in_files = (mark[0] for each in passages for mark in MARK.finditer(each.data.decode("latin-1")))
    return sorted((set(in_words) - words) | (set(in_files) - files if has_files else set()))
