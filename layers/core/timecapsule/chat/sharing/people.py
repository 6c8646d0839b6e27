"""The writer's list of recipients, and what can be done for each."""

from dataclasses import replace
from functools import partial

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import birthdays, links, merging, writers
from timecapsule.chat.turn import Turn
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import Recipient, waiting_for
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.names import NameProblem, check_name
from timecapsule.messages import family, together
from timecapsule.messages import others as says
from timecapsule.messages.guide import WRITE_TO_SOMEONE
from timecapsule.messages.keepers import KEEPSAKE_BUTTON
from timecapsule.messages.managing import KEEP_IT
from timecapsule.messages.wording import Wording, details, in_style, lines, paragraphs, sentences
from timecapsule.render.replies import NOTHING, button, rows, who_joined
from timecapsule.storage.links import followers
from timecapsule.telegram.client import Upload
from timecapsule.telegram.sender import Sender


def list_people(turn: Turn) -> None:
    everyone, stopping = links.everyone(turn), rows(*writers.stop_buttons(turn))
    if not everyone:
        text = says.GUEST if turn.is_guest else says.NOBODY_YET(example=in_style("code", says.EXAMPLE))
        turn.say(
            text, (() if turn.is_guest else rows(button(WRITE_TO_SOMEONE, Tap.WRITE_TO_SOMEONE))) + stopping
        )
        return
    pair = merging.likely_pair(turn)
    listed = paragraphs(
        says.YOUR_PEOPLE,
        lines(*(_line(turn, recipient) for recipient in everyone)),
        family.LIKELY_PAIR(name=pair[0].name, other=pair[1].name) if pair else None,
    )
    names = (button(links.label(turn, recipient), Tap.RECIPIENT, recipient.id) for recipient in everyone)
    more = [*([merging.merge_button(*pair)] if pair else []), button(says.CHANGE_SIGNATURE, Tap.SIGNATURE)]
    turn.say(listed, rows(*names) + rows(*more, width=1) + stopping)


def press_view(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    is_unused, is_own = not (recipient.account or recipient.follows), not (recipient.follows or turn.is_guest)
    is_unconfirmed = bool(recipient.account) and not (recipient.confirmed_at or recipient.has_refused)
    has_letters = bool(waiting_for(recipient, turn.records.undelivered()))
    offers = [
        *((is_unconfirmed, answer) for answer in who_joined(recipient)),
        (True, button(family.WRITE_TO(name=recipient.name), Tap.WRITE_TO, recipient.id)),
        (is_own, button(together.INVITE_OTHERS, Tap.INVITE, recipient.id, NOTHING)),
        (is_unused, button(says.CARD, Tap.CARD, recipient.id)),
        (has_letters, button(KEEPSAKE_BUTTON, Tap.KEEPSAKE, recipient.id)),
        (True, button(family.BIRTHDAY, Tap.THEIR_BIRTHDAY, recipient.id)),
        (True, birthdays.remind_button(recipient)),
        (True, button(family.RENAME, Tap.RENAME, recipient.id)),
        (len(links.everyone(turn)) > 1, button(family.SAME_PERSON, Tap.MERGE, recipient.id)),
        (True, button(says.SIGN_DIFFERENTLY, Tap.SIGNATURE_FOR, recipient.id)),
        (True, button(together.OWN_LINK if recipient.follows else says.NEW_LINK, Tap.NEW_LINK, recipient.id)),
        (_may_be_removed(turn, recipient), button(says.REMOVE, Tap.REMOVE_RECIPIENT, recipient.id)),
    ]
    text = paragraphs(
        _line(turn, recipient),
        sentences(
            says.SIGNED(name=recipient.name, signature=recipient.signature), birthdays.described(recipient)
        ),
        links.give_link(turn, recipient) if is_unused else None,
    )
    turn.say(text, rows(*(choice for applies, choice in offers if applies), width=2))


def press_link(turn: Turn, recipient_id: str) -> None:
    recipient = _unused(turn, recipient_id)
    turn.say(links.give_link(turn, recipient), rows(button(says.CARD, Tap.CARD, recipient.id)))


def press_card(turn: Turn, recipient_id: str) -> None:
    from timecapsule.render.card import card_html  # With its QR library, which nothing else needs.

    recipient, telegram = _unused(turn, recipient_id), turn.services.telegram
    page = card_html(
        recipient, telegram.username(), telegram.start_link(recipient.code), turn.today, turn.language
    )
    caption = turn.language.plain(says.CARD_CAPTION(name=recipient.name))
    turn.afterwards.append(partial(_send_card, Upload("time-capsule-card.html", page.encode()), caption))


def press_new_link(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    yes = button(says.YES_NEW_LINK, Tap.NEW_LINK_SURELY, recipient.id, recipient.link_id)
    question = together.CONFIRM_OWN_LINK if recipient.follows else says.CONFIRM_NEW_LINK
    turn.say(question(name=recipient.name), rows(yes, button(KEEP_IT, Tap.KEEP)))


def press_new_link_surely(turn: Turn, recipient_id: str, link: str) -> None:
    """The button names the link that it ends, so a second tap does not end the new one."""
    recipient = links.pressed(turn, recipient_id)
    if link != recipient.link_id:
        raise Stale
    _say_new_link(turn, None if recipient.follows else says.OLD_LINK_ENDED, links.renew(turn, recipient))


def press_remove(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    if not _may_be_removed(turn, recipient):
        raise Stale
    links.end_tie(turn, links.leave_cards(turn, recipient))
    turn.records.drop(recipient)
    turn.say(says.REMOVED(name=recipient.name))


def press_yes(turn: Turn, recipient_id: str, account: str) -> None:
    recipient = _joined_by(turn, recipient_id, account)
    if recipient.has_refused:
        raise Refusal(says.STOPPED(name=recipient.name))
    turn.records.save(replace(recipient, confirmed_at=recipient.confirmed_at or turn.now))
    turn.others.find(int(account))  # A letter may be waiting only for this.
    turn.say(says.CONFIRMED(name=recipient.name))


def press_no(turn: Turn, recipient_id: str, account: str) -> None:
    recipient = _joined_by(turn, recipient_id, account)
    turned_away = tuple(dict.fromkeys((*recipient.turned_away, int(account))))
    if stranger := turn.others.find(int(account)):  # They may have a repeat of their own.
        stranger.save(Chore(f"stop-from-{recipient.id}", Job.STOP_REPEATS, turn.now, recipient=recipient.id))
    # The wrong person keeps no shared card, even if they have stopped this writer's letters.
    wrong = replace(recipient, turned_away=turned_away, has_refused=False)
    _say_new_link(turn, says.TURNED_AWAY, links.renew(turn, wrong))


def press_signature(turn: Turn) -> None:
    if not links.everyone(turn):
        raise Stale
    turn.expect(Awaited.SIGNATURE)
    turn.say(says.WHAT_SIGNATURE)


def press_signature_for(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    turn.expect(Awaited.SIGNATURE, recipient=recipient.id)
    turn.say(says.WHAT_SIGNATURE_FOR(name=recipient.name, signature=recipient.signature))


def take_signature(turn: Turn, recipient_id: str | None, typed: str) -> None:
    """For one recipient, or for all of them."""
    named = check_name(typed)
    if named.problem and named.problem is not NameProblem.LOOKS_LIKE_A_DATE:
        turn.expect(Awaited.SIGNATURE, recipient=recipient_id)
        turn.say(sentences(says.BAD_NAME[named.problem], says.ANOTHER_NAME))
    elif recipient_id:
        recipient = links.pressed(turn, recipient_id)
        turn.records.save(replace(recipient, signature=named.name))
        turn.say(says.SIGNATURE_SET_FOR(name=recipient.name, signature=named.name))
    else:
        for recipient in links.everyone(turn):
            turn.records.save(replace(recipient, signature=named.name))
        turn.say(says.SIGNATURE_SET(signature=named.name))


def _send_card(card: Upload, caption: str, sender: Sender) -> None:
    sender.document(card, caption)


def _say_new_link(turn: Turn, lead: Wording | None, recipient: Recipient) -> None:
    turn.say(
        paragraphs(lead, links.give_link(turn, recipient)), rows(button(says.CARD, Tap.CARD, recipient.id))
    )


def _line(turn: Turn, recipient: Recipient) -> Wording:
    waiting = says.WAITING(count=len(waiting_for(recipient, turn.records.undelivered())))
    return details(in_style("bold", RichText(recipient.name)), waiting, _standing(turn, recipient))


def _standing(turn: Turn, recipient: Recipient) -> Wording:
    if recipient.follows and not recipient.account:
        tie = turn.records.tie(recipient)
        return details(
            together.ON_A_SHARED_CARD, (says.REFUSED if tie.has_refused else None) if tie else says.NOT_JOINED
        )
    if recipient.account is None:
        return says.NOT_JOINED
    if recipient.has_refused:
        return says.REFUSED
    return (says.NOT_CONFIRMED if recipient.needs_a_yes else says.JOINED_AS)(account=recipient.account_name)


def _may_be_removed(turn: Turn, recipient: Recipient) -> bool:
    """Not while any writer's letters need its link, nor to get round a reader who has stopped them."""
    return not (
        recipient.stopped_at
        or waiting_for(recipient, turn.records.undelivered())
        or any(followers(turn.services.table, name) for name in recipient.cards)
    )


def _unused(turn: Turn, recipient_id: str) -> Recipient:
    recipient = links.pressed(turn, recipient_id)
    if recipient.follows:
        raise Stale
    if recipient.account:
        raise Refusal(says.LINK_USED(name=recipient.name))
    return recipient


def _joined_by(turn: Turn, recipient_id: str, account: str) -> Recipient:
    recipient = links.pressed(turn, recipient_id)
    if recipient.account is None or str(recipient.account) != account:
        raise Stale
    return recipient
