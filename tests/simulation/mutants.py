"""The bugs that `hunting` plants, each with the promise that it should break."""

from dataclasses import dataclass
from pathlib import Path

from tests.simulation.model.ledger import Broken

_ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Mutant:
    name: str
    breaks: Broken
    file: str
    before: str
    after: str
    favours: str = ""  # As in a plan, for a bug that only a rare situation shows.

    @property
    def path(self):
        package = "cli/timecapsule_cli" if self.file.startswith("operator/") else "layers/core/timecapsule"
        return _ROOT / package / self.file

    def planted_in(self, source):
        if source.count(self.before) != 1:
            raise LookupError(f"{self.file} no longer holds {self.before!r} exactly once")
        return source.replace(self.before, self.after)


MUTANTS = (
    Mutant(
        "mark before sending",
        Broken.LOST,
        "delivery/deliver.py",
        "    visit.commit(capsule, table=visit.run.claims)\n",
        "    visit.commit(lifecycle.mark_delivered(capsule, clock.now().date()))\n",
    ),
    Mutant(
        "drop the lease check",
        Broken.REPEATED,
        "storage/runs.py",
        "attribute_not_exists(lease) OR",
        "attribute_not_exists(lease) OR attribute_exists(lease) OR",
    ),
    Mutant(
        "forget to move the wake time",
        Broken.LATE,
        "chat/turn.py",
        "person.woken(wake_time(",
        "person.woken(person.delivery.wake_at or wake_time(",
    ),
    Mutant(
        "forget to wake for a capsule that was not read",
        Broken.LATE,
        "storage/capsules.py",
        "more_from=pointers.current_from(following) if following else None",
        "more_from=None",
    ),
    Mutant(
        "read only the first page",
        Broken.LATE,
        "storage/table.py",
        'if not page.get("LastEvaluatedKey"):',
        "if True:",
    ),
    Mutant(
        "delete before storing",
        Broken.LOST,
        "chat/turn.py",
        "        return changes.commit_together(",
        "        if removal:\n"
        "            Sender(self.services.telegram.call, person.id).remove([removal.pieces[0].message_id])\n"
        "        return changes.commit_together(",
    ),
    Mutant(
        "claim without checking for a delete",
        Broken.LOST,
        "storage/changes.py",
        ", version=person.version or None)",
        ")",
    ),
    Mutant(
        "forget how much has been sent",
        Broken.REPEATED,
        "domain/lifecycle.py",
        "sent_up_to=position",
        "sent_up_to=None",
    ),
    Mutant(
        "log what is being sealed",
        Broken.EARLY,
        "storage/seal.py",
        "    return seal_bytes(as_json(",
        "    print(content)\n    return seal_bytes(as_json(",
    ),
    Mutant(
        "store files unsealed",
        Broken.EARLY,
        "chat/uploads.py",
        "name_of(person, piece_id), sealed)",
        "name_of(person, piece_id), services.telegram.download(media.file_id))",
    ),
    Mutant(
        "leave words in the chat",
        Broken.EARLY,
        "delivery/erasing.py",
        "if visit.sender.remove(",
        "if len(",
    ),
    Mutant(
        "leave a shown draft in the chat",
        Broken.EARLY,
        "chat/turn.py",
        "self.remove_showing(before.id)",
        "pass",
        favours="revising",
    ),
    Mutant(
        "leave a draft in the chat if it is sealed as it is shown",
        Broken.EARLY,
        "delivery/showing.py",
        "at_once = replace(later, at=clock.now())",
        "at_once = later",
        favours="revising",
    ),
    Mutant(
        "keep what was taken out of a draft",
        Broken.ALTERED,
        "chat/writing/revising.py",
        "    first = leaving[0]\n",
        "    first, leaving = leaving[0], ()\n",
        favours="revising",
    ),
    Mutant(
        "lose formatting at a cut",
        Broken.ALTERED,
        "render/split.py",
        "self._open = spans",
        "self._open = []",
    ),
    Mutant(
        "cut a kept file short",
        Broken.ALTERED,
        "delivery/visit.py",
        "return self.file(owner, piece_id)",
        "return self.file(owner, piece_id)[:-1]",
    ),
    Mutant(
        "forget the weekend's longer quiet hours",
        Broken.UNTIMELY,
        "domain/schedule.py",
        "end = WEEKEND_QUIET_TO",
        "end = QUIET_TO",
    ),
    Mutant(
        "overlook a return after blocking",
        Broken.LATE,
        "domain/person.py",
        "if self.blocked else self",
        "if False else self",
    ),
    Mutant("obey a forward", Broken.OBEYED, "chat/reading.py", "message.forwarded_from is None", "True"),
    Mutant(
        "leave a forward unmarked",
        Broken.ALTERED,
        "render/capsule.py",
        "content.forwarded_from is not None",
        "False",
    ),
    Mutant(
        "keep an edit's old words",
        Broken.ALTERED,
        "chat/writing/pieces.py",
        "capsule.pieces_of(message.key)",
        "()",
    ),
    Mutant(
        "keep an entry that became a letter",
        Broken.EARLY,
        "chat/remembering/diary.py",
        "turn.records.drop(entry)",
        "pass",
    ),
    Mutant(
        "let a paste beat a prefix",
        Broken.EARLY,
        "chat/router.py",
        "_RULES = (",
        "_RULES = (_paste_or_album, ",
    ),
    Mutant(
        "throw an idle draft away", Broken.LOST, "domain/agenda.py", "else Step.SEAL_IDLE", "else Step.EXPIRE"
    ),
    Mutant(
        "wait for a capsule that keeps failing",
        Broken.LATE,
        "domain/agenda.py",
        "PATIENCE = ",
        "PATIENCE = 99 + ",
    ),
    Mutant(
        "repeat a nudge",
        Broken.REPEATED,
        "delivery/nudges.py",
        "nudged=True",
        "touched_at=capsule.touched_at + timedelta(days=1)",
    ),
    Mutant(
        "export sealed letters",
        Broken.EARLY,
        "delivery/export.py",
        "        return Archive(",
        "        from timecapsule.delivery.deliver import _open\n"
        "        early = [_open(visit, c) for c in visit.all_undelivered() if c.status is Status.SEALED]\n"
        "        return (lambda **fields: Archive(**fields | {'opened': early}))(",
    ),
    Mutant(
        "export no diary",
        Broken.LOST,
        "delivery/export.py",
        "entries_by_year(visit.table, visit.person, self._year)",
        "()",
    ),
    Mutant(
        "drop pending deletions at /forgetme", Broken.EARLY, "domain/erasure.py", " in leaving ", " in () "
    ),
    Mutant("keep files after /forgetme", Broken.REMEMBERED, "storage/purge.py", "< person.life", "< 0"),
    Mutant(
        "keep the pieces of what is deleted",
        Broken.LEFT_OVER,
        "delivery/erasing.py",
        "purge.purge_pieces(",
        "(lambda *_: None)(",
    ),
    Mutant(
        "keep the first release's refused files",
        Broken.LEFT_OVER,
        "delivery/indexing.py",
        " in abandoned:",
        " in ():",
    ),
    Mutant(
        "deliver to the writer",
        Broken.MISDELIVERED,
        "domain/agenda.py",
        "elif isinstance(subject, Feed) or subject.to:",
        "elif isinstance(subject, Feed):",
    ),
    Mutant(
        "let a second opener take the link",
        Broken.MISDELIVERED,
        "chat/sharing/joining.py",
        "if not may_open(",
        "if found:\n"
        "        found = Owned(found.writer, recipients.given_back(found.recipient))\n"
        "    elif not may_open(",
    ),
    Mutant(
        "keep someone who was turned away",
        Broken.MISDELIVERED,
        "chat/sharing/people.py",
        "links.renew(turn, wrong)",
        "recipient",
    ),
    Mutant(
        "give the writer no time to object",
        Broken.EARLY,
        "domain/recipients.py",
        "self.joined_at + TIME_TO_OBJECT",
        "self.joined_at",
        favours="others",
    ),
    Mutant("forget to wake the reader", Broken.LATE, "chat/others.py", "self._own.tie(recipient)", "None"),
    Mutant(
        "wait for a writer who has blocked the bot",
        Broken.LATE,
        "storage/incoming.py",
        "if not (writer and recipient and",
        "if not (writer and not writer.person.delivery.blocked and recipient and",
    ),
    Mutant(
        "leave the writer a copy",
        Broken.LEFT_OVER,
        "storage/handover.py",
        "*giver_gets, *purge_of(leaving.without(kept), now)",
        "*giver_gets",
    ),
    Mutant(
        "deliver without knocking",
        Broken.EARLY,
        "domain/agenda.py",
        "(settings.knock or is_among_many_held)",
        "is_among_many_held",
    ),
    Mutant(
        "knock again a day too soon",
        Broken.REPEATED,
        "domain/lifecycle.py",
        "again=Day(day)",
        "again=Day(day - timedelta(days=1))",
        favours="knocks",
    ),
    Mutant(
        "run a postscript into its letter",
        Broken.ALTERED,
        "chat/writing/postscripts.py",
        "postscript_on=turn.today",
        "postscript_on=None",
    ),
    Mutant(
        "send a yearly letter only once",
        Broken.LOST,
        "delivery/deliver.py",
        "if capsule.yearly and repeat_id:",
        "if False:",
    ),
    Mutant(
        "deliver in a meeting",
        Broken.UNTIMELY,
        "domain/schedule.py",
        "by_meetings=not timing.own_time",
        "by_meetings=False",
        favours="calendars",
    ),
    Mutant(
        "deliver in the air",
        Broken.UNTIMELY,
        "domain/availability.py",
        "in_the_air_until(calendar, at, AFTER_LANDING) or",
        "None or",
        favours="calendars",
    ),
    Mutant(
        "let a calendar hold a letter for days",
        Broken.LATE,
        "domain/schedule.py",
        "timedelta(hours=24)",
        "timedelta(hours=96)",
        favours="calendars",
    ),
    Mutant(
        "forget the last good copy of a calendar",
        Broken.UNTIMELY,
        "domain/feeds.py",
        "._keeping(self.events, now)",
        "._keeping((), now)",
        favours="calendars",
    ),
    Mutant(
        "trust an old copy of a calendar",
        Broken.UNTIMELY,
        "domain/calendar_agenda.py",
        "if feed.host and needed_at:",
        "if False:",
        favours="calendars",
    ),
    Mutant(
        "take a yearly letter from its writer",
        Broken.LOST,
        "domain/lifecycle.py",
        "    if letter.yearly:\n        return replace(come_again(",
        "    if False:\n        return replace(come_again(",
        favours="others",
    ),
    Mutant(
        "keep last year's copy too",
        Broken.LEFT_OVER,
        "delivery/deliver.py",
        "if is_copy_of(held, incoming.stored):",
        "if False:",
        favours="others",
    ),
    Mutant(
        "wake a reader at the writer's hour",
        Broken.UNTIMELY,
        "domain/schedule.py",
        "(capsule.signed and not capsule.repeats)",
        "False",
        favours="others",
    ),
    Mutant(
        "remind of a link in quiet hours",
        Broken.UNTIMELY,
        "domain/schedule.py",
        "(capsule.to or (capsule.signed",
        "((capsule.signed",
        favours="others",
    ),
    Mutant(
        "remind of a link for each letter",
        Broken.REPEATED,
        "domain/agenda.py",
        "first = min(letters, ",
        "first = max([c for c in letters if capsule_timing(c, settings).earliest <= now] or letters, ",
        favours="others",
    ),
    Mutant("seal to a missing key", Broken.LOST, "chat/handle.py", "if not log.missing_keys:", "if True:"),
    Mutant(
        "leave repeats out of a backup",
        Broken.LATE,
        "archive/gathering.py",
        "if parcel := self._settled(holdings.person, read):",
        "if not read.capsule.repeats and (parcel := self._settled(holdings.person, read)):",
    ),
    Mutant(
        "restore what was deleted",
        Broken.LOST,
        "operator/restoring.py",
        "{deletion.id for deletion in held}",
        "set()",
        favours="managing",
    ),
    Mutant(
        "restore someone who was forgotten",
        Broken.REMEMBERED,
        "operator/forgetting.py",
        "bool(_records(stack, earlier))",
        "False",
    ),
    Mutant(
        "restore what has been delivered since",
        Broken.REPEATED,
        "operator/restoring.py",
        "held.status in (Status.SEALED, Status.DELIVERED)",
        "held.status is capsule.status",
    ),
    Mutant(
        "leave letters sealed to the old stack's key",
        Broken.LOST,
        "archive/parcel.py",
        "replace(stored, sealed=seal_bytes(document, public_key))",
        "stored",
    ),
    Mutant(
        "restart a half-sent letter when its writer moves",
        Broken.REPEATED,
        "operator/move.py",
        "same_chat=bool(capsule.to)",
        "same_chat=False",
        favours="moving",
    ),
    Mutant(
        "carry on with a half-sent letter in a new chat",
        Broken.LOST,
        "operator/move.py",
        "same_chat=bool(capsule.to)",
        "same_chat=True",
        favours="moving",
    ),
    Mutant(
        "leave others out of a shared call",
        Broken.LATE,
        "storage/shared_calls.py",
        "self._parts += parts",
        "self._parts += parts if is_first else ()",
    ),
    Mutant(
        "blank old packs before the new copy is pinned",
        Broken.LOST,
        "delivery/keeping/shelf.py",
        "self._place_others(chat, pinned_with or ())",
        "is_pinned and chat.blank_all_but({self.state.pinned, *pinned_with})",
    ),
    Mutant(
        "erase a shared card with its inviter",
        Broken.LATE,
        "storage/ties.py",
        "if card and not (card.account or links.inviter_of(table, card) or links.followers(table, card.id)):",
        "if card and not links.inviter_of(table, card):",
        favours="invitations",
    ),
    Mutant(
        "bring a removed writer's letters by the card",
        Broken.MISDELIVERED,
        "chat/sharing/inviting.py",
        "writer.save(recipients.on_their_own(recipient))",
        "pass",
        favours="invitations",
    ),
    Mutant(
        "end a link at a merge",
        Broken.LOST,
        "domain/recipients.py",
        "(*kept.other_codes, *gone.codes)",
        "kept.other_codes",
        favours="families",
    ),
    Mutant(
        "make no copy for a second reader",
        Broken.LOST,
        "delivery/readdressing.py",
        "None if is_merged else _id_for_copy(visit, letter, reader)",
        "None",
        favours="families",
    ),
)
