"""Questions about the diary as a whole, about days and about interviews, in English."""

from timecapsule.language.recall_words import DiaryQuestions

_SHOW = """
    ((show|give|tell|read|send|get|find)( me)?|open|see|view|let me (see|read)
        | (can|could|may) i (see|read|have|get)|i (want|d like|would like) to (see|read))
""".strip()
_DIARY = "( (in|from) (my|the) (diary|journal))?"

QUESTIONS = DiaryQuestions(
    courtesy="""
        please|pls|hey|hi|ok|okay|so|and|thanks|(can|could|would) you|do you (know|remember)|remind me
            | tell me|again|so far|in total|altogether
    """,
    a_year=r"(last|this) year|\w+ years? ago",
    leads="on in at during over around the back for from of",
    last="last this",
    this_day=f"""
        ({_SHOW} |what (happened|did i (write|do)|was i doing|have i written) |anything (from )?
            | (memories|entries) (from )?)?(on )?this
            (day|date)( in (history|(the )?past( years)?|(previous|other|earlier) years))?( over the years)?
        | today in history
        | what happened today in (previous|other|earlier|past) years
    """,
    random_entry=f"""
        ({_SHOW} |pick )?(an? |one |some |another )?random (diary |journal )?(entry|memory|day|page){_DIARY}
        | ({_SHOW}|pick) (an entry|a memory|something){_DIARY} at random
        | ({_SHOW} )?something random from my (diary|journal)
        | surprise me( with (a memory|an entry))?
    """,
    count_mentions=f"""
        how (many times|often) (did|have|do) i (ever )?(mention(ed)?|(write|written|wrote|talk|talked) about)
            SUBJECT{_DIARY}
        | how many (diary )?entries (mention
            | (are (there )?|do i have |have i written |did i write )?(about|with|mentioning|that mention))
            SUBJECT
        | how (many times|often) (does|did|is|was) SUBJECT (come up|appear|mentioned){_DIARY}
    """,
    count_entries=f"""
        how many (diary |journal )?entries( (do i have|have i (got|written|made)|did i (write|make)|are there
            | are|i have))?{_DIARY}( WHEN)??
        | count my (diary )?entries
        | (number|count) of (my )?(diary )?entries
        | how (big|long) is my (diary|journal)
    """,
    year=f"""
        (how was|how s|how has|how did) (my )?(year|(the year |year )?YEAR)( (been|go|gone))?( for me)?
        | what was (my )?YEAR like
        | ({_SHOW} )?(my |the |a )?(year|YEAR)( YEAR)?
            (in review|review|recap|summary|wrapped)( (for |of )?YEAR)?
        | (sum up|summari[sz]e|review|recap|look back (on|at)|tell me about
            | ({_SHOW} )?(a )?(summary|recap|review) of) ((my|the) year( YEAR)?|(my )?YEAR)
        | {_SHOW} my (year( YEAR)?|YEAR)
    """,
    interview=f"""
        ({_SHOW} |what did i (say|write|answer) in )?((my |the )?YEAR( s)? interview( answers)?
            | (my|the) (interview( answers)?|answers) (from|of|in|for) YEAR)
        | ({_SHOW}|what did i (say|write|answer) in) my ((last|latest|old|previous) )?interview( answers)?
    """,
    change="""
        how (have|has|did|do|does) SUBJECT (changed?|evolved?|shift(ed)?)( over (the years|time))?
        | (have|has|did) my SUBJECT changed?( over (the years|time))?
        | (did|have) (any of )?my SUBJECT come true
        | (was|were) my SUBJECT (right|correct)
        | compare my SUBJECT( (over|across) the years)?
        | my SUBJECT over the years
    """,
    answer="""
        (what|who) (?!an? )SUBJECT (back )?(in |for )?(my )?YEAR( interview)?
        | (in )?YEAR (what|who) SUBJECT
    """,
    any_answer="(what|who) (was|were|did|had|mattered|scared|frightened|worried) SUBJECT",
    days=f"""
        (what (happened|did (i|we) (write( down)?|do|get up to)|(was i|were we) (doing|up to)|have i written
            | was going on)|({_SHOW} )?(my )?(diary |journal )?entries
            | {_SHOW}( what i wrote|( my)?( whole)? (diary|journal))?
            | how was( my)?|anything from){_DIARY} WHEN
        | (?=(in( the)?|last) (winter|spring|summer|autumn|fall)
            | \\w+ years? ago today|today \\w+ years? ago)WHEN
    """,
    topics={
        10: "predict",
        2: "afraid|fear|scare|frighten|terrif|dread|worr",
        5: "important (people|person)|people( who)? matter|closest|who (matter|was (most )?important)",
        1: "matter|important|priorit|car(e|ed) (most )?about",
        3: "belie",
        4: "(ordinary|typical|normal|average) day|routine|daily life",
        6: "work(ing|ed)? on|project",
        7: "(think|thought|expect|imagine) my life|expectation",
        8: "habit|proud|ashamed",
        9: "advice|(tell|told) myself",
    },
    the_interview="interview",
    fillers="""
        answer|repl[yi]|question|ask|put|biggest|greatest|worst|main|deepest
            | back|life|year|three|3|top|thought|consider|name|list|give|piece
    """,
)
