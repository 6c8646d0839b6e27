"""Plain words in Spanish."""

from timecapsule.language.requests.language import Spellings, gather_tables, short_forms

_SHORT_FORMS = """
    porfa porfis porfavor xfa xfavor pf plis =; q k ke = que; xq pq = porque; x = por; pa = para;
    tb tmb = también; toy = estoy; kiero qiero = quiero; ola holi holis holaa = hola; wenas = buenas;
    okay oki okey = ok; sip sii = sí; nop = no; grax grcs = gracias; mñn = mañana; cumple = cumpleaños;
    acá = aquí; podés = puedes; sabés = sabes; tenés = tienes; sos = eres; acordás = acuerdas;
    mostrame = muéstrame; recordame = recuérdame; decime = dime; haceme = hazme; finde = fin de semana
"""
_MENDED = """
    ayuda calendario cancelar cápsula cápsulas cumpleaños deshacer entrevista entrevístame exportar gracias
    muéstrame privacidad recuérdame siguiente suicidarme
"""
_REAL_WORDS = "ayudo ayudó ayude ayudas ayuna aguda gracia grecia entrevisto entrevisté entrevistas"

_SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset({"ene", "feb", "abr", "ago", "sep", "sept", "oct", "nov", "dic", "p", "a"}),
)

TALK = gather_tables(__name__, _SPELLINGS)
