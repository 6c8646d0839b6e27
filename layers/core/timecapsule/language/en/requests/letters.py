"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | and/but/so) (<opening> | <ask>)*",
    "this_letter": "(this/it | this/the/my letter/message/note/capsule/one)",
    "tell_me": "remind/tell/ask/ping/message me (again | (of/about)? this)?",
    "date_start": """in/on/at/next/tomorrow/tonight/every/this/after | when i turn/am | <number> | <month>
        | <named_day> | a/the/my/same""",
    "at_date": "!(!<date_start>)",
    "date_part": """<date_core> | <date_link> | or/maybe/perhaps/about/around/roughly/plus/minus/not/but/ish
        | give or take | _ _? time""",
    "clause_start": """that/whether/if/how/why/what/who/where/because/you/your/we/it/she/he/thanks/love/ok
        | i !(turn | am <number>) | thank you | so !<date_part> | to !<date_part> | about !<date_part>
        | of this/that/our/how/what/today !<date_core> | and !<date_part> (tell/ask/remind/see/remember/smile)
        | <tell_me> | saying | not to | do not | send/show/open/read/deliver""",
}

_OPEN_THIS = """<lead_in> (
    (open/read/unseal/deliver/return/send/show/give) me? <this_letter> (back | to me | again)*
    | (to be | this should be) opened/read/delivered | deliver/open to me)"""
_NOT_UNTIL = """<lead_in> (
    (do not | not to be) open/read/deliver/send/opened <this_letter>? until/before
    | seal/keep/hold/lock/save <this_letter> sealed/closed/away? until/for)"""
_ADDRESS = """^ <opening>* ((a? note/letter/message/reminder)? to/for (self/me | <future_self>)
    | dear (me/self | <future_self>) | future me)"""

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> <tell_me> <at_date>", ""),
        ("<lead_in> send/write me/myself a <note> <at_date>", "saying/that"),
        (_OPEN_THIS + " <at_date>", ""),
        (_NOT_UNTIL, ""),
        # A bare verb counts only after the letter itself, or before a colon that leads to it.
        ("_ (. open/deliver/send <at_date> | , open/deliver !(!in/next))", "<closing>* $ | . _ _? _? $"),
        ("^ open/deliver <at_date>", ", _"),
        (_ADDRESS + " (for | to open/read | <at_date> !(!in/on/at/next))", ", _"),
        ("^ <opening>* <at_date>", "<ask>? <tell_me> | send/show me this"),
        # The date comes last, and starts at the first word that can be part of it.
        (
            """<lead_in> remind me to/about/of/that _* !<date_part> _
                !(!(in <number> | in a/an | next/tomorrow | on (my | the? # | <month> | <named_day>)))""",
            "<closing>* $",
        ),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)
