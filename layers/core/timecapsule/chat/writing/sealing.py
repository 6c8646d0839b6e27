"""Sealing a letter or an interview for its day, and reading the buttons that name one."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from dateutil.relativedelta import relativedelta

from timecapsule.chat.managing import zones
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import links, naming, seats
from timecapsule.chat.turn import Turn
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Day, Due, local_day, read_due, write_due
from timecapsule.domain.keepsakes import EVERYTHING
from timecapsule.domain.limits import SEALED_CAPSULES
from timecapsule.domain.reply import Tap
from timecapsule.domain.schedule import capsule_timing, is_ahead, is_away
from timecapsule.domain.settings import Settings
from timecapsule.messages import family, others, together
from timecapsule.messages import writing as says
from timecapsule.messages.dates import ABOUT_HOW_FAR, MONTHS, YEARS, day_text, due_text
from timecapsule.messages.keepers import KEEP_A_COPY
from timecapsule.messages.wording import Text, paragraphs, sentences
from timecapsule.render.replies import Rows, button, command_button, rows

MONTHS_OFFERED = (1, 6, 12, 60, 120)
_FAR_OFF = relativedelta(years=10)
_WORTH_A_COPY = relativedelta(years=2)


def seal_letter(turn: Turn, letter: Capsule, due: Due, *, may_be_anothers: bool = False) -> None:
    """It stays a draft, if its invitation does not allow it or a name must be asked about."""
    check_room(turn)
    seat, fixed = seats.seat_of(turn, letter), seats.fixed_day(turn, letter)
    if seat and (why := seats.why_not_sealed(turn, seat)):
        elsewhere = [] if turn.is_guest else [button(others.FOR_SOMEONE_ELSE, Tap.ADDRESS, letter.id)]
        again = button(says.SEAL_IT, Tap.SEAL_DRAFT, letter.id, write_due(fixed or due))
        turn.listen_to(letter)
        turn.say(sentences(why, together.KEPT), rows(again, *elsewhere))
    elif fixed and due != fixed:
        turn.listen_to(letter)
        turn.say(
            together.DAY_IS_FIXED(due=due_text(fixed, turn.settings.tz)), fixed_day_button(letter, fixed)
        )
    elif match := naming.unclear(turn, letter):
        naming.ask_who(turn, turn.listen_to(lifecycle.held_back(letter, due)), match)
    else:
        sealed = turn.save(naming.with_recipients(turn, seal(turn, letter, due)))
        confirm(turn, sealed, may_be_anothers=may_be_anothers)


def readdress(turn: Turn, letter: Capsule) -> None:
    """For a waiting letter that has been given another name. While that is unclear, it keeps its reader."""
    stored = turn.records.capsule(letter.id)
    if stored and (match := naming.unclear(turn, letter)):
        turn.save(replace(letter, to_name=stored.to_name, invitation=stored.invitation, meant=()))
        naming.ask_who(turn, letter, match)
    else:
        from timecapsule.chat.sharing import merging  # A new letter needs none of it.

        before, letter = turn.records.recipient(letter.to), turn.save(naming.with_recipients(turn, letter))
        after = turn.records.recipient(letter.to)
        confirm(turn, letter)
        if before and after and after.is_new:
            merging.offer_if_only_named(turn, before, after)


def fixed_day_button(draft: Capsule, due: Due) -> Rows:
    return rows(button(says.SEAL_IT, Tap.SEAL_DRAFT, draft.id, write_due(due)))


def seal(turn: Turn, capsule: Capsule, due: Due) -> Capsule:
    turn.remove_from_chat(piece for piece in capsule.pieces if piece.in_chat)
    return turn.save(lifecycle.seal(capsule.out_of_chat(capsule.pieces), due, turn.now, turn.settings.tz))


def check_room(turn: Turn) -> None:
    if turn.person.sealed >= SEALED_CAPSULES:
        raise Refusal(says.TOO_MANY_SEALED(count=SEALED_CAPSULES))


def confirm(turn: Turn, letter: Capsule, *, may_be_anothers: bool = False) -> None:
    """`may_be_anothers` is for a letter to oneself that begins like one to someone else."""
    assert letter.due
    settings, day = turn.settings, local_day(letter.due, turn.settings.tz)
    readers = list(filter(None, map(turn.records.recipient, (letter.to, *letter.also_to))))
    sealed = others.SEALED_FOR if readers else says.SEALED_AGAIN if letter.repeats else says.SEALED
    # Said so that 2072 for 2027 is noticed while the date can still be changed.
    is_far = day > turn.today + _FAR_OFF
    first = sentences(
        sealed(due=due_text(letter.due, settings.tz), name=naming.listed([each.name for each in readers])),
        _how_far(turn.today, day) if is_far else None,
        says.EVERY_YEAR if letter.yearly else None,
        family.COPY_FOR_YOU if "" in letter.also_to else None,
        *(
            family.IS_NEW(name=each.name) if readers[1:] else family.NEW_NAME_ON_LIST
            for each in readers
            if each.is_new and not each.reminded_on  # Someone who has left is owed a link, but is not new.
        ),
    )
    buttons = [
        button(says.CHANGE_DATE, Tap.CHANGE_DATE, letter.id),
        button(says.NAME_IT, Tap.LABEL, letter.id),
        command_button(says.DELETE, "delete", letter.id),
    ]
    if readers:
        rest = paragraphs(*(links.still_needed(turn, each) for each in readers))
        unjoined = [each for each in readers if not (each.account or each.follows)]
        shown = [each for each in unjoined if readers[1:] or not each.is_new]
        buttons += (button(family.LINK_FOR(name=each.name), Tap.LINK, each.id) for each in shown)
        buttons += (button(others.CARD, Tap.CARD, each.id) for each in unjoined if not readers[1:])
        if any(each.is_new for each in unjoined):  # They have just been told how it is signed.
            buttons.append(
                button(others.CHANGE_SIGNATURE, Tap.SIGNATURE)
                if readers[1:]
                else button(others.SIGN_DIFFERENTLY, Tap.SIGNATURE_FOR, readers[0].id)
            )
        for recipient in (each for each in readers if each.is_new):
            turn.records.save(replace(recipient, is_new=False))
    else:
        rest = paragraphs(
            others.BEGINS_LIKE_ANOTHERS if may_be_anothers else None,
            _if_away(settings, letter),
        )
    if letter.invitation:
        buttons.append(button(together.WRITE_ANOTHER, Tap.WRITE_UNDER, letter.invitation))
    elif readers or may_be_anothers:
        buttons.append(
            button(family.CHANGE_RECIPIENT if readers else others.FOR_SOMEONE_ELSE, Tap.ADDRESS, letter.id)
        )
    if day > turn.today + _WORTH_A_COPY and not turn.conversation.offered_keepsake:
        buttons.append(button(KEEP_A_COPY, Tap.KEEPSAKE, EVERYTHING))
        turn.conversation = replace(turn.conversation, offered_keepsake=True)
    zone_question, zone_answers = _about_the_zone(turn)
    turn.say(paragraphs(first, rest, zone_question), rows(*buttons) + zone_answers)
    turn.conversation = turn.conversation.saved(letter.id, turn.now)


def _how_far(today: date, day: date) -> Text:
    """To the nearest year."""
    gap = relativedelta(day, today)
    years = YEARS.of(gap.years + (gap.months >= 6)).bare
    return (ABOUT_HOW_FAR if gap.months else says.HOW_FAR)(duration=years)


def _about_the_zone(turn: Turn) -> tuple[Text | None, Rows]:
    """Asked once, of someone who has not said that it is right."""
    if turn.settings.zone_chosen or turn.conversation.asked_zone or turn.is_guest:
        return None, ()
    turn.conversation = replace(turn.conversation, asked_zone=True)
    return zones.check_question(turn), zones.check_buttons()


def _if_away(settings: Settings, letter: Capsule) -> Text | None:
    if not is_away(settings, capsule_timing(letter, settings).earliest):
        return None
    until = settings.away_until
    return says.AWAY_THEN(day=day_text(local_day(until, settings.tz))) if until else says.AWAY_FOR_NOW


def usual_dates(tap: Tap, capsule_id: str) -> Rows:
    from timecapsule.chat import date_picker  # A letter that comes with its date needs none.

    offsets = [
        button(
            (YEARS.of(months // 12) if months >= 12 else MONTHS.of(months)).bare,
            tap,
            capsule_id,
            f"+{months}",
        )
        for months in MONTHS_OFFERED
    ]
    return rows(*offsets, date_picker.future_button(tap, capsule_id))


def date_buttons(turn: Turn, dates: Iterable[Due], tap: Tap, *arguments: str) -> Rows:
    return rows(
        *(button(due_text(due, turn.settings.tz), tap, *arguments, write_due(due)) for due in dates), width=1
    )


def chosen_date(turn: Turn, choice: str) -> Due:
    """Reads a date button, which may be years old or forged."""
    if months := next((months for months in MONTHS_OFFERED if choice == f"+{months}"), None):
        return Day(turn.today + relativedelta(months=months))
    try:
        due = read_due(choice)
        if is_ahead(due, turn.settings, turn.now):
            return due
    except (OverflowError, ValueError):
        pass
    raise Stale
