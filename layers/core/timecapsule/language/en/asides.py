"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.en.cues import CUES
from timecapsule.language.requests.asides import Aside, AsideTables, Correction, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": """<courtesy> | no|oops|whoops|wait|so|and|but|yes|hey|now|btw|argh|ugh|ah|also|well
            | right|great|erm | omg|lol|kindly|umm|nope|damn|shoot|anyway|yikes|oof | quick q | would|do
            you mind | forgot to say | hang|hold on | by the way | quick question | just so you know | to
            be clear | i forgot to say|mention | on second thought|thoughts | sorry about that""",
        "the_draft": "the|my|this|our (draft|letter | time? capsule)",
        "to_me": "can|could|may i | let me | how do|can i | (i want | i would like) to",
        "no_name": """love|luck|always|real|life|later|good|fun|science|posterity|history|god|emergencies""",
        "rather_than": "instead (of _+)? | rather than _+ | and? not _+",
        "was_for_you": "that|this|those|these|my|the last? question|questions was|were meant? for you",
        "take_them_out": "<ask>? (take it|that|them|those out | delete|remove it|that|them|those)",
        "so_far": "so far | until|to now | up to now | already | at the moment",
        "all_done": """(i think)? (that is (it|all|everything | the lot) (for now)? | (i am | all | it is
            | we are)? done|finished writing? | ready | that will do) | perfect|good | looks good""",
        "send_it": """<ask>? (send|deliver|seal|schedule|unlock (it|this | <the_draft>)? | open it) |
            <ask> open|get it | (i want | i would like) (it|this | <the_draft>)
            (delivered|sent|opened | to arrive|come|open | to be delivered|sent|opened) |
            (it|this | <the_draft>) should (arrive|go|open|come back? | be
            delivered|sent|opened) | (she|he|they should | i want her|him|them to)
            get|receive|open (it|this) | (set|make|change the | the delivery) date is|to?""",
        "coming_of_age": """on|for (her|his|their # | !(your|my|our|the|a|that|this) _
            (#|next|eighteenth|sixteenth | twenty first) birthday) | on her|his|their
            birthday | when (she|he|they | !(you|i|we|it) _) (turns|turn | is|are)
            (#|eighteen|sixteen|thirty | twenty one?) (years old)?""",
        "hold_on": "hang|hold on | wait | one sec|min",
        "a_second": """(<hold_on> | give me | just) a|one sec|second|minute|min|moment|mo
            | brb | be right back | (back | i will be back) in a sec|minute|min""",
        "called_away": """(someone|somebody is | someones|somebodys | there is someone|somebody) (at the
            door | calling|knocking) | (the|my? (phone|doorbell is? | phones) ringing) | the|my?
            baby|kid|son|daughter (is crying|awake | just? woke up) | i? (have|need|got to | gotta)
            (get|answer the door|phone | take a|this call) | that is the door|doorbell|phone""",
        "excuse": """<called_away> | i? am? too|so|really|getting? tired|sleepy|busy|exhausted now? | it is
            getting? late | i? (have got? to | need to | must|gotta) _ _? _? _? _? | dinner is ready |
            and|so|but""",
        "need_a_break": """i? (need | could use | would like) a little|short|quick? break|pause now? |
            (<ask> | i will | i am)? (take|taking|have) a little|short|quick? break (now|here)? | i? (have
            got? to | need|got to | gotta) (go|run|stop|pause) now? | (that is)? enough for
            now|today|tonight | i am done for now|today|tonight | <ask> (pause|stop (this|it)? | leave it)
            (here|there|now | for now|today|tonight | for a bit|while)+ | <ask> pause (this|it)? | i can not
            do this right? now""",
        "later_on": """(a bit)? later (on|today|tonight)? | tomorrow (morning|evening|night)? | tonight |
            another|other time|day | some other time|day | in the morning | in a bit|while | in an hour |
            after dinner|lunch|work | next week | at|on|this the? weekend""",
        "finish_later": """(i will | let us|me | we will|can | can|could|shall i|we | i am going to | i
            would like to | i want to | will) (finish|continue|resume (this | <the_draft> | the
            rest|interview)? | add (more | the rest) | carry|go on (with this)? | do (this | the rest) |
            pick this back? up | (come|get) back to this) <later_on>""",
        "here_again": """i? had to (take a call | get|answer the door|phone) | i am back (now|again)? |
            back now|again | (i am back | back now?)? where (was i | were we)""",
        "who_reads": """(who else? (can | will | is able to | gets to) | can|will|could|does
            (anyone|anybody|someone else? | other people | telegram | the bot|admin|owner|operator) (be able
            to)?) (read|see|access) (this | <the_draft> | my letters|answers | what i write|say) | do|can
            you (store|share|sell) (this | <the_draft> | what i write) | is|are (this | <the_draft> | my
            answers) really|kept? private|encrypted|confidential|secure | is this safe | can|will
            (my|his|her _ | the other _) (be able to)? read|see (what i write|wrote | <the_draft>)""",
        "the_entry": """(todays|tonights | this evenings | that|this|the|my last?) <diary>? entry (for|from
            today)?""",
        "the_hour": "(<clock> | this|that|it) is (a bit | way)? too early|late (for me)?",
        "past_day": "yesterday | last night | last? monday|tuesday|wednesday|thursday|friday|saturday|sunday",
    },
    cues=CUES,
    in_draft={
        Aside.CHANGE_EARLIER: (
            """<ask>? (take out | remove|delete) the|that bit|part|line|sentence about _+ , that|it was
            (a question | meant)? for you""",
        ),
        Aside.TAKE_BACK: (
            "<was_for_you> not for? _ _? <take_them_out>? | <was_for_you> <take_them_out>",
            "that|those was|were meant? for you not for? _ _? <take_them_out>",
        ),
        Aside.WAIT: (
            """let me (grab|get|make a|some coffee|tea|drink first? | think) | (i am)? not finished|done
            yet , (<a_second> | do not send|seal it|this yet) | not finished|done yet | do not send|seal
            (it|this | <the_draft>) yet""",
            "<a_second> <called_away>? | <hold_on>+ <called_away> | <called_away> <a_second>",
            "<hold_on> _ _? _? _? _? <a_second>",
        ),
        Aside.PAUSE: (
            "<ask>? save <the_draft> for later",
            "(<need_a_break> | <excuse>)* <finish_later> (<need_a_break> | <called_away>)*",
        ),
        Aside.RETURN: ("<here_again>",),
        Aside.WHO_READS: ("<who_reads>",),
        Aside.BORN: ("(she|he was born | her|his (birthday | date of birth) is) on? {_+}",),
        Aside.WHEN: (
            "<all_done>* (and|now|so)? <send_it> {_+}",
            "<send_it> {<coming_of_age>} , (same as | like) _+",
            "<all_done>+ , {_+}",
            "<all_done>* <ask>? save|keep (it|this) for|until {# _*}",
            "<all_done>+ open|send|deliver {_+}",
            "open {in #}",
            "(it|this is)? {<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: (
            "this one is for {myself}",
            """(<the_draft> (is meant? for | goes to | should go to) | (it|this is not for me | actually)
            (it|this) is for | <ask>? address (it|this | <the_draft>) to | i want (it|this |
            <the_draft>) to go to | it|this should go to | <ask> send (it|this | <the_draft>) to)
            {!<no_name> _+} instead?""",
        ),
        Aside.THIS_IS_FOR: (
            "for {my _ _?}",
            "<ask>? make (it | this one?) (for | out to) {!<no_name> _+} instead?",
            """(this one? | it | this ones) (is? meant? for | goes to | is going to) {!<no_name> _+}
            (instead | by the way | btw|lol|tho | not for? me|myself)?""",
        ),
        Aside.SIGN: (
            """<ask>? (sign (it|this | <the_draft>) off? (as|from|with)? | make it from | (change|set)
            the|my signature to) {!(<no_name> | for|yourself|in|on|and|when|if|your|a|the) _ _? _?}
            <rather_than>?""",
            """(it|this | <the_draft>) should (be signed as? | say it is from) {_ _? _?} <rather_than>?""",
        ),
        Aside.ABOUT_THE_BOT: (
            "what|which letters do i have waiting",
            "help | what is waiting for me | how does this work | are you a|an? (bot|robot|ai)",
            "will (you | this bot) still|really|even* (exist | be running) (in|by _+)? %",
        ),
        Aside.NAMES_THE_BOT: ("_* (bot|capsule|capsules|link | my letters) _*",),
    },
    in_interview={
        InterviewAside.PAUSE: (
            """(<need_a_break> | <excuse>)* (<need_a_break> | <finish_later>) (<need_a_break> |
            <called_away>)*""",
            "<finish_later> , _+",
            """(<need_a_break> | <excuse>)* ((<ask> | i will) (finish|continue|do it | come back (to it)? |
            answer (this|that|it | the rest)?) <later_on> | ask me again? <later_on>)""",
        ),
        InterviewAside.UNCLEAR: (
            """(what do you mean (by (that|this | _ _?))? | what does (that|this|it | the|this question)
            mean | i? (do not | did not) really|quite? (understand|get) (the|this|that|your question |
            this one | what you mean | what you are asking) | i do not understand | (i am)? not sure
            (what you mean | what that|this means | i understand) | <ask>
            (explain|rephrase|clarify|repeat) (that|this|it | the question)? | (huh|what|meaning|pardon
            | in what sense|way | like what) %)+""",
        ),
        InterviewAside.RETURN: (
            "<here_again>",
            """how many more? (questions | of these)? (are there | are? left | to go) | how many more
            questions? | is this the last one|question | are we nearly|almost done|finished""",
        ),
        InterviewAside.WHO_READS: ("<who_reads>",),
        InterviewAside.WAIT: (
            "(<a_second> | <called_away>)+",
            """let me think (about it|that|this | for? a bit|moment|second|minute)? | (give me | just)?
            one|a (moment|second|sec|minute|min) | hold|hang on a? second|sec|minute|moment? | wait a?
            second|sec|minute|moment? | (i am | still) thinking | i need (a moment|minute|second | to
            think (about it|that|this)?) | hmm|hm|um|uh | brb""",
            """(good|hard|tough question | that is a good|hard|tough one|question) (let me think)?""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (change|redo|edit|fix|correct) (my|the last|previous answer | my answer to the
            last|previous one|question) | undo that? | <ask>? go back to the previous|last one|question""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (change|redo|edit|fix|correct (my answer to|for)? | go back to) (question|number)+
            {_}""",
            """<ask>? (change|redo|edit|fix|correct (my answer to|for)? | go back to) the|my {_}
            question|answer|one""",
        ),
    },
    in_evening={
        EveningAside.DELETE: ("<ask>? (delete|remove|erase|scrap|discard | get rid of) <the_entry>",),
        EveningAside.TAKE_BACK: (
            """(that|this|it | <last_message>)? (was|is not | wasnt | not) (meant | supposed to be)?
            (for|in (the|my)? <diary> | (my|an answer) | a <diary> entry) (delete|remove it)? |
            do not (save|add|put|keep) that|this
            (in|to my|the <diary>)? | <ask>? (take that|this|it out of | remove|delete
            that|this|it from) my|the <diary> | that was (meant | a question)? for you""",
        ),
        EveningAside.SKIP: (
            """((nothing (much|special|really | to report|say|add|write))? today|tonight? ,)? <ask>? (i
            will)? (skip|pass) (it|this | this one)? (for? today|tonight)? (, nothing _*)?""",
            """(nothing much|special? today|tonight? | no entry) (so|just)* skip (it|today|tonight)? | no
            entry today|tonight""",
            """(i am)? (too tired|sleepy|busy|exhausted | not in the mood) to write|journal today|tonight?
            | i? do not feel like writing|journaling today|tonight?""",
        ),
        EveningAside.ASK_AT: (
            """(<the_hour> ,)? (<ask> | i would rather you)? (ask|remind me? (this|that)? |
            (move|change|send) (this|the evening? question) ) (later|earlier)? at|around|to {<clock>}
            (instead | from now on | next time | in future)* (, _*)?""",
            "(<the_hour> ,)? <ask> (make it | do (it|this) at) {<clock>} instead (, _*)?",
            """<ask>? ask me? (a bit|little)? later|earlier (instead | next time | from now on)? (,
            <the_hour>)?""",
        ),
        EveningAside.REQUEST: (
            """can|could|would you not?
            (ask|remind|show|send|change|delete|remove|save|add|edit|move|turn|switch|skip|undo|explain|list)
            _* | how do|can i (turn|switch|edit|delete|undo) this|that|it|these off? | how do|can i
            change the time | how do|can i _* (<diary> |
            entry|entries|bot|capsule|capsules|settings|reminder|reminders) _* | why (are|do|did you)
            (asking|ask|save|keep) _* | (is|are|does|do|can|who|where|what) _* (my <diary> | my entries
            | this|the bot) _* %""",
            """<ask>? (show|send|read me | stop|pause|change|delete|export | turn off) my|the|these _*
            (<diary> | entry|entries|letter|letters|reminder|reminders|question|questions) _*""",
        ),
        EveningAside.ARRIVED: (
            """(i|we am|are|have?)? (just|finally|now|safely)* ((got|flew|came)? back home? in|to | home in
            | landed|arrived in | moved to) {<place>} (<stay> | again | at last)* (, _*)?""",
        ),
    },
    after_an_entry={
        Correction.DAY: (
            """(that|this|it|those | <the_entry>) (was|were|happened|is | should be)
            (actually|all|meant|for|about|from|on|under)* <past_day> actually? (not _ _?)?""",
            "i meant <past_day> (not _ _?)?",
            """<ask>? (move|put|file|change|make|date) (it|that|this | <the_entry>)
            (to|under|for|as|on)? <past_day> instead?""",
            "(that is the)? wrong day|date",
            "that|the _ _? should go|be under <past_day>",
            "<ask>? move|put the|that _ one|bit to|under <date>",
            "<ask>? change|fix the day|date (of|on <the_entry>)?",
        ),
        Correction.WORDS: (
            "(i meant (to say|write|type|put)? | typo|correction|autocorrect _? _?) _ _? _? not _ _? _?",
            "(it was)? <number> _? not <number> _? | i? meant to put|write|type _ | it is spelt|spelled _",
            "(that|it should (be|say|read | have been|said)) _ _? _? not _ _? _?",
            """<ask>? (change|correct|replace|swap) _ _? _? to|with|for _ _? _? (in (<the_entry> |
            there|that | my <diary>))?""",
            """(<ask> | how do i)? (fix|correct|edit|change) ((a|the|my|that (spelling)?
            mistake|typo|error|spelling) (in <the_entry>)? | <the_entry> | what i just? wrote)""",
            "(<ask> | can not you just?) fix|correct|edit it|that (for me)?",
            "(i made | there is) a (typo | spelling mistake) (in <the_entry>)?",
            "typo",
        ),
    },
    numbers="first|one second|two third|three four fifth|five six seven eight nin ten",
)
