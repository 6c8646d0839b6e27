"""Portuguese. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.domain.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "listar cápsulas",
        "interview": "me entreviste, entrevista-me",
        "capsule": "cápsula do tempo, carta para o meu eu do futuro",
        "now": "que horas são",
    },
    keywords={
        Keyword.ON: "sim, ligar, ativar",
        Keyword.OFF: "não, desligar, desativar, nenhum, nenhuma",
        Keyword.DEFAULT: "padrão",
        Keyword.ME: "eu, mim",
        Keyword.FORGET_ME: "me esqueça, esqueça-me, esquece-me",
    },
    language_names={
        "en": "inglês",
        "ru": "russo",
        "uk": "ucraniano",
        "es": "espanhol",
        "pt": "português",
        "de": "alemão",
        "fr": "francês",
    },
    until="até|para",
    mistyped_prefix=r"capsula|capsla|caspula|capusla",
)
# See `when.other_languages`.
DATE_HINTS = (
    "ano anos mes meses semana* dia dias horas minutos amanha janeiro fevereiro marco abril maio junho "
    "julho agosto setembro outubro novembro dezembro segunda terca quarta quinta sexta sabado domingo "
    "natal aniversario daqui"
)
