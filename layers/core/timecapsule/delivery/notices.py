"""What a writer is told about their letters to other people. It never includes a letter's words."""

from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore, Notice
from timecapsule.domain.recipients import Recipient, waiting_for
from timecapsule.domain.reply import Tap
from timecapsule.messages import others as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Text, paragraphs
from timecapsule.render.replies import button, rows, who_joined
from timecapsule.storage import people


def notify(visit: Visit, chore: Chore) -> None:
    """Says nothing if it is no longer true."""
    recipient = visit.holdings.recipients.get(chore.recipient or "")
    if recipient and chore.notice is Notice.JOINED and recipient.account and not recipient.confirmed_at:
        text = says.JOINED_AGAIN if recipient.needs_a_yes else says.JOINED
        visit.say(
            text(account=recipient.account_name, name=recipient.name), rows(*who_joined(recipient), width=1)
        )
    elif recipient and chore.notice is Notice.STOPPED and recipient.has_refused:
        visit.say(says.STOPPED(name=recipient.name))
    elif recipient and chore.notice is Notice.LEFT and recipient.account is None:
        if waiting_for(recipient, visit.all_undelivered()):
            _with_link(visit, says.LEFT, recipient)
        else:
            visit.say(says.LEFT_WITH_NONE_WAITING(name=recipient.name))
    elif chore.notice is Notice.ARRIVED and chore.capsule:
        for letter in people.read_capsules(visit.table, visit.person, [chore.capsule]).values():
            visit.say(says.ARRIVED(name=letter.to_name, written=day_text(letter.written_on)))
    visit.record_send(chore, drop=[chore])


def remind_of_link(visit: Visit, first: Capsule) -> None:
    """One reminder serves all of a recipient's letters."""
    recipient, today = visit.holdings.recipients[first.to or ""], visit.person.settings.day_at(clock.now())
    visit.commit()  # Fails if anything has changed since it was read.
    _with_link(visit, says.DAY_HAS_COME, recipient)

    def record() -> None:
        if current := visit.holdings.recipients.get(recipient.id):
            reminded = replace(current, reminded_on=today)
            visit.commit(reminded, drop=[current], delivery=visit.person.delivery.reached())

    visit.with_retries(record)


def _with_link(visit: Visit, lead: Text, recipient: Recipient) -> None:
    link = says.GIVE_LINK(name=recipient.name, link=visit.run.services.telegram.start_link(recipient.code))
    visit.say(paragraphs(lead(name=recipient.name), link), rows(button(says.CARD, Tap.CARD, recipient.id)))
