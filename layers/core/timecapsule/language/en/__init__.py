"""English. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "list capsules",
        "interview": "interview me",
        "capsule": "time capsule, letter to my future self",
        "now": "what time is it",
    },
    keywords={
        Keyword.ON: "on, yes",
        Keyword.OFF: "off, none, no, stop",
        Keyword.DEFAULT: "default",
        Keyword.ME: "me",
        Keyword.THROUGH: "to, through, thru, till, til, until",
        Keyword.FLIGHT: "flight, airport, plane",
        Keyword.FORGET_ME: "forget me",
    },
    letter_prefixes="capsule",
    diary_prefixes=(
        "diary, journal, add to my diary, add to diary, add to my journal, add this to my diary, for my diary"
    ),
    diary_greetings="dear diary, dear journal",
    until="until|till?|to",
    before_diary_day=r"(?:entry )?(?:for|from|of)|entry",
    into_the_diary=(
        r"(?:please |can you |could you )?(?:put|add|save|write|note|log|keep) (?:that |this |it "
        r")?(?:down )?(?:in|to|into) (?:my |the )?(?:diary|journal)(?:,? please)?|(?:that.s|this is|one) "
        r"for (?:my|the) (?:diary|journal)"
    ),
    mistyped_prefix=r"(?:time\s*)?(?:cap?s[uy]l+e?s?|capsle|capsuel|caspule|capule)",
)
