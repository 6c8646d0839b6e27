"""The cues of what is said to the bot in a draft. `language.requests.cues` describes them."""

from timecapsule.language.requests.cues import Cues

CUES = Cues(
    undoing=""", <aside_lead>* <ask>? undo (, | that|it|this|thanks | the|my? <last_message>) | unsend
        | ctrl|control z | backspace | <aside_lead> , not that one $ | ^ <aside_lead>* (scratch|strike that
        | take that|it back | take it out | remove it|this | (go back | back) one step?) <courtesy>* $
        | <ask> (take that|it back | take it out) <courtesy>* $ | wrong
        chat|window|message|photo|picture|pic|file|conversation|thread , | ^ <aside_lead>* typo $ | (did not
        mean | was not meaning|trying) to (send|add|include|type|paste|post|attach|put | hit|press
        send|enter) (, | that|this|it|the) | (sent|added|pasted|typed|attached|send) _? _? _? (by|on
        mistake|accident | accidentally) | sent that too soon|early | accidentally
        sent|added|pasted|typed|hit | <last_message> was|is a|an? (mistake|typo|accident|error | sent? by
        mistake|accident) | that was a typo | (not !(in the letter $) | wasnt|shouldnt|werent)
        (meant|supposed|intended)? to? (be|go|belong|going | have? gone|been)? (part of | for|in|into) (the
        letter|draft|capsule | my letter|draft) | (should|does not | shouldnt | not|wasnt meant|supposed to)
        (be|go|belong | have gone) in there? , | (not | wasnt) meant|supposed to (send | be
        sent|included|added) | (do not | did not) (include|add|save|put|want|keep) (that|this|it | the|that?
        <last_message> | that|this bit|part) in|into|to (there | <the_draft> | $) | , <aside_lead>* do not
        include|add|save (that|this one? | the|that? <last_message>) , | (was|meant for | talking|speaking
        to | asking) (you , not | you not | the bot) | (not | wasnt) for the letter | pocket text|dial
        | (pressed|hit) send|enter (too|by|before) | (sounds|sounded|reads | came out) _ remove|delete it $
        | ^ <aside_lead>* <ask>? (revert (that | <last_message>)? | back that out) <courtesy>* $ | that was
        meant for my _ $ | <last_message> be removed|deleted | too soon|early . delete|remove it $
        | <last_message> _* (mistake|typo|accident|wrong|unintentional | not meant|supposed | should not
        | shouldnt | needs|has to go | can go | does not belong | removed|deleted) | (not | wasnt|shouldnt)
        _* (included | for|of the letter) $ | ^ <aside_lead>* wrong one $ | (that|this _* ,
        | typo|autocorrect _*) <aside_lead>* <ask>? (take it out | delete|remove|scrap|erase it) ($ | and)
        | that was meant? for (my _ | someone else) not for? the letter | (<ask> | ,) take it|that off $
        | (was|is a question | <last_message>) _* do not save|keep|add it|that $ | not (meant|supposed)? for
        the letter | take it|that (out of | off) <the_draft> | ^ <aside_lead>+ that was not meant for you
        $ | was meant for _ _? not for here | ^ and? the one before (it|that)? (too | as well) $""",
    removing="""delete|remove|erase|unsend|scrap|del|omit|retract | get rid of | take|cut|leave|cross|strike
        out !$ | take|leave|cross|pull|strike (that|this one?) out|off | take|cut|leave|cross|pull|strike
        (the|that|my|this? <last_message> | <earlier_part>) out|off | deleting|removing|erasing
        | taking|leaving|cutting out !$ | take the voice? _ out $ | remvoe|delte|deleet | take|leave|cut
        that|this bit|part out""",
    dropping="""ignore|disregard|scratch|strike|drop|cut|cancel|lose|bin|ditch|nix|undo|skip|discard
        | take _* back | pull|kill|toss|chuck|dump|trash|axe|wipe|clear|withdraw|exclude|omit|revert
        | recall | never mind""",
    changing="""edit|fix|correct|reword|rewrite|retype|redo|replace|change|rephrase | (made | there is) a
        typo|mistake | typo|misspelled|misspelt | ^ oops|whoops (that|it should be | i meant)""",
    pointing="""(that one? | this one | the|that|this (photo|picture|pic|video|sticker|file|recording
        | voice note|message|memo) !(of|with)) (, | from|thanks|for|i|it|that) | one of them""",
    last_message="""(last|previous|latest|recent|final|prev) #|two|three|few?
        (one|message|messages|line|lines | bit|part|sentence|sentences|photo|picture|pic|paragraph|text
        | video|entry|word|sticker|recording | audio|file | voice note|message|memo?) | the|my?
        last|previous $ | last thing (i | $) | that|this (message|line|sentence|paragraph|text | voice
        note|message) | that bit|part (, | out) | the? above message|line|text|one | the? message|line|text
        above | (what|thing|one | message) i just (said|wrote|sent|typed|added|recorded) | the
        message|line|one above | the voice? _ i just (said|wrote|sent|typed|added|recorded) | what
        she|he|they just sent|typed""",
    earlier_part="""(the|that|my _? bit|part|line|sentence|paragraph|message|question|stuff
        (about|where|with | mentioning) | what i said|wrote about) _ _? _? _? _?
        | (first|second|third|fourth|earlier|opening | last|previous #|two|three|few) (message|messages
        | line|lines|sentence|paragraph|photo) | the photo|picture|video|message i sent | the|that
        !<last_message> _ _? bit|part|line|message|question (was|is not | wasnt) | the last|previous
        two|three|# $""",
    afterwards="later|afterwards|after|once | before it | if i",
    previewing="""preview|recap | read (it|that|this|everything | it all | the whole thing)? back | read me
        back | what (have|do|did i | i have?) (got|have|written|write|wrote|typed|type|put|added|said
        | say)? down|in? <so_far> | what (have|do we | have|do you) got|have <so_far> | ^ <aside_lead>* what
        have i written % | (what is in (it|there) | how does|is it look|looking|read | what does it (say
        | look like)) <so_far> | (what is _? in | what does | how does|is) the|my draft | what is in
        <the_draft> (<so_far> | now | $) | (what|how does|will|is) the|my letter (say|look|read|looking)
        | how many messages|words | how long is (it <so_far> | the|my letter|draft) | how much have i
        written | ^ <aside_lead>* (show it | (<to_me> | <ask> show me) (see|review|check|view)? it)
        <courtesy>* $ | what is inside <the_draft> | what (have|did you) (saved|save|got|recorded) <so_far>
        | <to_me> (proofread|review|reread | look|read|check it over) (it|this)? (first | before _+ | $) | ^
        <aside_lead>* (view|show|see) the|my? letter|draft <courtesy>* $ | , show me $ % | ^ <aside_lead>*
        (show it again | where am i up to) <courtesy>* $ | ^ !(_* (did|was|will|why|should)) <aside_lead>*
        (<to_me> | <ask> | <want> | what !a | how !(do|can) | show|give) !say _* (see|show|read|reread
        | review|check|view|look|looks|proofread|hear|copy|summary|got|have|contain | contains|in|say|says
        | everything) _* (draft | i have? (written|wrote|typed|added|sent|put) | the letter|text|messages $
        | my letter|text|messages $ | in it|there now) | play it|that back | what is it say <so_far> | how
        will it look when|once it arrives | <to_me> see|read it all (together | at once | in one) | what did
        i already (put|write|say|add) | (<ask> | ,) (show|repeat|repeating (it|everything) all? again|back
        | repeat|repeating back | bring it up) | what is saved in this | what the|my letter|draft says
        | open the|my draft | ^ review|proofread before _ $ | how it will look | a look at it all""",
    seeing="""<to_me> (see|read|reread|review|check|view|proofread|hear | look|go at|over|through
        | have|take a look) | show|display|view|review !(it|this|that|the|my _? to) | read|give|send me
        | remind|tell me what i | pull|bring up | <wish> look | need to (see|read|check|look) | want see
        | print out?""",
    written="""draft | the|my (whole|full|current|entire)? letter|text | the whole|full thing | <so_far>
        | what i (have? just? (written|wrote|typed|got|put|sent|added) | have !done) | everything i have?
        written|wrote | what is in it|there | how it looks|reads | what it (says | looks like) | it
        (first|back|over | before _? sending|sealing|send|seal|goes) | everything i have?
        added|sent|said|typed | what i writed""",
    readdressing="""(change|set|pick|choose|wrong|different|switch) the? (recipient|addressee | who it is
        for | who it goes to) | ^ <aside_lead>* ((this one? | it | <the_draft>) is | <ask>? make it)? (for
        someone|somebody else | for (another | a different) person) | send|address it|this to
        someone|somebody else | (<the_draft> | this one?) is not for me|myself <courtesy>* $ | this|letter
        is meant? for someone|somebody else <courtesy>* $ | <ask> (give|send) (it|this | <the_draft>) to
        someone|somebody else | <ask>? make it for me instead | wrong person $ | <ask> make it|this for
        someone|somebody else""",
    addressing="""^ !(_* (was|were|did|had|sent|wrote|said|will|keep|tell|read|show|see|look|know|think
        | happen)) (_* (send|deliver|address | switch|change|mark|set|redirect|forward|direct|mail|make
        | meant|want|need|like) (it | this one? | the same | <the_draft>) _? _? _? to|for | _* (it | this
        one|ones? | letter|capsule) (is|should|to|be|needs|has|can|could|must|actually|really|just
        | supposed)* (go|goes|going|meant|intended|addressed|sent | should be | to be | actually|really)
        to|for | <aside_lead>* <ask>? deliver|address|send to | <aside_lead>* (this|the|my? letter|capsule
        | this|it is a letter) is? to|for | <aside_lead>* this one|ones is? for | _*
        (recipient|receiver|addressee) | _* (should|to|must) (get|receive) (this one? | it | <the_draft>)
        instead? <courtesy>* $ | _* (not | instead of) for|to me|myself !$ | _* for|to _ _? _? (not
        | instead of) for|to? me|myself) | ^ <aside_lead>* <ask>? put it|this down as? for | ^ <aside_lead>*
        (the person | the one)? who gets it (is | should be) | i am writing this for _* <ask> set|change | ^
        <aside_lead>* (<ask> be|get sent to | could|can it|this be sent to | adress (it|this)? to | the
        person receiving|getting it is  | not _ the letter|letters is? for | i
        should of|have said it is for)""",
    timing="""^ !(_* (was|were|did|had|said | will !(do) | i|we|she|he|they
        (open|arrive|arrives|come|comes))) (_* (deliver|delivered | delivery|schedule|scheduled|seal
        | unlock|unlocks) | _* (send|post|mail|lock|release) (it|this|in|on|at|for|next|when|after|to
        | <the_draft>) | _* (it|this|letter|capsule) (should|to|can|could|must|be|get|needs|has|is|meant
        | supposed)* (open|opens|opened|sent|sealed|locked | arrive|arrives|land | come back | go|goes out
        | show up | reach her|him|them|me) | _* (can|could|have|make|want|like) it|this to? (come|back) | _*
        (want|like|should|to|can|she|he|they|her|him) (get|gets|receive|receives|open|opens) (it|this
        | <the_draft>) | _* keep|hold|save (it|this | <the_draft>) until | <ask> keep|hold|save it|this | _*
        set (it|this)? for|to | (<aside_lead>* | _* set|make|change) the? (arrival|opening|due)? date
        | <aside_lead>* (let us (say|do|try | go with|for) | <ask>? make|change it to? | i would say|pick
        | go with) in|on? (<number> | a) _? _? instead? <courtesy>* $ | <aside_lead>* <coming_of_age> ,) | ^
        <aside_lead>* (<ask>? give it|this to her|him|them on|when|in | let us do|say _ _ from now $)
        | for|as the delivery? date $ | ^ <aside_lead>* (have it turn up | hold on? onto|to? it|this until
        | can|could we do|say <number> | make it <number> <unit> from | push it back to | it? (should not
        | shouldnt) open|arrive before  | send it back to me)""",
    finishing="""(, | and|can|to|now|just|you) (seal|lock (it|this | <the_draft>) up? | send it|this off
        | wrap it up) (, | now|thanks|for|then) | ready to seal|send | (done|finished) (writing | with
        <the_draft>) , | (<the_draft> is | i think i am) done|finished|ready|complete , | nothing
        more|else to add | <all_done> _* (send|save|schedule|deliver it|this) | that is the end of the
        letter | (pick|choose|set) the|a date now""",
    giving_up="""(, | <ask> | <aside_lead>) (delete|discard|scrap|cancel|bin|trash|erase|clear|forget
        | abandon | throw away|out | get rid of) (the whole thing|letter|draft | the|this|my? draft
        | the|my letter) | (<to_me> | let us) start (over|again | from scratch) from? scratch? $ % | start
        (<the_draft> over|again | a new letter|draft) | scrap it all | do not want to (write|send)
        <the_draft>""",
    enquiring="""^ <aside_lead>* (how i can | !(did|was|were|has|had|have) _ %
        | (can|could|may|will|would|does|do|is|are | should|am) (i|you|it|this|that|there|the|my|she|he
        | they|we|anyone|these) | (how|what|when|where|who|which|why) _? _? (do|does|can|will|is|are
        | happens|if|should|would) | <ask>? (change|set|pick|choose|list|show | tell me) | did|has
        that|it|this|the|my|you _? _? (save|saved|send|upload|add|added|through|that))""",
    machinery="""draft|drafts|encrypted|encryption|unencrypted|settings|commands|button|buttons | the|this|a
        bot | (word|character|length|size|time|message|photo limit) | the|a max|maximum !$ | max|maximum
        (length|size|words|characters|number) | time zone | delivery date|time|day
        | (need|have|use|install|download|without|on|get) (telegram | the|an|this app | an account)
        | notified | a notification|reminder | my capsules | the|a link | recipient
        | (other|many|sealed|pending) letters|capsules | this capsule | this app""",
    workings="""(add|attach|send|include|put|upload|record|insert|use) in? a|an|some|more?
        (photo|photos|picture | pictures|pic|pics|image|images|video|videos|audio|file|files|pdf
        | attachment|attachments|emoji|emojis | voice note|notes|message|messages|memo|recording?) | add (to
        it|this | more | something|things|stuff <afterwards>) | (change|pick|set|choose|move|postpone|enter)
        the|a|an? exact|different|specific? date | (edit | postpone|reschedule|seal|unseal|schedule)
        (it|this | <the_draft>) | fix a typo|mistake | (open|read|get) (it|this | <the_draft>)
        early|earlier|sooner | (it|this|that|these|everything | <the_draft> | my
        letters|messages|words|data|photos) (be|get|being| getting|going|to|really|actually|kept|stay|all)*
        (delivered|stored|saved|sealed|private|secure | confidential | backed up) | (when|how)
        (will|does|would|is) (it|this | <the_draft>) (arrive | be|get sent|opened | go out | get to|there
        | going to arrive) | (how|when) (will|does|do|would|can) !(i|we) _ _? (get|receive|open) (it|this
        | <the_draft>) | (how|when) will|do i (get|receive) (it|this | <the_draft>) (back | $)
        | (she|he|they) (be able to)? (see|read|open) (it|this | <the_draft>) before|now|early | she|he|they
        know (who it|this is from | it is from) | is there a|any limit|fee|charge|subscription
        | (this|it|service) (is? free | cost[|s] anything|money) $ | (have|need) to pay for this|it | how
        much does|will this|it cost | how long|big can (it|this | <the_draft> | a _ _?) be | how far (ahead
        | in|into the future | out) can | how many (photos|pictures|videos|letters|capsules) (can|do) i
        | how do|can i (finish|seal|save|send|submit|cancel|exit) (it|this | $) | what do i
        (do|press|tap|type) (when|once i am done|finished | to finish|seal|send) | (happens|happen) to
        (it|this | <the_draft> | my letters) if | i (lose|change|switch|delete|get) my|a? new?
        (phone|number|account|telegram) | (that|it|this|photo|note|message) (save | go through | upload
        | get added|saved) $ | you (get|save|add) that $ | you (store|storing|sell|saving|recording)
        (this|it|my | these|everything) | (will|can) you (remind|notify) me $ | you deliver | who is
        (this|it | <the_draft>) (going|addressed) to $ | (what|which) date (is it|this set | did i
        pick|choose|set) | (send|write) (it|this | the same letter) to (two|both|several|multiple | more
        than one) | by email | my letters|capsules | (furthest|farthest|latest|earliest|longest) (date | i
        can) | who else? can (read|see|access) (it|these|them | <the_draft>) | you (remind|notify|tell) me
        when|before (it|this | <the_draft>) | ^ <aside_lead>* what can you do $ | write (him|her|them)? one
        (too | as well) | (is|are) (photos|videos|voice notes?) (ok|allowed|supported) | when i am
        done|finished $ | (cancel|discard) it|this <afterwards> | letters are (scheduled|sealed
        | waiting|pending) | my data | i write in <language_name> | to two|both|several|multiple
        people|recipients | finish|send|save|submit the letter $ | (photos|videos|stickers|files | voice
        notes|messages) work | (see|read|access|use|sell|share) my (messages|letters|words|data) | the
        language | i use this (thing|bot)? $ | (it|this | <the_draft>) still be delivered|sent | my voice
        notes be? kept | see my photos|videos | train an? ai | tell me once|when it _? _? delivered | paper
        letters""",
    asking_how="""^ <aside_lead>* (can|could|may i|she|he|they|it|this|we | how do|can|will|does|would
        i|she|he|they|it|this|you | do|does|will i|she|he|they (need | have to) | is it possible | is
        there a|any way | am i able|allowed | where do|can|does|is|are | what (if | happens) | how
        long|many|big|far) !(ever|still|say|tell|begin|start|explain|put|end)""",
    handling="""the date | to pay | it|this arrive | send it|this | sent|sending|deliver|delivered
        | delivery|seal|sealed|edit|delete|deleted|remove | cancel|attach|schedule | reschedule|postpone
        | dates|account|telegram|app|email|export | download|backup|store|stored|password|install
        | characters|upload|submit|notify|saved|recipients | copy|unlock|photos|videos|voice""",
    other_words="""lost place cringe awkward weird sappy cheesy harsh duplicate twice <aside_lead> <ask>
        <date_core> a an the this that these those it i me my we us you she he they her him his them their
        is are was were be been being am do does did have has had will would can could should may might not
        no to of in on at for from with about by as if or and but so then than there here what when where
        who which why how all any some more much many other else again also too just only really quickly
        quick real first back up out off over now yet already still even exactly one thing things bit part
        whole sure ok fine right wrong bad good mean meant think guess want need like get got go goes going
        gone make made put let know see say said says tell keep use work works happen happens possible able
        way instead anyway maybe well wasnt shouldnt lol haha damn shoot crap god mistake error accident
        nonsense rubbish silly stupid gibberish autocorrect typed wrote written write writing send sent
        sending sealing letter letters message messages chat bot question before actually thought second
        thoughts never mind sounds sounded came reads look looks down together cost close <date_link> turn
        turns kindly umm like roughly around anything everything service writed oh dear yeah ah oh um
        whatever kinda sort stuff earlier above below current currently entire full whole complete content
        contents version once after while until meant supposed intended rather prefer better please
        accidentally wanted needed trying tried hit pressed press tap type add added adding include included
        anyone someone somebody anybody another different own into onto through later soon mine hers whose
        should must quickly fast simply basically literally totally finally done finished ready safe free
        long short phone number cat pocket keyboard thumb finger spelling spelled garbled ill retype ruined
        mangled messed developer admin owner train ai toddler dictated typing paste pasted list
        shopping moment kill forgotten track away person name receiving myself""",
    to_the_reader="""(^ | !(thank|for|to|asking) _) you !(do $ | use|read|see my messages|letters|data
        | add that | keep my data | hold it|this until | save _* <so_far> | have me in | delete|remove
        | erase|undo|unsend|scrap|scratch|edit|fix | deliver|store | storing|sell|saving|recording|seal
        | notify|display|list|preview|attach|schedule|disregard | ignore|drop | remind me $ | get rid
        | take|cut|leave (that|it|the|my|out|back) | show me|it|the|my | read (me | _? _? back)
        | get|save|add that $ | got|have <so_far> | change the|that|my | mind | just | can
        seal|send|delete|remove | send it|this|me | tell me what|how|when|if | pull|bring up | not)
        | for|to|asking you !not | will you !(deliver|notify|remind|store | send it|this | tell me when)
        | your|yours|yourself|ever|always | love|hope|wish|remember|someday|promise|forgive|nowadays|exist
        | life|heart | (^ | !oh _) dear | never !mind | these days | by now | any more $ | ^
        !(can|could|is|will) _* still | what can you do !$ | still (a|use|around|work|have|get|write|send)
        | (^ | !(other|two|multiple|several) _) people | (not|never) (to | want to)? (<removing>
        | ignore|disregard|undo|forget|discard|change) | (^ | !(can|could|may|do|shall|if) _) i|we
        (can|could|will|would|should|almost|nearly | had to)? (<removing> | <dropping> | <changing>) | ^
        <aside_lead>* if|when _* <removing> | memory|head | one|some day $ | (draft|link|subscription)
        (of|between) | first draft | cost now | (^ | !(can|could|do|if|how|when|what) _) (i|we)
        (will|had|used) (send|get|open|post|keep | seal|deliver) | why _ he|she|they|i""",
    third_person="""she|shes|her|hers|he|hes|him|his|they|theyre|them|their
        | my son|daughter|kid|kids|children""",
    in_doubt="""^ will|does|would anyone|anybody even? read this $ | are you a|an? robot|ai $ | ^ the end ,
        | <removing> the|that|my? <last_message> of | put it that|this way | was not meant for you $ | do
        not want to write this | ^ pick|set|choose a|the date and | ^ lock|open it at night | to|for
        god|jesus|santa $ | ^ send it|this? to the|a|an !(recipient|address) | <asking_how> _* (voice | a
        copy) $ | ^ where are|do the photos|videos | ~ ^ (who will read this | (the|that <last_message>
        | that line) _* wrong|mistake|accident | it _* in there | do not _ it|this in there | i _* it by
        mistake|accident | i accidentally _ it | i did not mean to _ it | _* you not me|her|him | take
        it|that back | take it out | leave that out | scratch|strike|erase that | forget it | (forget
        | throw away) the _+ | ignore|skip|rewrite|fix the|that last|first part|bit|line | wrong
        one|person|window | pick|set|choose a|the _? date | i am back now? | where was|were i|we | let me
        (think | see it) | not done|finished yet | help | (<hold_on> | give me | just) a minute|moment | (we
        will|can _+ | i will carry on) tomorrow | start a new letter | (can i | let us) start over|again
        | just? a preview|recap | show it | read it|that back | lock|wrap it up | did you get that | (keep
        it|this until | post it on) <named_day> | mail it to _ | open it tonight | deliver it to the|a _+
        | (it should | i want it to) go to _ | (maybe | let us say) _+ | !# <number> <unit>) $ | ~ ^ what
        have|do you got|have so far | ^ for my _ _? $ | ^ oops|whoops _* (should be | i meant) | ~ ^
        !(<aside_lead> | that|this|i|typo) _+ . <removing> | ^ the? !(it|this|letter|capsule|get|have|be) _
        (gets|is)? delivered | ^ why does|do a _ need""",
)
