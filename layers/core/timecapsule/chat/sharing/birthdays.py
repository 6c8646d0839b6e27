"""A recipient's birthday, which is kept with that recipient and never with the writer's settings."""

from calendar import month_abbr
from dataclasses import replace

from timecapsule.chat import date_picker
from timecapsule.chat.managing.birthday import read_beside
from timecapsule.chat.refusal import Stale
from timecapsule.chat.sharing import links, naming
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Birthday, Day, in_year, write_due
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.recipients import Recipient, next_birthday
from timecapsule.domain.reply import Tap
from timecapsule.language.dates import Question, Reason, read_birthday
from timecapsule.language.names import check_name
from timecapsule.language.relations import told_birthday
from timecapsule.language.requests.asides import day_of_birth_in
from timecapsule.messages import family as says
from timecapsule.messages.dates import birthday_text
from timecapsule.messages.managing import BAD_BIRTHDAY, BIRTHDAY_TWO_WAYS
from timecapsule.messages.wording import Text, Wording, details, sentences
from timecapsule.render.replies import NOTHING, Choice, Rows, button, rows
from timecapsule.telegram.updates import Message

_COMING_OF_AGE = 18
_MOST_OFFERED = 5


def question_for(turn: Turn, letter: Capsule, when: object, then: Awaited) -> Text | None:
    """If a date needs its reader's birthday, the next message is that. The date then answers `then`."""
    if not (isinstance(when, Question) and when.their_phrase):
        return None
    found = naming.matches(turn, letter)
    if len(found) != 1 or found[0].is_unclear or letter.also_to:
        return None
    recipient = turn.records.recipient(letter.to) or links.recipient_for(turn, found[0])
    if recipient.birthday and recipient.birthday.year:
        return None
    prompt = Prompt(
        Awaited.THEIR_BIRTHDAY,
        turn.at,
        letter.id,
        recipient=recipient.id,
        phrase=when.their_phrase,
        then=then,
    )
    turn.conversation = turn.conversation.expecting(prompt)
    return says.WHEN_BORN(name=recipient.name)


def picker(turn: Turn) -> Rows:
    """For the birthday that has just been asked for: a recipient's, or else the writer's."""
    prompt = turn.conversation.prompt
    if prompt and prompt.recipient:
        return rows(date_picker.past_button(Tap.THEIR_BIRTHDAY_IS, prompt.recipient))
    return rows(date_picker.past_button(Tap.COMMAND, "birthday"))


def buttons_for(turn: Turn, draft: Capsule) -> Rows:
    found = naming.matches(turn, draft)
    born = found[0].recipient.birthday if len(found) == 1 and found[0].recipient else None
    if born is None:
        return ()
    days = [(says.NEXT_BIRTHDAY, next_birthday(born, turn.today))]
    days += (
        [(says.EIGHTEENTH, in_year(born.year + _COMING_OF_AGE, born.month, born.day))] if born.year else []
    )
    return rows(
        *(
            button(label, Tap.SEAL_DRAFT, draft.id, write_due(Day(day)))
            for label, day in days
            if day > turn.today
        )
    )


def press_ask(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    forget = (
        [button(says.FORGET_BIRTHDAY, Tap.THEIR_BIRTHDAY_IS, recipient.id, NOTHING)]
        if recipient.birthday
        else []
    )
    turn.expect(Awaited.THEIR_BIRTHDAY, recipient=recipient.id)
    turn.say(
        sentences(described(recipient), says.WHEN_BORN(name=recipient.name)), picker(turn) + rows(*forget)
    )


def take(turn: Turn, recipient_id: str, phrase: str) -> None:
    recipient, told = links.pressed(turn, recipient_id), told_birthday(phrase, turn.settings.language)
    day = told[1] if told else day_of_birth_in(phrase, turn.settings.language) or phrase
    readings = read_beside(turn, day, recipient.birthday)
    if isinstance(readings, tuple) and len(readings) == 1:
        _keep(turn, recipient, readings[0])
        return
    turn.expect(Awaited.THEIR_BIRTHDAY, recipient=recipient.id)
    if isinstance(readings, tuple):
        choices = (
            button(birthday_text(each), Tap.THEIR_BIRTHDAY_IS, recipient.id, _written(each))
            for each in readings
        )
        turn.say(BIRTHDAY_TWO_WAYS, rows(*choices, width=1))
    else:
        why = BAD_BIRTHDAY.get(readings, BAD_BIRTHDAY[Reason.UNREADABLE])
        turn.say(sentences(why, says.WHEN_BORN(name=recipient.name)), picker(turn))


def press_birthday(turn: Turn, recipient_id: str, choice: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    if choice == NOTHING:
        turn.records.save(replace(recipient, birthday=None, nudge_after=None))
        turn.say(says.BIRTHDAY_FORGOTTEN(name=recipient.name))
    else:
        _keep(turn, recipient, _chosen(turn, choice))


def offer(turn: Turn, message: Message) -> tuple[Text, list[Choice]]:
    """For "Mia was born on 14 March 2022". There are no choices if the words say no such thing."""
    name, phrase = told_birthday(message.text.text, turn.settings.language) or ("", "")
    readings, match = read_beside(turn, phrase, None), turn.known.match(name)
    if isinstance(readings, Reason) or check_name(name, turn.settings.language).problem or match.is_writer:
        return says.OFFER_BIRTHDAY(name=name), []
    choices = [
        button(
            says.KEEP_BIRTHDAY(birthday=birthday_text(each)), Tap.KEEP_BIRTHDAY, message.key, _written(each)
        )
        for each in readings
        if match.name
    ]
    if match.is_unclear:
        choices += (
            button(
                details(links.label(turn, other), birthday_text(each)),
                Tap.THEIR_BIRTHDAY_IS,
                other.id,
                _written(each),
            )
            for other in match.candidates[:_MOST_OFFERED]
            for each in readings
        )
    return (says.OFFER_BIRTHDAY(name=match.name) if match.name else says.WHOSE_BIRTHDAY), choices


def offer_for_reader(turn: Turn, draft: Capsule, phrase: str) -> None:
    """ "She" may be someone else, and a letter would then come on the wrong day, so it takes a tap."""
    recipient = links.recipient_for(turn, naming.matches(turn, draft)[0])
    readings = read_beside(turn, phrase, None)
    choices = (
        button(
            says.KEEP_BIRTHDAY(birthday=birthday_text(each)),
            Tap.THEIR_BIRTHDAY_IS,
            recipient.id,
            _written(each),
        )
        for each in (() if isinstance(readings, Reason) else readings)
    )
    turn.say(says.OFFER_BIRTHDAY(name=recipient.name), rows(*choices, width=1))


def press_keep(turn: Turn, key: str, choice: str) -> None:
    message = turn.pressed_about
    told = (
        told_birthday(message.text.text, turn.settings.language) if message and message.key == key else None
    )
    match = turn.known.match(told[0]) if told else None
    if turn.is_guest or not (match and match.name) or check_name(match.typed, turn.settings.language).problem:
        raise Stale
    _keep(turn, links.recipient_for(turn, match), _chosen(turn, choice))


def press_remind(turn: Turn, recipient_id: str, state: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    after = recipient.nudge_after or turn.today if state == "on" else None
    turn.records.save(replace(recipient, nudge_after=after))
    turn.person = turn.person.woken(turn.now)
    turn.say(says.WILL_REMIND if after else says.WONT_REMIND)
    if after and not recipient.birthday:
        press_ask(turn, recipient.id)


def remind_button(recipient: Recipient) -> Choice:
    label, state = (says.STOP_REMINDING, "off") if recipient.nudge_after else (says.REMIND_YEARLY, "on")
    return button(label, Tap.REMIND_YEARLY, recipient.id, state)


def described(recipient: Recipient) -> Wording | None:
    born = recipient.birthday
    return says.BIRTHDAY_IS(name=recipient.name, birthday=birthday_text(born)) if born else None


def _keep(turn: Turn, recipient: Recipient, born: Birthday) -> None:
    nudge_after = (
        turn.today if recipient.nudge_after and recipient.birthday != born else recipient.nudge_after
    )
    turn.records.save(replace(recipient, birthday=born, nudge_after=nudge_after))
    turn.person = turn.person.woken(turn.now) if nudge_after else turn.person
    text = says.BIRTHDAY_IS(name=recipient.name, birthday=birthday_text(born))
    turn.say(text, () if nudge_after else rows(remind_button(recipient)))


def _written(born: Birthday) -> str:
    return f"{born.day} {month_abbr[born.month]} {born.year or ''}".strip()


def _chosen(turn: Turn, choice: str) -> Birthday:
    readings = read_birthday(choice, today=turn.today)
    if isinstance(readings, Reason):
        raise Stale
    return readings[0]
