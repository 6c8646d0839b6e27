"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.requests.asides import Aside, AsideTables, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": """<courtesy> | no|oops|whoops|wait|so|and|but|yes|hey|now|btw|argh|ugh | hang|hold
            on""",
        "the_draft": "the|my|this|our (draft|letter | time? capsule)",
        "last_message": """(the|that|my|this last|previous|latest | last|previous)
            (one|message|line|bit|part|sentence|thing|photo|picture|paragraph|text|video |
            voice note|message?)? (i said|wrote|sent|typed)? | that|this
            (message|line|sentence|photo|picture | voice note|message) | what i just
            said|wrote|sent|typed""",
        "to_me": "can|could|may i | let me | how do|can i | (i want | i would like) to",
        "no_name": """love|luck|always|real|life|later|good|fun|science|posterity|history|god|emergencies""",
        "so_far": "so far | until|to now | up to now | already",
        "all_done": "that is it|all|everything | (i am | all)? done|finished | ready",
        "send_it": """<ask>? (send|deliver|seal|schedule|unlock (it|this | <the_draft>)? | open it) |
            <ask> open|get it | (i want | i would like) (it|this | <the_draft>)
            (delivered|sent|opened | to arrive|come|open | to be delivered|sent|opened) |
            (it|this | <the_draft>) should (arrive|go|open|come back? | be
            delivered|sent|opened) | (she|he|they should | i want her|him|them to)
            get|receive|open (it|this) | (set|make|change the | the delivery?) date is|to?""",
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
            (get|answer the door|phone | take a|this call)""",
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
    },
    in_draft={
        Aside.TAKE_BACK: (
            "that was (a question | meant)? for you not for? <the_draft>",
            "<ask>? (delete|remove this|that one | take this|that one out)",
            "<ask>? undo (that|it|this | <last_message>)?",
            """<ask>? (delete|remove|erase|scratch|strike|unsend|drop|scrap that | remove|unsend this|it
            | (delete|remove|erase|scratch|unsend|drop|scrap|cut|ignore|disregard | get rid of | take
            out|back) <last_message>) (from <the_draft>)?""",
            """<ask>? (take|leave (that|it|this | <last_message>) | cut <last_message>) out (of
            <the_draft>)? | <ask>? take <last_message> back""",
            """do not (include|add|save|put) (that|this | <last_message>) (in|to <the_draft>)?""",
            """(that was the date | that was for you)? (that|this | <last_message>)? (was|is not | wasnt
            | not) (meant|supposed to be)? (part of | meant? for | in) <the_draft>""",
            """(that|this | <last_message>) (should not | shouldnt | does not) be|go|belong in
            (<the_draft> | there)""",
            """i did not mean to send|add|include|type (that|this|it | <last_message>) | wrong chat | i?
            sent that by mistake|accident | that was meant for the bot | <last_message> was a
            mistake|typo | i did|do not want that in (there | <the_draft>)""",
        ),
        Aside.CHANGE_EARLIER: (
            """<ask>? (take out | remove|delete|erase|cut|drop|scrap | get rid of | change|edit|fix)
            (the|that bit|part|line|sentence|paragraph|message (about|where _+) | the|my
            first|second|third|earlier (message|line|sentence|paragraph|photo) | what i said|wrote about
            _+ | the photo|picture|video|message i sent) | (i made | there is) a typo|mistake in the|my
            first|second|third|last line|message | <ask>? take|leave|cut the|that bit|part|line|sentence
            about _+ out""",
            """<ask>? (take out | remove|delete|erase) the (last|previous #|two|three|few messages|lines |
            question about _+)""",
            """the|that _ _? bit|part|line|message|question (was|is not | wasnt) meant? (for | part of)
            <the_draft>""",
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
        Aside.SHOW: (
            "how many messages (have|did i written|sent|write|send | are in <the_draft>)",
            """(<ask>? (show|view|preview me? | read me|back) | <to_me> see|read|review|check)
            (<the_draft> | draft) (<so_far> | again|first)?""",
            """(<ask>? show it | <ask>? preview it? | <ask>? read it back (to me)? | <to_me>
            (see|review|read|check) it (<so_far> | first|back | before sending|sealing it? | before i
            send|seal it) | <to_me> review it | how many messages <so_far>)""",
            """(<ask>? (show me? | see|read|review|check))? what (have i | do i | did i | i have?)
            (got|have|written|write|wrote|typed) <so_far>""",
            """(<ask>? show|read me | <to_me> see|read|review) what i have?
            (written|wrote|typed|got|have)""",
            """what is in <the_draft> <so_far>? | what does <the_draft> (say | look like) <so_far>? |
            (how does it look | what does it say | what is in it) <so_far>""",
        ),
        Aside.SOMEONE_ELSE: (
            """((this|it | <the_draft>) is | <ask>? make it)? for someone|somebody else | <ask>? send
            it|this to someone|somebody else | <the_draft> is not for me""",
        ),
        Aside.WHEN: (
            "<all_done>* (and|now|so)? <send_it> {_+}",
            "<send_it> {<coming_of_age>} , (same as | like) _+",
            "<all_done>+ , {_+}",
            "<all_done>* <ask>? save|keep (it|this) for|until {# _*}",
            "<all_done>+ open|send|deliver {_+}",
            "(it|this is)? {<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: (
            """(<the_draft> (is meant? for | goes to | should go to) | (it|this is not for me | actually)
            (it|this) is for | <ask>? address (it|this | <the_draft>) to | i want (it|this |
            <the_draft>) to go to | it|this should go to | <ask> send (it|this | <the_draft>) to)
            {!<no_name> _+} instead?""",
        ),
        Aside.THIS_IS_FOR: (
            "make this one for {!<no_name> _+} instead?",
            """(this one? | it) (is meant? for | goes to) {!<no_name> _+} (instead | by the way | btw |
            not me)?""",
        ),
        Aside.ABOUT_THE_BOT: (
            """is|will my|the draft be? saved|kept|safe _* | does this cost anything|money | how long can
            this be | why did you (add|save) that""",
            """can|could i still? (add (more|something | to it|this) | change|edit it|this) later|afterwards |
            <ask> sign it|this _+ instead (of _+)?""",
            """help | what is waiting for me | what is my time zone | how does (this|the bot | this) work
            | are you a bot""",
            """who else? can read|see (this|it | <the_draft> | my letters) | is (this | <the_draft>)
            private|encrypted|secure|saved | (how many|what letters|capsules) (do i have | are
            waiting) | when does|will (this | <the_draft>) (arrive | be|get delivered|sent) |
            (will|does she|he|they need telegram) | can i delete|cancel (it|this) later | is this free
            | how much does this cost""",
            """(can|could i | how do|can i) (open|read (it|this | <the_draft>) early|earlier|sooner |
            (change|pick|set|choose) the date | edit (it|this | <the_draft>) | fix a typo |
            (add|attach|send|include) a? (photo|photos|picture|pictures|video | voice
            note|notes|message)) (later|afterwards|too | to it|this)?""",
            """how do i (finish|end|seal|save) (it|this | <the_draft>)? | how long can <the_draft> be |
            what (if | happens if) the|this bot _+""",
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
        ),
        EveningAside.ARRIVED: (
            """(i|we am|are|have?)? (just|finally|now|safely)* ((got|flew|came)? back home? in|to | home in
            | landed|arrived in | moved to) {<place>} (<stay> | again | at last)* (, _*)?""",
        ),
    },
    numbers="first|one second|two third|three four fifth|five six seven eight nin ten",
)
