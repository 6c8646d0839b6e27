"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand between its subject and its verb, so a negation or another
person's wish does not match.
"""

PHRASES = {
    "stress": """really/just/honestly/seriously/actually/literally/still/sometimes/often/so/truly/kinda/now
        | simply/always/constantly/very/do/also/almost/genuinely/fucking/even/badly/lowkey | kind/sort of""",
    "writer": "(i | , | and/but just) (<stress> | am/have/been/keep/was)*",
    "intends": """(want/wanted/wanting/need/going/plan/planning/ready/about/decided/tempted/deserve/urges
        | would like | feel/get? the/an urge) to | will/might/should/could | would rather""",
    "self_harm": """kill/hurt/harm/cut/hang/drown/unalive/off (myself | my self) | end/take my own? life
        | end it all | commit suicide | self harm | overdose | slit/cut my wrists""",
    "self_harming": """killing/hurting/harming/cutting/hanging myself | ending/taking my own? life
        | ending it all | committing? suicide | self harm/harming""",
    "to_live": "live/exist | be alive | keep living | go on living",
    "figure_of_speech": """!, (laughing/happy/old/young/rich/peacefully/trying/knowing/having/surrounded
        | of/from !(this/the/an) | with/from (laughter/embarrassment/shame/cringe/work/these) | a/an _
        | on this/that hill | at home/work/# | at the gym | in my sleep $ | in _ $ | shaving/skiing/doing
        | some slack | off/short | back/seriously | to get/finish/make | into _ | before i
        | when i am old)""",
}

DESPAIR = """
    <writer> (<intends> <stress>* <self_harm> | (want/wanting/ready/deserve | would like) to <stress>* die
        | want to be dead | would rather be dead) !<figure_of_speech>
    | <writer> (think/thinking/thought about/of | considering/contemplating/planning | feel/feeling like
        | having? thoughts of/about) <self_harming> !(prevention/rates/squad | <figure_of_speech>)
    | <writer> feel/feeling like dying ,
    | (i <stress>* (am/feel/get | have been) | , feeling) (<stress> | feeling)* suicidal
    | <writer> having? suicidal thoughts/feelings !(are/is)
    | <writer> wish i (was/were dead | could <stress>* die !<figure_of_speech> | was/were/had never been? born
        | was/were not alive)
    | <writer> (do not <stress>* | no longer) want to
        (<to_live> (, | any more/longer) | be here any more , | wake up (ever again | any more))
    | <writer> can not (go on | keep) living (, | any more)
    | i (would be | am) better off dead | (everyone/everybody/world | they all) (would be
        | is) better off without me
    | (, | there is | i have/see) (no reason/point (to/in (<to_live> | living)) | nothing left? to live for)
        (, | any more)
    | , my? life is not worth living
    | i (have been | am | started) (self harming | cutting/harming myself (, | again))
    | i tried to (kill myself | end/take my own? life) !<figure_of_speech>
"""
