"""Plain words in Portuguese."""

from timecapsule.language.requests.language import Spellings, gather_tables, short_forms

_SHORT_FORMS = """
    pf pfv pfvr pff sff porfavor =; vc cê = você; q = que; oq = o que; pq = porque; qdo qnd = quando;
    pra = para; pro = para o; pras = para as; tô tou = estou; tá = está; ñ n naum = não; hj = hoje;
    tb tbm = também; td = tudo; obg brigado brigada obrigada = obrigado; vlw = valeu; blz = beleza;
    oie oii = oi; okay oki = ok; niver = aniversário; cmg = comigo; msg = mensagem; fds = fim de semana;
    podes = pode; sabes = sabe; consegues = consegue; tens = tem
"""
_MENDED = """
    ajuda aniversário calendário cancelar cápsula cápsulas desfazer entrevista exportar obrigado privacidade
"""
_REAL_WORDS = "ajudo ajudas ajudam aguda entrevisto entrevistas entrevistar abrigado obrigados"

_SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset({"jan", "fev", "abr", "jun", "jul", "ago", "set", "out", "nov", "p"}),
)

TALK = gather_tables(__name__, _SPELLINGS)
