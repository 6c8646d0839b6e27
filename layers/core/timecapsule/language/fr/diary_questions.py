"""Questions about the diary as a whole, about days and about interviews, in French."""

from timecapsule.language.recall_words import DiaryQuestions

_SHOW = "((montre|donne|lis|affiche|ouvre)( moi)?|voir|je (veux|voudrais) (voir|lire|relire)|me montrer)"
_DIARY = "( (dans|de) (mon|le) journal)?"
_HAPPENED = """
    (que s est il|qu est ce qui s est) passé
    | (il )?s est passé quoi
    | (qu ai je|qu est ce que j ai|qu avons nous|qu est ce qu on a) (fait|écrit|noté)
    | j ai (fait|écrit) quoi
""".strip()

QUESTIONS = DiaryQuestions(
    courtesy="""
        s il (te|vous) plaît|stp|svp|salut|et|alors|dis moi|rappelle moi|peux tu|tu peux|merci|en tout
            | au total|déjà
    """,
    a_year=r"""
        cette année|(l )?(année dernière|année passée|an dernier|an passé)|il y a \w+ ans?
            | (l )?(année )?\d\d\d\d
    """,
    leads="à a au en le la les l de du d pour pendant durant",
    last="dernier dernière passé ce",
    this_day=f"""
        (({_HAPPENED}|{_SHOW}) )?((en )?ce (même )?jour( là)?|à cette date
            | un jour comme aujourd hui)( les (autres années|années (précédentes|passées)))?
    """,
    random_entry=f"""
        ({_SHOW} )?(une? )?(autre )?(entrée|note|souvenir|page|jour){_DIARY} (au hasard|aléatoire){_DIARY}
        | surprends moi
    """,
    count_mentions=f"""
        combien de fois (ai je|j ai|est ce que j ai) (mentionné|cité|évoqué|parlé (de|d|du|des)|écrit sur)
            SUBJECT{_DIARY}
        | combien de fois SUBJECT (apparaît|revient)( (il|elle))?{_DIARY}
        | combien (d entrées|de notes) (mentionnent|parlent (de|d|du|des)|sur|avec) SUBJECT
    """,
    count_entries=f"""
        (j ai )?combien (d entrées|de notes)( (ai je|j ai|est ce que j ai
            | y a t il)( écrite?s?)?)?{_DIARY}( WHEN)??
    """,
    year=f"""
        (c était comment|comment (était|a été|s est passée?)) (mon )?(année|YEAR)
        | ({_SHOW} |fais( moi)? )?(mon |ma |le |la |un )?(bilan|résumé|rétrospective|récap)
            (de )?(mon |l )?(année|YEAR)
        | résume( moi)? (mon )?(année|YEAR)
        | ({_SHOW} )?mon (année|YEAR)( en (revue|résumé))?
    """,
    interview=f"""
        ({_SHOW} )?(mon |l )?(interview|entretien) (de |d )?YEAR
        | {_SHOW} (ma dernière interview|mon dernier entretien|mon (interview|entretien))
    """,
    change="""
        comment SUBJECT (ont|a)( t)?( (elles?|ils?))? (changé|évolué)
        | comment (ont|a) (changé|évolué) SUBJECT
        | (est ce que )?(mes|ma|mon) SUBJECT (se sont|s est)( (elles?|ils?))? (réalis|vérifi)ée?s?
        | compare mes SUBJECT
    """,
    answer="""
        ((de|à|en|sur) )?(quoi|qu|que|qui|quel(le)?s?) SUBJECT (en |pour )?YEAR
        | j (avais|étais) SUBJECT quoi (en )?YEAR
    """,
    any_answer=r"((de|à|en|sur) )?(quoi|qu|que|qui|quel(le)?s?) (?=.*(ai[st]|aient|dit|répondu)\b)SUBJECT",
    days=f"""
        ({_HAPPENED}|{_SHOW}( (mes |les )?(entrées|notes))?|c était comment){_DIARY} WHEN
        | (?=en (hiver|été|automne)|au printemps)WHEN
    """,
    topics={
        10: "prédi|prévision|pronostic",
        2: "peur|crai[gn]|effray|inquiét",
        5: "personnes (les plus )?importantes",
        1: "compt(ait|aient)|import|priorité",
        3: "croy|conviction",
        4: "journée (ordinaire|type|normale)|routine|quotidien",
        6: "travaillais|projet",
        7: "imaginais|attentes",
        8: r"habitude|fi[eè]re?\b|honte",
        9: "conseil",
    },
    the_interview="interview|entretien",
    fillers=r"""
        répon|question|grande?s?\b|pire|principa|époque|avant
            | vie\b|année|trois|3|dit|avais|étai|faisait|quel
    """,
)
