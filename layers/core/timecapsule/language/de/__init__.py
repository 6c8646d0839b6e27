"""German. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "kapseln auflisten, kapseln anzeigen",
        "interview": "interview mich, interviewe mich",
        "capsule": "zeitkapsel, brief an mein zukünftiges ich",
        "now": "wie spät ist es",
    },
    keywords={
        Keyword.ON: "an, ein, ja",
        Keyword.OFF: "aus, nein, keine, keins, stopp",
        Keyword.DEFAULT: "standard, normal, wie üblich",
        Keyword.ME: "mich, mir, ich",
        Keyword.THROUGH: "bis",
        Keyword.FLIGHT: "flug, flughafen, flieger, flugzeug",
        Keyword.FORGET_ME: "vergiss mich",
    },
    letter_prefixes="kapsel",
    diary_prefixes="tagebuch, ins tagebuch, in mein tagebuch, schreib in mein tagebuch, für mein tagebuch",
    diary_greetings="liebes tagebuch",
    until="bis zum|bis zur|bis|auf den|auf",
    before_diary_day=r"(?:eintrag )?(?:für|von|vom)",
    into_the_diary=(
        r"(?:bitte )?(?:(?:schreib|pack|trag|speicher)e? (?:das|es) (?:bitte )?(?:ins|im|in "
        r"mein(?:em)?)|ins|in mein) "
        r"tagebuch(?: ein| eintragen| schreiben)?(?:,? bitte)?|das ist (?:fürs|für mein) "
        r"tagebuch"
    ),
    mistyped_prefix=r"(?:zeit)?(?:kapsel|kapsl|kaspel|kappsel|kapzel|capsel)",
    name_forms={"ösisch": "{}[ösisch|oesisch]"},
)
# See `dates.other_languages`.
DATE_HINTS = (
    "jahr* viertelj* monat* woche* wochenende tagen tage stunde* minuten morgen ubermorgen uebermorgen "
    "januar janner februar marz maerz mai juni juli oktober dezember okt dez montag dienstag mittwoch "
    "donnerstag freitag samstag sonnabend sonntag weihnacht* heiligabend silvester neujahr ostern "
    "geburtstag uhr einem nachste*"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = (
    r"\b(?:ich|mich|mir|mein\w*|sterben|verrecken|krepieren|tot|nicht|selbstmord\w*|suizid\w*|leben"
    r"|springen|tabletten)\b"
)
