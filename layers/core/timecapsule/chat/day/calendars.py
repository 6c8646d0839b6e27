"""Connecting calendars. A run reads a feed, since its address is sealed as it arrives."""

from dataclasses import replace
from itertools import chain
from urllib.parse import urlsplit

from timecapsule.chat.reading import calendar_file_in, is_a_calendar_address
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain import limits
from timecapsule.domain.calendar_files import files_in_order, up_to_date
from timecapsule.domain.capsule import Piece
from timecapsule.domain.content import Media
from timecapsule.domain.events import Problem
from timecapsule.domain.feeds import KEPT_AHEAD, Feed, FileEvents, that_fit
from timecapsule.domain.ids import piece_id, short_id
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.commands import Keyword
from timecapsule.messages import calendar as says
from timecapsule.messages.wording import Text, lines, paragraphs, sentences
from timecapsule.messages.writing import FILE_UNAVAILABLE, SEAL_IT
from timecapsule.render.calendar_changes import what_changed
from timecapsule.render.replies import button, command_button, rows
from timecapsule.storage.seal import as_json, seal_text
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import Refused
from timecapsule.telegram.updates import Message

_FILE_DAYS = 366
_ID_LENGTH, _NAME_LENGTH = 8, 5


def feeds_of(turn: Turn) -> list[Feed]:
    """Costs nothing for a person who has none."""
    return turn.records.all(Feed) if turn.person.feeds else []


def calendar_command(turn: Turn, argument: str) -> None:
    if turn.keyword(argument) is Keyword.OFF:
        _disconnect(turn)
    elif turn.message and any(mark in argument for mark in "./"):
        _connect(turn, turn.message, argument)
    else:
        _explain(turn)


def offer(turn: Turn, message: Message) -> None:
    add, seal = (
        button(says.ADD_TO_CALENDAR, Tap.ADD_TO_CALENDAR),
        button(SEAL_IT, Tap.SEAL_STRAY, message.key),
    )
    about_file = says.OFFER_LATER_FILE if files_in_order(feeds_of(turn)) else says.OFFER_FILE
    turn.say(about_file if message.files else says.OFFER_ADDRESS, rows(add, seal), reply_to=message.id)


def press_add(turn: Turn) -> None:
    message = turn.pressed_about
    if message and (file := calendar_file_in(message)):
        _add_file(turn, file)
    elif message and is_a_calendar_address(message):
        _connect(turn, message, message.text.text)
    else:
        raise Refusal(says.FILE_GONE)


def press_forget_trips(turn: Turn) -> None:
    turn.change_settings(replace(turn.settings, home=None, trips=()))
    turn.say(says.TRIPS_FORGOTTEN)


def ask_for_fresh_copies(turn: Turn) -> bool:
    """Whether any copy was stale."""
    stale = [feed for feed in feeds_of(turn) if feed.is_stale(turn.now)]
    for feed in stale:
        turn.records.save(replace(feed, tried_at=None))
        turn.wants_a_run = True
    return bool(stale)


def _explain(turn: Turn) -> None:
    feeds = feeds_of(turn)
    files = sum(not feed.host for feed in feeds)
    connected = lines(
        *(_line(turn, f) for f in feeds if f.host), says.FILES_LINE(count=files) if files else None
    )
    turn.expect(Awaited.CALENDAR)
    offers = [
        (True, command_button(says.WORK_HOURS_BUTTON, "work")),
        (feeds, command_button(says.WHEN_TO_LEAVE, "leave")),
        (turn.settings.has_trips, button(says.FORGET_TRIPS, Tap.FORGET_TRIPS)),
        (feeds, command_button(says.DISCONNECT, "calendar", "off")),
    ]
    turn.say(
        paragraphs(connected, says.WHY_CONNECT, says.WHERE_THE_ADDRESS_IS, says.ADDRESS_IS_A_PASSWORD),
        rows(*(choice for applies, choice in offers if applies), width=2),
    )


def _line(turn: Turn, feed: Feed) -> Text:
    if feed.failing_since:
        return says.FAILING_LINE(host=feed.host)
    return says.FEED_LINE(host=feed.host, count=feed.events_ahead(turn.now))


def _connect(turn: Turn, message: Message, typed: str) -> None:
    """The message leaves the chat even if the address is refused, so nothing here raises Refusal."""
    from timecapsule.calendar import check_address

    turn.remove_from_chat([Piece(piece_id(message.key, turn.update.id), 0)])
    # A phone's share sheet puts words around the address.
    typed = next((word for word in typed.split() if "://" in word), typed)
    address = check_address(typed, turn.services.trusted_calendar_hosts)
    if address is None:
        turn.say(sentences(says.NOT_CONNECTED, says.PROBLEMS[Problem.NOT_PUBLIC_HTTPS], says.HOW_TO_FIND_IT))
        return
    feed = _feed_at(turn, address)
    if sum(bool(other.host) and other.id != feed.id for other in feeds_of(turn)) >= limits.FEEDS:
        turn.say(says.TOO_MANY_FEEDS(count=limits.FEEDS))
        return
    turn.records.save(replace(feed, is_new=True, tried_at=None))
    turn.wants_a_run = True
    turn.say(says.CHECKING)


def _add_file(turn: Turn, file: Media) -> None:
    """Earlier files' next two weeks are corrected here. The rest is sealed, so a run corrects that."""
    found, earlier = _read(turn, file), files_in_order(feeds_of(turn))
    ahead = that_fit(event for event in found.events if event.end > turn.now)
    sent = FileEvents(ahead, found.replaces if earlier else ())
    if not (sent.events or sent.replaces):
        raise Refusal(says.NOTHING_AHEAD)
    *copies, events = up_to_date([*(FileEvents(feed.events) for feed in earlier), sent])
    changed = [replace(f, events=copy) for f, copy in zip(earlier, copies, strict=True) if copy != f.events]
    feed = _feed_of_file(turn, sent, earlier).after_reading(events, turn.now)
    # A correction is taken even at the limit, or the event that it corrects would stay.
    is_correction = changed or not events or _seems_sent_before(feed, sent, earlier)
    if len(earlier) >= limits.CALENDAR_FILES * (2 if is_correction else 1):
        raise Refusal(says.TOO_MANY_FILES(count=limits.CALENDAR_FILES))
    if earlier:
        feed, turn.wants_a_run = replace(feed, tried_at=None), True
    for each in (*changed, feed):
        turn.records.save(each)
    before = [event for each in earlier for event in each.events if event.end > turn.now]
    changes = what_changed(before, [*chain(*copies), *events], turn.now, turn.settings.tz)
    known = {event.series or event.id for event in before}
    if changes:
        turn.quote(turn.language.rich(changes))  # A time past the next two weeks must not be stored readable.
        if all((event.series or event.id) in known for event in events):
            return
    if events:
        later = sum(event.start >= turn.now + KEPT_AHEAD for event in events)
        connected = says.CONNECTED(count=feed.events_ahead(turn.now))
        may_replace = earlier and not changes and _seems_sent_before(feed, sent, earlier)
        closing = says.REPLACES_OLDER if may_replace else says.WHAT_IT_DOES
        turn.say(sentences(connected, says.LATER_EVENTS(count=later) if later else None, closing))
    else:
        turn.say(says.HAVE_A_NEWER_VERSION if sent.events else says.MAY_BE_TAKEN_OUT)


def _feed_of_file(turn: Turn, sent: FileEvents, earlier: list[Feed]) -> Feed:
    """Each sending has an id of its own, which begins with a name made from its events."""
    name = short_id(" ".join(sorted(event.id for event in sent.events)), _NAME_LENGTH)
    feed_id = name + short_id(f"{turn.now} {turn.update.id}", _ID_LENGTH - _NAME_LENGTH)
    position = earlier[-1].position + 1 if earlier else 0
    return Feed(feed_id, _sealed(turn, as_json(sent)), added_at=turn.now, position=position)


def _seems_sent_before(feed: Feed, sent: FileEvents, earlier: list[Feed]) -> bool:
    has_same_name = any(other.id.startswith(feed.id[:_NAME_LENGTH]) for other in earlier)
    return has_same_name or any(replacement.revision for replacement in sent.replaces)


def _read(turn: Turn, file: Media) -> FileEvents:
    from timecapsule.calendar import FeedFailed, read_file

    try:
        if file.size > limits.FILE_BYTES:
            raise FeedFailed(Problem.TOO_BIG)
        data = turn.services.telegram.download(file.file_id)
        return read_file(data, zone=turn.settings.zone, now=turn.now, days=_FILE_DAYS)
    except Refused:
        raise Refusal(FILE_UNAVAILABLE) from None
    except FeedFailed as failure:
        raise Refusal(sentences(says.NOT_CONNECTED, says.PROBLEMS[failure.problem])) from None


def _feed_at(turn: Turn, address: str) -> Feed:
    """One that is sent again keeps its copy and its reminders."""
    feed_id, sealed = short_id(address, _ID_LENGTH), _sealed(turn, address)
    earlier = next((feed for feed in feeds_of(turn) if feed.id == feed_id), None)
    return (
        replace(earlier, sealed=sealed, added_at=turn.now)
        if earlier
        else Feed(feed_id, sealed, turn.now, urlsplit(address).hostname or "")
    )


def _sealed(turn: Turn, text: str) -> str:
    return seal_text(text, turn.services.secrets.get(Secret.PUBLIC_KEY))


def _disconnect(turn: Turn) -> None:
    for feed in turn.records.all(Feed):
        turn.records.drop(feed)
    turn.change_settings(replace(turn.settings, home=None, trips=()))
    turn.person = turn.person.with_parts(delivery=turn.person.delivery.landed(None))
    turn.say(says.DISCONNECTED)
