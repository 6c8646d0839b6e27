"""Portuguese. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "listar cápsulas, lista de cápsulas",
        "interview": "me entreviste, me entrevista, entrevista-me, entreviste-me",
        "capsule": "cápsula do tempo, carta para o meu eu do futuro, carta para meu eu do futuro",
        "now": "que horas são",
    },
    keywords={
        Keyword.ON: "sim, ligar, ligado, ativar, ativado",
        Keyword.OFF: "não, desligar, desligado, desativar, desativado, nenhum, nenhuma",
        Keyword.DEFAULT: "padrão, normal, predefinido, como sempre",
        Keyword.ME: "eu, mim, para mim, pra mim",
        Keyword.THROUGH: "a, até, até a, até o",
        Keyword.FLIGHT: "voo, aeroporto, avião",
        Keyword.FORGET_ME: "esqueça-me, me esqueça, esquece-me, esqueça me, esquece me",
    },
    letter_prefixes="cápsula",
    diary_prefixes="diário, adiciona ao meu diário, adicione ao meu diário, anota no meu diário",
    diary_greetings="querido diário",
    until="até ao|até|para|pra|pro",
    before_diary_day=r"de|do|para",
    into_the_diary=(
        r"(?:coloca|coloque|põe|bota|anota|anote|salva|salve|guarda|adiciona) (?:isso |isto "
        r")?(?:no|ao|em) (?:meu )?diário(?:,? por favor)?"
    ),
    mistyped_prefix=r"capsula|capsla|caspula|capusla|capisula",
)
# See `dates.other_languages`.
DATE_HINTS = (
    "ano anos mes meses semana* dia dias hora horas minutos amanha hoje noite janeiro fevereiro marco abril "
    "maio junho julho agosto setembro outubro novembro dezembro fev abr dez segunda terca quarta quinta "
    "sexta sabado domingo natal pascoa aniversario fizer daqui decada* seculo* proxim*"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = (
    r"\b(?:eu|mim|nao|vou|quer[oi]a?|vida|viver|vontade|tomei|engoli|tentei|tenho|estou)\b|\b(?:morr"
    r"|mort[oa]|matar|mato|suicid|cort[aeo]|automutil|enforc|machu)"
)
