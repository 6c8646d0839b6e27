"""Follows the changes in who gets a writer's letters. `items` are the table's, just after the change."""

from tests.simulation.model import repeats
from tests.simulation.model.recipients import Recipient
from tests.simulation.model.rules import DAY


def add(ledger, writer, name, **fields):
    ledger.recipients.append(Recipient(writer.id, name, **fields))
    writer.recipients[name] = ledger.recipients[-1]
    return ledger.recipients[-1]


def opened_by(ledger, code):
    return next((each for each in ledger.recipients if code in each.codes), None)


def followers(ledger, card):
    return [each for each in ledger.recipients if each.follows is card]


def letters_to(ledger, recipient):
    return [capsule for capsule in ledger.capsules.values() if capsule.to is recipient]


def would_get_both(ledger, account, recipient):
    """Of a letter for two. The model could not tell the copies apart in one chat."""
    twins = (letter.twin for letter in letters_to(ledger, recipient) if letter.twin)
    return any(account in (twin.reader, *twin.to.ended) for twin in twins)


def end(ledger, card, items):
    """Whoever had opened this link gets nothing more by it, from any writer."""
    for recipient in (card, *followers(ledger, card)):
        take_back(ledger, recipient, items)
    card.joined = None


def set_free(ledger, recipient, items):
    """These letters now wait under their writer's own link."""
    take_back(ledger, recipient, items)
    recipient.follows, recipient.is_owed_reminders = None, False


def merge(ledger, gone, kept):
    for letter in letters_to(ledger, gone):
        letter.to = kept
    kept.codes |= gone.codes
    kept.turned_away |= gone.turned_away
    kept.ended = gone.ended | kept.ended
    kept.is_owed_reminders, kept.reminder = False, None
    ledger.recipients.remove(gone)
    names = ledger.writers[kept.writer].recipients
    names |= {name: kept for name, each in names.items() if each is gone}


def forget(ledger, person, items):
    for recipient in ledger.recipients:
        writers = followers(ledger, recipient)
        if recipient.joined and recipient.joined.account == person.id:
            ledger.played[f"/forgetme by a reader with a {'shared card' if writers else 'tie'}"] += 1
            end(ledger, recipient, items)
            recipient.codes.clear()
            for each in writers if recipient.is_erased else ():
                set_free(ledger, each, items)
        elif recipient.writer == person.id and not recipient.is_erased:
            role = "an inviter" if writers else "an invited writer" if recipient.follows else "a writer"
            ledger.played[f"/forgetme by {role} with{'' if recipient.tie else 'out'} a tie"] += 1
            set_free(ledger, recipient, items)
            recipient.is_erased = True


def take_back(ledger, recipient, items):
    """What the bot has not yet recorded as the reader's goes back to waiting, even if all of it was sent."""
    if recipient.tie is None:
        return
    account, writer = recipient.tie.account, ledger.writers[recipient.writer]
    recipient.reminder, recipient.ended[account] = None, ledger.now()
    stored = {
        item["sk"]: item for item in items if item["pk"] in (f"PERSON#{account}", f"PERSON#{writer.id}")
    }
    for letter in letters_to(ledger, recipient):
        if letter.owner == account and not letter.erased and not _is_recorded(letter, stored):
            repeats.end(ledger, letter)
            writer.waiting.append(letter)
            letter.start_again()
        elif not letter.arrived:
            letter.start_again()


def _is_recorded(letter, stored):
    if letter.yearly and (waiting := stored.get(f"HEAD#CAPSULE#{letter.name}")):
        return (waiting.get("arrived_at") or 0) > letter.last_sent.at - DAY
    return f"RETURNED#{letter.name}" in stored
