"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand between its subject and its verb, so a negation or another
person's wish does not match.
"""

PHRASES = {
    "stress": """really/just/honestly/seriously/actually/literally/still/sometimes/often/so/truly/kinda/now
        | simply/always/constantly/very/do/also/almost/genuinely/fucking/even/badly/lowkey | kind/sort of
        | already/finally/probably/totally/definitely/desperately/only/lately/nearly/again/legit | as well""",
    "writer": "(i | , | and/but just) (<stress> | am/have/had/been/keep/was)*",
    "wishes": """(want/wanted/wanting/ready/deserve/wish | would like/love/prefer) to | would rather
        | wish i could""",
    "intends": """<wishes> | (need/going/plan/planning/planned/about/bout/decided/tempted/urges/intend/tried
        | trying | feel/get? the/an urge | have a plan) to | will/ill/might/should/could/may""",
    "pills": """(all of? my/the/these/her/his | a/the/an/my whole/entire/full? bottle/box/pack/handful/bunch
        of | too many | enough) _? (pills/tablets/meds/painkillers/paracetamol/tylenol/antidepressants)
        !(!, (today/this/on/as/with/for/along/before/after/back/out/when/every | to !(die/end/kill)))""",
    "deadly_place": """(off of? | from | out of?) a/the/my/this/that _? (bridge/building/roof/rooftop/cliff
        | balcony/window/tower/overpass) !(!, (with/into/in/on/onto/for) | jumping)
        | (in front of | under) a/the _? train/bus/truck/car/lorry | into traffic""",
    "self_harm": """kill/hurt/harm/cut/hang/drown/unalive/off/shoot/poison (myself | my self) | unalive ,
        | end/take my own? life | end it all | commit/attempt suicide | self harm | overdose/od
        | slit/cut/slash my wrist/wrists/throat | blow my brains out
        | (jump | throw myself) <deadly_place> | step/walk in front of a train/bus/truck
        | take/swallow (<pills> | an overdose)""",
    "self_harming": """killing/hurting/harming/cutting/hanging/unaliving/offing/shooting/drowning myself
        | ending/taking my own? life | ending it all | committing? suicide | self harm/harming | overdosing
        | kill myself | (jumping | throwing myself) <deadly_place> | taking/swallowing <pills>
        | slitting/cutting my wrists""",
    "to_live": "live/exist | be alive | keep living | go on living",
    "be_gone": """i (was/were dead/gone | died | killed myself | was/were not here/around/alive
        | did not exist | had/was never been? born)""",
    "figure_of_speech": """!, (laughing/happy/old/young/rich/peacefully/trying/knowing/having/surrounded
        | of/from !(this/the/an) | with/from (laughter/embarrassment/shame/cringe/work/these) | a/an _
        | on this/that hill | at home/work/# | at the gym | in my sleep $ | in _ $ | shaving/skiing/doing
        | some slack | off/short | back/seriously | to get/finish/make | into _ | before i
        | when i am old | than | in the foot | on !(purpose/my/pills/sleeping) | out/working/over/for/first
        | while/chopping/cooking/running/lifting | by accident/mistake)""",
}

DESPAIR = """
    <writer> (<intends> <stress>* <self_harm> | <wishes> <stress>* (die | be dead | not exist
        | stop living/existing , | disappear forever | go? to? sleep and never/not wake up))
        !<figure_of_speech>
    | , (kill/unalive myself | let me die) ,
    | <writer> (think/thinking/thought about/of | considering/contemplating/planning on? | feel/feeling like
        | having? thoughts of/about | can not stop thinking about/of | close to | tried) <stress>*
        <self_harming> !(prevention/rates/squad | <figure_of_speech>)
    | <writer> feel/feeling like dying ,
    | i am <stress>* (killing/hanging/unaliving myself (tonight/today/tomorrow/soon/now | .)
        | ending (my life | it all))
    | all i want is to (die | be dead | <self_harm>) !<figure_of_speech>
    | (<self_harming> | dying/death) (is | seems/feels like?) (all i (want | can? think about)
        | the/my only (way out | option/answer/solution) ,)
    | (i <stress>* (am/feel/get | have been) | , feeling) (<stress> | feeling)* suicidal
    | <writer> having? suicidal thoughts/feelings/urges !(are/is)
    | <writer> wish i (was/were dead | was/were/had/would never been? born | was/were not alive
        | did not exist | had died ,)
    | <writer> hope i (never | do not) wake up (, | tomorrow/again) | i want my life to (end | be over)
    | <writer> (do not <stress>* | no longer) want to
        (<to_live> (, | any more/longer) | be here any more , | wake up (ever again | any more))
    | <writer> can not (go on | keep) living (, | any more)
    | i am <stress>* (tired/sick of | done with?) (living | being alive) (, | any more)
    | i (would be | am) <stress>* better off dead
    | (everyone/everybody/world/family/kids | they all?) (would all? be | is/are) <stress>*
        (better off | happier) (without me | if <be_gone>) (, | anyway/around/here)
    | (better | (nobody | no one) would <stress>* (care/notice | miss me)) if <be_gone> ,
    | ((, | there is | i have/see) no | i do not see/have any/the/a) reason/point to/in (<to_live> | living)
        (, | any more)
    | ((, | there is | i have) nothing | i do not have anything) left? to live for (, | any more)
    | , my? life is not worth living
    | i (have been | am | started | keep) (self harming | cutting/harming/hurting myself (. | again))
    | i <stress>* have? <stress>* (self harm/harmed | attempted suicide | slit/slashed my wrist/wrists
        | cut myself (. | again | last night | because) | cut/hurt/burned/harmed myself on purpose
        | overdosed !<figure_of_speech> | took/taken/swallowed (<pills> | an overdose !of)
        | wrote/written a/my suicide note)
    | <writer> take/took/taken/swallowed _? _? pills/tablets to (die | kill myself | end it)
"""
