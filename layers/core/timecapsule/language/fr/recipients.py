"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords
from timecapsule.language.family_words import FamilyWords

# "Le" is left out, since it opens surnames too.
AFTER_NAME = "à au dans en pour quand lorsque chaque tous après livrer envoyer"
RELATIONS = "maman papa mamie mamy papi papy mémé pépé tata tatie tonton tante oncle"
NOT_NAMES = (
    "autant bientôt ça ce cela celle celles celui ces cet cette ceux chacun chaque commencer conclure de des "
    "elle elles être eux faire finir il info jamais la le les lire lui nouveau nous part partir personne "
    "peine plus présent propos quand que quelqu'un qui quoi rappel rien rire suivre tard toi toujours tous "
    "tout toute toutes un une voir vous l'instant l'avenir l'heure l'éternité"
)
POSSESSIVES = "mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs"

RECIPIENTS = RecipientWords(
    before_name=frozenset({"à", "pour"}),
    before_date=frozenset({"à", "pour"}),
    before_place=frozenset({"à"}),
    greetings=frozenset({"cher", "chère", "chers", "chères"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="livr|envo[iy]|remet",
    writer=r"(?:mon |le )?(?:futur )?moi(?:[- ]même)?(?: du futur| futur| de demain)?",
    any_reader="le futur|l'avenir",
    writer_in_order=r"\bmoi\b|\bm'",
    unmarked_writer="me (?:l[ae] |l')?(?:livrer|r?envoyer|remettre)",
    both=(
        r"\b(?:tous |toutes )?les deux[,:]? (?=.+ et )|\bla fois (?:à|pour) "
        r"|(?<= et )(?:à|pour) (?=[A-ZÉ])|,? tous les deux\b"
    ),
    courtesy="merci|stp|svp|s'il (?:te|vous) plaît",
    opens_a_name=frozenset({"mon", "ma", "mes", "notre", "nos", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    possessives=frozenset(POSSESSIVES.split()),
)

FAMILY = FamilyWords(
    conjunctions="et",
    before_relation="mon ma mes notre nos petit petite grand grande cher chère",
    kin=(
        "fille fils enfant enfants bébé femme mari sœur|soeur frère petite-fille petit-fils nièce neveu "
        "cousine cousin filleule filleul amie ami mère père grand-mère grand-père"
    ),
    titles=RELATIONS,
    last_time=r"(?:le |à la |la )?même (?:jour|date) que la dernière fois",
    unnamed=(
        (r"(?:(?:pour )?les|aux) (\S+ ans) d(?:e |')NAME", r"pour ses \1"),
        (r"(?:l'|le )(.*anniversaire) d(?:e |')NAME", r"son \1"),
        ("quand NAME", "quand elle"),
    ),
    last_year=r"(?:de )?l'(?:an dernier|année dernière)",
    letter=r"(?:(?:une|écris une) )?(?:lettre|message)",
    send_me=r"envoie[- ]moi(?: ça| ceci)?",
    give_this=r"(?:donne|envoie|remets)(?:[- ]la)?(?:[- ]lui)?(?: (?:ça|ceci|cette lettre))?",
    them=r"à (?:elle|lui|eux)",
    born=(
        r".*\bs'appelle (?P<name>\w+),? (?:(?:il|elle) est )?née? (?:le )?"
        r"(?P<date>.+?\d{4})\b.*\bécrire.*",
        r"(?P<name>.+?) est née? (?:le )?(?P<date>.+)",
        r"l'anniversaire d(?:e |')(?P<name>.+?) est (?:le )?(?P<date>.+)",
    ),
)
