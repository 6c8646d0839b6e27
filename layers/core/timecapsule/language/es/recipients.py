"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords
from timecapsule.language.family_words import FamilyWords

AFTER_NAME = "a al el en dentro cuando para hasta después antes cada todos este esta entregar enviar abrir"
RELATIONS = "mamá mami papá papi abuela abuelo abuelita abuelito abu yaya yayo tía tío"
NOT_NAMES = (
    "abrir ahora algo alguien bailar cada caminar casa celebrar cenar colmo correr descansar disfrutar "
    "entrenar estudiar jugar luchar madrugar salir soñar viajar "
    "comer continuar cuando dormir eso ese esa esto este esta el él "
    "ella ellas ellos empezar entonces la las leer lo los más menos nada nadie nosotros olvidar partir "
    "pensar pesar que qué quien recordar reflexionar reír saber seguir ser siempre su sus terminar ti toda "
    "todas todo todos trabajar tu tus un una uno usted variar veces ver vivir volver vos"
)
POSSESSIVES = "mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras"

RECIPIENTS = RecipientWords(
    before_name=frozenset({"para", "a"}),
    before_date=frozenset({"para"}),
    greetings=frozenset({"querido", "querida", "queridos", "queridas"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="entreg|envi|mand",
    writer=(r"(?:mí|yo)(?: mism[oa])?|(?:(?:mi|el|la) )?(?:futur[oa] yo|yo (?:del futuro|futur[oa]|mayor))"),
    any_reader="el futuro",
    writer_in_order=r"me(?:l[ao])?\b",
    both=(
        r"\b(?:ambos|ambas|l[oa]s dos)[,:]? (?:a )?(?=.+ [ye] )"
        r"|(?<= y )(?:a|para) (?=[A-ZÁÉÍÓÚ])|, (?:a |para )?l[oa]s dos\b"
    ),
    courtesy="por favor|porfa|gracias",
    opens_a_name=frozenset({"mi", "mis", "nuestro", "nuestra", "nuestros", "nuestras", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    possessives=frozenset(POSSESSIVES.split()),
)

FAMILY = FamilyWords(
    conjunctions="y e",
    before_relation="mi mis nuestro nuestra nuestros nuestras pequeña pequeño querida querido",
    kin=(
        "hija|hijita hijo|hijito hijos hijas bebé niña niño esposa esposo mujer marido hermana hermano nieta "
        "nieto sobrina sobrino prima primo ahijada ahijado amiga amigo novia novio madre padre"
    ),
    titles=RELATIONS,
    last_time=r"(?:el |la )?mism[oa] (?:día|fecha) que la (?:última vez|vez (?:pasada|anterior))",
    unnamed=(
        (r"(?:el|los) (.+) de NAME", r"su \1"),
        (r"su (\S+ años)", r"sus \1"),
        ("cuando NAME", "cuando"),
    ),
    last_year=r"(?:del |el )?año pasado",
    letter=r"(?:(?:una|escribe una) )?(?:carta|cartita|mensaje)",
    send_me=r"(?:mándame|envíame)(?: esto)?",
    give_this=r"(?:por favor,? )?(?:(?:dale|(?:entrég|mánd|enví)ale) (?:esto|esta carta)|(?:dá|entréga)sela)",
    them=r"a (?:ella|él|ellos)",
    born=(
        r".*\bse llama (?P<name>\w+),? (?:y )?nació (?:el )?"
        r"(?P<date>.+?\d{4})\b.*\bescribir.*",
        r"(?P<name>.+?) nació (?:el )?(?P<date>.+)",
        r"el cumple(?:años)? de (?P<name>.+?) es (?:el )?(?P<date>.+)",
    ),
)
