"""Spanish. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.domain.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "lista de cápsulas",
        "interview": "entrevístame",
        "capsule": "cápsula del tiempo, carta a mi yo del futuro",
        "now": "qué hora es",
    },
    keywords={
        Keyword.ON: "sí, activar",
        Keyword.OFF: "no, desactivar, ninguna, ninguno",
        Keyword.DEFAULT: "por defecto, predeterminado",
        Keyword.ME: "yo, mí, a mí",
        Keyword.FORGET_ME: "olvídame",
    },
    language_names={
        "en": "inglés",
        "ru": "ruso",
        "uk": "ucraniano",
        "es": "español, castellano",
        "pt": "portugués",
        "de": "alemán",
        "fr": "francés",
    },
    until="hasta el|hasta|al|para",
    mistyped_prefix=r"capsula|capsla|caspula|capusla",
)
# See `when.other_languages`.
DATE_HINTS = (
    "ano anos mes meses semana* dia dias horas minutos manana enero febrero marzo abril mayo junio julio "
    "agosto septiembre setiembre octubre noviembre diciembre lunes martes miercoles jueves viernes sabado"
    " domingo navidad cumpleanos dentro"
)
