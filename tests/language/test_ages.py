"""Ages, birthdays and anniversaries: whose they are, and that they are nothing else. Model-written."""

from datetime import UTC, datetime

import pytest

from timecapsule.domain.due import Birthday, write_due
from timecapsule.domain.richtext import RichText
from timecapsule.language.clause import read_date, split_clause
from timecapsule.language.date_phrase import Writer
from timecapsule.language.dates import Question, is_plainly_a_date

MIRA = Writer(datetime(2027, 3, 10, 12, tzinfo=UTC), UTC, Birthday(6, 14, 1990))


def each(**by_language):
    rows = [(code, text.strip()) for code, texts in by_language.items() for text in texts.split(";")]
    return pytest.mark.parametrize(("code", "text"), rows, ids=[f"{code}-{text}" for code, text in rows])


def shown(when):
    if isinstance(when, Question):
        return " ".join([when.reason.name, *map(write_due, when.candidates)])
    return when and write_due(when)


def clause(text, code, **fields):
    return split_clause(RichText(f"hello | {text}"), MIRA._replace(language=code, **fields))


@each(
    en="on her 18th birthday; her 18th; when she turns 18; at the age of 18; 18th birthday; for his 18th",
    de="zum 18.; zum 18. Geburtstag; zu ihrem 18.; wenn sie 18 wird; mit 18; mit 18 Jahren; zum Achtzehnten",
    es="cuando cumpla 18; para sus 18 años; a los 18; a los 18 años; al cumplir los 18; en su 18 cumpleaños",
    pt="quando fizer 18 anos; aos 18 anos; aos 18; nos seus 18 anos; quando ela fizer 18; nos 18 anos dela",
    fr="pour ses 18 ans; à 18 ans; quand elle aura 18 ans; le jour de ses 18 ans; pour son 18e anniversaire",
    ru="на 18 лет; в 18 лет; на 18-летие; когда ей исполнится 18; когда исполнится 18 лет; на её 18-летие",
    uk="на 18 років; у 18 років; на 18-річчя; коли їй виповниться 18; коли виповниться 18 років",
)
def test_an_age_in_a_letter_for_someone_else_is_theirs(code, text):
    draft = MIRA._replace(language=code, to_name="Mia")
    assert shown(read_date(RichText(text), draft)) == "THEIR_BIRTHDAY"
    known = draft._replace(birthday_of={"Mia": Birthday(3, 14, 2022)}.get)
    assert shown(read_date(RichText(text), known)) == "2040-03-14"
    no_year = draft._replace(birthday_of={"Mia": Birthday(3, 14)}.get)
    assert shown(read_date(RichText(text), no_year)) == "THEIR_BIRTHDAY"


@each(
    en="to Mia on her birthday; for Mia when Leo turns 18; to Mia at 30; to Mia when you turn 18",
    de="für Lena zum 18.; an Lena zum Geburtstag; zum 18. für Lena; für Lena zu deinem 18. Geburtstag",
    es="para Sofía cuando cumpla 40; para Sofía por sus 15 años; para Sofía cada cumpleaños",
    pt="para a Inês aos 18 anos; para Inês quando fizer 40; para Inês no aniversário dela",
    fr="pour Léa à 18 ans; pour Léa pour ses 18 ans; à Léa pour son anniversaire; pour Léa pour tes 20 ans",
    ru="Маше на 18 лет; для Маши на день рождения; Маше в 40 лет; Маше на свой день рождения",
    uk="Олені на 18 років; для Олени на день народження; Олені у 21 рік",
)
def test_an_age_beside_a_name_is_not_the_writers(code, text):
    letter = clause(text, code)
    assert len(letter.recipient.name.split()) == 1
    assert shown(letter.when) == "THEIR_BIRTHDAY"


@each(
    en="on my 40th; when I turn 40",
    de="zu meinem 40.; wenn ich 40 werde",
    es="cuando yo cumpla 40; para mis 40 años",
    pt="quando eu fizer 40; nos meus 40 anos",
    fr="pour mes 40 ans; quand j'aurai 40 ans",
    ru="на моё 40-летие; когда мне исполнится 40; на мои 40 лет",
    uk="на моє 40-річчя; коли мені виповниться 40",
)
def test_one_that_says_my_stays_the_writers(code, text):
    assert shown(clause(text, code, to_name="Mia").due) == "2030-06-14"


@each(
    es="cuando cumpla 40; a los 40 años",
    pt="aos 40 anos",
    fr="à 40 ans",
    ru="в 40 лет",
    de="zum 40. Geburtstag",
)
def test_in_their_own_letter_an_age_is_the_writers(code, text):
    assert shown(clause(text, code).due) == "2030-06-14"


@each(
    en="""for her 18th birthday; for Mia's 18th; deliver for Mia's birthday; for our 10th anniversary;
        for our 10 years; on our anniversary; when Mia turns 18; at 40""",
    de="""zum 18.; zum 18ten; für Lenas 18. Geburtstag; zum 10. Hochzeitstag; zu unserem 10.;
        für unsere 10 Jahre""",
    es="""para nuestros 10 años; para sus 18 años; para tus 15; para los 18 años de Sofía;
        en nuestro aniversario""",
    pt="para os nossos 10 anos; para os seus 18 anos; nos 18 anos da Inês; no nosso aniversário de casamento",
    fr="pour ses 18 ans; pour nos 10 ans de mariage; pour les 18 ans de Léa; ne pas ouvrir avant 18 ans",
    ru="""на 40 лет; на наши 10 лет; на 10-летие свадьбы; не открывать до 18 лет; на 18-летие Маши;
        на годовщину""",
    uk="на 40 років; на нашу річницю; на 10-річчя весілля; не відкривати до 18 років",
)
def test_it_is_never_a_day_an_offset_or_a_name(code, text):
    letter = clause(text, code)
    assert letter.recipient is None
    assert letter.when.reason.name in ("THEIR_BIRTHDAY", "ANNIVERSARY", "MAY_BE_AN_AGE")


@each(en="to Mia at 18; to Mia, 18 years; to Mia for 18th", ru="Маше в 18; Маше на год", fr="pour Léa 18 ans")
def test_what_may_be_their_age_is_asked_about(code, text):
    assert clause(text, code).when.reason.name == "MAY_BE_AN_AGE"


@each(
    en="deliver for our anniversary on 3 May; deliver for Mia's in 2 years; deliver for our 18 months",
    fr="livrer pour ses 18 mois",
    es="entregar para nuestros 6 meses",
    de="für ihre 18 Monate",
    ru="Маше 18 лет",
)
def test_a_possessive_or_a_stated_age_names_nobody(code, text):
    letter = clause(text, code)
    assert (letter.recipient, letter.due) == (None, None)


def test_both_readings_are_offered_to_the_writer():
    assert set(shown(clause("на 40 лет", "ru").when).split()) == {"MAY_BE_AN_AGE", "2030-06-14", "2067-03-10"}


@each(
    en="to Mia on the 18th; to Mia in 18 years; at 18; for 2 years; to Mia tomorrow at 18",
    de="für Lena am 18.; für Lena zum 18. Mai; zum 15. des Monats",
    ru="на год; на полгода; Маше через 18 лет; Маше на 3 месяца",
    fr="pour Léa dans 18 ans; pour Léa demain à 18h",
)
def test_a_plain_date_is_no_age(code, text):
    assert clause(text, code).due


@each(en="Happy 18th birthday; when you turn 18; Our anniversary", fr="Pour tes 18 ans", de="Zum Geburtstag")
def test_words_to_the_reader_stay_in_a_draft(code, text):
    assert not is_plainly_a_date(text, code)


def test_a_date_in_another_language_offers_no_day_from_the_writers_birthday():
    assert shown(read_date(RichText("cuando cumpla 40"), MIRA._replace(to_name="Sofía"))) == "UNREADABLE"
