"""Plain words in German."""

from timecapsule.language.requests.language import Spellings, gather_tables, short_forms

_SHORT_FORMS = """
    bitte mal doch einfach denn eigentlich kurz gern gerne =; hab = habe; gibts = gibt es; gehts = geht es;
    wars = war es; wills = will es; ne = eine; nen = einen; nix = nichts; heut = heute; nich = nicht;
    okay oki = ok; jo jep jup jawohl = ja; nee nö = nein; dankeschön merci = danke; vllt = vielleicht;
    zeitkapsel = kapsel; zeitkapseln = kapseln; fürs = für das; ins = in das; ans = an das
"""
_MENDED = """
    abbrechen briefe exportieren fertig geburtstag hilfe interview kalender kapsel kapseln löschen
    rückgängig tagebuch umbringen überspringen zeitzone
"""

_SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset({"anbrechen", "briefs", "hilde", "hilft", "kapern", "losen", "fertige", "hälfte"}),
    abbreviations=frozenset({"#", "jan", "feb", "aug", "sep", "sept", "okt", "nov", "dez", "p", "ca"}),
    same_letters=(("ae", "a"), ("oe", "o"), ("ue", "u")),
)

TALK = gather_tables(__name__, _SPELLINGS)
