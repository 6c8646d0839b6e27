"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords
from timecapsule.language.family_words import FamilyWords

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
POSSESSIVES = "meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas"

RECIPIENTS = RecipientWords(
    before_name=frozenset({"para", "pra", "pro", "ao"}),
    before_date=frozenset({"para", "pra", "pro"}),
    greetings=frozenset({"querido", "querida", "queridos", "queridas", "caro", "cara"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="entreg|envi|mand",
    writer=(
        r"(?:mim|eu)(?: mesm[oa]| própri[oa])?"
        r"|(?:(?:meu|minha) )?(?:futur[oa] eu|eu (?:do futuro|futur[oa]|mais velh[oa]))"
    ),
    any_reader="futuro",
    writer_in_order=r"\bme\b",
    unmarked_writer="a mim(?: mesm[oa]| própri[oa])?",
    both=(
        r"\b(?:ambos|ambas|os dois|as duas)[,:]? (?=.+ e )"
        r"|(?<= e )(?:(?:para|pra|pro) )?(?:[oa] )?(?=[A-ZÁÉÍÓÚ])|, os dois\b"
    ),
    courtesy="por favor|pfv?|obrigad[oa]",
    opens_a_name=frozenset({"meu", "minha", "meus", "minhas", "nosso", "nossa", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    possessives=frozenset(POSSESSIVES.split()),
    articles=frozenset({"o", "a", "os", "as"}),
)

FAMILY = FamilyWords(
    conjunctions="e",
    before_relation="o a meu minha meus minhas nosso nossa pequena pequeno querida querido",
    kin=(
        "filha|filhinha filho|filhinho filhos filhas bebê esposa mulher marido irmã irmão neta neto sobrinha "
        "sobrinho prima primo afilhada afilhado amiga amigo namorada namorado"
    ),
    titles=RELATIONS,
    last_time=r"(?:n?[oa] )?mesm[oa] (?:dia|data) (?:que |d)a (?:última vez|vez passada)",
    unnamed=((r"\bd[aeo] NAME", "dela"), (r"quando (?:[ao] )?NAME", "quando ela")),
    last_year=r"(?:d[oe] |no )?ano passado",
    letter=r"(?:(?:uma|escreve uma) )?(?:carta|cartinha|mensagem)",
    send_me=r"me (?:mand[ae]|envi[ae])(?: is[st]o)?",
    give_this=r"(?:por favor,? )?(?:entreg(?:a|ue)|mand[ae]|envi[ae])(?: (?:is[st]o|es[st]a carta))?",
    them=r"(?:para|pra|a) el[ae]s?",
    born=(
        r".*\b(?:del[ea] é|se chama) (?P<name>\w+),? (?:e )?nasceu (?:em |no dia |dia )?"
        r"(?P<date>.+?\d{4})\b.*\bescrever.*",
        r"(?:[ao] )?(?P<name>.+?) nasceu (?:em |a |no dia |dia )?(?P<date>.+)",
        r"o aniversário d[aeo] (?P<name>.+?) é (?:em |a |no dia |dia )?(?P<date>.+)",
    ),
)
