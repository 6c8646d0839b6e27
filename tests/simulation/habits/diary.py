"""Diary entries, which stay readable, and letters that come right beside them."""

from tests.simulation.writing import DIARY, PREFIX, SEALED, Pen


def keep_diary(phone):
    entry = phone.ledger.begin(phone.writer, is_entry=True)
    pen = Pen(phone.chance, entry)
    yield from _post_entry(phone, entry, phone.compose(entry, pen.words(80), prefix=DIARY))
    return entry, pen


def come_back_online(phone):
    """Two long messages in one second look like a paste, but each has its own prefix."""
    entry, capsule = phone.ledger.begin(phone.writer, is_entry=True), phone.begin()
    kinds = {entry: {"prefix": DIARY}, capsule: {"prefix": PREFIX, "suffix": phone.clause(capsule)}}
    order = phone.chance.sample(list(kinds), 2)
    updates = [phone.compose(each, Pen(phone.chance, each).words(3000), **kinds[each]) for each in order]
    for each, update in zip(order, updates, strict=True):
        if each is entry:
            yield from _post_entry(phone, entry, update)
        else:
            phone.sealed(capsule, (yield from phone.post([update], SEALED)))


def _post_entry(phone, entry, update):
    yield from phone.post([update], "Saved")
    entry.saved_at = phone.now()


HABITS = {keep_diary: 2, come_back_online: 2}
