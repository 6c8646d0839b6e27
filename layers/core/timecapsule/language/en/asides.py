"""What is said to the bot in the middle of a letter or an interview."""

from timecapsule.language.requests.asides import Aside, AsideTables, InterviewAside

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
    },
    in_draft={
        Aside.TAKE_BACK: (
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
        Aside.SHOW: (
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
            """(this one? | it) (is meant? for | goes to) {!<no_name> _+} (instead | by the way | btw |
            not me)?""",
        ),
        Aside.ABOUT_THE_BOT: (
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
        Aside.NAMES_THE_BOT: ("_* (bot|capsule|capsules | my letters) _*",),
    },
    in_interview={
        InterviewAside.WAIT: (
            """let me think (about it|that|this | for? a bit|moment|second|minute)? | (give me | just)?
            one|a (moment|second|sec|minute|min) | hold|hang on a? second|sec|minute|moment? | wait a?
            second|sec|minute|moment? | (i am | still) thinking | i need (a moment|minute|second | to
            think (about it|that|this)?) | hmm|hm|um|uh | brb""",
            """(good|hard|tough question | that is a good|hard|tough one|question) (let me think)?""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (change|redo|edit|fix|correct) (my|the last|previous answer | my answer to the
            last|previous one|question) | undo that?""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (change|redo|edit|fix|correct (my answer to|for)? | go back to) (question|number)+
            {_}""",
            """<ask>? (change|redo|edit|fix|correct (my answer to|for)? | go back to) the|my {_}
            question|answer|one""",
        ),
    },
    numbers="first|one second|two third|three four fifth|five six seven eight nin ten",
)
