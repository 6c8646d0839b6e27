"""Judges capsules as they arrive, and any other message that shows their words."""

import re
from dataclasses import replace

from tests.simulation.model.capsules import Transcript, marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import day_text, months_after

_DATE = r"\d+ [A-Z][a-z]+ \d{4}"
_HEADING = re.compile(
    rf"📬 A letter from your past self\nWritten on (?P<written>{_DATE}), [\w ]+ ago\. "
    rf"(?:You asked me to give you this (?:today|on (?P<asked>{_DATE}))|(?P<idle>You never sealed [^:]+)):"
    rf"|🪞 (?:One year ago today|On (?P<interviewed>{_DATE})), this was you:"
)
_FRAME = re.compile(rf"— You, {_DATE}|Forwarded from |You said:|You skipped|interview me\"\.\Z")
_LINKS_AT_END = re.compile(r"(?:\s*https://\S+)+\Z")


def judge(ledger, sent):
    writer, passage = ledger.writers[sent.chat], passage_of(sent.message)
    named = [ledger.capsules[int(mark[1])] for mark in marks_in(passage)]
    for capsule in named:
        if capsule.writer != writer.id:
            ledger.breach(Broken.EARLY, capsule, f"was shown to {writer.id}")
        elif sent.run_began is None and not capsule.arrived and not capsule.is_entry:
            ledger.breach(Broken.EARLY, capsule, f"shows in a reply: {passage.text[:80]!r}")
    if not named and re.search(r"delete \w+ yourself", passage.text):
        writer.asked_to_delete_at, writer.owed_a_request = sent.at, False
    if sent.run_began is None:
        return
    heading = _HEADING.match(passage.text)
    if heading or named or passage.kind or _FRAME.search(passage.text):
        capsule = named[0] if named else _announced(ledger, writer, heading) if heading else writer.reading
        if capsule is None or capsule.due is None:
            ledger.breach(Broken.EARLY, capsule or f"chat {writer.id}", "got what was never sealed")
        else:
            writer.reading = capsule
            _part(ledger, writer, capsule, sent, passage, heading)
    elif all(r.is_quiet(at) for r in writer.rules_since(sent.run_began) for at in (sent.run_began, sent.at)):
        ledger.breach(Broken.UNTIMELY, f"chat {writer.id}", f"was told in quiet hours: {passage.text[:40]!r}")


def _announced(ledger, writer, heading):
    """A heading on its own precedes a file. Nobody begins two letters with one on the same day."""
    theirs = (c for c in ledger.capsules.values() if c.writer == writer.id and c.starts_with_file)
    return next((c for c in theirs if day_text(c.written_on) == heading["written"]), None)


def _part(ledger, writer, capsule, sent, passage, heading):
    if capsule.deleted:
        ledger.breach(Broken.LOST, capsule, "arrived after its writer had deleted it")
    if heading:
        _check_start(ledger, writer, capsule, sent, heading)
    elif not capsule.has_begun:
        ledger.breach(Broken.LOST, capsule, "began without its heading")
    links = _LINKS_AT_END.search(passage.text)
    if links:
        passage = replace(passage, text=passage.text[: links.start()])
        if not passage.text and not passage.kind:
            capsule.owed_links -= set(links[0].split())
            return
    got, whole = Transcript().add(passage), capsule.transcript()
    body = got.text[heading.end() if heading else 0 :].lstrip()
    skipped, body = len(got.text) - len(body), body.rstrip()
    # Telegram trims each message, so white space is forgiven at a cut and nowhere else.
    expected = len(whole.text) - len(whole.text[capsule.reached :].lstrip())
    goes_on = whole.text.startswith(body, expected) and not (heading and capsule.has_begun)
    start = 0 if heading else expected if goes_on else whole.text.rfind(body)
    if start < 0 or not whole.text.startswith(body, start):
        ledger.breach(Broken.ALTERED, capsule, f"does not hold {body[:80]!r}")
        capsule.last_sent = sent
        return
    if start > expected:
        ledger.breach(Broken.LOST, capsule, f"skipped {whole.text[expected:start][:80]!r}")
    elif not goes_on:
        _check_repeat(ledger, capsule, -1 if heading else start)
    end = start + len(body)
    styled = whole.styled_between(start, end)
    if styled == got.styled_between(skipped, skipped + len(body)):
        capsule.owed_links -= {url for *_, url in styled}
    elif sent.formatting_refused:
        capsule.owed_links |= {url for *_, url in styled if url}
    else:
        ledger.breach(Broken.ALTERED, capsule, f"changed its formatting in {body[:40]!r}")
    capsule.owed_links -= set(links[0].split() if links else ())
    if passage.kind:
        _check_kind(ledger, writer, capsule, passage)
    capsule.reached, capsule.last_start, capsule.last_sent = end, -1 if heading else start, sent
    if end == len(whole.text):
        capsule.arrived = True
        writer.waiting = [other for other in writer.waiting if other is not capsule]


def _check_repeat(ledger, capsule, start):
    if start != capsule.last_start:
        ledger.breach(Broken.REPEATED, capsule, "went back further than its last message")
    elif capsule.last_sent.outcome_unknown:
        ledger.explained_repeats += 1
    else:
        ledger.breach(Broken.REPEATED, capsule, "repeated a message that was known to have arrived")


def _check_kind(ledger, writer, capsule, passage):
    written = next(each.kind for _, each in capsule.passages if each.data == passage.data)
    was_refused = writer.refuses_recordings and written in ("voice", "video_note")
    if passage.kind != ("document" if was_refused else written):
        ledger.breach(Broken.ALTERED, capsule, f"returned a {written} as a {passage.kind}")


def _check_start(ledger, writer, capsule, sent, heading):
    """The run decided between its start and this send, under any of the settings in force meanwhile."""
    views = [(rules, at) for rules in writer.rules_since(sent.run_began) for at in (sent.run_began, sent.at)]
    wall = f"{writer.rules.wall_clock(sent.at):%a %Y-%m-%d %H:%M}, under {writer.rules}"
    if not any(rules.has_come(capsule.due, at) for rules, at in views):
        ledger.breach(Broken.EARLY, capsule, f"is {capsule.due} but began at {wall}")
    elif not any(rules.may_start(capsule.due, at) for rules, at in views):
        ledger.breach(Broken.UNTIMELY, capsule, f"began in quiet hours, at {wall}")
    elif not any(_is_true(heading, capsule, rules, rules.day(at)) for rules, at in views):
        ledger.breach(Broken.UNTIMELY, capsule, f"is misdated by {heading[0]!r} at {wall}")


def _is_true(heading, capsule, rules, today):
    written = day_text(capsule.written_on)
    if capsule.is_interview:
        on_time = today == months_after(capsule.written_on, 12)
        return heading["interviewed"] == (None if on_time else written)
    if capsule.due.idle_since or heading["idle"]:
        return bool(capsule.due.idle_since and heading["idle"]) and heading["written"] == written
    due = rules.due_day(capsule.due)
    return (heading["written"], heading["asked"]) == (written, None if due == today else day_text(due))
