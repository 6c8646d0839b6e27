"""Spanish words for the shared rules."""

from timecapsule.language.dates.shared.tables import Links, Words
from timecapsule.language.dates.values import durations, times
from timecapsule.language.dates.values.dates import fixed, from_easter, from_us_thanksgiving
from timecapsule.language.dates.values.durations import Unit
from timecapsule.language.languages import month_words

# "La tarde" lasts until dark.
AFTERNOON = (15, range(12, 22))
SMALL_HOURS = (5, range(7))
# "Las 12 de la mañana" is noon to most and midnight to some, so it has both readings.
MORNING_UNTIL_NOON = (9, range(1, 13))

_SMALL = """cero un[|o|a] dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte veintiun[|o|a] veintidós veintitrés veinticuatro
    veinticinco veintiséis veintisiete veintiocho veintinueve"""
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient"
_FIRST_NINE = "primer[|o] segundo tercer[|o] cuarto quinto sexto séptimo octavo noveno"
_TENTHS = "décimo vigésimo trigésimo cuadragésimo quincuagésimo sexagésimo septuagésimo octogésimo nonagésimo"

WORDS = Words(
    numbers={
        **dict(enumerate(_SMALL.split())),
        **{10 * tens: word for tens, word in enumerate(_TENS.split(), 3)},
        100: "cien, ciento",
        **{100 * count: stem + "[os|as]" for count, stem in enumerate(_HUNDREDS.split(), 2)},
    },
    ordinals={
        **dict(enumerate(_FIRST_NINE.split(), 1)),
        **{number: f"décimo {word}, decimo{word}" for number, word in enumerate(_FIRST_NINE.split(), 11)},
        **{10 * tens: word for tens, word in enumerate(_TENTHS.split(), 1)},
        11: "undécimo, décimo primer[|o], decimoprimer[|o]",
        12: "duodécimo, décimo segundo, decimosegundo",
        18: "décimo octavo, decimoctavo",
    },
    fractions={0.5: "medio, media"},
    units={
        durations.MILLENNIUM: ("milenio", "milenios"),
        durations.CENTURY: ("siglo", "siglos"),
        durations.DECADE: ("década, decenio", "décadas, decenios"),
        Unit(months=60): ("lustro, quinquenio", "lustros, quinquenios"),
        durations.YEAR: ("año, anio", "años, anios, añito[|s]"),
        Unit(months=6): ("semestre", "semestres"),
        Unit(months=4): ("cuatrimestre", "cuatrimestres"),
        durations.QUARTER: ("trimestre", "trimestres"),
        Unit(months=2): ("bimestre", "bimestres"),
        durations.MONTH: ("mes", "meses, mesecito[|s]"),
        durations.WEEK: ("semana, sem", "semanas, sems, semanita[|s]"),
        durations.DAY: ("día", "días, d"),
        durations.HOUR: ("hora", "horas, hr, hrs, hs, horita[|s]"),
        durations.MINUTE: ("minuto", "minutos, min, mins, minutito[|s]"),
        durations.SECOND: ("segundo", "segundos, seg, segs"),
    },
    # "Mar" is also Tuesday and the sea, so it has rules of its own.
    months=month_words(
        "es",
        (
            *("ene", "feb, febr", "mzo", "abr", "may", "jun"),
            *("jul", "ago, agto", "setiembre, sep, sept, set", "oct", "nov", "dic"),
        ),
    ),
    weekdays=("lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"),
    short_weekdays=("lun", "mart", "mié, miér, miérc", "jue, juev", "vie, vier", "sáb", "dom"),
    lone_weekdays=("lun", "", "mié, miérc", "jue, juev", "vie, vier", "sáb", ""),
    weekend="fin de semana, finde",
    days_away={
        -2: "anteayer, antier, anteanoche",
        -1: "ayer, anoche",
        0: "hoy",
        1: "mañana, mñn, mñna",
        2: "pasado mañana, pasadomañana",
        3: "traspasado mañana, pasado pasado mañana",
    },
    parts_of_day={
        SMALL_HOURS: "madrugada",
        times.MORNING: "mañana",
        MORNING_UNTIL_NOON: "mañana",
        times.MIDDAY: "mediodía",
        AFTERNOON: "tarde",
        times.NIGHT: "noche",
    },
    in_parts_of_day={
        times.MORNING: "temprano, tempranito",
        AFTERNOON: "después del almuerzo, después de comer|almorzar",
        times.LATE_AFTERNOON: "al final de la tarde",
    },
    noon="mediodía, medio día",
    midnight="medianoche, media noche",
    holidays={
        "año nuevo": fixed(1, 1),
        "noche de reyes": fixed(1, 5),
        "reyes, reyes magos, epifanía": fixed(1, 6),
        "candelaria": fixed(2, 2),
        "san valentín, día de los enamorados": fixed(2, 14),
        "día de la mujer, día internacional de la mujer": fixed(3, 8),
        "san patricio": fixed(3, 17),
        "san josé": fixed(3, 19),
        "sant jordi, san jorge": fixed(4, 23),
        "día del trabajo|trabajador, día de los trabajadores, día internacional de los trabajadores": fixed(
            5, 1
        ),
        "noche de san juan": fixed(6, 23),
        "san juan": fixed(6, 24),
        "san fermín": fixed(7, 7),
        "día de la asunción": fixed(8, 15),
        "día de la hispanidad|raza, día del pilar": fixed(10, 12),
        "halloween, noche de brujas": fixed(10, 31),
        "todos los santos": fixed(11, 1),
        "día de muertos, día de los muertos": (fixed(11, 1), fixed(11, 2)),
        "día de difuntos, día de los difuntos, fieles difuntos": fixed(11, 2),
        "día de la inmaculada, inmaculada concepción": fixed(12, 8),
        "virgen de guadalupe": fixed(12, 12),
        "nochebuena, noche buena": fixed(12, 24),
        "navidad": fixed(12, 25),
        "san esteban": fixed(12, 26),
        "santos inocentes, día de los inocentes, día de los santos inocentes": fixed(12, 28),
        "nochevieja, noche vieja, año viejo, noche de fin de año, san silvestre": fixed(12, 31),
        "martes de carnaval": from_easter(-47),
        "miércoles de ceniza": from_easter(-46),
        "domingo de ramos": from_easter(-7),
        "jueves santo": from_easter(-3),
        "viernes santo": from_easter(-2),
        "sábado santo, sábado de gloria": from_easter(-1),
        "pascua, pascua de resurrección, domingo de pascua|pascuas|resurrección": from_easter(0),
        "lunes de pascua": from_easter(1),
        "pentecostés, domingo de pentecostés": from_easter(49),
        "black friday, viernes negro": from_us_thanksgiving(1),
    },
    seasons={3: "primavera", 6: "verano", 9: "otoño", 12: "invierno"},
    hedges=(
        "quizá, quizás, tal vez, talvez, a lo mejor, igual, capaz, probablemente, posiblemente, seguramente, "
        "ojalá, creo, creo que, supongo, aproximadamente, aprox, más o menos, como, tipo, unos, unas, casi, "
        "sobre, hacia, alrededor de|del, cerca de|del, a eso de, en torno a|al, por ahí, o así, o más, "
        "o menos, o algo así, y pico, y algo, al menos, por lo menos, como mucho|máximo|mínimo, "
        "a más tardar, hasta, entre, más de, menos de, mediados, a mediados de|del, a mitad de|del, "
        "a lo largo de|del, en algún momento, durante"
    ),
    vague=(
        "pronto, luego, después, más adelante, algún día, un día de estos, algunos, algunas, varios, varias, "
        "pocos, pocas, poco, muchos, muchas, cuantos, cuantas, rato, ratito, tiempo, "
        "hábil[|es], laborable[|s], festivo, feriado, vacaciones, quincena[|s], navidades, pascuas, "
        "semana santa, carnaval, corpus, corpus christi, solsticio, equinoccio, amanecer, atardecer, "
        "anochecer, primera hora, última hora, día de la madre|independencia|constitución, "
        "día de las madres, día del padre|niño|maestro|amigo, acción de gracias"
    ),
    zone_names="cet, cest, hora peninsular",
    courtesies="por favor, porfa, porfavor, porfis, xfa, gracias, exactamente, justo, exacto[|s], en punto",
    real_words=(
        "mesa, mesas, metes, meces, mesen, reses, semanal, dios, digas, dirás, honra, honras, horno, ahorra, "
        "entero, marco, mario, mazo, marte, martas, mares, mates, partes, mayor, maya, mato, malo, junto, "
        "junior, julia, angosto, abrir, abrió, lunas, luna, luces, nueves, vienes, sigla, siglas, signo, "
        "signos, sigo, sigilo, decana, decaída, segunda, segundas, seguido, seguidos, lustre, minuta, "
        "minutas, manos, baños, daños"
    ),
)

LINKS = Links(
    the="el|la, el? día",
    on="en|a|al",
    for_="para|pa",
    of="de|del",
    during="en",
    before_day_number="el|al, el? día",
    and_="y|con",
    or_="o, u, a, al, hasta",
    in_=(
        "en|tras, dentro de?, de aquí|acá|ahora a|en, después|luego de, al cabo de, pasad[o|a|os|as], "
        "en el plazo de"
    ),
    later="después, a partir de ahora|hoy, desde ahora|hoy, contados desde hoy",
    ago_before="hace",
    ago_after="atrás|antes",
    and_a_half="y medio|media",
    thousand="mil",
    couple="un par de",
    after="después|luego de|del, tras|desde, a partir de|del, siguiente a|al",
    before="antes de|del, anterior a|al",
    now="ahora mismo?, ya|ahorita",
    this="este|esta mismo|misma?, el|la? presente",
    next="este|esta? próximo|próxima|próx, siguiente",
    next_behind="próximo|próxima|entrante|siguiente|venidero|venidera, que viene|entra",
    last="pasado|pasada|último|última",
    last_behind="pasado|pasada|anterior",
    final="último|última",
    start="principio[|s]|comienzo[|s]|inicio[|s]|primero[|s]",
    end="fin|fines|final|finales|últimos",
    at="a|para? la|las",
    in_part="de|por|en|a? la, del",
    am="am",
    pm="pm",
    quarter="un? cuarto",
    to="para la|las|el",
    plus="y|con",
    minus="menos",
    same_time="a esta|la misma hora, a esta hora",
    from_hour="de, desde, entre",
    to_hour="a, hasta, y",
    my="mi",
    your="tu|tus",
    their="por? su|sus",
    our="por? nuestro|nuestros",
    birthday="cumpleaños|cumple",
    anniversary="aniversario, aniversario? de boda|bodas|casados|novios",
    when_i_turn="cuando yo cumpla|tenga los|mis?, cuando cumpla|tenga mis, al cumplir mis, a|en|para mis",
    when_you_turn="cuando tú? cumplas|tengas los|tus?, a|en|para tus",
    when_they_turn=(
        "cuando ella|él cumpla|tenga los|sus?, cuando cumpla sus, al cumplir sus, a|en|para|por sus"
    ),
    when_one_turns="cuando cumpla|tenga los?, al cumplir los?, el día que cumpla los?",
    at_age_of="los, a la edad de",
    born="yo? nací, nacido|nacida, mi cumpleaños|cumple es, cumplo años?",
    every="cada, todos los, todas las",
    yearly="anualmente, todos los años, una vez al año",
    other_periods="a diario, diariamente|semanalmente|mensualmente, todos? los sábados|domingos",
    everyday=(
        "un día, un año más, el día de mañana, el|al primero|segundo|tercero|cuarto|quinto|uno, "
        "la una, las dos|tres, "
        "al día siguiente, el día siguiente, al final del día"
    ),
)
