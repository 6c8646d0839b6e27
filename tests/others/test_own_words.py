"""What parents and readers type in their own words."""

from datetime import UTC, date, datetime, timedelta

import pytest

from tests.others.story import TOMORROW, code_in, forget, join, write, write_and_join
from tests.steps import seal
from timecapsule.domain.due import Birthday
from timecapsule.domain.richtext import RichText
from timecapsule.language.date_phrase import Writer, is_read
from timecapsule.language.dates import read_birthday
from timecapsule.language.instructions import read_instructed
from timecapsule.language.relations import told_birthday
from timecapsule.language.requests import Meaning, understand

LANGUAGES = ("en", "de", "pt", "es", "fr", "ru", "uk")
# Each meaning's sentences, in the order of `LANGUAGES`.
SAID = """
IF_BOT_ENDS
Hi! I want to write to my baby daughter for her 18th birthday. Will you still exist in 18 years?
Ich möchte meiner Tochter schreiben. Gibt es dich in 18 Jahren noch?
Quero escrever para minha filha. Você ainda vai existir daqui a 18 anos?
Quiero escribirle a mi hija. ¿Seguirás existiendo en 18 años?
Je veux écrire à ma fille. Tu existeras encore dans 18 ans ?
Хочу написать дочке. Ты ещё будешь работать через 18 лет?
Хочу написати доньці. Ти ще працюватимеш через 18 років?

COST
does it cost anything?
kostet das was?
custa alguma coisa?
¿cuesta algo?
ça coûte quelque chose ?
это что-то стоит?
це щось коштує?

IF_LINK_UNOPENED
She's a baby, she has no phone. How will she get it?
Sie hat kein Handy. Wie bekommt sie den Brief?
Ela não tem celular. Como ela vai receber?
No tiene móvil. ¿Cómo la va a recibir?
Elle n'a pas de téléphone. Comment elle va la recevoir ?
У неё нет телефона. Как она его получит?
У неї немає телефону. Як вона його отримає?

IF_ACCOUNT_CHANGES
what if I lose my phone or change my number
was ist, wenn ich mein Handy verliere oder meine Nummer ändere?
e se eu perder o celular ou trocar de número?
¿y si pierdo el móvil o cambio de número?
et si je perds mon téléphone ou change de numéro ?
что если я потеряю телефон или сменю номер?
що якщо я загублю телефон або зміню номер?

TOGETHER
How can my husband write to her too?
Wie kann mein Mann ihr auch schreiben?
como meu marido pode escrever para ela também?
¿cómo puede mi marido escribirle también?
comment mon mari peut lui écrire aussi ?
как муж тоже может ей написать?
як чоловік теж може їй написати?

WRITE_TO
We had a baby boy! His name is Leo, born 3 December 2029. I want to write to him too
Er heißt Leo, geboren am 3. Dezember 2029. Ich möchte ihm auch schreiben
O nome dele é Leo, nasceu em 3 de dezembro de 2029. Quero escrever para ele também
Se llama Leo, nació el 3 de diciembre de 2029. Quiero escribirle también
Il s'appelle Leo, né le 3 décembre 2029. Je veux lui écrire aussi
Его зовут Leo, родился 3 декабря 2029. Хочу написать и ему
Його звати Leo, народився 3 грудня 2029. Хочу написати і йому

REDATE
actually I'd rather they got that one on Christmas Eve 2048
sie sollen ihn lieber am 24. Dezember 2048 bekommen
na verdade prefiro que chegue em 24 de dezembro de 2048
prefiero que les llegue el 24 de diciembre de 2048
je préfère qu'elle arrive le 24 décembre 2048
пусть лучше придёт 24 декабря 2048
нехай краще прийде 24 грудня 2048

DAILY
please change the evening question to 10pm
stell die Abendfrage auf 22 Uhr
muda a pergunta da noite para as 22h
cambia la pregunta de la noche a las 22:00
change la question du soir à 22h
перенеси вечерний вопрос на 22:00
перенеси вечірнє питання на 22:00

DAILY
ask me at 10pm instead
frag mich lieber um 22 Uhr
melhor me perguntar às 22h
mejor pregúntame a las 22:00
demande-moi plutôt à 22h
лучше спрашивай в 22:00
краще питай о 22:00

HOUR
can my letters come in the morning instead?
können meine Briefe lieber morgens kommen?
minhas cartas podem chegar de manhã?
¿pueden llegar mis cartas por la mañana?
mes lettres peuvent arriver le matin ?
можно чтобы письма приходили утром?
можна щоб листи приходили вранці?

LIST
where do I find my letters?
wo finde ich meine Briefe?
onde estão minhas cartas?
¿dónde están mis cartas?
où trouver mes lettres ?
где мои письма?
де мої листи?

FOR_ME
actually that one is for me
doch lieber an mich selbst
na verdade essa é pra mim mesma
en realidad esa es para mí
en fait c'est pour moi
на самом деле это для меня
насправді це для мене

WRONG_LINK
oops, I'm her dad, I opened the wrong link
ups, ich habe den falschen Link geöffnet
opa, abri o link errado
uy, abrí el enlace equivocado
oups, j'ai ouvert le mauvais lien
ой, я открыл не ту ссылку
ой, я відкрив не те посилання

SAME_PERSON
Mimi is Mia, they're the same person
Mimi und Mia sind dieselbe Person
Mimi e Mia são a mesma pessoa
Mimi y Mia son la misma persona
Mimi et Mia sont la même personne
Мими и Мия — один и тот же человек
Мімі і Мія — одна й та сама людина

FROM_WRITERS
what did my mum write?
was hat meine Mama geschrieben?
o que minha mãe escreveu?
¿qué me escribió mi mamá?
qu'est-ce que maman m'a écrit ?
что мне написала мама?
що мені написала мама?

FROM_WRITERS
Is there one from Papa?
Gibt es einen von Papa?
tem alguma do papai?
¿hay alguna de papá?
il y en a une de papa ?
есть письмо от папы?
є лист від тата?
"""
CASES = [
    (Meaning[meaning], language, sentence)
    for meaning, *sentences in (block.splitlines() for block in SAID.strip().split("\n\n"))
    for language, sentence in zip(LANGUAGES, sentences, strict=True)
]


def instructed(text, language):
    return read_instructed(RichText(text), Writer(datetime(2030, 1, 1, tzinfo=UTC), UTC, None, language))


@pytest.mark.parametrize(("meaning", "language", "sentence"), CASES)
def test_it_is_understood_in_every_language(meaning, language, sentence):
    intent = understand(sentence, language)
    assert intent and intent.meaning is meaning
    if meaning is Meaning.WRITE_TO:
        assert intent.argument == told_birthday(sentence, language)[0] == "Leo"


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "letter to Leo for his 18th birthday: WORDS", "Leo"),
        ("en", "a letter for my daughter to open when she turns 18: WORDS", "my daughter"),
        ("en", "send me this every year on 31 December: WORDS", None),
        ("de", "Brief an meinen Sohn Jonas zum 18. Geburtstag: WORDS", "meinen Sohn Jonas"),
        ("de", "schick mir jedes Jahr an Silvester: WORDS", None),
        ("pt", "carta pro Pedro daqui a 2 anos: WORDS", "Pedro"),
        ("pt", "todo ano no dia 31 de dezembro me manda isso: WORDS", None),
        ("es", "carta para Sofía cuando cumpla 18: WORDS", "Sofía"),
        ("es", "mándame cada año el 31 de diciembre: WORDS", None),
        ("fr", "lettre à Léa pour ses 18 ans : WORDS", "Léa"),
        ("fr", "envoie-moi chaque année le 31 décembre : WORDS", None),
        ("ru", "письмо Маше на 18 лет: WORDS", "Маше"),
        ("ru", "присылай мне каждый год 31 декабря: WORDS", None),
        ("uk", "лист для Олі через 2 роки: WORDS", "Олі"),
        ("uk", "надсилай мені щороку 31 грудня: WORDS", None),
    ],
)
def test_an_instruction_gives_the_reader_and_the_date_and_is_left_out(language, text, name):
    letter = instructed(text, language)
    assert letter.text.text.rstrip(".") == "WORDS" and is_read(letter.when)
    assert (letter.recipient and letter.recipient.name) == name


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Dear Mimi, hello. Please give this to her on her 18th birthday"),
        ("de", "Liebe Mimi, hallo. Bitte gib ihr das zum 18. Geburtstag"),
        ("pt", "Querida Mimi, oi. Entregue isso pra ela quando fizer 18 anos"),
        ("es", "Querida Mimi, hola. Dale esto cuando cumpla 18"),
        ("fr", "Chère Mimi, coucou. Donne-lui ça pour ses 18 ans"),
        ("ru", "Дорогая Mimi, привет. Передай ей это на 18 лет"),
        ("uk", "Люба Mimi, привіт. Передай їй це через 2 роки"),
    ],
)
def test_a_closing_instruction_takes_its_name_from_the_greeting(language, text):
    letter = instructed(text, language)
    assert letter.recipient.name == "Mimi" and is_read(letter.when)
    assert letter.text.text == text[: text.index(".") + 1]


@pytest.mark.parametrize(
    "text",
    [
        "Letter from the bank: the rate is going up",
        "Note to self: buy milk",
        "letter to the council: still no answer",
        "Sarah had a baby called Leo, born 3 December 2025. So happy for her",
        "I am not the same person",
    ],
)
def test_a_diary_sentence_is_only_offered_keeping(mira, text):
    mira.say("/start")
    offered = mira.say(text)
    assert "What shall I do" in offered and offered.buttons == ["Seal it", "Add to diary"]


def test_an_errand_with_no_greeting_is_no_letter():
    assert instructed("Bought a scarf. Give it to Anna tomorrow", "en") is None


def test_a_headed_letter_waits_for_a_tap_and_arrives_without_its_heading(bot, mira, lena):
    offered = mira.say("letter for Lena tomorrow: Do you remember the otter?")
    assert "as a letter for Lena?" in offered and "Nothing is sealed" in mira.say("/list")
    sealed = mira.press("Seal it", on=offered[-1])
    assert "goes to Lena on Saturday, 26 December 2026" in sealed
    join(bot, lena, code_in(sealed))
    mira.press("Yes, that's Lena")
    bot.run_until(TOMORROW)
    assert "remember the otter" in lena.received and "tomorrow:" not in lena.received


def test_a_letter_for_a_birthday_asks_for_it_and_takes_last_year(mira):
    mira.say("Dear Mimi, you are asleep. Please give this to her on her 18th birthday")
    assert "When was Mimi born?" in mira.press("Seal it")
    sealed = mira.say("She was born on 20 October last year")
    assert "goes to Mimi on Tuesday, 20 October 2043" in sealed and "about 17 years" in sealed


@pytest.mark.parametrize(
    ("language", "phrase"),
    [
        ("de", "20. Oktober letzten Jahres"),
        ("pt", "20 de outubro do ano passado"),
        ("es", "20 de octubre del año pasado"),
        ("fr", "20 octobre de l'année dernière"),
        ("ru", "20 октября прошлого года"),
        ("uk", "20 жовтня минулого року"),
    ],
)
def test_a_birthday_may_be_last_year(language, phrase):
    assert read_birthday(phrase, today=date(2030, 1, 1), language=language) == (Birthday(10, 20, 2029),)


def test_a_wish_to_write_opens_a_draft_for_whoever_it_names(mira, lena, sam):
    assert "It's for Mia and Leo" in lena.say("I want to write one letter to both Mia and Leo")
    news = "A boy! His name is Sam, born 3 December 2026. I want to write to him too"
    assert "It's for Sam" in mira.say(news)
    assert "Sam's birthday is 3 December 2026" in mira.press("Keep 3 December 2026")
    sam.say("/language pt")
    assert "Luiza" in sam.say("quero escrever uma carta pra minha filha Luiza abrir quando fizer 18 anos")


def test_settings_are_offered_with_their_hour(mira):
    assert mira.say("ask me at 10pm instead").buttons[0] == "Ask me at 22:00"
    assert ":00" in mira.say("can my letters come in the morning instead?").buttons[0]


def test_a_letter_just_sealed_can_be_moved_or_taken_back_by_a_tap(mira):
    assert "Change recipient" in write(mira).buttons
    assert "goes to Lena on Saturday, 26 December 2026" in mira.press("Change date")
    mira.say("/cancel")
    mira.say("actually I'd rather they got that one on Christmas Eve 2048")
    assert "goes to Lena on Thursday, 24 December 2048" in mira.press("24 December 2048")
    offered = mira.say("actually that one is for me")
    assert "to Lena" in mira.say("/list")
    mira.press("For me", on=offered[-1])
    assert "Lena" not in mira.say("/list")


def test_change_date_names_the_day_of_a_letter_to_oneself(mira):
    seal(mira, "beans", "on 3 May 2040")
    assert "returns to you on Thursday, 3 May 2040" in mira.press("Change date")


def test_two_names_for_one_person_lead_to_the_merge(mira):
    write(mira, name="Lena")
    write(mira, name="Mimi")
    mira.say("Mimi is Lena, they're the same person")
    mira.press("Merge Mimi and Lena")
    assert "now for Lena" in mira.press("Yes, one person")


def test_a_reader_hears_of_their_letters_and_can_give_the_link_back(bot, mira, lena):
    write_and_join(bot, mira, lena)
    assert lena.say("/list").text.startswith("Letters from Mira")
    for question in ("what did my mum write?", "Is there one from Papa?"):
        assert "stays sealed until its day" in lena.say(question)
    assert lena.say("oops, I'm her dad, I opened the wrong link").buttons[0] == "That's not me"
    assert "given the link back" in lena.press("That's not me")


def test_someone_who_has_left_is_not_called_new(bot, mira, lena):
    write_and_join(bot, mira, lena)
    bot.run_until(TOMORROW)
    forget(bot, lena)
    bot.run_until(bot.now + timedelta(days=1))
    again = write(mira)
    assert "?start=" in again and "on your list" not in again
