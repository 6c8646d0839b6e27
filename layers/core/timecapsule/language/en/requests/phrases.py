"""The runs of words that several rules share."""

PHRASES = {
    # Around a request.
    "greeting": """hi/hello/hey/howdy/yo/sup/hola/greetings there/again? | good morning/afternoon/evening/day
        | what is up | how are you doing/today? | (are you | anyone/anybody) there""",
    "courtesy": "ok/alright/um/uh/hmm/oh/thanks/bot/actually/sorry | thank you",
    "opening": """<greeting> | <courtesy> | so/well/and/also/now/right/yes/just/btw/erm/wait | dear bot
        | quick question | hey/hi/hello time? capsule""",
    "correction": "no/oops/whoops/wait/sorry/actually",
    "closing": "thanks/bot/now/lol/then/again/mate/buddy/ok/asap/here | thank you | right now | for me",
    "wish": """i/we? (really/just? want/need/wish | would like/love | would/am? ready | am going) to
        | i feel like | time to""",
    "ask": """(can/could/would/will you | can/could/may/shall i/we | <wish> | let me/us | help me to?
        | i want/need you to | how do/can i | how to | where can/do i | is it possible to | go ahead and
        | is there a way to | just)+""",
    "want": "i? (want/need | would like/love)",
    "show": """<ask>? (show/give/tell/send/get me? | see/view/check/list/display | look at | pull/bring up)
        | <ask> (have/know) | <want> | remind me of?""",
    # What the bot keeps.
    "letter": "time? capsule | letter",
    "letters": "time? capsules | letters/deliveries/messages",
    "mail": "<letters> | <letter> | anything/everything/stuff/things/notifications/reminders/mail/delivery",
    "that_letter": "my/the/that _? <letter>",
    # One that is picked from a list, by its place or its date.
    "listed_letter": """(my/the (first/second/third/fourth/fifth/next/oldest/newest/latest/# | <month>
        | <named_day>) (one | <letter>) | (<letter> number? | number) <number>)""",
    "no_mail": """no <mail> | hold my/the? <mail>
        | do not (send me? any? <mail> | message/disturb/bother/text/ping/contact me)""",
    "waiting": """sealed/waiting/pending/upcoming/scheduled/queued/stored/saved/unopened/locked/due/left
        | coming up? | lined up | on the/its/their way | in the queue""",
    "returned": "opened/delivered/received/returned/arrived/unsealed | come/came back",
    "future_self": "my? future/older self/me | myself | the future | me in the future | myself in the future",
    "note": "<letter> | note/message/something",
    "interview": """(the/my/an/a/another/our | this years/year)? (new/yearly/annual/self/next)* interview
        | the/my/those/your? (ten/#/yearly/annual/interview)+ questions""",
    "diary": "diary/journal",
    "my_data": """all? of? my own? (data/stuff/entries/words/writing/archive/history/memories | <diary>
        entries? | <letters>) (and my? (data/entries | <diary> | <letters>))?
        | everything (i have? written/wrote/saved | you have/know (on/about me)?)? | it all""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | one/two/three/four/five/six/seven/eight/nine/ten/eleven/twelve/fifteen/eighteen/twenty
        | thirty/forty/fifty/sixty""",
    "unit": """minute/minutes/min/mins/hour/hours/day/days/week/weeks/fortnight/month/months/year/years
        | decade/decades/weekend/night/nights""",
    "month": """january/february/march/april/may/june/july/august/september/october/november/december
        | jan/feb/mar/apr/jun/jul/aug/sep/sept/oct/nov/dec""",
    "named_day": """monday/tuesday/wednesday/thursday/friday/saturday/sunday/mon/tue/wed/thu/fri/sat/sun
        | today/tonight/tomorrow/christmas/xmas/easter/halloween/thanksgiving/valentines/birthday
        | anniversary/spring/summer/autumn/fall/winter""",
    "part_of_day": "morning/mornings/afternoon/afternoons/evening/evenings/noon/midday/midnight/night",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "date_link": """in/on/at/the/a/an/of/and/next/this/my/from/to/until/after/before/half/couple/few/new/eve
        | am/pm/p/m/oclock/past/quarter/end/start/first/second/third/last/same/rest/time/now/later/through
        | when i turn/am""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | half/quarter/past/to)+ (am/pm/oclock | a/p m)? (in/at/every the? <part_of_day>)?
        | (in the)? <part_of_day> (at <number> am/pm?)?""",
    "length": """for? (<date> | a little? while/bit | now | the moment | the time being)
        | until (i say so? | i am back | i get/come back | further notice | i tell you)""",
    # Words that follow "I'm in" and name no place.
    "no_place": """a/an/the/my/your/his/her/our/their/this/that/it/some/no/so/such/too/and/but/with/for/to/in
        | at/on/i/is/was/now/today/two/one/good/bad/great/deep/big/serious/total/there/here/time/town
        | love/bed/trouble/shape/pain/charge/awe/tears/shock/denial/therapy/debt/hospital/class/school/work
        | hope/fear/doubt/luck/control/heaven/hell/limbo/danger/need/traffic/line/mourning/recovery/agony
        | pieces/bits/peace/panic/despair/crisis/church/court/jail/prison/college/university/uni/labour/labor
        | meetings/training/surgery/rehab/remission/quarantine/lockdown/isolation/pyjamas/pajamas/paradise
        |
        disbelief/hiding/touch/business/transit/fact/favour/favor/mood/form/health/spirits/mode/home/again""",
    "place_word": "!<no_place> _",
    "place": "!# <place_word> <place_word>? <place_word>? <place_word>?",
    "stay": """now/today/tonight/currently | at the moment | these days | for/until/this/since <date>
        | for/on work/business/holiday/vacation | for a while/bit""",
    "zone": "(time zone | zone/location/city/clock)",
    # Questions about the past.
    "past_question": """(when/where/who/what/how | what/which !i/we _ _? | how long/many/much/often/old _? _?)
        did/was/were !<musing> _+
        | (did | have) i/we !<musing> _+ | was i/we _+ % | when/where/who/what have i/we !done _+
        | what happened _+ | who came/gave/told/said/visited _+ %""",
    "musing": """(the/all/my/this the? time/years/year/life/day/summer/weekend) go | it all? come/go
        | i/we? (thinking | do wrong | go wrong | do to deserve | do the right | get so | get here | become)
        | i/we? (made/make a/the right? mistake/choice | really) | i kidding | i to know
        | that noise/sound/smell? $ | you/your""",
    "topic": """!(a/an/some/more/out/time/myself/yourself/me/peace/joy/love/it/to/is/was/what/your/someone)
        _ _? _?""",
}
