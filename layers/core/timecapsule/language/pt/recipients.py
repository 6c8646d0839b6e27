"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords

AFTER_NAME = (
    "em no na às daqui dentro quando para pra até depois após antes cada todo todos neste nesta entregar "
    "enviar abrir"
)
RELATIONS = "mãe mamã mamãe pai papá papai avó avô vó vô vovó vovô tia tio"
NOT_NAMES = (
    "abrir agora algo alguém baixo cada casa cima começar comer continuar cá dormir ela elas ele eles "
    "esquecer essa esse esta este falar fazer frente isso isto já lembrar ler lá mais nada ninguém nós "
    "pensar quando que quem recordar refletir rir saber sempre ser seu sua terminar teu ti toda todas todo "
    "todos trabalhar trás tua tudo um uma variar ver viver você vocês voltar"
)

RECIPIENTS = RecipientWords(
    before_name=frozenset({"para", "pra", "pro", "ao"}),
    before_date=frozenset({"para", "pra", "pro"}),
    greetings=frozenset({"querido", "querida", "queridos", "queridas", "caro", "cara"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="entreg|envi|mand",
    writer=(
        r"(?:mim|eu)(?: mesm[oa]| própri[oa])?|futuro"
        r"|(?:(?:meu|minha) )?(?:futur[oa] eu|eu (?:do futuro|futur[oa]|mais velh[oa]))"
    ),
    first_person=r"\b(?:meus?|minha|eu)\b",
    courtesy="por favor|pfv?|obrigad[oa]",
    opens_a_name=frozenset({"meu", "minha", "meus", "minhas", "nosso", "nossa", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    articles=frozenset({"o", "a", "os", "as"}),
)
