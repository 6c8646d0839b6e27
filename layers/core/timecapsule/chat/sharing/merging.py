"""Giving a recipient another name, and making one of two. Neither ends a link."""

import re
from itertools import combinations

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import links
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.chore import only_chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.reply import Tap
from timecapsule.language.names import check_name
from timecapsule.language.relations import called, is_near, is_same_name
from timecapsule.messages import family as says
from timecapsule.messages.managing import KEEP_IT
from timecapsule.messages.others import ANOTHER_NAME, BAD_NAME
from timecapsule.messages.wording import sentences
from timecapsule.render.replies import Choice, button, rows

# A transaction takes 100 items. A letter is one or two, and each code has one pointer more than it has cards.
_RELABELLED_AT_ONCE = 10
_MOST_POINTERS = 60


def likely_pair(turn: Turn) -> tuple[Recipient, Recipient] | None:
    language = turn.settings.language
    for one, other in combinations(links.everyone(turn), 2):
        is_told_apart = one.relation and other.relation and one.relation != other.relation
        if is_told_apart or (one.account and other.account and one.account != other.account):
            continue
        relations = [called(each.name, language).relation or each.relation for each in (one, other)]
        is_a_relation_alone = not all(called(each.name, language).name for each in (one, other))
        if (
            (one.account and one.account == other.account)
            or is_same_name(one.name, other.name, language)
            or is_near(one.name, other.name, language)
            or (is_a_relation_alone and relations[0] == relations[1])
        ):
            return (other, one) if len(other.name) > len(one.name) else (one, other)
    return None


def merge_button(one: Recipient, other: Recipient) -> Choice:
    return button(says.MERGE_PAIR(name=one.name, other=other.name), Tap.MERGE_WITH, one.id, other.id)


def offer_if_only_named(turn: Turn, before: Recipient, after: Recipient) -> None:
    """Moving a letter from "Granddaughter" to Aoife may be meant to name her, and her card may be printed."""
    if not called(before.name, turn.settings.language).name and after.relation in ("", before.relation):
        turn.say(says.LIKELY_PAIR(name=before.name, other=after.name), rows(merge_button(before, after)))


def buttons_for(turn: Turn, text: str) -> list[Choice]:
    """For "Mimi is Mia". Empty unless the words name just two recipients. The second name is kept."""
    found = (turn.known.match(word).recipient for word in re.findall(r"[\w-]+", text))
    named = list({each.id: each for each in found if each}.values())
    return [merge_button(*named)] if len(named) == 2 else []


def press_rename(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    turn.expect(Awaited.NEW_NAME, recipient=recipient.id)
    turn.say(says.NEW_NAME(name=recipient.name))


def take_name(turn: Turn, recipient_id: str, typed: str) -> None:
    recipient, named = links.pressed(turn, recipient_id), check_name(typed, turn.settings.language)
    match = turn.known.match(named.name)
    name = match.called.name if match.called.relation else named.name
    if named.problem or match.is_writer or not name:
        turn.expect(Awaited.NEW_NAME, recipient=recipient.id)
        turn.say(sentences(BAD_NAME[named.problem] if named.problem else says.ONE_NAME, ANOTHER_NAME))
    elif twin := next(
        (e for e in links.everyone(turn) if e != recipient and e.name.casefold() == name.casefold()), None
    ):
        turn.say(says.NAME_TAKEN(name=twin.name), rows(merge_button(recipient, twin)))
    else:
        turn.records.save(recipients.renamed(recipient, name))
        _relabel(turn)
        turn.say(says.RENAMED(name=name))


def press_merge(turn: Turn, recipient_id: str) -> None:
    one = links.pressed(turn, recipient_id)
    others = (each for each in links.everyone(turn) if each != one)
    choices = (button(links.label(turn, each), Tap.MERGE_WITH, one.id, each.id) for each in others)
    turn.say(says.SAME_AS_WHOM(name=one.name), rows(*choices))


def press_merge_with(turn: Turn, one_id: str, other_id: str) -> None:
    one, other = _pair(turn, one_id, other_id)
    yes = button(says.YES_MERGE, Tap.MERGE_SURELY, one.id, other.id)
    turn.say(says.CONFIRM_MERGE(name=one.name, other=other.name), rows(yes, button(KEEP_IT, Tap.KEEP)))


def press_merge_surely(turn: Turn, one_id: str, other_id: str) -> None:
    one, other = _pair(turn, one_id, other_id)
    both = recipients.merged(one, other)
    gone = other if both.id == one.id else one
    names = (called(each.name, turn.settings.language).name for each in (other, one))
    both = recipients.renamed(both, next(filter(None, names), both.name))
    turn.records.drop(gone)
    if gone.account and (reader := turn.others.find(gone.account)):
        reader.drop(KnownWriter(turn.person.id, gone.id))
    links.share_cards(turn, both)
    if (tie := turn.records.tie(both)) and tie.account != turn.person.id:
        turn.others.find(tie.account)  # More letters are theirs now.
    _relabel(turn)
    turn.say(says.MERGED(name=both.name))


def _pair(turn: Turn, one_id: str, other_id: str) -> tuple[Recipient, Recipient]:
    one, other = links.pressed(turn, one_id), links.pressed(turn, other_id)
    if one == other:
        raise Stale
    if len({tie.account for tie in map(turn.records.tie, (one, other)) if tie}) > 1:
        raise Refusal(says.TWO_ACCOUNTS)
    both = recipients.merged(one, other)
    if (
        len({one.follows, other.follows} - {""}) > 1
        or (both.follows and both.cards)
        or len(both.codes) * (1 + max(1, len(both.cards))) > _MOST_POINTERS
    ):
        raise Refusal(says.CANNOT_MERGE)
    return one, other


def _relabel(turn: Turn) -> None:
    letters = recipients.relabelled(turn.records.undelivered(), links.everyone(turn))
    for letter in letters[:_RELABELLED_AT_ONCE]:
        turn.save(letter)
    if letters[_RELABELLED_AT_ONCE:]:
        turn.records.save(only_chore(Job.RELABEL, turn.now))
        turn.wants_a_run = True
