"""What a writer is told about their letters to other people. It never includes a letter's words."""

from dataclasses import replace
from datetime import date

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore, Notice, notice_about
from timecapsule.domain.due import local_day
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.invitations import Invitation
from timecapsule.domain.recipients import Recipient, waiting_for
from timecapsule.domain.reply import Tap
from timecapsule.messages import family, together
from timecapsule.messages import others as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Text, paragraphs, sentences
from timecapsule.render.replies import Rows, button, rows, who_joined
from timecapsule.storage import changes, links, people
from timecapsule.storage.changes import Change
from timecapsule.storage.ties import tell_followers

_WITH_THE_LINK = {
    Notice.GIVEN_BACK: family.GIVEN_BACK,
    Notice.CUT_OFF: together.CUT_OFF,
    Notice.CARD_UNUSED: together.CARD_UNUSED,
}
_NAMES_SHOWN = 30


def notify(visit: Visit, chore: Chore) -> None:
    """Says nothing if it is no longer true."""
    if chore.notice is Notice.ARRIVED and chore.capsule:
        _tell_of_arrival(visit, chore.capsule)
    elif recipient := visit.holdings.recipient(chore.recipient):
        _tell_of_recipient(visit, chore.notice, recipient)
    visit.record_send(chore, drop=[chore])


def remind_of_link(visit: Visit, first: Capsule) -> None:
    """One reminder serves all of a recipient's letters."""
    recipient, today = visit.holdings.recipient(first.to), visit.person.settings.day_at(clock.now())
    assert recipient
    visit.commit()  # Fails if anything has changed since it was read.
    if recipient.follows:
        _remind_of_card(visit, recipient, today)
    else:
        _with_link(visit, says.DAY_HAS_COME, recipient)

    def record() -> None:
        if current := visit.holdings.recipients.get(recipient.id):
            reminded = replace(current, reminded_on=today)
            visit.commit(reminded, drop=[current], delivery=visit.person.delivery.reached())

    visit.with_retries(record)


def tell_of_writers(visit: Visit, chore: Chore) -> None:
    """Recorded first, so that they never hear twice in a day."""
    invitation = people.read_one(visit.table, visit.person, Invitation, chore.invitation or "")
    if invitation is None:
        visit.commit(drop=[chore])
        return
    seats = [each.seat for each in links.seats(visit.table, invitation.id)]
    since = [seat for seat in seats if seat.joined_at > (invitation.told_at or seat.joined_at)]
    names = [seat.name for seat in max(since, seats[invitation.told_of :], key=len) if not seat.is_removed]
    visit.commit(replace(invitation, told_at=clock.now(), told_of=len(seats)), drop=[chore, invitation])
    if names:
        shown = ", ".join(names[:_NAMES_SHOWN]) + "…" * (len(names) > _NAMES_SHOWN)
        view = button(together.SEE_INVITATION, Tap.INVITATION, invitation.id, 1)
        visit.say(together.NEW_WRITERS(names=shown), rows(view))


def tell_writers(visit: Visit, chore: Chore) -> None:
    """With no inviter to ask, each writer is told that the card has been opened."""
    tell_followers(visit.table, chore.card or "", Notice.CARD_OPENED, chore.at)
    visit.commit(drop=[chore])


def _tell_of_arrival(visit: Visit, capsule_id: str) -> None:
    for letter in people.read_capsules(visit.table, visit.person, [capsule_id]).values():
        due = None if letter.yearly else letter.due  # A yearly one has its next day by now.
        which = says.WAS_FOR(due=day_text(local_day(due, visit.person.settings.tz))) if due else None
        visit.say(sentences(says.ARRIVED(name=letter.to_name, written=day_text(letter.written_on)), which))


def _tell_of_recipient(visit: Visit, notice: Notice | None, recipient: Recipient) -> None:
    name = recipient.name
    if notice is Notice.JOINED and recipient.account and not recipient.confirmed_at:
        text = says.JOINED_AGAIN if recipient.needs_a_yes else says.JOINED
        visit.say(text(account=recipient.account_name, name=name), rows(*who_joined(recipient), width=1))
    elif notice is Notice.STOPPED and (recipient.has_refused or recipient.stopped_at):
        visit.say(says.STOPPED(name=name))
    elif notice is Notice.LEFT and recipient.account is None:
        if recipient.cards or waiting_for(recipient, visit.all_undelivered()):
            _with_link(visit, says.LEFT, recipient)
        else:
            visit.say(says.LEFT_WITH_NONE_WAITING(name=name))
    elif notice in _WITH_THE_LINK and recipient.account is None:
        _with_link(visit, _WITH_THE_LINK[notice], recipient)
    elif notice is Notice.CARD_OPENED and recipient.follows:
        visit.say(together.CARD_OPENED(name=name), _own_link_button(recipient))


def _remind_of_card(visit: Visit, recipient: Recipient, today: date) -> None:
    """Only the inviter has the card, so they are reminded too: once a year, however many write."""
    card = links.read_card(visit.table, recipient.follows)
    if card and card.account and card.receives_from and people.read_person(visit.table, card.account):
        return
    inviter = links.inviter_of(visit.table, card) if card else None
    if inviter and not ((last := inviter.recipient.reminded_on) and today < a_year_after(last)):
        notice = notice_about(Notice.CARD_UNUSED, inviter.recipient.id, clock.now())
        change = Change(put=[replace(inviter.recipient, reminded_on=today), notice], drop=[inviter.recipient])
        changes.commit(visit.table, inviter.writer.woken(clock.now()), change)
    visit.say(together.NOBODY_HAS_THE_CARD(name=recipient.name), _own_link_button(recipient))


def _own_link_button(recipient: Recipient) -> Rows:
    return rows(button(together.OWN_LINK, Tap.NEW_LINK, recipient.id))


def _with_link(visit: Visit, lead: Text, recipient: Recipient) -> None:
    link = says.GIVE_LINK(name=recipient.name, link=visit.run.services.telegram.start_link(recipient.code))
    visit.say(paragraphs(lead(name=recipient.name), link), rows(button(says.CARD, Tap.CARD, recipient.id)))
