"""Judges knocks, which say of each capsule only when it was written, and by whom."""

import re
from collections import Counter
from datetime import timedelta

from tests.simulation.model import calendars, timing
from tests.simulation.model.capsules import Knock, marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import Due, day_text, months_after

_LINE = re.compile(r" · written (\d+ [A-Z][a-z]+ \d{4})(?: · from (\w+))?")
_WEEK = timedelta(weeks=1)


def judge(ledger, sent):
    writer, batch = ledger.writers[sent.chat], sent.message.buttons.get("Open")
    if not batch or sent.run_began is None or marks_in(passage_of(sent.message)):
        return False
    knock = writer.knocks.setdefault(batch, Knock("While you were away" in sent.message.text))
    if sent.run_began <= max(knock.answered_at, writer.forgotten_at):  # It crossed with their answer.
        return True
    views = writer.views(sent)
    announced = _announced(ledger, writer, knock, sent, views)
    # A capsule that storage put off for a minute follows the rest of its batch, in a knock of its own.
    if _shares_a_line(knock.last_sent, sent) and all(capsule.knock is knock for capsule in announced):
        _check_repeat(ledger, writer, knock, views)
    for capsule in announced:
        capsule.knock = knock
    dues = [*map(timing.earliest, announced), *filter(None, [knock.not_before, knock.again])]
    if knock.last_sent and knock.last_sent.outcome_unknown:  # It may be the last knock, sent again.
        dues += knock.last_dues
    times = [(rules, due, at) for rules, at in views for due in dues]
    if times and not any(rules.may_start(due, at) or not rules.is_quiet(at) for rules, due, at in times):
        ledger.breach(Broken.UNTIMELY, f"chat {writer.id}", "got a knock in quiet hours")
    elif times and calendars.is_held(ledger, writer, sent, times):
        ledger.breach(Broken.UNTIMELY, f"chat {writer.id}", "got a knock in a meeting or in the air")
    days = [rules.day(at) for rules, at in views]
    knock.not_before = Due(min(days) + _WEEK)
    knock.again = Due(months_after(max(days), 1) if knock.last_sent else max(days) + _WEEK)
    knock.last_sent, knock.last_dues, knock.is_put_off = sent, dues, False
    writer.news.append(knock)
    ledger.played["knocks after an absence" if knock.after_absence else "knocks"] += 1
    return True


def _announced(ledger, writer, knock, sent, views):
    """The capsules that it may mean. Each line must have one that is due."""
    due, just_changed = [], []
    for capsule in ledger.capsules.values():
        if _has_just_changed(capsule, writer, sent.run_began):
            just_changed.append(capsule)
        if capsule.reader == writer.id and _may_be_announced(capsule, knock, views):
            due.append(capsule)
    announced = []
    for line, count in Counter(_LINE.findall(sent.message.text)).items():
        fitting, excused = ([c for c in each if _line(c) == line] for each in (due, just_changed))
        if len({*fitting, *excused}) < count:
            ledger.breach(Broken.EARLY, f"chat {writer.id}", f"got a knock for {line}, which is not due")
        for capsule in fitting:
            capsule.is_knock_unsure |= len({*fitting, *excused}) > count
        announced += fitting
    return announced


def _shares_a_line(earlier, sent):
    return earlier and not set(_LINE.findall(earlier.message.text)).isdisjoint(
        _LINE.findall(sent.message.text)
    )


def _line(capsule):
    return day_text(capsule.written_on), capsule.signed or ""


def _has_just_changed(capsule, reader, since):
    """Postponed, deleted or taken from this reader while the run was under way."""
    ended = capsule.to.ended.get(reader.id, 0) if capsule.to else 0
    return ended >= since or (capsule.reader == reader.id and capsule.held_until >= since)


def _may_be_announced(capsule, knock, views):
    if not capsule.due or capsule.has_begun or capsule.deleted or capsule.erased:
        return False
    if capsule.knock:
        return capsule.knock is knock or capsule.is_knock_unsure
    return any(rules.has_come(timing.earliest(capsule), at) for rules, at in views)


def _check_repeat(ledger, writer, knock, views):
    if any(rules.has_come(knock.not_before, at) for rules, at in views):
        return
    if knock.last_sent.outcome_unknown and not knock.is_put_off:
        ledger.explained_repeats += 1
    else:
        ledger.breach(Broken.REPEATED, f"chat {writer.id}", f"got a knock again before {knock.not_before}")
