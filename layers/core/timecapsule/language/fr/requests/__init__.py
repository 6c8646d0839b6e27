"""Plain words in French."""

from timecapsule.language.requests.language import Spellings, gather_tables, short_forms

# An elided word stands for its full form, except "l", which may be "le" or "la".
_SHORT_FORMS = """
    stp svp juste donc déjà =; j = je; m = me; t = te; n = ne; c = ce; d = de; qu = que; jusqu = jusque;
    jai = je ai; cest = ce est; jveux = je veux; jsuis chui chuis = je suis; jpeux = je peux;
    quest = que est; ya = y a; koi = quoi; pk pq = pourquoi; qd = quand; ds = dans; bcp = beaucoup;
    ajd auj aujourdhui = aujourd hui; dmn = demain; bjr = bonjour; slt = salut; cc = coucou; mrc = merci;
    ouais ouaip oué = oui; nan = non; okay oki = ok; dac dacc = de accord; cela = ça; anniv = anniversaire;
    weekend = week end; entretien entrevue = interview; ptet = peut être; rdv = rendez vous;
    jvais = je vais
"""
_MENDED = """
    annuler anniversaire calendrier capsule capsules exporter interview journal lettre lettres suicider
    supprimer terminé
"""

_SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset({"annuel", "annulaire", "exhorter", "mettre", "suicidée", "termite", "termes"}),
    abbreviations=frozenset({"janv", "févr", "fév", "avr", "juil", "sept", "oct", "nov", "déc", "p"}),
    elides=True,
)

TALK = gather_tables(__name__, _SPELLINGS)
