"""The words with which a writer says whom a letter is for."""

from timecapsule.language.dates.language import RecipientWords
from timecapsule.language.family_words import FamilyWords

AFTER_NAME = "on in at when after before until till every each next this by for to deliver open send"
RELATIONS = "mum mom mummy mommy mama dad daddy papa grandma grandpa granny gran nana aunt auntie uncle"
NOT_NAMES = (
    "a all an and any anyone be begin better both clarify come conclude context continue do dream end ever "
    "everything example find forget fun get give go good have help he her here him his how if instance it "
    "keep know later laugh learn life live look make more no nothing now once one others read real recap "
    "reference reflect remember remind review say see she sleep some something start starters stay such sum "
    "summarise summarize sure take tell that them there these they things think those today try us wait what "
    "whatever when where which who whoever whom why work worse write your"
)
POSSESSIVES = "my your his her its our their"

RECIPIENTS = RecipientWords(
    before_name=frozenset({"to", "for"}),
    before_date=frozenset({"for"}),
    greetings=frozenset({"dear", "dearest"}),
    after_name=frozenset(AFTER_NAME.split()),
    sending=r"deliver|sen[dt]",
    writer=(
        r"(?:(?:my|the|an?) )?(?:(?:future|older|old|later)[ -])?(?:me|myself|self)"
        r"|my .*\bself|.*\bold me|me,? (?:from|of) the future"
    ),
    any_reader=(
        r"(?:(?:my|the|an?) )?(?:(?:future|older|old|later)[ -])?(?:you|yourself)|your .*\bself|the future"
    ),
    both=r"\bboth(?: of them[,:]?)? (?=.+ and )|(?<= and )(?:to|for) (?=[A-Z])",
    courtesy=r"please|pls|thanks|instead",
    opens_a_name=frozenset({"my", "our", *RELATIONS.split()}),
    not_names=frozenset(NOT_NAMES.split()),
    possessives=frozenset(POSSESSIVES.split()),
)

FAMILY = FamilyWords(
    conjunctions="and & +",
    before_relation="my our little baby big dear darling eldest elder oldest youngest older younger best",
    kin=(
        "daughter son child|kid children|kids baby girl boy wife husband partner sister brother "
        "granddaughter grandson grandchild niece nephew cousin goddaughter godson stepdaughter stepson "
        "friend girlfriend|gf boyfriend|bf twins mother father grandmother grandfather"
    ),
    titles=RELATIONS,
    last_time=r"(?:on )?(?:the )?same (?:day |date )?as (?:last time|before|the last (?:one|letter))",
    unnamed=(("NAME's", "her"), ("NAME (?=turns|is)", "she ")),
    last_year=r"(?:of )?last year",
    letter=r"(?:(?:a|this is a|write a) )?(?:letter|note|message)",
    send_me=r"(?:please )?send (?:me(?: this)?|this to me)",
    give_this=r"(?:please )?(?:give|send|deliver|show) (?:this letter|this|it)",
    them=r"to (?:her|him|them)",
    born=(
        r".*\b(?:name is|called|named) (?P<name>\w+),? (?:and )?(?:s?he was )?born (?:on )?"
        r"(?P<date>.+?\d{4})\b.*\bwrite.*",
        r"(?P<name>.+?) was born (?:on )?(?P<date>.+)",
        r"(?P<name>.+?)(?:'s)? (?:birthday|date of birth) is (?:on )?(?P<date>.+)",
    ),
)
