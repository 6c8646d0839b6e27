"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords
from timecapsule.language.family_words import FamilyWords

AFTER_NAME = "am in im um zu zum zur wenn nach ab bis jedes jeden nächste nächsten nächstes zustellen senden"
RELATIONS = "mama mami mutti papa papi vati oma omi opa opi tante onkel"
NOT_NAMES = (
    "alle alles das dem den der des die dies diesem diesen dieser dieses dich ein eine einem einen einer "
    "er euch ewig heute ihn ihr immer jeden jemanden nichts niemanden sie später uns was wen"
)
POSSESSIVES = (
    "mein meine meinen meinem dein deine deinen deinem sein seine seinen seinem ihr ihre ihren ihrem unser "
    "unsere unseren unserem euer eure euren eurem"
)

RECIPIENTS = RecipientWords(
    before_name=frozenset({"an", "für", "fuer"}),
    before_date=frozenset({"an", "für", "fuer"}),
    greetings=frozenset({"liebe", "lieber", "liebste", "liebster"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending="zustell|liefer|send|schick",
    writer=(
        r"mich(?: selbst| selber)?|(?:mein|das) (?:(?:zuküe?nftige|späe?tere|äe?ltere)s? |zukunfts-?)?ich"
    ),
    any_reader="die zukunft",
    unmarked_writer="(?:(?:es|das|ihn) )?mir(?: selbst| selber)?(?: das| den brief)?",
    both=r"\b(?:alle )?beide[,:]? (?=.+ und )|(?<= und )(?:an|für) (?=[A-ZÄÖÜ])|(?<=\w),? beide\b",
    courtesy="bitte|danke",
    opens_a_name=frozenset({"mein", "meine", "meinen", "unser", "unsere", "unseren", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    possessives=frozenset(POSSESSIVES.split()),
)

FAMILY = FamilyWords(
    conjunctions="und",
    before_relation="mein meine meinen meinem meiner unser unsere unseren unserem kleine kleinen",
    kin=(
        "tochter sohn kind kinder frau mann schwester bruder enkelin enkel enkelkind nichte neffe|neffen "
        "cousine patenkind patentochter patensohn freund freundin mutter vater"
    ),
    titles=RELATIONS,
    last_time=r"(?:am )?(?:selbe|gleiche)[nrs] (?:tag|datum) wie (?:beim |das )?letzte[ns]? mal",
    unnamed=((r"(?:(?:zu|an|für) )?NAME'?s", "zu ihrem"), ("wenn NAME", "wenn sie")),
    last_year=r"(?:im )?(?:letzte[sn]|vorige[sn]|vergangene[sn]) jahr(?:es)?",
    letter=r"(?:(?:ein|einen|schreib einen) )?(?:brief|nachricht)",
    send_me=r"(?:bitte )?(?:schicke?|sende) mir(?: das)?",
    give_this=r"(?:bitte )?(?:gib|schicke?|zeige?)(?: (?:das|ihn|diesen brief))?(?: bitte)?",
    them=r"(?:ihr|ihm|ihnen)(?: (?:das|diesen brief))?(?: bitte)?",
    born=(
        r".*\bheißt (?P<name>\w+),? geboren (?:am )?"
        r"(?P<date>.+?\d{4})\b.*\bschreiben.*",
        r"(?P<name>.+?) (?:ist|wurde) (?:am )?(?P<date>.+) geboren",
        r"(?P<name>.+?) hat (?:am )?(?P<date>.+) geburtstag",
    ),
)
