"""Requests about the calendar, the diary's extras, the interview's questions and a letter just sealed."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "set_off": "leave (home | the house)? | set off/out | head off/out | get going | hit the road",
    "when_to_leave": """(<show> | do you know)? (when | what time | how soon/early)
        (should/must/shall i/we | do i/we (need/have to)? | i/we (should | need/have to) | to) <set_off>""",
    "calendar": "(google/icloud/outlook/apple/work/tripit)? calendar/calendars/ical",
    "a_date": "good/boxing? <date>",
    "date_with_year": "(the? # of? <month> | <month> the? #) of/in? #",
    "each_evening": "every/each (day/evening/night) | daily/nightly | in the evening/evenings",
    "language_name": """english/russian/ukrainian/spanish/portuguese/german/french/italian/dutch
        | polish/turkish/chinese/japanese/korean/arabic/hindi/persian/hebrew/greek/swedish/czech
        | deutsch/español/espanol/português/portugues/français/francais/русский/українська""",
}

PATTERNS: Patterns = {
    Meaning.LEAVE: (
        "<when_to_leave> today/tomorrow/tonight?",
        """<when_to_leave> (for | to get to) the/my/our? !(good/ever/him/her/them) {_ _? _? _? _?}
            today/tomorrow?""",
        "is it time to <set_off> yet? | do i need to <set_off> yet/soon",
    ),
    Meaning.CALENDAR: (
        """<ask>? (connect/link/add/sync/use/disconnect/unlink/remove/import
            | set/hook up) to? (my/a/the/another)?
            <calendar> feed?""",
        "<show>? my? connected? <calendar> settings? | is my <calendar> connected",
        "what/which <calendar> (is/are connected | do you have/see) | can you see/read my <calendar>",
    ),
    Meaning.WORK_OUT_DATE: (
        """(<show> | do you know)? what/which (day (of the week)? | date/weekday)
            (is it? | will it be | it is | it will be) {<a_date>}""",
        "what/which (day (of the week)? | date/weekday) does/will/is {<a_date>} (fall/be? on | be)",
        """(<show> | do you know)? what/which (day (of the week)? | weekday) was (it on?)?
            {<date_with_year>}""",
        "what is the date/day {<a_date>}",
        """(<show> | do you know)? (how long | how many days/weeks/months/sleeps | how much time | days)
            (is it | are there | is/are? left | to go)? until/to/before {<a_date>}""",
        "when is {next? christmas/easter/halloween/thanksgiving (this/next year | in? #)?}",
    ),
    Meaning.IMPORT: (
        """<ask>? (import/upload/migrate/transfer | bring in/over) (my/an/a old/existing? _? _? (<diary>
            | entries)
            entries?) (from _ _? _?)?""",
        "<ask>? import (<diary> | entries | a file | my data)? (from _ _? _?)?",
    ),
    Meaning.DAILY: (
        "<ask>? ask me (about my day <each_evening> | <each_evening> (about my day | how my day was/went))",
        "<ask>? ask me how my day was/went <each_evening> | <ask>? ask me a question <each_evening>",
        """<ask>? (remind/prompt/nudge me (<each_evening> to (journal | write (in? my <diary>)?)
            | to (journal | write (in? my <diary>)?) <each_evening>))""",
        """(<ask>? (turn on/off | start/stop/enable/disable | set up) | <want>)? a/the/my? daily/evening
            <diary>? prompt/prompts/question/questions/reminder""",
        "<ask>? stop asking me? about my day",
    ),
    Meaning.LANGUAGE: (
        """<ask>? (speak/talk/reply/answer/respond (to? me)? in? | switch/change to
            | set/change/switch my/the/your? language to
            | do you speak) {<language_name>} (to/with me)? instead?""",
        "in? {<language_name>} instead | language {<language_name>} | in {<language_name>}",
        """<ask>? (set/change/switch/choose/pick my/the/your/a? | speak/use (another | a different)) language
            | language/languages settings? | what/which languages (do/can you speak | are there)""",
    ),
    Meaning.KNOCK: (
        """<ask>? always? knock (first | before (you send/deliver | sending/delivering)
            (it/them | my? <mail>)?) | <ask>? (turn on/off | start/stop) knocking""",
        """<ask>? always? (ask/warn me | check with me | ask) first? before
            (you send/deliver/open | sending/delivering/opening) me? (it/them/one | my/a/the? <mail>)""",
    ),
    Meaning.QUESTIONS: (
        "(<show> | what are) my/the interview? questions | my own/interview? questions",
        """<ask>? (add/remove/delete (a/an/another | my own) new/interview? question (to/from <interview>)?
            | change/edit my/the interview? questions)""",
    ),
    Meaning.COMPARE: (
        "<ask>? compare (my/the? interview? answers/interviews (over/across the? years | from last year)?)?",
        "<show>? how (have/did my answers change/changed | my answers have? changed) (over the years)?",
    ),
    Meaning.SHOW_BIRTHDAY: (
        """(<show> | when/what is | do you know | do you know when | <ask>? forget/delete/remove/clear/change)
            my (birthday | date of birth) is?""",
    ),
    Meaning.LABEL: (
        """<ask>? (name/rename/label/title (it | this/that one | this/that/the <letter>) as/to?
            | call (it | this/that/the <letter>)) !(a/an _ $
            | quits/off/even/in/out/what/whatever/fate/luck/love/intuition/karma/done/that)
            {_ _? _? _? _? _?}""",
    ),
    Meaning.WRITE_BACK: (
        """<ask>? (write back | reply/respond) (to (it/that | <that_letter> | this <letter>
            | my past/younger self))?
            | <ask>? answer (<that_letter> | this <letter>)""",
    ),
}

LEAD_RULES: Rules[Meaning] = (
    (Meaning.POSTSCRIPT, ("p p? s | ps/pps !#",)),
    (
        Meaning.QUESTIONS,
        ("<ask>? add a/an/another/this/the? new/interview? question (to <interview>)? . !$",),
    ),
)
