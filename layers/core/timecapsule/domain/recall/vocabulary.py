"""Words that say nothing about a topic, and words that say the same thing."""

from timecapsule.domain.recall.folding import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


def _families(text: str) -> dict[str, tuple[str, ...]]:
    families = (tuple(family.split()) for family in text.split(","))
    return {word: family for family in families for word in family}


# Other languages' words are left out where English has a use for them (die, son, war, hat).
STOP_WORDS = _words(
    """
    a about above after again against ago all also am an and another any anybody anyone anything are around
    as at be because been before being below between both but by can cannot could did do does doing done down
    during each either else ever for from had has have having he her here hers herself him himself his how
    i if in into is it its itself just many may me might mine more most much must my myself neither no nor
    not of off on once only onto or other our ours ourselves out over own same shall she should so some
    somebody someone something such than that the their theirs them themselves then there these they this
    those though through to too towards under until up upon us very was we were what whatever when where
    whether which while who whom whose why will with within without would yet you your yours yourself
    hey hi hmm oh ok okay please pls thanks um yes remember recall happen happened happens
    и в во на с со к ко у о об от до из за по для про при а но или не ни ли бы же что как где куда когда кто
    почему это этот эта то тот я мы ты вы он она они мне меня нас нам мой моя мои наш был была было были
    помнишь помните вспомни і й що як коли ми це
    el los las un una de del al y que en por para con mi mis tu su se lo cuándo dónde cómo qué recuerdas
    le la les une des du et est je nous avec dans pour sur au aux qui quand où mon ma mes souviens
    der das dem ein eine einen einem und ich wir mit im ist zu zum zur von auf wann wo wie mein meine
    erinnerst dich il di che della quando dove ricordi os uma com em não eu onde lembra
    και το τα η ο οι με σε στο στη στην να του της την πότε
    का की के को में से पर और है हैं था थी थे मैं मैंने हम ने कब क्या कहाँ याद
    في من إلى على عن مع هل متى أين ماذا ما أنا تذكر تتذكر
    של את עם על אל מתי איפה מה אני אנחנו זוכר זוכרת
    언제 어디 뭐 나 내가 나는 우리 기억나 기억해
    """
)

# Words that frame a question more often than they name its topic. Alone, they are still searched for.
FAINT_WORDS = _words(
    """
    go goes going went gone get gets getting got take takes took taken make makes made give gave given
    say says said tell told mention mentioned mentions describe described write wrote written think thought
    feel felt use used uses like likely kind kinds type types sort thing things stuff time times way ways
    day one first last latest recent recently often long usually really currently specific according
    diary entry entries
    """
)

# Forms that no stemmer joins. Those that are also another common word (rose, bit, ground) are left out.
IRREGULAR = _families(
    """
    become became, begin began begun, bite bitten, blow blew blown, break broke broken, bring brought,
    build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, dig dug,
    draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen,
    feed fed, feel felt, fight fought, find found, fly flew flown, forget forgot forgotten,
    forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go went gone goes,
    grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known, lead led,
    learn learnt, leave left, lend lent, lose lost, make made, mean meant, meet met, pay paid,
    ride rode ridden, ring rang, run ran, say said, see saw seen, seek sought, sell sold, send sent,
    shake shook, shoot shot, sing sang sung, sink sank sunk, sit sat, sleep slept, speak spoke spoken,
    spend spent, stand stood, steal stole stolen, sting stung, swim swam swum, take took taken, teach taught,
    tell told, think thought, throw threw thrown, understand understood, wake woke woken, wear wore worn,
    weep wept, win won, write wrote written, die dying, child children, foot feet, tooth teeth, man men,
    woman women, mouse mice, goose geese, knife knives, wife wives, shelf shelves, wolf wolves,
    favourite favorite, colour color, neighbour neighbor, neighbourhood neighborhood, theatre theater,
    centre center, harbour harbor, grey gray, jewellery jewelry
    """
)

# People rarely ask in the words they wrote. These count for less than the word itself.
SYNONYMS = _families(
    """
    mother mum mom mummy mommy mama, father dad daddy papa, grandmother grandma granny gran nana,
    grandfather grandpa grandad granddad, child children kid, friend buddy pal, colleague coworker,
    dog puppy pup, cat kitten kitty, film movie, photo photograph picture pic, bike bicycle cycling,
    holiday vacation, trip travel journey, job work career, doctor gp, ill sick illness, flat apartment,
    home house, university college uni, marry married marriage wedding, die death dead, buy purchase,
    begin start, finish complete, afraid scared fear, sea ocean, gift present, shop store, concert gig,
    exercise workout, injury injured hurt, tv television, birthday bday, christmas xmas, book novel,
    competition contest tournament, argument argue quarrel, class course lesson, favourite favorite fave fav
    """
)
