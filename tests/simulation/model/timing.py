"""When a capsule may and must come, once knocks and its reader's joining are allowed for."""

from dataclasses import replace

from tests.simulation.model.rules import HOUR, Due

_WIDEST_ZONE_CHANGE = 26 * HOUR


def earliest(capsule):
    tie = capsule.to and capsule.to.tie
    return replace(capsule.due, not_before=tie.earliest, is_for_another=True) if tie else capsule.due


def awaited(capsule, rules):
    """When it must next be announced or delivered. None if the model cannot tell."""
    knock, tie = capsule.knock, capsule.to and capsule.to.tie
    if capsule.is_knock_unsure or (tie and (capsule.to.is_changing or capsule.to.card.is_changing)):
        return None
    if knock and knock.opened:
        return Due(instant=knock.opened[0], is_asked_for=True)
    if knock and (
        knock.is_put_off or ((rules.knocks_since or knock.after_absence) and not capsule.has_begun)
    ):
        return knock.again
    return replace(capsule.due, not_before=tie.latest, is_for_another=True) if tie else capsule.due


def allowed(capsule, rules):
    """Each time from which it may be delivered. There is none while it waits for a tap on Open."""
    knock = capsule.knock
    tapped = [Due(instant=at, is_asked_for=True) for at in (knock.opened if knock else ())]
    if (knock and knock.after_absence) or _must_knock(capsule, rules):
        return tapped
    return [*tapped, knock.again if knock and knock.is_put_off else earliest(capsule)]


def _must_knock(capsule, rules):
    """One that fell due before they asked for knocks may have been on its way already."""
    at_home = replace(rules, away_until=None)
    return rules.knocks_since and not at_home.has_come(capsule.due, rules.knocks_since + _WIDEST_ZONE_CHANGE)
