"""What a whole message can ask for, outside a draft or interview."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PATTERNS: Patterns = {
    Meaning.YES: (
        """(yes/y/sure/absolutely/definitely | of course | go ahead/on | go for it | why not | i am ready
            | ready | (let us)? do it | let us go/start/begin | sure thing)+""",
    ),
    Meaning.NO: ("no+ | n | no? not really/yet | no? maybe later | no way | i would rather not",),
    Meaning.HELP: (
        """<greeting>+ | morning/evening | start !again | menu/commands/options/instructions | get started
            | ^ % $""",
        "(<ask> | <want> | <ask> get/have)? some? help me? (me out | with this bot? | using this bot?)?",
        "<show> (the/your/a | list of)* help/menu/commands/options/instructions/guide",
        """what else? (can/do you/i | does/can (this bot? | it | the bot)) do/say/ask/type you?
            (with you/this)?""",
        """what are the/your/my commands/options/features
            | what commands (are there | can i use | do you have)""",
        "(what is (this/the bot/thing/app | this) | what are you) (for | all? about)? | who are you",
        """(i am confused/lost/new here?)? how (does/do (this/the bot/thing | this/it/you | <letters>) work
            | (do/can i | to) (use (this/the bot/thing | this/it/you) | start/begin | get started))""",
        """<ask>? (explain | tell/show me) (how (this/it/you) work/works | what you can? do)
            | how can you help me?""",
        "i do not (know/understand/get) how (this/it works | to use this/you) | i am new here | what now",
    ),
    Meaning.THANKS: (
        """(ok/alright/cool/great/nice/perfect/awesome/lovely/brilliant/good/fine/cheers/noted/understood
            | many? thanks (a lot/million | so much)? | thank you (so/very much)? | got it | sounds good
            | bye/goodbye/cya/night (for now)? | good night/bye | much appreciated | will do | all good
            | see/talk/speak to? you? (later/soon/tomorrow/then | next year/time) | see you
            | that is great)+""",
    ),
    Meaning.FORGET: (
        """<ask>? delete/erase/wipe/remove/destroy/clear/purge (all? of? my personal?
            account/data/information/profile
            | all of? my stuff | everything (about me | you have/know (on/about me)?
            | i have? written/wrote)? | me)
            (and my? data/everything)? (forever/permanently | from this/the/your bot/system/database)?""",
        "<ask>? (close/cancel/deactivate my account | forget (everything? about)? me)",
        "<want> my account/data deleted/erased/removed",
    ),
    Meaning.UNDO: (
        "<correction>* <ask>? (undo (that/it/this)? | oops/whoops | take that/it back | cancel)",
        """<correction>* <ask>? delete/cancel/scrap/remove/erase/undo/discard/unsend/scratch
            (that/this (one/entry | <letter>)? | it | the/my? last (one/entry/message/thing | <letter>)?
            | what i just sent/wrote/sealed | the <letter> (i just sent/wrote/sealed)?)""",
        """<correction>* (i? did not mean to (send/seal/save/do that/it/this)? | that was a mistake
            | i? have? changed my mind | my mistake | never mind
            | i? sent/sealed that/it by mistake/accident)""",
    ),
    Meaning.PEEK: (
        """<ask>? (show me? | read/open/see/view/unseal/reveal/unlock/reread | peek/look at/in/inside)
            (my/the/that/a | one of my) !<returned> (last/latest/first/sealed/#/own/recent)*
            (<letter> | answer/answers | interview answers) (early/already | before it is due)?""",
        """<ask>? (show me? | read/see/view) my _? interview | <ask>? (show me
            | peek at) my !<returned> _ <letter>""",
        "<ask>? read/open/unseal/unlock my sealed? <letters> early? | <ask>? (unseal it | open it early?)",
        """<ask>? (have/take/get? a sneak/quick/little? | sneak)? peek
            (at it/them | at my <letters> | inside)?""",
        """(what is in/inside | what did i write/put/say in | <show> what (is | i wrote) in) my/the/that _?
            (<letter> | <letters> | interview) | what does my/the/that _? <letter> say""",
        "what did i write/seal | <show> what i wrote",
    ),
    Meaning.LIST: (
        """<show>? (my/the? list | list all/everything/them all?) | <show> everything? <waiting>
            | pending/upcoming""",
        """(<show> | what/where are)? (a/the? list of)? all? of? my/the? <waiting>*
            (time? capsules | deliveries) list?""",
        "(<show> | what/where are)? (a/the? list of)? all? of? (my <waiting>* | <waiting>+) <letters> list?",
        "<show> (a/the? list of)? all? the? letters | letters",
        """<show>? (what/everything/anything | what/which/any <letters>) (is/are there? | do/have i have/got?
            | i have got? | did i)? still/currently? <waiting> (for me)?""",
        """<show>? (how many | what/which) <waiting>? <letters>
            (do i have | have i got? | i have | are there?)? still? (<waiting> | written)? (so far)?""",
        """(do i have | have i got | is/are there) (any <waiting>? <letters>
            | (anything | any <letters>) still? <waiting>) | any <letters> %""",
        """<show>? when (is/are/does/do/will | do/will i get)? (my next? | the next)
            (<letter> | <letters> | delivery) (is/be? (due/delivered/opened)
            | arrive/arrives/arriving/open/opens | come/comes/coming back?)?""",
        "when is/does/will <that_letter> (be? due/delivered | arrive/arriving/open | come/coming back?)",
        # The list has the buttons for each of these.
        """<ask>? (name/rename/label/postpone/delay/reschedule/edit/change (<that_letter> | a <letter>)
            | delete/remove ((my _? | a) <letter> | one of my <letters>)
            | name/rename/label it/that | postpone/delay it/that?)""",
        "<ask>? delete/remove/cancel/rename/postpone/delay/reschedule <listed_letter>",
        """<ask>? (postpone/delay/reschedule/move/push back?) (<listed_letter> | <that_letter>) back?
            (to/until/by/for <date> | a <unit> | <number> <unit>) later?""",
        """<ask>? (add/write a (ps/postscript | p s) (to (it/that | <that_letter> | a <letter>))?
            | add (something/more | a line/photo/note)? to (<that_letter> | a <letter>))""",
        "<ask>? stop (repeating (it/that | <that_letter>)? | sending (it/that | <that_letter>) every year)",
    ),
    Meaning.OPENED: (
        """(<show> | <ask>? read/reread)? all? my/the? (<returned> | past/old/previous/earlier)
            (<letters> | ones) | opened | <show> my/the <returned> <letter>""",
        """<show>? (what/which | the/my) <letters>? that? (has/have | have/did i | i have?)? already? been?
            (<returned> | receive) (so far | already/yet)?""",
        "<show>? <letters> (i have? | that have?) already? <returned> | has anything <returned> yet?",
        "<ask>? ((show me? | read/open/see) <listed_letter> again | reread <listed_letter>)",
        "<ask>? (send it/that (to me)? again | resend it/that) <date>?",
    ),
    Meaning.WRITE: (
        """<ask>? (write/make/create/start/begin/compose/seal/draft/do/add/bury/record
            | writing) (a/an/another/my/one more?)? new/first/quick/little/short/long? <letter>
            (to/for <future_self> | to me)? today/tonight?""",
        """<ask>? (write/send/leave/make/create/start/compose/seal/record/say/writing) (a/another?
            new/quick? <note>)?
            to/for <future_self> today/tonight?""",
        "<ask>? write/send/leave/tell <future_self> a? <note> | <ask>? message my? future self/me",
        "(<want> | time for)? (a? new | another) <letter> | <want> a time? capsule | a? time? capsule",
        """a? (<letter> | message) to/for <future_self> | <ask>? seal something/a message/note?
            | <ask> write something""",
        "i have got? something to (tell | say to) <future_self> | write | <ask> write %",
    ),
    Meaning.INTERVIEW: (
        "(i am)? ready for the/my/your questions",
        """<ask>? (start/begin/do/take/resume/continue/restart/finish/run/open/answer/redo
            | go/get back to | carry on with | start with) <interview> today?""",
        "(i am? ready for | (it is)? time for | <want>)? !(an/another/a) <interview> time?",
        """<ask>? (interview me | be/get interviewed | (ask/give me | ask) (<interview>
            | the/some/my/your? questions))""",
    ),
    Meaning.DIARY: (
        """<ask>? (write/add/make/start/create/log/save/record/put) (a/an/another/something/todays)? new?
            (<diary>? entry (in/to my/the <diary>)? | (in/to/into my/the? | my) <diary>) (for? today)?""",
        "(a? new | <want> a new?)? <diary> entry | new entry | dear? diary | <ask>? journal",
        "<ask> (write about | log/record) (my day | today)",
    ),
    Meaning.TIME: (
        """(<show> | do you know)? (what time (is it | it is)? | what is (the/my)? current/local? time
            | the/my? current/local time) (where i am | there | today | in my time zone)?""",
        "<show> the time | time | time check | what time do you (have | think it is) | do you have the time",
        """(<show> | what/when is/are)? my/the? current? (quiet hours | time zone)
            | what/which time zone (am i in/on | are you using | do you have)""",
        "what day/date is it today? | what is (the date/day today? | todays date)",
    ),
    Meaning.EXPORT: (
        """<ask>? (export/download/backup | back up) (<my_data> | all
            | my/the book)? (as/to/in a? zip/file/pdf/book)?""",
        "(<ask>? (send/give me | get/have) | <want>) (my/the book/export/archive | all? of? my data)",
        """<ask>? (send/give me | get/have) <my_data> (as/in a zip/file/pdf/book | out)
            | send/give me my <diary>""",
        """(<ask>? (send/give me | get/have/make/save/download) | <want>)?
            (a/an/the? full/data? backup/export (of <my_data>)? | a copy/zip of <my_data>)""",
    ),
    Meaning.PRIVACY: (
        """<show>? (the/your/about)? privacy policy/info? | what about privacy
            | how private/secure/safe is this""",
        """is/are (this bot/chat? | it | you | <my_data> | the? <letters>) really? kept?
            (private/encrypted/secure/confidential) | is/are <my_data> safe/secret (with you)?
            | is this bot? safe""",
        """(who else? can | can/do/does/will (you/anyone/anybody/someone/others/telegram
            | the admin/owner/operator)
            else?) read/see/access/sell/share (<my_data> | this/these/them | what i write)""",
        """where/how (is/are <my_data> stored/kept/protected/saved | do you store/keep/protect <my_data>)
            | what (do you do with | happens to) <my_data> | what data do you keep/store/collect/have""",
    ),
    Meaning.BACK: (
        "i/we am/are back home? | (i/we am/are)? back from my/our/the? holiday/holidays/vacation/trip/break",
        "(i am back)? <ask>? (resume/unpause/restart/unmute/release (sending? my/the? <mail>)?)",
        """(i am back)? (<ask> | you can)? (start/continue sending/delivering me? my? <mail>? again?
            | (start/send/deliver) me? my? <letters> again | turn my? <letters> back? on)""",
        "<ask>? end/cancel/stop my/the break/pause/hold | i am (no longer | not) away (any more)?",
    ),
    Meaning.HOUR: (
        """(from now on)? (<ask>? always? (send/deliver/get/receive) me? (my/the? <letters>
            | them/things/everything)
            | <ask>? always? deliver | (<want> | i prefer) (to get/receive)? my? <letters> delivered/sent?)
            (at/around/by | in the) {<clock>} (from now on | instead | every day)?""",
        """(<ask>? set/change/make/move)? my/the? (delivery/sending time/hour | default time/hour) to/is/at?
            {<clock>}""",
        "<ask>? set/change my/the? delivery time/hour",
    ),
    Meaning.BREAK: (
        "no? not {tonight/today/now | this/right now/week/weekend/month/evening}",
        "(no more? <letters> | no notifications/reminders | nothing) {for/until <date> | tonight}",
        "(no more? <letters> | no notifications/reminders) {<length>?}",
        """(<ask> not | do not) (send/deliver me? any? <mail> | message/disturb/bother/text/ping/contact me?)
            {<length>?}""",
        "i do not want (any <letters> | to get/receive any? <mail>) {<length>?}",
        """<ask>? (pause/hold/snooze/mute/suspend/stop all? my/the? <mail> | pause/snooze/mute | hold off
            | stop sending/delivering/messaging me? my? <mail>? | leave me alone | be/keep/stay quiet
            | put my? <mail> on hold) {<length>?}""",
        """(<want> | <ask>? (take/have | give me) | (i am)? taking) a little/short? break/pause
            (from the/my/these? <letters> | from you/this)? {<length>?}""",
        """(i/we (am/are | will be) going? (away | on holiday/vacation/leave) | away)
            {(for/from/until/this/next) <date>} (so/and? <no_mail>)?""",
        "i am (going? on holiday/vacation | away) (so/and? <no_mail>)? | stop",
    ),
    Meaning.REDATE: (
        """<correction>* <ask>? (make it/that | change/move/push/switch/set/postpone/reschedule
            (it/that | the delivery? date) back? to/for/until | i meant | it/that should be) {<date>}
            instead?""",
        "<correction>* (<ask>? deliver/send/open it/that)? {<date>} instead",
        """<correction>* (<ask>? change/fix/edit/move the/that? delivery? date | (that is the)? wrong date
            | <ask>? pick/choose (another | a different) date | the date is wrong | reschedule it/that?)""",
        "(no , | no? actually | no wait/sorry) {in/next <date> | <number> <date>}",
    ),
    Meaning.BIRTHDAY: (
        """(my (birthday | date of birth | birth date) is/falls? | birthday is? | date of birth | i? was? born
            | <ask>? set/change/save my birthday to/as | remember my birthday is) on?
            {the? (# | <date_link>* <number>? of? <month>) (# | <month> | of/the/first/second/third)*}""",
    ),
    Meaning.PLACE: (
        """((i/we am/are | currently) (now/currently/back/living/staying/based/actually/here)* in
            | i/we? (have/am/are)? (just/now/finally/recently)* (landed/arrived in/at | touched down in
            | moved/relocated/moving/flew/flying back? to | got to) | i/we now? live in | back in | now in
            | greetings/hello/hi from) (the !(!uk/us/usa/uae/united/netherlands/philippines/hague))?
            {<place>} <stay>*""",
        """(<ask>? set/change/switch/update/make (my/the? <zone> | my time) to | my/the? new? <zone> is now?
            | time zone) {_ _? _? _?}""",
        "(i/we am/are now? on | <ask>? (switch/change me? to | use)) {<place>} time zone?",
    ),
    Meaning.LATEST_ENTRIES: (
        "<ask>? (show me? | see/view/browse | look at/through)? my (<diary> entries? | entries)",
        "(i want | i would like) to read my (<diary> | entries) | read my (<diary> | entries) $",
        "(<show> | <ask>? read | what is/was/are/were)? my/the? last/latest/recent <diary>? entry/entries",
    ),
    Meaning.RECALL: (
        "(what do i/you have/know | <ask>? find/show me? the/that entry/note) about {_+}",
        """<ask>? (search/check/look (in/through? my/the (<diary> | entries/letters/history/memories))
            for/about | search for | find/show me? my/the/any/all? entries/mentions/memories/notes
            about/of/with/on/mentioning | (what did/have i | did/have i ever?) write/written/say/said/mention
            anything? about | (find/show/tell me?) what i wrote/said about | have i ever? mentioned) {_+}""",
        "<ask>? (search | find | look up) {<topic>} (in my <diary>)?",
        "(is there | do i have)? (anything | any entries/memories) about/on {_+} (in my <diary> | %)",
        "(<ask>? tell/remind me | do you know)? <past_question>",
        """<ask>? (tell/remind me | do you know) (about? the last? time | when/where/what/who/how)
            (i/we | _ _?) last/first?
            (went/was/were/did/met/had/said/got/saw/moved/visited/happened/ate/bought/wrote) _*""",
        """<show> (my <diary> | my? entries)? for/from/in? (<month> # | # of? <month> #? | <month> # #
            | last <month>)""",
        """<show> (my <diary> | my? entries)? for/from/in?
            (# | today/yesterday | last/this week/month/year)""",
        "(<show> | what about)? (this time/day/week | today) (last year/month | (a | <number>) <unit> ago)",
        "you? remember !(to/that/you/i | _* please) _+ % | remember that time/day/night/trip _*",
        "remember the/our? !(to/this/that/me/the/our/milk/bins/keys/you/who/why) <topic> $",
    ),
}


BREAK_LENGTHS: Rules[str] = (
    ("", ("for? (right? now | a little? while/bit | the moment | the time being)",)),
    ("tonight", ("for? (tonight | this/the evening/night)",)),
    ("today", ("for? (today | (the rest of)? the day)",)),
    ("this week", ("for? (the rest of)? this/the week",)),
    ("this weekend", ("for? this/the weekend",)),
    ("this month", ("for? (the rest of)? this/the month",)),
)

RECALL_TRIGGER = """do you remember | remember when | recall | that time when | what happened with
    | when did we/i | have we done | check our? history"""
