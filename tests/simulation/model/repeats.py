"""Letters that come again. Each sending is a capsule of its own, with the words of the first."""

from dataclasses import replace


def begin(ledger, previous, due, *, yearly=None):
    words = {name: getattr(previous, name) for name in ("passages", "written_on", "signed")}
    owner = ledger.writers[previous.owner]
    previous.next = ledger.begin(owner, repeats=previous, due=due, yearly=yearly, **words)
    return previous.next


def after_arrival(ledger, capsule):
    """A yearly letter to someone else waits with its writer again, and any other with its reader."""
    if not capsule.yearly:
        return
    keeper = ledger.writers[capsule.writer if capsule.to else capsule.owner]
    first, last = capsule.yearly.day, max(keeper.rules.day(ledger.now()), keeper.rules.due_day(capsule.due))
    day = next(day for year in (last.year, last.year + 1) if (day := first.replace(year=year)) > last)
    repeat = begin(ledger, capsule, replace(capsule.yearly, day=day), yearly=capsule.yearly)
    if capsule.to:
        repeat.writer = repeat.owner = keeper.id
        repeat.to, repeat.name, repeat.passages = capsule.to, capsule.name, list(capsule.passages)
    repeat.sealed_at = ledger.now()
    keeper.waiting.append(repeat)


def with_writer(capsule):
    """What a change by its writer applies to, if a yearly letter has reached someone else meanwhile."""
    return capsule.next if capsule.arrived and capsule.next and capsule.next.to else capsule


def has_new_words(capsule):
    """Whether its next sending has a postscript that this one lacked."""
    return capsule.next.passages != capsule.passages


def end(ledger, capsule):
    """Calls off the sending after this one."""
    if capsule.next:
        capsule.next.deleted = True
        ledger.writers[capsule.next.owner].stop_waiting_for(capsule.next)


def under_way(capsule, views, *, is_heading):
    """Which sending of a letter a message belongs to."""
    while (later := capsule.next) and (later.has_begun or (is_heading and _has_come(later, views))):
        capsule = later
    return capsule


def _has_come(repeat, views):
    return repeat.knock or any(rules.has_come(repeat.due, at) for rules, at in views)
