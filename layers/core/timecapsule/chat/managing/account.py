"""Arriving, asking for help, and leaving."""

from collections.abc import Mapping
from dataclasses import replace

from timecapsule.chat import access, trust
from timecapsule.chat.managing import keeping, language, zones
from timecapsule.chat.sharing import invited, joining, links, naming, writers
from timecapsule.chat.turn import Turn
from timecapsule.domain import erasure
from timecapsule.domain.chore import Chore
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.messages import guide, together
from timecapsule.messages import managing as says
from timecapsule.messages.delivery import START_INTERVIEW
from timecapsule.messages.keepers import KEEPERS_AND_PRIVACY
from timecapsule.messages.others import FORGETTING_DESTROYS, FORGETTING_ENDS_LINK, GUEST
from timecapsule.messages.wording import Text, Wording, in_style, lines, paragraphs
from timecapsule.render.replies import Choice, button, command_button, rows
from timecapsule.storage import people
from timecapsule.storage.links import invitation_with_code


def start(turn: Turn, argument: str) -> None:
    code = access.link_code(turn.services, argument)
    if code and (link := access.keeper_link(turn.services, code, turn.now)):
        keeping.join(turn, link)
    elif code and (found := invitation_with_code(turn.services.table, code)):
        invited.open_invitation(turn, *found)
    elif code:
        joining.open_link(turn, code)
    elif turn.is_guest and not access.is_invite_code(turn.services, argument):
        turn.say(GUEST)
    else:
        welcome(turn)


def welcome(turn: Turn) -> None:
    turn.person = replace(turn.person, guest=False)
    text = paragraphs(guide.WELCOME(example=in_style("code", guide.TEST_LETTER)), zones.check_question(turn))
    turn.say(text, zones.check_buttons() + rows(*_ways_to_begin(), width=1))


def show_help(turn: Turn, topic: str) -> None:
    """The few things that most people want, with the rest behind buttons."""
    settings = command_button(guide.SETTINGS, "settings")
    everything = command_button(guide.ALL_COMMANDS, "help", "all")
    if topic == "all":
        turn.say(paragraphs(*(_section(title, commands) for title, commands in guide.SECTIONS)))
    elif turn.is_guest:
        turn.say(GUEST, rows(settings, everything))
    elif topic in guide.TOPICS:
        actions = (command_button(label, command) for command, label in guide.TOPIC_BUTTONS[topic].items())
        turn.say(guide.TOPICS[topic][1], rows(*actions, command_button(guide.BACK_TO_HELP, "help"), width=2))
    else:
        topics = [command_button(label, "help", name) for name, (label, _) in guide.TOPICS.items()]
        buttons = rows(
            *_ways_to_begin(),
            command_button(guide.MY_CAPSULES, "list"),
            *topics,
            settings,
            trust.help_button(),
            everything,
            width=2,
        )
        turn.say(guide.HELP(example=in_style("code", guide.EXAMPLE)), buttons)


def _ways_to_begin() -> tuple[Choice, ...]:
    return (
        button(guide.WRITE_A_LETTER, Tap.NEW_DRAFT),
        button(guide.WRITE_TO_SOMEONE, Tap.WRITE_TO_SOMEONE),
        command_button(START_INTERVIEW, "interview"),
    )


def _section(title: Text, commands: Mapping[str, Text]) -> Wording:
    entries = (guide.COMMAND_LINE(command=name, does=does) for name, does in commands.items())
    return lines(in_style("bold", title), *entries)


def privacy(turn: Turn) -> None:
    calendars = guide.PRIVACY_OF_CALENDARS if turn.person.feeds or turn.settings.has_trips else None
    turn.say(
        paragraphs(guide.PRIVACY(id=str(turn.person.id)), calendars, together.PRIVACY, KEEPERS_AND_PRIVACY)
    )


def ask_to_forget(turn: Turn) -> None:
    turn.expect(Awaited.FORGETME)
    for_others = [capsule for capsule in turn.records.undelivered() if capsule.to is not None]
    ids = {name for letter in for_others for name in (letter.to, *letter.also_to)}
    names = naming.listed([each.name for each in links.everyone(turn) if not ids.isdisjoint(each.ids)])
    turn.say(
        paragraphs(
            FORGETTING_DESTROYS(count=len(for_others), names=names) if for_others else None,
            together.OTHERS_STILL_ARRIVE if turn.person.has_invited else None,
            writers.about_each(turn, FORGETTING_ENDS_LINK),
            says.CONFIRM_FORGETTING,
        )
    )


def forget(turn: Turn) -> None:
    turn.say(says.FORGOTTEN)  # First, while their language is still known.
    language.forget_menu(turn)
    chores = people.read_all(turn.services.table, turn.person, Chore)
    leaving = erasure.still_to_leave_chat(turn.records.undelivered(), chores)
    turn.person, last_records = erasure.forget(
        turn.person, leaving, turn.records.all(Keepsake), turn.now, turn.services.home_zone
    )
    for record in last_records:
        turn.records.save(record)
