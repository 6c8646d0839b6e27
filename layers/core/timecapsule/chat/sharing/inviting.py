"""The inviter's side of an invitation: making one, seeing who writes, closing it, and removing a writer."""

from dataclasses import replace

from timecapsule.chat import date_picker
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import links, paging
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import sealing
from timecapsule.domain import recipients
from timecapsule.domain.cards import HeldCard, SharedCard
from timecapsule.domain.chore import Notice, notice_about
from timecapsule.domain.due import Due, write_due
from timecapsule.domain.ids import short_id
from timecapsule.domain.invitations import OPEN_FOR, Invitation, Seat, invitation_id
from timecapsule.domain.limits import OPEN_INVITATIONS
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.dates import Question
from timecapsule.language.names import check_name
from timecapsule.messages import family, others
from timecapsule.messages import together as says
from timecapsule.messages.dates import day_text, due_text
from timecapsule.messages.managing import ANOTHER_DATE, KEEP_IT
from timecapsule.messages.wording import Text, Wording, details, in_style, lines, paragraphs, sentences
from timecapsule.messages.writing import WHY_ASKING
from timecapsule.render.pages import PAGE
from timecapsule.render.replies import NOTHING, Rows, button, rows
from timecapsule.storage.links import seats

_SOMEONE, _ME, _EACH, _ASK = "them", "me", "each", "ask"
_CARD_ID_LENGTH = 13
_LATEST = 3


def together(turn: Turn, phrase: str) -> None:
    _check_is_no_guest(turn)
    when = turn.read_when(phrase) if phrase else None
    if not isinstance(when, Question):
        _ask_for_whom(turn, when)
    elif turn.expect_birthday(when, Awaited.TOGETHER):
        turn.say(WHY_ASKING[when.reason])
    else:
        turn.expect(Awaited.TOGETHER)
        offered = sealing.date_buttons(turn, when.candidates, Tap.INVITE_FOR, _ASK)
        turn.say(
            sentences(WHY_ASKING[when.reason], ANOTHER_DATE),
            offered + rows(date_picker.future_button(Tap.INVITE_FOR, _ASK)),
        )


def press_for(turn: Turn, whom: str, choice: str) -> None:
    _check_is_no_guest(turn)
    due = _chosen(turn, choice)
    if whom == _SOMEONE:
        turn.expect(Awaited.INVITED_FOR, due=due)
        turn.say(says.WHOSE_NAME, _recipient_buttons(turn, links.everyone(turn), due))
    elif whom == _ME:
        card = SharedCard(turn.new_id(_CARD_ID_LENGTH), (), turn.person.id, turn.now, turn.now)
        turn.records.save(card)
        turn.records.save(HeldCard(card.id))
        _show(turn, _make(turn, due, card.id))
    elif whom == _EACH:
        _show(turn, _make(turn, due))
    else:
        _ask_for_whom(turn, due)


def take_name(turn: Turn, due: Due | None, typed: str) -> None:
    """A near match is asked about once. The same name again is someone new."""
    named, prompt = check_name(typed, turn.settings.language), turn.records.person.conversation.prompt
    match, *more = turn.known.matches(named.name)
    if named.problem or more or not match.name or match.is_writer:
        turn.expect(Awaited.INVITED_FOR, due=due)
        why = others.BAD_NAME[named.problem] if named.problem else family.ONE_NAME
        turn.say(sentences(why, others.ANOTHER_NAME))
    elif match.is_unclear and not (prompt and prompt.is_repeat):
        turn.expect(Awaited.INVITED_FOR, due=due)
        turn.say(family.WHICH_ONE(name=match.name), _recipient_buttons(turn, list(match.candidates), due))
    else:
        _invite_for(turn, links.recipient_for(turn, match), due)


def press_invite(turn: Turn, recipient_id: str, choice: str) -> None:
    _check_is_no_guest(turn)
    _invite_for(turn, links.pressed(turn, recipient_id), _chosen(turn, choice))


def press_view(turn: Turn, name: str, page: str) -> None:
    _show(turn, _pressed(turn, name), page)


def show_latest(turn: Turn) -> bool:
    """Who has written under the newest invitations. False if there are none."""
    made = sorted(turn.records.all(Invitation), key=lambda each: each.closes_at, reverse=True)
    for invitation in made[:_LATEST]:
        _show(turn, invitation)
    if made and not any(seats(turn.services.table, each.id) for each in made):
        turn.say(says.NOBODY_YET)
    return bool(made)


def press_close(turn: Turn, name: str) -> None:
    invitation = replace(_pressed(turn, name), closes_at=turn.now)
    turn.records.save(invitation)
    _show(turn, invitation)


def press_open(turn: Turn, name: str) -> None:
    invitation = _pressed(turn, name)
    if not invitation.is_open(turn.now):
        _check_room(turn)
        invitation = replace(invitation, closes_at=turn.now + OPEN_FOR)
        turn.records.save(invitation)
    _show(turn, invitation)


def press_remove(turn: Turn, name: str, mark: str) -> None:
    _, seat = _writer(turn, name, mark)
    yes = button(says.YES_REMOVE, Tap.CUT_OFF_SURELY, name, mark)
    turn.say(says.CONFIRM_REMOVE(name=seat.name), rows(yes, button(KEEP_IT, Tap.KEEP)))


def press_remove_surely(turn: Turn, name: str, mark: str) -> None:
    writer = turn.others.find(_writer(turn, name, mark)[0])
    seat = writer.one(Seat, name) if writer else None
    if not (writer and seat):
        raise Stale
    writer.save(replace(seat, is_removed=True))
    recipient = writer.recipient(seat.recipient)
    if recipient and recipient.follows == _pressed(turn, name).card:
        for letter in [] if recipient.account else recipients.taken_back(recipient, writer.undelivered()):
            writer.save(letter)
        writer.save(recipients.on_their_own(recipient))
        writer.save(notice_about(Notice.CUT_OFF, recipient.id, turn.now))
    turn.say(says.REMOVED(name=seat.name))


def _ask_for_whom(turn: Turn, due: Due | None) -> None:
    choice = write_due(due) if due else NOTHING
    kinds = (others.FOR_SOMEONE_ELSE, _SOMEONE), (others.FOR_ME, _ME), (says.EACH_TO_THEMSELVES, _EACH)
    made = sorted(turn.records.all(Invitation), key=lambda each: each.closes_at, reverse=True)[:PAGE]
    choices = [button(label, Tap.INVITE_FOR, whom, choice) for label, whom in kinds]
    choices += [] if due else [date_picker.future_button(Tap.INVITE_FOR, _ASK)]
    choices += (button(_title(turn, each), Tap.INVITATION, each.id, 1) for each in made)
    day = says.DAY_IS_FIXED(due=due_text(due, turn.settings.tz)) if due else says.HOW_TO_FIX_THE_DAY
    turn.say(paragraphs(says.WHO_GETS_THEM, day), rows(*choices, width=1))


def _recipient_buttons(turn: Turn, everyone: list[Recipient], due: Due | None) -> Rows:
    choice, own = write_due(due) if due else NOTHING, (each for each in everyone if not each.follows)
    return rows(*(button(links.label(turn, each), Tap.INVITE, each.id, choice) for each in own))


def _invite_for(turn: Turn, recipient: Recipient, due: Due | None) -> None:
    """There is one invitation for a recipient and a day."""
    if recipient.follows:
        raise Refusal(says.ONLY_THE_INVITER(name=recipient.name))
    if recipient.has_refused:
        raise Refusal(others.STOPPED(name=recipient.name))
    if not recipient.cards:
        recipient = replace(recipient, cards=(turn.new_id(_CARD_ID_LENGTH),))
        links.share_cards(turn, recipient)
    same = (each for each in turn.records.all(Invitation) if each.card in recipient.cards and each.due == due)
    _show(turn, next(same, None) or _make(turn, due, recipient.cards[0], recipient.id))


def _make(turn: Turn, due: Due | None, card: str = "", recipient: str = "") -> Invitation:
    _check_room(turn)
    code = recipients.new_code()
    invitation = Invitation(
        invitation_id(code), code, links.first_name(turn), turn.now + OPEN_FOR, card, recipient, due
    )
    turn.records.save(invitation)
    return invitation


def _show(turn: Turn, invitation: Invitation, page: str = "1") -> None:
    name, reader = invitation.id, turn.records.recipient(invitation.recipient)
    writers = [each for each in seats(turn.services.table, name) if not each.seat.is_removed]
    shown, more = paging.page(writers, page, Tap.INVITATION, name)
    is_open, link = invitation.is_open(turn.now), turn.services.telegram.start_link(invitation.code)
    text = paragraphs(
        in_style("bold", _title(turn, invitation)),
        says.SHARE(day=day_text(turn.settings.day_at(invitation.closes_at)), link=link)
        if is_open
        else says.IS_CLOSED,
        sentences(
            says.NOT_THE_CARD(name=reader.name) if reader and is_open else None,
            says.BIRTHDAY_IS_SHARED(name=reader.name) if reader and reader.birthday and is_open else None,
            says.NAMES_ONLY,
        ),
        lines(*(details(RichText(each.seat.name), says.LETTERS(count=each.seat.letters)) for each in shown)),
    )
    choices = [
        button(says.CLOSE, Tap.CLOSE_INVITATION, name)
        if is_open
        else button(says.OPEN_AGAIN, Tap.OPEN_INVITATION, name)
    ]
    choices += [button(others.CARD, Tap.CARD, reader.id)] if reader and not reader.account else []
    removing = (
        button(says.REMOVE(name=each.seat.name), Tap.CUT_OFF, name, _mark(name, each.writer))
        for each in shown
    )
    turn.say(text, rows(*choices) + rows(*removing, width=2) + more)


def _title(turn: Turn, invitation: Invitation) -> Wording:
    reader = turn.records.recipient(invitation.recipient)
    title: Text = (
        says.FOR_THEM(name=reader.name)
        if reader
        else says.FOR_YOU
        if invitation.card
        else says.FOR_THEMSELVES
    )
    return details(title, due_text(invitation.due, turn.settings.tz) if invitation.due else None)


def _mark(name: str, writer_id: int) -> str:
    """Stands for a writer in a button, without giving their account away."""
    return short_id(f"{name}/{writer_id}", 10)


def _writer(turn: Turn, name: str, mark: str) -> tuple[int, Seat]:
    for each in seats(turn.services.table, _pressed(turn, name).id):
        if _mark(name, each.writer) == mark and not each.seat.is_removed:
            return each.writer, each.seat
    raise Stale


def _pressed(turn: Turn, name: str) -> Invitation:
    if invitation := turn.records.one(Invitation, name):
        return invitation
    raise Stale


def _chosen(turn: Turn, choice: str) -> Due | None:
    return None if choice == NOTHING else sealing.chosen_date(turn, choice)


def _check_room(turn: Turn) -> None:
    if sum(each.is_open(turn.now) for each in turn.records.all(Invitation)) >= OPEN_INVITATIONS:
        raise Refusal(says.TOO_MANY_OPEN(limit=OPEN_INVITATIONS))


def _check_is_no_guest(turn: Turn) -> None:
    if turn.is_guest:
        raise Refusal(others.GUEST)
