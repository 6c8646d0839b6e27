"""Spanish. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "lista de cápsulas, listar cápsulas",
        "interview": "entrevístame",
        "capsule": "cápsula del tiempo, carta a mi yo del futuro, carta a mi yo futuro",
        "now": "qué hora es",
    },
    keywords={
        Keyword.ON: "sí, activar, activa, activado, encender",
        Keyword.OFF: "no, desactivar, desactiva, desactivado, apagar, quitar, ninguna, ninguno",
        Keyword.DEFAULT: "por defecto, predeterminado, predeterminada, normal, como siempre",
        Keyword.ME: "yo, mí, a mí, para mí",
        Keyword.THROUGH: "a, al, hasta, hasta el",
        Keyword.FLIGHT: "vuelo, aeropuerto, avión",
        Keyword.FORGET_ME: "olvídame",
    },
    letter_prefixes="cápsula",
    diary_prefixes="diario, añade a mi diario, agrega a mi diario, para mi diario",
    diary_greetings="querido diario",
    until="hasta|para",
    before_diary_day=r"de|del|para",
    into_the_diary=(
        r"(?:(?:pon|guarda|anota|apunta|añade|agrega) "
        r"(?:eso|esto)|ponlo|guárdalo|anótalo|apúntalo|añádelo|agrégalo) (?:en|a|al) (?:mi |el "
        r")?diario(?:,? por favor)?"
    ),
    mistyped_prefix=r"capsula|capsla|caspula|capusla|capzula|casula",
    name_forms={"español": "español, castellano"},
)
# See `dates.other_languages`.
DATE_HINTS = (
    "ano anos mes meses semana* dia dias hora horas minutos manana hoy noche enero febrero marzo abril mayo "
    "junio julio agosto septiembre setiembre octubre noviembre diciembre ene abr dic lunes martes miercoles "
    "jueves viernes sabado domingo finde navidad nochebuena nochevieja pascua reyes cumple* cumpla dentro "
    "decada* siglo* lustro* proxim*"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = (
    r"\b(?:mi|vivir|viviendo|vida|ganas|voy|ojala|pastillas|sobredosis|estoy|tengo|aguanto)\b|[ae]rme\b"
    r"|\b(?:[kq]u?iero|quisiera|mori|muer|suicid|autolesi)|\bme (?:mato|cort|he |ha[gc]|hice|tiro|quito)"
)
