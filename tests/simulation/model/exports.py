"""Judges the zip that /export sends."""

import io
from zipfile import ZipFile

from tests.simulation.model.capsules import MARK
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY


def judge(ledger, sent):
    writer, message = ledger.writers[sent.chat], sent.message
    is_zip = message.file is not None and (message.file.name or "").endswith(".zip")
    if not is_zip and "send /export to try again" not in message.text:
        return False
    writer.awaits_export = False
    if is_zip:
        with ZipFile(io.BytesIO(message.file.data)) as archive:
            members = {name: archive.read(name).decode("latin-1") for name in archive.namelist()}
        for name, text in members.items():
            _shows_only_what_is_open(ledger, sent, f"{name} {text}")
        for name in ("timecapsule.json", "book.html"):
            _is_whole(ledger, sent, name, members.get(name, ""))
    return True


def _shows_only_what_is_open(ledger, sent, text):
    for mark in MARK.finditer(text):
        capsule = ledger.capsules[int(mark[1])]
        theirs = capsule.sendings_to(sent.chat)
        capsule = next((each for each in theirs if each.arrived and not each.erased), [*theirs, capsule][0])
        if not theirs:
            ledger.breach(Broken.MISDELIVERED, capsule, f"shows in an export to {sent.chat}")
        elif not (capsule.arrived or capsule.is_entry):
            ledger.breach(Broken.EARLY, capsule, f"shows in an export to {sent.chat}")
        elif capsule.erased and sent.run_began > ledger.writers[sent.chat].forgotten_at:
            ledger.breach(Broken.REMEMBERED, capsule, "shows in an export")
        elif mark[0] in capsule.edited_out and (capsule.arrived or capsule.saved_at):
            ledger.breach(Broken.ALTERED, capsule, f"is exported with {mark[0]}, which was edited out")


def _is_whole(ledger, sent, name, text):
    found = {mark[0] for mark in MARK.finditer(text)}
    for capsule in ledger.capsules.values():
        if capsule.owner == sent.chat and not capsule.erased and _is_surely_open(capsule, sent.run_began):
            written = {mark[0] for _, passage in capsule.passages for mark in MARK.finditer(passage.text)}
            if missing := written - found:
                ledger.breach(Broken.LOST, capsule, f"is exported without {min(missing)} in {name}")


def _is_surely_open(capsule, at):
    if capsule.is_entry:
        return capsule.saved_at is not None and capsule.saved_at < at
    # Otherwise the bot may not know yet that it has arrived.
    return capsule.arrived and not capsule.last_sent.outcome_unknown and capsule.last_sent.at < at - DAY
