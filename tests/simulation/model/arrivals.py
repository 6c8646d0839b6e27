"""Judges capsules as they arrive, and any other message that shows their words."""

import re
from dataclasses import replace

from tests.simulation.model import calendars, repeats, timing
from tests.simulation.model.capsules import Transcript, marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import day_text, months_after

_DATE = r"\d+ [A-Z][a-z]+ \d{4}"
_HEADING = re.compile(
    rf"📬 A letter from (?:your past self|(?P<signed>\w+))\nWritten on (?P<written>{_DATE}), [\w ]+ ago\. "
    rf"(?:\w+ asked me to give you this (?:today|on (?P<asked>{_DATE}))|(?P<idle>You never sealed [^:]+)):"
    rf"|🪞 (?:One year ago today|On (?P<interviewed>{_DATE})), this was you:"
)
_FRAME = re.compile(rf"— \w+, {_DATE}|P\.S\.|Forwarded from |You said:|You skipped|interview me\"\.\Z")
_LINKS_AT_END = re.compile(r"(?:\s*https://\S+)+\Z")


def judge(ledger, sent):
    writer, passage = ledger.writers[sent.chat], passage_of(sent.message)
    named = [ledger.capsules[int(mark[1])] for mark in marks_in(passage)]
    for capsule in named:
        theirs = capsule.sendings_to(writer.id)
        if not theirs and not _was_taken_back(_copy_for(capsule, sent), sent):
            ledger.breach(Broken.MISDELIVERED, capsule, f"was shown to {writer.id}")
        elif sent.run_began is None and not any(each.arrived for each in theirs) and not capsule.is_entry:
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
            return
        capsule = _copy_for(capsule, sent) if named else capsule
        capsule = writer.reading = repeats.under_way(capsule, writer.views(sent), is_heading=bool(heading))
        capsule.was_shown = True
        if capsule.reader == writer.id:
            _part(ledger, writer, capsule, sent, passage, heading)
        elif not _was_taken_back(capsule, sent):
            ledger.breach(Broken.MISDELIVERED, capsule, f"began for {writer.id}")
    elif all(rules.is_quiet(at) for rules, at in writer.views(sent)):
        ledger.breach(Broken.UNTIMELY, f"chat {writer.id}", f"was told in quiet hours: {passage.text[:40]!r}")


def _copy_for(capsule, sent):
    """Of a letter for two, the one that belongs in this chat."""
    twin = capsule.twin
    is_meant = (
        twin and capsule.reader != sent.chat and (twin.reader == sent.chat or _was_taken_back(twin, sent))
    )
    return twin if is_meant else capsule


def _was_taken_back(capsule, sent):
    """From this account, while the run was under way."""
    return capsule.to and sent.run_began and sent.run_began <= capsule.to.ended.get(sent.chat, 0)


def _announced(ledger, writer, heading):
    """A heading on its own precedes a file. Nobody begins two letters with one on the same day."""
    signed = (c for c in ledger.capsules.values() if c.starts_with_file and c.signed == heading["signed"])
    theirs = (c for c in signed if c.signed or c.writer == writer.id)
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
    if capsule.postscript and marks_in(capsule.postscript)[0][0] in ledger.stored:
        capsule.take_postscript()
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
    if end == len(whole.text) and not capsule.arrived:
        _arrive(ledger, writer, capsule)


def _arrive(ledger, reader, capsule):
    capsule.arrived, capsule.owner = True, reader.id
    ledger.writers[capsule.writer].stop_waiting_for(capsule)
    ledger.played["letters delivered to someone else"] += bool(capsule.to)
    ledger.played["letters delivered again"] += bool(capsule.repeats)
    ledger.played["letters delivered while their writer had blocked the bot"] += bool(
        capsule.to and ledger.writers[capsule.writer].has_blocked
    )
    if not capsule.erased:
        repeats.after_arrival(ledger, capsule)
        reader.news.append(capsule)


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
    views = writer.views(sent)
    times = [(rules, due, at) for rules, at in views for due in timing.allowed(capsule, rules)]
    is_timed = not capsule.is_knock_unsure  # Otherwise it was due, but may or may not have been opened.
    wall = f"{writer.rules.wall_clock(sent.at):%a %Y-%m-%d %H:%M}, under {writer.rules}"
    if is_timed and not any(rules.has_come(due, at) for rules, due, at in times):
        ledger.breach(Broken.EARLY, capsule, f"is {times[0][1] if times else 'unopened'} but began at {wall}")
    elif is_timed and not any(rules.may_start(due, at) for rules, due, at in times):
        ledger.breach(Broken.UNTIMELY, capsule, f"began in quiet hours, at {wall}")
    elif is_timed and calendars.is_held(ledger, writer, sent, times):
        ledger.breach(Broken.UNTIMELY, capsule, f"began in a meeting or in the air, at {wall}")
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
    asked = None if due >= today else day_text(due)
    return (heading["signed"], heading["written"], heading["asked"]) == (capsule.signed, written, asked)
