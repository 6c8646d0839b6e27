"""Plain words in Ukrainian."""

from timecapsule.language.requests.language import Spellings, gather_tables, short_forms

# Many words have two forms, chosen for their sound.
_SHORT_FORMS = """
    будь ласка будьласка пліз плз но ж же б би чи взагалі просто =; окей оке = ок;
    дяки дякс спасибі спс = дякую; ага угу = так; нє неа = ні; шо = що; шоб щоби = щоб; щас = зараз;
    у = в; із зі = з; й = і; об = о; усе = все; усі = всі; уже = вже; іще = ще; учора = вчора;
    увечері = ввечері; уранці = вранці; уперше = вперше; умерти вмерти = померти; убити = вбити
"""
_MENDED = """
    щоденник інтервю календар капсула капсулу капсули скасувати допомога пропустити експорт привіт
"""
_REAL_WORDS = """
    щоденники щоденних щоденний щоденним капсулі капсулах допомогла допомоги експерт календаря календарі
    привід привів привіз привіти скасували пропустили
"""

_SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset({"січ", "лют", "бер", "квіт", "черв", "лип", "вер", "жовт", "груд", "п"}),
)

TALK = gather_tables(__name__, _SPELLINGS)
