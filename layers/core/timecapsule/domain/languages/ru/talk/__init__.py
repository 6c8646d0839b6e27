"""Plain words in Russian."""

from timecapsule.domain.languages.ru.talk import despair, features, interruptions, letters, phrases, requests
from timecapsule.domain.talk.language import Spellings, TalkTables, in_order, short_forms

_SHORT_FORMS = """
    пожалуйста пожалуйсто плиз плз пж пжл пжлст ка же ли бы вообще просто =; окей оке = ок;
    спс пасиб пасибо спасиб благодарю = спасибо; ага угу = да; неа = нет; прив приветик = привет;
    че чо што шо = что; щас ща счас = сейчас; ниче = ничего; скока скок = сколько; седня = сегодня;
    др = день рождения; нг = новый год; обо об = о; во = в; со = с; чтоб = чтобы
"""
_MENDED = """
    дневник интервью календарь капсула капсулу капсулы отменить помощь пропустить экспорт спасибо привет
"""
_REAL_WORDS = """
    дневники дневнику капсуле капсулах помочь помощи отметить отменять пропустит пропустите приват примет
    привел привез придет привит приветы эксперт календаря календари отменил отменит
"""

TALK = TalkTables(
    spellings=Spellings(
        short_forms=short_forms(_SHORT_FORMS),
        mended=frozenset(_MENDED.split()),
        real_words=frozenset(_REAL_WORDS.split()),
        abbreviations=frozenset({"янв", "фев", "апр", "авг", "сен", "сент", "окт", "нояб", "дек", "п", "з"}),
    ),
    phrases=phrases.PHRASES | despair.PHRASES | letters.PHRASES | features.PHRASES,
    rules=in_order(requests.PATTERNS, features.PATTERNS),
    lead_rules=features.LEAD_RULES,
    draft_rules=interruptions.DRAFT_RULES,
    interview_rules=interruptions.INTERVIEW_RULES,
    break_lengths=requests.BREAK_LENGTHS,
    despair=despair.DESPAIR,
    recall_trigger=requests.RECALL_TRIGGER,
    letters=letters.LETTERS,
)
