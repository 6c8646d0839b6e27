"""Recall's English."""

from timecapsule.language.en.diary_questions import QUESTIONS
from timecapsule.language.recall_words import RecallWords

RECALL = RecallWords(
    stop_words="""
        a about above after again against ago all also am an and another any anybody anyone anything are
        around as at be because been before being below between both but by can cannot could did do does
        doing done down during each either else ever for from had has have having he her here hers herself
        him himself his how i if in into is it its itself just many may me might mine more most much must my
        myself neither no nor not of off on once only onto or other our ours ourselves out over own same
        shall she should so some somebody someone something such than that the their theirs them themselves
        then there these they this those though through to too towards under until up upon us very was we
        were what whatever when where whether which while who whom whose why will with within without would
        yet you your yours yourself hey hi hmm oh ok okay please pls thanks um yes remember recall happen
        happened happens
    """,
    faint_words="""
        go goes going went gone get gets getting got take takes took taken make makes made give gave given
        say says said tell told mention mentioned mentions describe described write wrote written think
        thought feel felt use used uses like likely kind kinds type types sort thing things stuff time times
        way ways day one first last latest recent recently often long usually really currently specific
        according diary entry entries writing see saw seen earliest
    """,
    openers="""
        do you remember when, do you remember, remember when, check history, check our history,
        check my history, check the history, that time when, what happened with, have we done, when did we,
        when did I, remind me, show me, tell me about
    """,
    yes_or_no_openers="""
        am, are, is, was, were, do, does, did, have, has, had, can, could, will, would, should, any, ever,
        remember, didn't, don't, haven't, hasn't, wasn't, weren't, isn't
    """,
    first_words="first earliest",
    last_words="last latest recently",
    why_it_mattered="""
        because, mattered, matters, meant a lot, means a lot, meant so much, means so much, meant the world,
        meant everything, proud*, grateful, thankful, so happy, so glad, so relieved, so sad, so moved,
        happiest, heartbroken, never forget, always remember, always wanted, best day, worst day,
        changed my life, important to me, special to me, that's why, which is why
    """,
    milestones="""
        pregnant, pregnancy, expecting a baby, gave birth, was born, got engaged, we're engaged, proposed to
        me, got married, our wedding, promoted, promotion, new job, got the job, quit my job, laid off, got
        fired, retired, graduated, graduation, moved house, moved in together, bought a house, bought a
        flat, new home, died, passed away, funeral, diagnosed, divorce*, broke up, first steps
    """,
    stemmer="english",
    # Those that are also another common word (rose, bit, ground) are left out.
    irregular_forms="""
        become became, begin began begun, bite bitten, blow blew blown, break broke broken, bring brought,
        build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt,
        dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten,
        fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
        forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got gotten,
        give gave given, go went gone goes, grow grew grown, hang hung, hear heard, hide hid hidden,
        hold held, keep kept, know knew known, lead led, learn learnt, leave left, lend lent, lose lost,
        make made, mean meant, meet met, pay paid, ride rode ridden, ring rang, run ran, say said,
        see saw seen, seek sought, sell sold, send sent, shake shook, shoot shot, sing sang sung,
        sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
        steal stole stolen, sting stung, swim swam swum, take took taken, teach taught, tell told,
        think thought, throw threw thrown, understand understood, wake woke woken, wear wore worn, weep wept,
        win won, write wrote written, die dying, child children, foot feet, tooth teeth, man men,
        woman women, mouse mice, goose geese, knife knives, wife wives, shelf shelves, wolf wolves,
        favourite favorite, colour color, neighbour neighbor, neighbourhood neighborhood, theatre theater,
        centre center, harbour harbor, grey gray, jewellery jewelry
    """,
    synonyms="""
        mother mum mom mummy mommy mama, father dad daddy papa, grandmother grandma granny gran nana,
        grandfather grandpa grandad granddad, child children kid, friend buddy pal, colleague coworker,
        dog puppy pup, cat kitten kitty, film movie, photo photograph picture pic, bike bicycle cycling,
        holiday vacation, trip travel journey, job work career, doctor gp, ill sick illness, flat apartment,
        home house, university college uni, marry married marriage wedding, die death dead, buy purchase,
        begin start, finish complete, afraid scared fear, sea ocean, gift present, shop store, concert gig,
        exercise workout, injury injured hurt, tv television, birthday bday, christmas xmas, book novel,
        competition contest tournament, argument argue quarrel, class course lesson,
        favourite favorite fave fav
    """,
    contractions=r"\b\w+n't\b|'(?:s|d|m|ll|re|ve)\b",
    stop_words_as_names="Will May",
    searches_by_meaning=True,
    word_making_endings="ing er ment ness ity ities al ic ive ion ate ous ful ence ance ant ent able ism ize",
    verb_endings="ed ing",
    questions=QUESTIONS,
)
