"""The words with which a writer says whom a letter is for."""

from timecapsule.domain.when.language import RecipientWords

AFTER_NAME = "в у на о об через за коли після до кожного щороку наступного доставити надіслати відкрити"
RELATIONS = (
    "мами тата бабусі дідуся тітки дядька сина доньки дочки дружини чоловіка сестри брата онука онуки "
    "мого моєї моїх нашого нашої наших"
)
NOT_NAMES = (
    "вас всього всіх усього усіх довідки душі його її здоров'я інформації історії їх кого кохання нас "
    "настрою нього неї них пам'яті початку прикладу протоколу роботи роздумів справи тебе тих того цих "
    "цього цієї чого щастя ясності"
)

RECIPIENTS = RecipientWords(
    before_name=frozenset({"для", "кому"}),
    before_date=frozenset(),
    greetings=frozenset({"дорогий", "дорога", "любий", "люба", "коханий", "кохана"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="достав|доправ|відправ|наді[сш]л|при[сш]л",
    writer=(
        r"(?:(?:майбутнь|сам)о(?:го|ї|му) )?(?:мене|себе|мені|собі|я)"
        r"(?: (?:майбутнь|сам)о(?:го|ї|му)| [ву] майбутн(?:є|ьому)| з майбутнього)?|майбутнього"
    ),
    first_person=r"\b(?:мій|моє|мого|мені|я)\b",
    courtesy="будь ласка|дякую",
    opens_a_name=frozenset(RELATIONS.split()),
    not_names=frozenset(NOT_NAMES.split()),
)
