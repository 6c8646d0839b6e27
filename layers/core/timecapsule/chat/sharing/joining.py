"""The reader's side: opening a link, giving it back, and stopping someone's letters."""

from dataclasses import replace

from timecapsule.chat.managing import repeats
from timecapsule.chat.managing.hours import hour_text
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import paging, writers
from timecapsule.chat.sharing.writers import Writing
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.cards import HeldCard, SharedCard, tie_of
from timecapsule.domain.chore import Chore, Notice, notice_about
from timecapsule.domain.jobs import Job
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import TIME_TO_OBJECT, KnownWriter, Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, on_one_line
from timecapsule.messages import family, together
from timecapsule.messages import others as says
from timecapsule.messages.wording import Wording, details, paragraphs, sentences
from timecapsule.render.replies import Choice, button, rows
from timecapsule.storage import links
from timecapsule.storage.links import Owned
from timecapsule.storage.table import Table

_MOST_OFFERED = 10


def may_open(table: Table, code: str, person_id: int) -> bool:
    if found := links.find_by_code(table, code):
        tie = tie_of(found.recipient, links.read_card(table, found.recipient.follows))
        return tie is None or (tie.account == person_id and not tie.has_refused)
    cards = links.cards_opened_by(table, code)
    return bool(cards) and all(card.account in (None, person_id) for card in cards)


def open_link(turn: Turn, code: str) -> None:
    table = turn.services.table
    found = links.find_by_code(table, code)
    if found and found.writer.id == turn.person.id:
        recipient = found.recipient
        raise Refusal((says.LINK_USED if recipient.account else says.OWN_LINK)(name=recipient.name))
    if not may_open(table, code, turn.person.id):
        raise Refusal(says.BAD_LINK)
    cards = [] if found else links.cards_opened_by(table, code)
    names = found.recipient.cards if found else [card.id for card in cards]
    if own := next((each for each in turn.records.all(Recipient) if each.follows in names), None):
        raise Refusal(together.YOU_ARE_A_WRITER(name=own.name))
    welcome = _join(turn, found) if found else _take_cards(turn, cards)
    for name in names:
        turn.records.save(HeldCard(name))
    turn.person = turn.person.woken(turn.now)
    when = says.WHEN_THEY_COME(zone=turn.settings.zone, hour=hour_text(turn.settings))
    not_me = button(family.NOT_ME, Tap.NOT_ME, found.recipient.id if found and not names else names[0])
    turn.say(paragraphs(welcome, None if turn.settings.zone_chosen else when), rows(not_me))


def _join(turn: Turn, found: Owned) -> Wording:
    (writer, recipient), wait = found, None
    if recipient.account is None:
        joined = recipients.joined(recipient, turn.person.id, on_one_line(turn.update.full_name), turn.now)
        records = turn.others.of(writer)
        records.replace(recipient, joined)
        records.save(notice_about(Notice.JOINED, recipient.id, turn.now))
        turn.wants_a_run = True
        wait = (says.UNTIL_THEY_CONFIRM if joined.needs_a_yes else says.FIRST_DAY)(signature=joined.signature)
    turn.records.save(KnownWriter(writer.id, recipient.id))
    others = together.OTHERS_TOO if recipient.cards else None
    return paragraphs(sentences(says.WELCOME(signature=recipient.signature), others), wait)


def _take_cards(turn: Turn, cards: list[SharedCard]) -> Wording:
    """Their inviter has gone, so there is nobody to say yes."""
    for card in (each for each in cards if each.account is None):
        held = replace(
            card, account=turn.person.id, joined_at=turn.now, receives_from=turn.now + TIME_TO_OBJECT
        )
        turn.records.replace(card, held)
        turn.records.save(Chore(f"opened-{card.id}", Job.TELL_WRITERS, turn.now, card=card.id))
        turn.wants_a_run = True
    return together.OTHERS_HAVE_WRITTEN


def not_me_buttons(turn: Turn) -> list[Choice]:
    """One for each link that they have opened."""
    joined = [each for known in turn.records.all(KnownWriter)[:_MOST_OFFERED] for each in _tie(turn, known)]
    if joined[1:]:
        labels = (details(family.NOT_ME, says.FROM(signature=each.recipient.signature)) for each in joined)
        return [
            button(label, Tap.NOT_ME, each.recipient.id) for label, each in zip(labels, joined, strict=True)
        ]
    names = [each.recipient.id for each in joined] or [card.id for card in turn.records.all(HeldCard)]
    return [button(family.NOT_ME, Tap.NOT_ME, name) for name in names[:1]]


def press_not_me(turn: Turn, name: str) -> None:
    """`name` is the id of the writer's record of them, or of a shared card."""
    table, me = turn.services.table, turn.person.id
    held = [card for each in turn.records.all(HeldCard) if (card := links.read_card(table, each.id))]
    opened_by = next((card.links for card in held if card.id == name), ())
    cards = [
        card
        for card in held
        if card.account == me and card.links and (card.id == name or card.links == opened_by)
    ]
    inviter = links.inviter_of(table, cards[0]) if cards else None
    ties = [inviter] if inviter else _joined_as(turn, name)
    if not (ties or cards):
        raise Stale
    for writer, recipient in ties:
        _give_back(turn, writer, recipient)
    for card in () if ties else cards:
        turn.records.replace(card, SharedCard(card.id, card.links))
        turn.records.drop(HeldCard(card.id))
    turn.say(family.GAVE_BACK)


def _give_back(turn: Turn, writer: Person, recipient: Recipient) -> None:
    records = turn.others.of(writer)
    for letter in recipients.taken_back(recipient, records.undelivered()):
        records.save(letter)
    records.replace(recipient, recipients.given_back(recipient))
    records.save(notice_about(Notice.GIVEN_BACK, recipient.id, turn.now))
    for record in (KnownWriter(writer.id, recipient.id), *map(HeldCard, recipient.cards)):
        turn.records.drop(record)
    turn.wants_a_run = True


def _joined_as(turn: Turn, recipient_id: str) -> list[Owned]:
    ties = (each for known in turn.records.all(KnownWriter) for each in _tie(turn, known))
    return [each for each in ties if recipient_id in each.recipient.ids]


def _tie(turn: Turn, known: KnownWriter) -> list[Owned]:
    """Empty unless the writer's own record agrees."""
    writer = turn.others.look_at(known.writer)
    recipient = writer.one(Recipient, known.recipient) if writer else None
    return (
        [Owned(writer.person, recipient)]
        if writer and recipient and recipient.account == turn.person.id
        else []
    )


def press_stop(turn: Turn, capsule_id: str) -> None:
    """The button names a letter, which still knows its writer after either of them has moved account."""
    _confirm_stop(turn, writers.behind(turn, capsule_id), Tap.STOP_LETTERS_SURELY, capsule_id)


def press_stop_surely(turn: Turn, capsule_id: str) -> None:
    _stop(turn, writers.behind(turn, capsule_id))


def press_writers(turn: Turn, page: str) -> None:
    shown, more = paging.page(list(turn.others.sources().items()), page, Tap.WRITERS)
    ties = {each.writer.person.id: each.recipient for each in writers.live_ties(turn, dict(shown))}
    if not (ties or more):
        raise Refusal(says.NOTHING_TO_STOP)
    choices = (button(RichText(each.signature), Tap.STOP_WRITER, each.id) for each in ties.values())
    turn.say(family.WHOSE_TO_STOP, rows(*choices, width=2) + more)


def press_stop_writer(turn: Turn, recipient_id: str) -> None:
    _confirm_stop(turn, writers.known_as(turn, recipient_id), Tap.STOP_WRITER_SURELY, recipient_id)


def press_stop_writer_surely(turn: Turn, recipient_id: str) -> None:
    _stop(turn, writers.known_as(turn, recipient_id))


def _confirm_stop(turn: Turn, ties: list[Writing], tap: Tap, name: str) -> None:
    if not ties:
        raise Refusal(says.NOTHING_TO_STOP)
    choices = rows(button(says.YES_STOP, tap, name), button(says.KEEP_THEM_COMING, Tap.KEEP))
    turn.say(says.CONFIRM_STOP(signature=ties[0].recipient.signature), choices)


def _stop(turn: Turn, ties: list[Writing]) -> None:
    """Only this writer's. Whoever else writes by the same card goes on."""
    if not ties:
        raise Refusal(says.NOTHING_TO_STOP)
    for writer, recipient in ties:
        for letter in recipients.taken_back(recipient, writer.undelivered()):
            writer.save(letter)
        stopped_at = turn.now if recipient.follows else None
        writer.save(replace(recipient, has_refused=bool(recipient.account), stopped_at=stopped_at))
        writer.save(notice_about(Notice.STOPPED, recipient.id, turn.now))
    repeats.stop_received(turn, {name for _, recipient in ties for name in recipient.ids})
    turn.say(says.HAVE_STOPPED(signature=ties[0].recipient.signature))
