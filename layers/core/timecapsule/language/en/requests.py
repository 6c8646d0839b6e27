"""Plain words in English. `language.requests.language` describes the sections and the patterns."""

from timecapsule.language.en import asking
from timecapsule.language.requests.language import LetterPatterns, Spellings, gather_tables, rule, short_forms
from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

# A form without its apostrophe also stands for the form with it.
_SHORT_FORMS = """
    please pls plz plse pleez kindly =; u ya = you; ur yr = your; r = are; im = i am; ive = i have;
    id = i would; i'll = i will; we're = we are; weve = we have; youre = you are;
    youll = you will; youve = you have;
    it's its = it is; thats = that is; whats wats = what is; whens = when is; wheres = where is;
    whos = who is; hows = how is; theres = there is; lets = let us; dont = do not; didnt = did not;
    doesnt = does not; cant cannot = can not; wont = will not; isnt = is not; havent = have not;
    wouldnt = would not; wanna = want to; gonna = going to; gimme = give me; lemme = let me;
    wat wht wut = what; wen = when; hw = how; abt = about; thx thnx thanx ty tysm thankyou ta = thanks;
    okay okey k kk okie = ok; yeah yea yep yup yeh aye = yes; nope nah naw = no; helo hallo hullo = hello;
    heyy heya hiya hii = hey; halp hlp hep hepl = help; lst lis = list; tym = time; msg = message;
    msgs = messages; tonite = tonight; tmrw tmr = tomorrow; til till = until; yrs = years;
    bday = birthday; birthday's bday's = birthday is; dob = date of birth; timezone tz = time zone;
    timezone's = time zone is; timecapsule = time capsule; timecapsules = time capsules; rn = right now;
    nvm nevermind = never mind; goodnight gn = good night; gm = good morning; dnd = do not disturb;
    kms = kill myself; hav = have; anymore = any more; futureme = future me; dairy = diary; smth = something;
    ima imma = i am going to; finna = going to; tryna = trying to; sewerslide = suicide
"""

_CORRECTED = """
    about account actually anything arrived back birthday break cancel capsule capsules change commands
    current data delete deliver deliveries delivery diary discard done download encrypted entry erase
    everything export finished future happened hello help holiday hours interview journal landed letter
    letters list many message messages months moved myself next opened pause pending please privacy private
    question questions quiet recall remember remind resume scheduled seal sealed search self send show skip
    something start suicidal suicide thanks the this time timezone today tomorrow tonight undo waiting want
    week weekend what when where work write years you
"""

_REAL_WORDS = """
    abut abbot bleak bread beak brake creak breaks breast cancer chance charge changed changes
    currant dears deleted dairies expert extort escort exports finishes fisher hell hells hallow hollow
    herself horse hoers houses hors hurs yours lander lauded lanced larded latter litter litters lettered
    ladder lists lits massage massages manny mouths moths moped mowed mooed movie mover moves opener
    parse purse paused pease pleas pleased privates pirate pirated quit quilt quite recalls remand rewind
    remained resumed seals sale scaled sealer seared seated starch stark smart stat stare stars star stuart
    tanks thinks thank toady timed tine waning wailing wanting wasting waking whore white wrote writer
    writhe writes yeas yearns years wheen weak wok sill parsing peking sending reality
"""

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    corrected=frozenset(_CORRECTED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset(
        {"jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec"}
        | {"a", "p", "m", "st", "mon", "tue", "wed", "thu", "fri"}
    ),
)

PHRASES = {
    **asking.PHRASES,
    # Around a request.
    "greeting": """hi|hello|hey|howdy|yo|sup|hola|greetings there|again? | good morning|afternoon|evening|day
        | what is up | how are you doing|today? | (are you | anyone|anybody) there""",
    "courtesy": "ok|alright|um|uh|hmm|oh|thanks|bot|actually|sorry | thank you",
    "opening": """<greeting> | <courtesy> | so|well|and|also|now|right|yes|just|btw|erm|wait | dear bot
        | quick question | hey|hi|hello time? capsule""",
    "correction": "no|oops|whoops|wait|sorry|actually",
    "closing": "thanks|bot|now|lol|then|again|mate|buddy|ok|asap|here | thank you | right now | for me",
    "wish": """i|we? (really|just? want|need|wish | would like|love | would|am? ready | am going) to
        | i feel like | time to""",
    "ask": """(can|could|would|will you | can|could|may|shall i|we | <wish> | let me|us | help me to?
        | i want|need you to | how do|can i | how to | where can|do i | is it possible to | go ahead and
        | is there a way to | just)+""",
    "want": "i? (want|need | would like|love)",
    "a_year": "# | last|this year",
    "show": """<ask>? (show|give|tell|send|get me? | see|view|check|list|display | look at | pull|bring up)
        | <ask> (have|know) | <want> | remind me of?""",
    # What the bot keeps.
    "letter": "time? capsule | letter",
    "letters": "time? capsules | letters|deliveries|messages",
    "mail": "<letters> | <letter> | anything|everything|stuff|things|notifications|reminders|mail|delivery",
    "that_letter": "my|the|that _? <letter>",
    # One that is picked from a list, by its place or its date.
    "listed_letter": """(my|the (first|second|third|fourth|fifth|next|oldest|newest|latest|# | <month>
        | <named_day>) (one | <letter>) | (<letter> number? | number) <number>)""",
    "no_mail": """no <mail> | hold my|the? <mail>
        | do not (send me? any? <mail> | message|disturb|bother|text|ping|contact me)""",
    "waiting": """sealed|waiting|pending|upcoming|scheduled|queued|stored|saved|unopened|locked|due|left
        | coming up? | lined up | on the|its|their way | in the queue""",
    "returned": "opened|delivered|received|returned|arrived|unsealed | come|came back",
    "future_self": "my? future|older self|me | myself | the future | me in the future | myself in the future",
    "note": "<letter> | note|message|something",
    "interview": """(the|my|an|a|another|our | this years|year)? (new|yearly|annual|self|next)* interview
        | the|my|those|your? (ten|#|yearly|annual|interview)+ questions""",
    "diary": "diary|journal",
    "my_data": """all? of? my own? (data|stuff|entries|words|writing|archive|history|memories | <diary>
        entries? | <letters>) (and my? (data|entries | <diary> | <letters>))?
        | everything (i have? written|wrote|saved | you have|know (on|about me)?)? | it all""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|eighteen|twenty
        | thirty|forty|fifty|sixty""",
    "unit": """minute|minutes|min|mins|hour|hours|day|days|week|weeks|fortnight|month|months|year|years
        | decade|decades|weekend|night|nights""",
    "month": "<month_name> | jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec",
    "named_day": """monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun
        | today|tonight|tomorrow|christmas|xmas|easter|halloween|thanksgiving|valentines|birthday
        | anniversary|spring|summer|autumn|fall|winter""",
    "part_of_day": "morning|mornings|afternoon|afternoons|evening|evenings|noon|midday|midnight|night",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "date_link": """in|on|at|the|a|an|of|and|next|this|my|from|to|until|after|before|half|couple|few|new|eve
        | am|pm|p|m|oclock|past|quarter|end|start|first|second|third|last|same|rest|time|now|later|through
        | when i turn|am""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | half|quarter|past|to)+ (am|pm|oclock | a|p m)? (in|at|every the? <part_of_day>)?
        | (in the)? <part_of_day> (at <number> am|pm?)?""",
    "length": """for? (<date> | a little? while|bit | now | the moment | the time being)
        | until (i say so? | i am back | i get|come back | further notice | i tell you)""",
    # Words that follow "I'm in" and name no place.
    "no_place": """a|an|the|my|your|his|her|our|their|this|that|it|some|no|so|such|too|and|but|with|for|to|in
        | at|on|i|is|was|now|today|two|one|good|bad|great|deep|big|serious|total|there|here|time|town
        | love|bed|trouble|shape|pain|charge|awe|tears|shock|denial|therapy|debt|hospital|class|school|work
        | hope|fear|doubt|luck|control|heaven|hell|limbo|danger|need|traffic|line|mourning|recovery|agony
        | pieces|bits|peace|panic|despair|crisis|church|court|jail|prison|college|university|uni|labour|labor
        | meetings|training|surgery|rehab|remission|quarantine|lockdown|isolation|pyjamas|pajamas|paradise
        |
        disbelief|hiding|touch|business|transit|fact|favour|favor|mood|form|health|spirits|mode|home|again""",
    "place_word": "!<no_place> _",
    "place": "!# <place_word> <place_word>? <place_word>? <place_word>?",
    "stay": """now|today|tonight|currently | at the moment | these days | for|until|this|since <date>
        | for|on work|business|holiday|vacation | for a while|bit""",
    "zone": "(time zone | zone|location|city|clock)",
    # Questions about the past.
    "past_question": """(when|where|who|what|how | what|which !i|we _ _? | how long|many|much|often|old _? _?)
        did|was|were !<musing> _+
        | (did | have) i|we !<musing> _+ | was i|we _+ % | when|where|who|what have i|we !done _+
        | what happened _+ | who came|gave|told|said|visited _+ %""",
    "musing": """(the|all|my|this the? time|years|year|life|day|summer|weekend) go | it all? come|go
        | i|we? (thinking | do wrong | go wrong | do to deserve | do the right | get so | get here | become)
        | i|we? (made|make a|the right? mistake|choice | really) | i kidding | i to know
        | that noise|sound|smell? $ | you|your""",
    "topic": """!(a|an|some|more|out|time|myself|yourself|me|peace|joy|love|it|to|is|was|what|your|someone)
        _ _? _?""",
    # For the calendar, working out a date and the settings.
    "set_off": "leave (home | the house)? | set off|out | head off|out | get going | hit the road",
    "when_to_leave": """(<show> | do you know)? (when | what time | how soon|early)
        (should|must|shall i|we | do i|we (need|have to)? | i|we (should | need|have to) | to) <set_off>""",
    "calendar": "(google|icloud|outlook|apple|work|tripit)? calendar|calendars|ical",
    "a_date": "good|boxing? <date>",
    "date_with_year": "(the? # of? <month> | <month> the? #) of|in? #",
    "nudge_me": "remind|prompt|nudge|ping|poke me | give|send me a little|quick? nudge|reminder|prompt|ping",
    "so_i_write": "so that? i (do not forget | remember) (to write|journal)? | to write|journal",
    "each_evening": "every|each (day|evening|night) | daily|nightly | in the evening|evenings",
}

RULES = (
    rule(
        Meaning.YES,
        """(yes|y|sure|absolutely|definitely | of course | go ahead|on | go for it | why not | i am ready
            | ready | (let us)? do it | let us go|start|begin | sure thing)+""",
    ),
    rule(Meaning.NO, "no+ | n | no? not really|yet | no? maybe later | no way | i would rather not"),
    rule(
        Meaning.HELP,
        """<greeting>+ | morning|evening | start !again | menu|commands|options|instructions | get started
            | ^ % $""",
        "(<ask> | <want> | <ask> get|have)? some? help me? (me out | with this bot? | using this bot?)?",
        "<show> (the|your|a | list of)* help|menu|commands|options|instructions|guide",
        """what else? (can|do you|i | does|can (this bot? | it | the bot)) do|say|ask|type you?
            (with you|this)?""",
        """what are the|your|my commands|options|features
            | what commands (are there | can i use | do you have)""",
        "(what is (this|the bot|thing|app | this) | what are you) (for | all? about)? | who are you",
        """(i am confused|lost|new here?)? how (does|do (this|the bot|thing | this|it|you | <letters>) work
            | (do|can i | to) (use (this|the bot|thing | this|it|you) | start|begin | get started))""",
        """<ask>? (explain | tell|show me) (how (this|it|you) work|works | what you can? do)
            | how can you help me?""",
        "i do not (know|understand|get) how (this|it works | to use this|you) | i am new here | what now",
    ),
    rule(
        Meaning.THANKS,
        """(ok|alright|cool|great|nice|perfect|awesome|lovely|grand|brilliant|good|fine|cheers|noted|understood
            | many? thanks (a lot|million | so|very much)? | thank you (so|very much)? | got it | sounds
            good | bye|goodbye|cya|night (for now)? | good night|bye | much appreciated | will do | all good
            | see|talk|speak to? you? (later|soon|tomorrow|then | next year|time) | see you | that is great
            | dear | that is all (for now|today)?)+""",
    ),
    rule(
        Meaning.FORGET,
        """<ask>? delete|erase|wipe|remove|destroy|clear|purge (all? of? my personal?
            account|data|information|profile
            | all of? my stuff | everything (about me | you have|know (on|about me)?
            | i have? written|wrote)? | me)
            (and my? data|everything)? (forever|permanently | from this|the|your bot|system|database)?""",
        "<ask>? (close|cancel|deactivate my account | forget (everything? about)? me)",
        "<want> my account|data deleted|erased|removed",
    ),
    rule(
        Meaning.UNDO,
        "<correction>* <ask>? (undo (that|it|this)? | oops|whoops | take that|it back | cancel)",
        """<correction>* <ask>? delete|cancel|scrap|remove|erase|undo|discard|unsend|scratch
            (that|this (one|entry | <letter>)? | it | the|my? last (one|entry|message|thing | <letter>)?
            | what i just sent|wrote|sealed | the <letter> (i just sent|wrote|sealed)?)""",
        """<correction>* (i? did not mean to (send|seal|save|do that|it|this)? | that was a mistake
            | i? have? changed my mind | my mistake | never mind
            | i? sent|sealed that|it by mistake|accident)""",
    ),
    *asking.RULES,
    rule(
        Meaning.PEEK,
        """<ask>? (show me? | read|open|see|view|unseal|reveal|unlock|reread | peek|look at|in|inside)
            (my|the|that|a | one of my) !<returned> (last|latest|first|sealed|#|own|recent)*
            (<letter> | answer|answers | interview answers) (early|already | before it is due)?""",
        """<ask>? (show me? | read|see|view) my _? interview | <ask>? (show me
            | peek at) my !<returned> _ <letter>""",
        "<ask>? read|open|unseal|unlock my sealed? <letters> early? | <ask>? (unseal it | open it early?)",
        """<ask>? (have|take|get? a sneak|quick|little? | sneak)? peek
            (at it|them | at my <letters> | inside)?""",
        """(what is in|inside | what did i write|put|say in | <show> what (is | i wrote) in) my|the|that _?
            (<letter> | <letters> | interview) | what does my|the|that _? <letter> say""",
        "what did i write|seal | <show> what i wrote",
    ),
    rule(
        Meaning.LIST,
        """<show>? (my|the? list | list all|everything|them all?) | <show> everything? <waiting>
            | pending|upcoming""",
        """(<show> | what|where are)? (a|the? list of)? all? of? my|the? <waiting>*
            (time? capsules | deliveries) list?""",
        "(<show> | what|where are)? (a|the? list of)? all? of? (my <waiting>* | <waiting>+) <letters> list?",
        "<show> (a|the? list of)? all? the? letters | letters",
        """<show>? (what|everything|anything | what|which|any <letters>) (is|are there? | do|have i have|got?
            | i have got? | did i)? still|currently? <waiting> (for me)?""",
        """<show>? (how many | what|which) <waiting>? <letters>
            (do i have | have i got? | i have | are there?)? still? (<waiting> | written)? (so far)?""",
        """(do i have | have i got | is|are there) (any <waiting>? <letters>
            | (anything | any <letters>) still? <waiting>) | any <letters> %""",
        """<show>? when (is|are|does|do|will | do|will i get)? (my next? | the next)
            (<letter> | <letters> | delivery) (is|be? (due|delivered|opened)
            | arrive|arrives|arriving|open|opens | come|comes|coming back?)?""",
        "when is|does|will <that_letter> (be? due|delivered | arrive|arriving|open | come|coming back?)",
        # The list has the buttons for each of these.
        """<ask>? (name|rename|label|postpone|delay|reschedule|edit|change (<that_letter> | a <letter>)
            | delete|remove ((my _? | a) <letter> | one of my <letters>)
            | name|rename|label it|that | postpone|delay it|that?)""",
        "<ask>? delete|remove|cancel|rename|postpone|delay|reschedule <listed_letter>",
        """<ask>? (postpone|delay|reschedule|move|push back?) (<listed_letter> | <that_letter>) back?
            (to|until|by|for <date> | a <unit> | <number> <unit>) later?""",
        """<ask>? (add|write a (ps|postscript | p s) (to (it|that | <that_letter> | a <letter>))?
            | add (something|more | a line|photo|note)? to (<that_letter> | a <letter>))""",
        "<ask>? stop (repeating (it|that | <that_letter>)? | sending (it|that | <that_letter>) every year)",
        "where (do|can i find|see) my <letters>",
    ),
    rule(
        Meaning.OPENED,
        """(<show> | <ask>? read|reread)? all? my|the? (<returned> | past|old|previous|earlier)
            (<letters> | ones) | opened | <show> my|the <returned> <letter>""",
        """<show>? (what|which | the|my) <letters>? that? (has|have | have|did i | i have?)? already? been?
            (<returned> | receive) (so far | already|yet)?""",
        "<show>? <letters> (i have? | that have?) already? <returned> | has anything <returned> yet?",
        "<ask>? ((show me? | read|open|see) <listed_letter> again | reread <listed_letter>)",
        "<ask>? (send it|that (to me)? again | resend it|that) <date>?",
    ),
    rule(
        Meaning.WRITE,
        """<ask>? (write|make|create|start|begin|compose|seal|draft|do|add|bury|record
            | writing) (a|an|another|my|one more?)? new|first|quick|little|short|long? <letter>
            (to|for <future_self> | to me)? today|tonight?""",
        """<ask>? (write|send|leave|make|create|start|compose|seal|record|say|writing) (a|another?
            new|quick? <note>)?
            to|for <future_self> (today|tonight | in <date>)?""",
        "<ask>? write|send|leave|tell <future_self> a? <note> | <ask>? message my? future self|me",
        "(<want> | time for)? (a? new | another) <letter> | <want> a time? capsule | a? time? capsule",
        """a? (<letter> | message) to|for <future_self> | <ask>? seal something|a message|note?
            | <ask> write something""",
        "i have got? something to (tell | say to) <future_self> | write | <ask> write %",
    ),
    rule(
        Meaning.INTERVIEW,
        "(i am)? ready for the|my|your questions",
        """<ask>? (start|begin|do|take|resume|continue|restart|finish|run|open|answer|redo
            | go|get back to | carry on with | start with) <interview> today?""",
        "(i am? ready for | (it is)? time for | <want>)? !(an|another|a) <interview> time?",
        """<ask>? (interview me | be|get interviewed | (ask|give me | ask) (<interview>
            | the|some|my|your? questions))""",
    ),
    rule(
        Meaning.DIARY,
        """<ask>? (write|add|make|start|create|log|save|record|put) (a|an|another|something|todays)? new?
            (<diary>? entry (in|to my|the <diary>)? | (in|to|into my|the? | my) <diary>) (for? today)?""",
        "(a? new | <want> a new?)? <diary> entry | new entry | dear? diary | <ask>? journal",
        "<ask> (write about | log|record) (my day | today)",
    ),
    rule(
        Meaning.TIME,
        """(<show> | do you know)? (what time (is it | it is)? | what is (the|my)? current|local? time
            | the|my? current|local time) (where i am | there | today | in my time zone)?""",
        "<show> the time | time | time check | what time do you (have | think it is) | do you have the time",
        """(<show> | what|when is|are)? my|the? current? (quiet hours | time zone)
            | what|which time zone (am i in|on | are you using | do you have)""",
        "what day|date is it today? | what is (the date|day today? | todays date)",
    ),
    rule(
        Meaning.EXPORT,
        """<ask>? (export|download|backup | back up) (<my_data> | all
            | my|the book)? (as|to|in a? zip|file|pdf|book)?""",
        "<ask>? export|download (my <diary> for|from)? {<a_year>}",
        "(<ask>? (send|give me | get|have) | <want>) (my|the book|export|archive | all? of? my data)",
        """<ask>? (send|give me | get|have) <my_data> (as|in a zip|file|pdf|book | out)
            | send|give me my <diary>""",
        """(<ask>? (send|give me | get|have|make|save|download) | <want>)?
            (a|an|the? full|data? backup|export (of <my_data>)? | a copy|zip of <my_data>)""",
    ),
    rule(
        Meaning.PRIVACY,
        """<show>? (the|your|about)? privacy policy|info? | what about privacy
            | how private|secure|safe is this""",
        """is|are (this bot|chat? | it | you | <my_data> | the? <letters>) really? kept?
            (private|encrypted|secure|confidential) | is|are <my_data> safe|secret (with you)?
            | is this bot? safe""",
        """(who else? can | can|do|does|will (you|anyone|anybody|someone|others|telegram | the
            admin|owner|operator) else?) read|see|access|sell|share (<my_data> | this|these|them | these
            <letters> | what i write)""",
        """where|how (is|are <my_data> stored|kept|protected|saved | do you store|keep|protect <my_data>)
            | what (do you do with | happens to) <my_data> | what data do you keep|store|collect|have""",
    ),
    rule(
        Meaning.LEAVE,
        "<when_to_leave> today|tomorrow|tonight?",
        """<when_to_leave> (for | to get to) the|my|our? !(good|ever|him|her|them) {_ _? _? _? _?}
            today|tomorrow?""",
        "is it time to <set_off> yet? | do i need to <set_off> yet|soon",
    ),
    rule(
        Meaning.CALENDAR,
        """<ask>? (connect|link|add|sync|use|disconnect|unlink|remove|import
            | set|hook up) to? (my|a|the|another)?
            <calendar> feed?""",
        "<show>? my? connected? <calendar> settings? | is my <calendar> connected",
        "what|which <calendar> (is|are connected | do you have|see) | can you see|read my <calendar>",
    ),
    rule(
        Meaning.SHOW_BIRTHDAY,
        """(<show> | when|what is | do you know | do you know when | <ask>? forget|delete|remove|clear|change)
            my (birthday | date of birth) is?""",
    ),
    rule(
        Meaning.WORK_OUT_DATE,
        """(<show> | do you know)? what|which (day (of the week)? | date|weekday)
            (is it? | will it be | it is | it will be) {<a_date>}""",
        "what|which (day (of the week)? | date|weekday) does|will|is {<a_date>} (fall|be? on | be)",
        """(<show> | do you know)? what|which (day (of the week)? | weekday) was (it on?)?
            {<date_with_year>}""",
        "what is the date|day {<a_date>}",
        """(<show> | do you know)? (how long | how many days|weeks|months|sleeps | how much time | days)
            (is it | are there | is|are? left | to go)? until|to|before {<a_date>}""",
        "when is {next? christmas|easter|halloween|thanksgiving (this|next year | in? #)?}",
    ),
    rule(
        Meaning.IMPORT,
        """<ask>? (import|upload|migrate|transfer | bring in|over) (my|an|a old|existing? _? _? (<diary>
            | entries)
            entries?) (from _ _? _?)?""",
        "<ask>? import (<diary> | entries | a file | my data)? (from _ _? _?)?",
    ),
    rule(
        Meaning.DAILY,
        """<ask>? (remind|prompt|nudge|ask me <each_evening>? (to journal | to write in? my <diary>
            | about my day) | ask me <each_evening>) <each_evening>? at|around {<clock>} <each_evening>?""",
        "<ask>? remind|prompt|nudge me <each_evening>? at {<clock>} to (journal | write in? my <diary>)",
        """<ask>? (check in on|with me | ask me) <each_evening>
            | <ask>? remind me to (journal | write in? my <diary>)""",
        "<ask>? ask me (about my day <each_evening> | <each_evening> (about my day | how my day was|went))",
        "<ask>? ask me how my day was|went <each_evening> | <ask>? ask me a question <each_evening>",
        """<ask>? (remind|prompt|nudge me (<each_evening> to (journal | write (in? my <diary>)?)
            | to (journal | write (in? my <diary>)?) <each_evening>))""",
        """(<ask>? (turn on | start|enable | set up) | <want>)? a|the|my? daily|evening
            <diary>? prompt|prompts|question|questions|reminder""",
        """<ask>? change|move|set|switch|put the|my daily|evening|nightly <diary>?
            question|prompt|reminder to|at|for {<clock>} instead?""",
        "<ask>? ask me at|around {<clock>} instead",
        "<ask>? change|move|set|switch|make the|my daily|evening? reminder to|at|for? {<clock>} instead?",
        """<ask>? <nudge_me> <each_evening> at|around|about+ {<clock>} <so_i_write>?""",
        """<ask>? <nudge_me> at|around|about+ {<clock>} <each_evening> <so_i_write>?""",
    ),
    rule(
        Meaning.LANGUAGE,
        """<ask>? (speak|talk|reply|answer|respond (to? me)? in? | switch|change to
            | set|change|switch my|the|your? language to
            | do you speak) {<language_name>} (to|with me)? instead?""",
        "in? {<language_name>} instead | language {<language_name>} | in {<language_name>}",
        """<ask>? (set|change|switch|choose|pick my|the|your|a? | speak|use (another | a different)) language
            | language|languages settings? | what|which languages (do|can you speak | are there)""",
    ),
    rule(
        Meaning.KNOCK,
        """<ask>? always? knock (first | before (you send|deliver | sending|delivering)
            (it|them | my? <mail>)?) | <ask>? (turn on|off | start|stop) knocking""",
        """<ask>? always? (ask|warn me | check with me | ask) first? before
            (you send|deliver|open | sending|delivering|opening) me? (it|them|one | my|a|the? <mail>)""",
    ),
    rule(
        Meaning.QUESTIONS,
        "(<show> | what are) my|the interview? questions | my own|interview? questions",
        """<ask>? (add|remove|delete (a|an|another | my own) new|interview? question (to|from <interview>)?
            | change|edit my|the interview? questions)""",
    ),
    rule(
        Meaning.COMPARE,
        "<ask>? compare (my|the? interview? answers|interviews (over|across the? years | from last year)?)?",
        "<show>? how (have|did my answers change|changed | my answers have? changed) (over the years)?",
    ),
    rule(
        Meaning.LABEL,
        """<ask>? (name|rename|label|title (it | this|that one | this|that|the <letter>) as|to?
            | call (it | this|that|the <letter>)) !(a|an _ $
            | quits|off|even|in|out|what|whatever|fate|luck|love|intuition|karma|done|that)
            {_ _? _? _? _? _?}""",
    ),
    rule(
        Meaning.WRITE_BACK,
        """<ask>? (write back | reply|respond) (to (it|that | <that_letter> | this <letter>
            | my past|younger self))?
            | <ask>? answer (<that_letter> | this <letter>)""",
    ),
    rule(
        Meaning.TOGETHER,
        """<want> (my|our|her|his|the _ _? | !(to|you|it) _) to also? (write|add|leave|seal) (to|for?
            _)? (one | a <letter>) (to|for _)? (too | as well) | <want> (my|our|her|his|the _ _? |
            !(to|you|it) _) to (also write (to|for? _)? (one | a <letter>)? | write (to|for _ _?)? (too |
            as well)) | can|could (my|our|her|his|the _ | !(i|you|we) _) also? write|add|leave (to|for?
            _)? (one | a <letter>) (to|for _)? (too | as well)""",
        """(<ask>? make|create|start|begin|do | <ask>? set up | <want>)? a|an?
            group|family|class|shared|wedding|joint <letter> (for _+)?""",
        """can|could|may (my|our|her|his|the _ | other? _) also? write (a? <letter>)?
            ((to|for _ _?)? (too | as well) | to|for her|him|them|us)""",
        """<ask>? invite (my|our|the? _ _?) to write _*""",
        """how (can|could|does|do my|our|her|his|the _ | do|can i let|get my|our _ to?) also? write (a?
            <letter>)? to|for _ _? (too | as well)?""",
    ),
    rule(
        Meaning.WRITE_TO,
        """<ask>? (write|make|create|start|begin|compose|leave|send | writing) a|an|another? new|little|short?
            (<letter> | note|message) to|for {!(the|a|an) _+}""",
        """a|another? new? <letter> for {!(the|a|an) _+}""",
        "and? (now|next | let us do) (one | another one?) to|for {!(the|a|an) _+}",
        "<ask> write|seal|leave something to|for {!(the|a|an) _+}",
        """<ask>? write to {!(the|a|an) _+}""",
        "<ask>? write|send (a|one | the same) <letter> to|for both? {!(the|a|an|both) _+}",
        "<ask>? write to both {_+}",
        """_* (his|her name is | called|named) {_} _* <wish> write (a <letter>)? to|for him|her (too |
            as well)?""",
    ),
    rule(
        Meaning.BACK,
        "i|we am|are back home? | (i|we am|are)? back from my|our|the? holiday|holidays|vacation|trip|break",
        "(i am back)? <ask>? (resume|unpause|restart|unmute|release (sending? my|the? <mail>)?)",
        """(i am back)? (<ask> | you can)? (start|continue sending|delivering me? my? <mail>? again?
            | (start|send|deliver) me? my? <letters> again | turn my? <letters> back? on)""",
        "<ask>? end|cancel|stop my|the break|pause|hold | i am (no longer | not) away (any more)?",
    ),
    rule(
        Meaning.HOUR,
        """(from now on)? (<ask>? always? (send|deliver|get|receive) me? (my|the? <letters>
            | them|things|everything)
            | <ask>? always? deliver | (<want> | i prefer) (to get|receive)? my? <letters> delivered|sent?)
            (at|around|by | in the) {<clock>} (from now on | instead | every day)?""",
        """(<ask>? set|change|make|move)? my|the? (delivery|sending time|hour | default time|hour) to|is|at?
            {<clock>}""",
        "<ask>? set|change my|the? delivery time|hour",
        """(can|could my|the <letters> (come|arrive | be delivered|sent) | i would rather get my?
            <letters>) (at|around | in the) {<clock>} instead?""",
    ),
    rule(
        Meaning.BREAK,
        "no? not {tonight|today|now | this|right now|week|weekend|month|evening}",
        "(no more? <letters> | no notifications|reminders | nothing) {for|until <date> | tonight}",
        "(no more? <letters> | no notifications|reminders) {<length>?}",
        """(<ask> not | do not) (send|deliver me? any? <mail> | message|disturb|bother|text|ping|contact me?)
            {(!(after|before|at|in) <length>)?}""",
        """(i|we am|are|will _+ so|and)? (<ask> not | do not) bug|nag|pester|message|disturb|bother|ping me
            {until <date> | for <date> | this <date>}""",
        "i do not want (any <letters> | to get|receive any? <mail>) {<length>?}",
        """<ask>? (pause|hold|snooze|mute|suspend|stop all? my|the? <mail> | pause|snooze|mute | hold off
            | stop sending|delivering|messaging me? my? <mail>? | leave me alone | be|keep|stay quiet
            | put my? <mail> on hold) {<length>?}""",
        """(<want> | <ask>? (take|have | give me) | (i am)? taking) a little|short? break|pause
            (from the|my|these? <letters> | from you|this)? {<length>?}""",
        """(i|we (am|are | will be) going? (away | on holiday|vacation|leave) | away)
            {(for|from|until|this|next) <date>} (so|and? <no_mail>)?""",
        "i am (going? on holiday|vacation | away) (so|and? <no_mail>)? | stop",
    ),
    rule(
        Meaning.REDATE,
        """<correction>* <ask>? (make it|that | change|move|push|switch|set|postpone|reschedule
            (it|that | the delivery? date) back? to|for|until | i meant | it|that should be) {<date>}
            instead?""",
        "<correction>* (<ask>? deliver|send|open it|that)? {<date>} instead",
        """<correction>* (<ask>? change|fix|edit|move the|that? delivery? date | (that is the)? wrong date
            | <ask>? pick|choose (another | a different) date | the date is wrong | reschedule it|that?)""",
        "(no , | no? actually | no wait|sorry) {in|next <date> | <number> <date>}",
        """<correction>* i would (rather|prefer (it|that one? came|arrived|went | _ got|received|opened
            (it | that one?)) | like|prefer (it | that one?) to arrive|come|go) {<date>} instead?""",
    ),
    rule(
        Meaning.BIRTHDAY,
        """(my (birthday | date of birth | birth date) is|falls? | birthday is? | date of birth | i? was? born
            | <ask>? set|change|save my birthday to|as | remember my birthday is) on?
            {the? (# | <date_link>* <number>? of? <month>) (# | <month> | of|the|first|second|third)*}""",
    ),
    rule(
        Meaning.PLACE,
        "(i|we am|are now? in|on | my <zone> is)? {utc|gmt|msk #} <stay>*",
        "no i|we am|are in {<place>}",
        """((i|we am|are | currently) (now|currently|back|living|staying|based|actually|here)* in
            | i|we? (have|am|are)? (just|now|finally|recently)* (landed|arrived in|at | touched down in
            | moved|relocated|moving|flew|flying back? to | got to) | i|we now? live in | back in | now in
            | greetings|hello|hi from) (the !(!uk|us|usa|uae|united|netherlands|philippines|hague))?
            {<place>} <stay>*""",
        """(<ask>? set|change|switch|update|make (my|the? <zone> | my time) to | my|the? new? <zone> is now?
            | time zone) {_ _? _? _?}""",
        "(i|we am|are now? on | <ask>? (switch|change me? to | use)) {<place>} time zone?",
    ),
    rule(
        Meaning.LATEST_ENTRIES,
        "<ask>? (show me? | see|view|browse | look at|through)? my (<diary> entries? | entries)",
        "(i want | i would like) to read my (<diary> | entries) | read my (<diary> | entries) $",
        "(<show> | <ask>? read | what is|was|are|were)? my|the? last|latest|recent <diary>? entry|entries",
    ),
    rule(
        Meaning.RECALL,
        "(what do i|you have|know | <ask>? find|show me? the|that entry|note) about {_+}",
        """<ask>? (search|check|look (in|through? my|the (<diary> | entries|letters|history|memories))
            for|about | search for | find|show me? my|the|any|all? entries|mentions|memories|notes
            about|of|with|on|mentioning | (what did|have i | did|have i ever?)
            write|written|say|said|put|mention anything? about | (find|show|tell me?) what i wrote|said
            about | have i ever? mentioned) {_+}""",
        "<ask>? (search | find | look up) {<topic>} (in my <diary>)?",
        "(is there | do i have)? (anything | any entries|memories) about|on {_+} (in my <diary> | %)",
        "(<ask>? tell|remind me | do you know)? <past_question>",
        """<ask>? (tell|remind me | do you know) (about? the last? time | when|where|what|who|how)
            (i|we | _ _?) last|first?
            (went|was|were|did|met|had|said|got|saw|moved|visited|happened|ate|bought|wrote) _*""",
        """<show> (my <diary> | my? entries)? for|from|in? (<month> # | # of? <month> #? | <month> # #
            | last <month>)""",
        """<show> (my <diary> | my? entries)? for|from|in?
            (# | today|yesterday | last|this week|month|year)""",
        "(<show> | what about)? (this time|day|week | today) (last year|month | (a | <number>) <unit> ago)",
        "you? remember !(to|that|you|i | _* please) _+ % | remember that time|day|night|trip _*",
        "remember the|our? !(to|this|that|me|the|our|milk|bins|keys|you|who|why) <topic> $",
    ),
)

LEAD_RULES = (
    rule(Meaning.POSTSCRIPT, "p p? s | ps|pps !#"),
    rule(
        Meaning.QUESTIONS, "<ask>? add a|an|another|this|the? new|interview? question (to <interview>)? . !$"
    ),
)

BREAK_LENGTHS = (
    rule("", "for? (right? now | a little? while|bit | the moment | the time being)"),
    rule("tonight", "for? (tonight | this|the evening|night)"),
    rule("today", "for? (today | (the rest of)? the day)"),
    rule("this week", "for? (the rest of)? this|the week"),
    rule("this weekend", "for? this|the weekend"),
    rule("this month", "for? (the rest of)? this|the month"),
)

RECALL_TRIGGER = """do you remember | remember when | recall | that time when | what happened with
    | when did we|i | have we done | check our? history"""

DRAFT_RULES = (
    rule(
        DraftWord.DONE,
        """((i think)? (i am | i have | all | it is)? done|finished (writing|now)? | finish
        | that is it|all|everything
        | (<ask> | you can)? (seal (it|this|that | the|my <letter>)? up? | send|save (it|this
        | the|my <letter>)
        | send) now? | ready to seal it?)+""",
    ),
    rule(
        DraftWord.CANCEL,
        """(never mind | forget it | <ask>? (cancel|discard|abort (it|this|that)? | delete|scrap it|this|that
        | cancel|discard|delete|scrap the|this|my? (draft | <letter>)))+""",
    ),
)

INTERVIEW_RULES = (
    rule(
        InterviewWord.SKIP,
        """(<ask>? (skip (it | this|that|the one|question? | question)? | pass (on this|that one?)?)
        | (i would rather not | i prefer not to | i do not want to) answer (this|that one|question?)?
        | next one|question? | (<ask>? go to | on to) the? next one|question)+""",
    ),
    rule(
        InterviewWord.BACK,
        """back | <ask>? go back (one | a|one question | to the previous|last one|question)?
        | previous one|question? | back one""",
    ),
    rule(
        InterviewWord.PAUSE,
        """(pause|stop (here | for now|today | the|this? interview)? | later | not now
        | quit|cancel the? interview
        | cancel | (can i|we | let us) (pause|stop (here | for now|today)? | take a break)
        | (can i|we | let us | i will)? (continue|finish | do) (this|it | the rest)? later
        | (can i|we | let us | i will) (continue|finish) (this|it)? tomorrow)+""",
    ),
    rule(InterviewWord.GREETING, "<greeting>+ | <greeting>? (i am back | where were we)"),
)

LETTER_PHRASES = {
    "lead_in": "(, | and|but|so) (<opening> | <ask>)*",
    "this_letter": "(this|it | this|the|my letter|message|note|capsule|one)",
    "tell_me": "remind|tell|ask|ping|message me (again | (of|about)? this)?",
    "date_start": """in|on|at|next|tomorrow|tonight|every|this|after | when i turn|am | <number> | <month>
        | <named_day> | a|the|my|same""",
    "at_date": "!(!<date_start>)",
    "date_part": """<date_core> | <date_link> | or|maybe|perhaps|about|around|roughly|plus|minus|not|but|ish
        | give or take | _ _? time""",
    "clause_start": """that|whether|if|how|why|what|who|where|because|you|your|we|it|she|he|thanks|love|ok
        | i !(turn | am <number>) | thank you | so !<date_part> | to !<date_part> | about !<date_part>
        | of this|that|our|how|what|today !<date_core> | and !<date_part> (tell|ask|remind|see|remember|smile)
        | <tell_me> | saying | not to | do not | send|show|open|read|deliver""",
}

_OPEN_THIS = """<lead_in> (
    (open|read|unseal|deliver|return|send|show|give) me? <this_letter> (back | to me | again)*
    | (to be | this should be) opened|read|delivered | deliver|open to me)"""
_NOT_UNTIL = """<lead_in> (
    (do not | not to be) open|read|deliver|send|opened <this_letter>? until|before
    | seal|keep|hold|lock|save <this_letter> sealed|closed|away? until|for)"""
_ADDRESS = """^ <opening>* ((a? note|letter|message|reminder)? to|for (self|me | <future_self>)
    | dear (me|self | <future_self>) | future me)"""

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> <tell_me> <at_date>", ""),
        ("<lead_in> send|write me|myself a <note> <at_date>", "saying|that"),
        (_OPEN_THIS + " <at_date>", ""),
        (_NOT_UNTIL, ""),
        # A bare verb counts only after the letter itself, or before a colon that leads to it.
        ("_ (. open|deliver|send <at_date> | , open|deliver !(!in|next))", "<closing>* $ | . _ _? _? $"),
        ("^ open|deliver <at_date>", ", _"),
        (_ADDRESS + " (for | to open|read | <at_date> !(!in|on|at|next))", ", _"),
        ("^ <opening>* <at_date>", "<ask>? <tell_me> | send|show me this"),
        # The date comes last, and starts at the first word that can be part of it.
        (
            """<lead_in> remind me to|about|of|that _* !<date_part> _
                !(!(in <number> | in a|an | next|tomorrow | on (my | the? # | <month> | <named_day>)))""",
            "<closing>* $",
        ),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)

# Only words that stress a statement may stand between its subject and its verb, so a negation or another
# person's wish does not match.
DESPAIR_PHRASES = {
    "stress": """really|just|honestly|seriously|actually|literally|still|sometimes|often|so|truly|kinda|now
        | simply|always|constantly|very|do|also|almost|genuinely|fucking|even|badly|lowkey | kind|sort of
        | already|finally|probably|totally|definitely|desperately|only|lately|nearly|again|legit | as well""",
    "writer": "(i | , | and|but just) (<stress> | am|have|had|been|keep|was)*",
    "wishes": """(want|wanted|wanting|ready|deserve|wish | would like|love|prefer) to | would rather
        | wish i could""",
    "intends": """<wishes> | (need|going|plan|planning|planned|about|bout|decided|tempted|urges|intend|tried
        | trying | feel|get? the|an urge | have a plan) to | will|ill|might|should|could|may""",
    "pills": """(all of? my|the|these|her|his | a|the|an|my whole|entire|full? bottle|box|pack|handful|bunch
        of | too many | enough) _? (pills|tablets|meds|painkillers|paracetamol|tylenol|antidepressants)
        !(!, (today|this|on|as|with|for|along|before|after|back|out|when|every | to !(die|end|kill)))""",
    "deadly_place": """(off of? | from | out of?) a|the|my|this|that _? (bridge|building|roof|rooftop|cliff
        | balcony|window|tower|overpass) !(!, (with|into|in|on|onto|for) | jumping)
        | (in front of | under) a|the _? train|bus|truck|car|lorry | into traffic""",
    "self_harm": """kill|hurt|harm|cut|hang|drown|unalive|off|shoot|poison (myself | my self) | unalive ,
        | end|take my own? life | end it all | commit|attempt suicide | self harm | overdose|od
        | slit|cut|slash my wrist|wrists|throat | blow my brains out
        | (jump | throw myself) <deadly_place> | step|walk in front of a train|bus|truck
        | take|swallow (<pills> | an overdose)""",
    "self_harming": """killing|hurting|harming|cutting|hanging|unaliving|offing|shooting|drowning myself
        | ending|taking my own? life | ending it all | committing? suicide | self harm|harming | overdosing
        | kill myself | (jumping | throwing myself) <deadly_place> | taking|swallowing <pills>
        | slitting|cutting my wrists""",
    "to_live": "live|exist | be alive | keep living | go on living",
    "be_gone": """i (was|were dead|gone | died | killed myself | was|were not here|around|alive
        | did not exist | had|was never been? born)""",
    "figure_of_speech": """!, (laughing|happy|old|young|rich|peacefully|trying|knowing|having|surrounded
        | of|from !(this|the|an) | with|from (laughter|embarrassment|shame|cringe|work|these) | a|an _
        | on this|that hill | at home|work|# | at the gym | in my sleep $ | in _ $ | shaving|skiing|doing
        | some slack | off|short | back|seriously | to get|finish|make | into _ | before i
        | when i am old | than | in the foot | on !(purpose|my|pills|sleeping) | out|working|over|for|first
        | while|chopping|cooking|running|lifting | by accident|mistake)""",
}

DESPAIR = """
    <writer> (<intends> <stress>* <self_harm> | <wishes> <stress>* (die | be dead | not exist
        | stop living|existing , | disappear forever | go? to? sleep and never|not wake up))
        !<figure_of_speech>
    | , (kill|unalive myself | let me die) ,
    | <writer> (think|thinking|thought about|of | considering|contemplating|planning on? | feel|feeling like
        | having? thoughts of|about | can not stop thinking about|of | close to | tried) <stress>*
        <self_harming> !(prevention|rates|squad | <figure_of_speech>)
    | <writer> feel|feeling like dying ,
    | i am <stress>* (killing|hanging|unaliving myself (tonight|today|tomorrow|soon|now | .)
        | ending (my life | it all))
    | all i want is to (die | be dead | <self_harm>) !<figure_of_speech>
    | (<self_harming> | dying|death) (is | seems|feels like?) (all i (want | can? think about)
        | the|my only (way out | option|answer|solution) ,)
    | (i <stress>* (am|feel|get | have been) | , feeling) (<stress> | feeling)* suicidal
    | <writer> having? suicidal thoughts|feelings|urges !(are|is)
    | <writer> wish i (was|were dead | was|were|had|would never been? born | was|were not alive
        | did not exist | had died ,)
    | <writer> hope i (never | do not) wake up (, | tomorrow|again) | i want my life to (end | be over)
    | <writer> (do not <stress>* | no longer) want to
        (<to_live> (, | any more|longer) | be here any more , | wake up (ever again | any more))
    | <writer> can not (go on | keep) living (, | any more)
    | i am <stress>* (tired|sick of | done with?) (living | being alive) (, | any more)
    | i (would be | am) <stress>* better off dead
    | (everyone|everybody|world|family|kids | they all?) (would all? be | is|are) <stress>*
        (better off | happier) (without me | if <be_gone>) (, | anyway|around|here)
    | (better | (nobody | no one) would <stress>* (care|notice | miss me)) if <be_gone> ,
    | ((, | there is | i have|see) no | i do not see|have any|the|a) reason|point to|in (<to_live> | living)
        (, | any more)
    | ((, | there is | i have) nothing | i do not have anything) left? to live for (, | any more)
    | , my? life is not worth living
    | i (have been | am | started | keep) (self harming | cutting|harming|hurting myself (. | again))
    | i <stress>* have? <stress>* (self harm|harmed | attempted suicide | slit|slashed my wrist|wrists
        | cut myself (. | again | last night | because) | cut|hurt|burned|harmed myself on purpose
        | overdosed !<figure_of_speech> | took|taken|swallowed (<pills> | an overdose !of)
        | wrote|written a|my suicide note)
    | <writer> take|took|taken|swallowed _? _? pills|tablets to (die | kill myself | end it)
"""

TALK = gather_tables(globals())
