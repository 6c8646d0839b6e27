"""Questions about the bot in English, and the shape of a request. `requests.py` takes these in."""

from timecapsule.language.requests.language import rule
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "asking": """% | , <opening>* (<ask> | <want> | i would rather|prefer | i do not want|know | i am
        looking for | <question_start> | <order>) | your clock|time[|s]|reminder[|s]|message[|s] | you have?
        got? me|my|the _ wrong | you have? got? me in | i am stuck|lost|confused | too early|late for me | i
        picked|chose|set|gave you? the wrong | the date|time|zone|language (you _)? is wrong | it is not #
        here | i do not get|understand it|this $ | time[|s]|clock is|are all? wrong|off | can|could|would
        you | so|but (<ask> | <order>) | from now on""",
    "question_start": """what|when|where|who|which|how !(a|an|i|we|she|he|they|my|the)
        | is|are|does|do|did|will|would|has|have|am
        you|i|we|it|this|that|there|my|the|they|she|he|anyone|anybody | can|could !not | any|anything
        | got a|any _? prompt[|s]|idea[|s] | (and|but)? if | no idea|clue""",
    "order": """show|give|tell|send|make|put|set|change|move|push|bring|turn|switch
        | stop|quit|hold|keep|pause|mute|remind|ask|warn|check|ping|nudge|quiz
        | delete|remove|erase|wipe|scrap|cancel|connect|hook|sync|link|print
        | export|import|upload|download|open|unlock|read|write|start|add|invite
        | explain|help|suggest|deliver|postpone|delay|reschedule|save|speak
        | talk|compare|inspire|forget|use|list|get|let|take|create|email|fix | edit|unsubscribe
        | nag|leave|message|text|notify me | do not | no more""",
    "about_the_bot": """you|your|yourself|bot|app|telegram|capsule|capsules|letter|letters
        | diary|journal|entry|entries|sealed|seal|unseal|deliver|delivered
        | delivery|deliveries|settings|options|link|data|keepsake|interview
        | interviews|prompt|reminder|reminders|notifications | (that|the|this|next|new|another|my _? one[|s]
        | one of | from these) | ask|warn|remind|ping|nag|leave|bug|pester|nudge me
        | do not message|text|bother|disturb me
        | can|could i|it|she|he|they|my|her|his|we | how do|can i | is|does|will|for|use this
        | does|will it still? work|arrive|support|come | ^ any _ _? $ | time zone | this thing
        | future me|self | here $ | is it possible | is there a|any way""",
    "to_oneself": """^ <opening>* (should i|we | why did|do|am|does|is|was|would i|he|she|they|we
        | (will|can i ever|really) | am i !(going to be late | busy|free|booked)) |
        <wish> _* (someday | some|one day | more often) $ | can i afford | <wish> start _ again $""",
    "what_if": "and|but? (what if | what (happens | will|would happen) (to _ _? _? _?)? if|when|after|once)",
    "this_bot": "(this|the|your bot|app|service|thing|server|servers|company|project|site | you|telegram)",
}

RULES = (
    rule(
        Meaning.IF_BOT_ENDS,
        """<what_if> <this_bot> (disappear[|s]|vanish[|es]|die[|s]|close[|s] | shut[|s] down
            | go|goes away|offline|down|bust | is|are|get[|s] gone|deleted|discontinued
            | is|are|get[|s] shut down | stop[|s] working|existing? | no longer exist[|s]
            | do|does not exist | is|are not around|here) _*""",
        """(how do i know)? (will <this_bot> | <this_bot> will) still|really|even* (exist
            | be around|here|running) (in|by _+)? %""",
        """<wish> _+ . and|but? will <this_bot> still|really|even* (exist | be around|here|running)
            (in|by _+)? %""",
    ),
    rule(
        Meaning.IF_I_DIE,
        """<what_if> (i (die | pass away | am dead|gone | am (not | no longer) alive|around)
            | something happens to me) (first | before _+ | by then)?""",
    ),
    rule(
        Meaning.IF_LINK_UNOPENED,
        """(_+ .)? <what_if> (nobody | no one | _ _? (never
            | do|does not)) ever? open[|s]|use[|s]|click[|s] on? the|my|their|her|his link""",
        "<what_if> _ _? (lose[|s] the link | do|does not have|use telegram)",
        """(_+ ,)? and|but? how will|does|would|can (she|he|they | my _ _?) get|receive (it|them |
            the|my (<letter> | <letters>)) (without|if|with _+)? %""",
        "<what_if> _ _? (has|have no | do|does not have a) phone|telegram yet?",
    ),
    rule(
        Meaning.IF_ACCOUNT_CHANGES,
        """<what_if> i (change|lose|switch|get|have my|a? new|different? (phone? number[|s] | phone[|s]
            | telegram? account[|s]) | delete|lose (telegram | my telegram account?)) (or my? _)?""",
        """<what_if> i change|lose|switch|get my|a new? phone|number|account or change|lose|switch|get
            my|a new? phone|number|account""",
    ),
    rule(
        Meaning.COST,
        """(what | how much) does|will (this|it | <this_bot>) cost me? | is (this|it
            | <this_bot>) really? free (to use | forever)? | how much is (this|it | <this_bot>)
            | do|will i have|need to pay (for this|it)? | pricing""",
        """does|will (this|it | <this_bot>) cost me? anything|money|something | is there a|any
            fee|charge|subscription""",
    ),
    rule(
        Meaning.EMAIL,
        """(can|could|do|does|will (it | <this_bot>) | <ask>)? (send|deliver|get|receive) me? (it|them|these
            | my|the? <letters> | <that_letter>)? (by|via|as|over|to|through my|an?)? (email[|s]
            | e mail[|s]) instead|too?""",
        "(can|could|will (it | <this_bot>))? (email | e mail) (me | it|them (to me)?) instead?",
    ),
    rule(
        Meaning.CHANGE_SEALED,
        """(can|could|may i | is it possible to | is there a|any way to
            | how do|can i) (open|read|unseal|unlock (it|one|them | a <letter>
            | <that_letter>) (early|earlier|sooner | ahead of time) (or fix a typo)?
            | fix|correct a|the|my (typo | (typo|mistake in (it | a <letter> | <that_letter>))) | edit (it
            | a sealed? <letter> | my sealed <letter>) (after _+)?)""",
    ),
    rule(
        Meaning.FOR_ME,
        """<correction>* ((that|this (one | <letter>)? | it) (is|was meant? | should be|go|come)
            actually|really? | <ask>? make|send (it | that one?) | i meant it?) for|to me|myself
            instead|actually?""",
        "<correction>+ for|to me|myself instead?",
    ),
    rule(
        Meaning.WRONG_LINK,
        """(_+ ,)? i? have? (opened|clicked|tapped|used|scanned (the wrong link|card | this|the|her|his
            link|card by mistake|accident)) (, _+)?""",
        """<correction>* (wrong link | this|that|the link is|was not meant? for me | these letters are
            not for me)""",
    ),
    rule(
        Meaning.SAME_PERSON,
        "_ _? is _ _? (theyre | they|it are|is)? the? same person|child|kid|girl|boy",
        "_ _? and _ _? are (the same | one) person|child|kid|girl|boy",
        "<ask>? merge _ _? and|with _ _?",
    ),
    rule(
        Meaning.FROM_WRITERS,
        """who (has|have? written|wrote | is|are writing | sent) (letters|anything)? (to|for? me) (a
            <letter>)? (so far)? | who are my <letters> from | has|did anyone|anybody written|write to
            me yet?""",
        "what did|has (my? !(i|we|you) _) write|written|leave|left (to|for? me)?",
        """(is|are there | do i have | have i got) (one|any|anything | a <letter> | any? <letters>)
            (for me)? from my? !(last|this|#) _""",
    ),
    rule(
        Meaning.FROM_INVITED,
        """(did|has|have) !(i|we|you) _ _? _?
            (write|written|seal|sealed|send|sent|finish|finished|done|add|added) (hers|theirs | his $ |
            his yet | her|his|their <letter> | their <letters>) yet?""",
        """(who | how many people?) (has|have)? (not|already)? (written|wrote) (one | a <letter> |
            theirs)? (yet|already | so far | for !me _) | has|did anyone|anybody else? written|write
            (one | a <letter>)? yet | who has written %""",
    ),
    rule(
        Meaning.PROMPT,
        """(i? do not know | i? (have|got)? no idea|clue | (i am)? not sure
            | i can not think of?) what to write (about | to <future_self> | in (it | <that_letter>))?""",
        "what should|do|can|shall|could i write (about | to <future_self>)?",
        """(<show> | <ask>? suggest)? (a|another|some|any)? writing? prompt|prompts
            | <ask>? give me an|some|another idea|ideas | inspire me""",
    ),
    rule(
        Meaning.SETTINGS,
        """(<show> | <ask>? open|change|edit|adjust | <ask>? go to
            | what|where are)? my|the? settings|preferences""",
    ),
    rule(
        Meaning.KEEPSAKE,
        """(<show> | <ask>? make|download|update me? | what|where is)? my|a|the? keepsake file?
            | <ask>? keep a copy""",
        "(<show> | <ask>? make|download|keep | <want>) a|an offline? backup|copy of my|the sealed <letters>",
    ),
    rule(
        Meaning.DELETE_AN_ENTRY, "<ask>? delete|remove|erase the|my <diary>? entry about|of|from|on|for {_+}"
    ),
    rule(
        Meaning.BOOK,
        "<ask>? make|create|print me? (it|this into?)? a|my|the book (of|from (my <diary> | everything))?",
        "(<show> | <want> | <ask>? make|create|print me?)? a|my|the? book (of|for|from my?)? {<a_year>}",
        "(<show> | <ask>? make|create|print me?) my|the {#} book",
        "(<show> | <want> | <ask>? make|turn|get|have) {<a_year>} into|as a book",
        "<ask>? make|turn my <diary> into a book | book",
    ),
    rule(
        Meaning.STOP_DAILY,
        """(<ask> | you can)? (stop|quit asking|reminding|prompting|nagging|bugging|pinging
            | do not ask|remind|prompt) me? (<each_evening> | about my day | how my day was|went
            | what happened | to journal)+ (any more | now)?""",
        """(<ask>? (turn off | stop|disable|cancel) | no more
            | i do not want) the|my|these? daily|evening|nightly <diary>? prompt[|s]|question[|s]|reminder[|s]
            (any more | for now | for a while)?""",
    ),
)
