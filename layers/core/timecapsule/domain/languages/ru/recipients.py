"""The words with which a writer says whom a letter is for."""

from timecapsule.domain.when.language import RecipientWords

AFTER_NAME = "в во на к через спустя когда после до каждый ежегодно доставить отправить открыть"
RELATIONS = (
    "мамы папы бабушки дедушки тёти дяди сына дочери дочки жены мужа сестры брата внука внучки "
    "моего моей моих нашего нашей наших"
)
NOT_NAMES = (
    "вас всего всех дела души его её здоровья информации истории их кого любви нас настроения начала него "
    "неё них памяти примера протокола работы размышления размышлений справки счастья тебя тех того чего "
    "этих этого этой ясности"
)

RECIPIENTS = RecipientWords(
    before_name=frozenset({"для", "кому"}),
    before_date=frozenset(),
    greetings=frozenset({"дорогой", "дорогая", "милый", "милая", "любимый", "любимая"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="достав|отправ|присл|пришл",
    writer=(
        r"(?:(?:будуще|само)(?:го|й|му) )?(?:меня|себя|мне|себе|я)"
        r"(?: (?:будуще|само)(?:го|й|му)| в будуще[ем]| из будущего)?|будущего"
    ),
    first_person=r"\b(?:мо[йеё]\w*|мне|я)\b",
    courtesy="пожалуйста|спасибо",
    opens_a_name=frozenset(RELATIONS.split()),
    not_names=frozenset(NOT_NAMES.split()),
)
