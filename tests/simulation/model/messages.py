"""Shows each message from the bot to the judges in turn, until one says that it has dealt with it."""

from tests.simulation.model import (
    arrivals,
    calendars,
    exports,
    forgetting,
    keepers,
    knocks,
    nudges,
    others,
    showings,
)

_JUDGES = (
    keepers.judge,
    forgetting.judge,
    exports.judge,
    showings.judge,
    nudges.judge,
    knocks.judge,
    others.judge,
    calendars.judge,
    arrivals.judge,
)


def judge(ledger, sent):
    for each in _JUDGES:
        if each(ledger, sent):
            return
