"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import spans

ABSENCE = AbsenceWords(
    before_start="ab dem|ab|vom|von",
    before_end="bis zum|bis zur|bis zu|bis",
    before_length="füe?r die näe?chsten|die näe?chsten|füe?r",
    before_day="dem|den|zum",
    no_end=(
        "auf weiteres, auf widerruf, unbefristet, ich bescheid sage, ich bescheid gebe, ich mich melde, "
        "ich zurück bin, ich wieder da bin, ich es sage"
    ),
    from_today="jetzt, heute, morgen, übermorgen, diese, diesen, nächste, nächsten, nächstes, nächster",
    spans={
        spans.the_day: "heute, heute abend, heute nacht, den rest des tages",
        spans.the_week: "diese woche, den rest der woche",
        spans.the_weekend: "dieses wochenende, das wochenende, übers wochenende, am wochenende",
        spans.the_month: "diesen monat, den rest des monats",
        spans.the_year: "dieses jahr, den rest des jahres",
    },
)
