"""Questions about the diary as a whole, about days and about interviews, in Spanish."""

from timecapsule.language.recall_words import DiaryQuestions

_SHOW = """
    (mu[eé]strame|muestra|mostrame|enséñame|dame|abre|abrí|léeme|ver|(quiero|puedo|déjame) (ver|leer)
        | mostrarme|enseñarme)
""".strip()
_DIARY = r"( (en|de) (mi|el) diario|\sdel diario)?"
_HAPPENED = """
    (qué|q) (me )?(pasó|ocurrió|sucedió|ha pasado|hice|hicimos|escribí|anoté|he escrito|estaba haciendo)
""".strip()

QUESTIONS = DiaryQuestions(
    courtesy="por favor|porfa|oye|hola|y|a ver|dime|puedes|recuérdame|gracias|en total",
    a_year=r"este año|(el )?año pasado|hace \w+ años?|(el )?(año )?\d\d\d\d",
    leads="en el la los las de del por para durante día",
    last="pasada pasado pasadas esta este",
    this_day=f"""
        (({_HAPPENED}|{_SHOW}) )?((en )?este día|(tal|un) día como hoy
            | en un día como hoy)( (en )?(otros años|años anteriores))?
    """,
    random_entry=f"""
        ({_SHOW} )?(una? |otr[ao] )?(entrada|recuerdo|día){_DIARY}
            (al azar|aleatori[ao]|cualquiera|random){_DIARY}
        | sorpréndeme
    """,
    count_mentions=f"""
        (cuántas veces|con qué frecuencia)
            (mencioné|menciono|nombré|he (mencionado|nombrado)
            | (escribí|he escrito|hablé|he hablado) (sobre|de)|aparece|sale)( a)? SUBJECT{_DIARY}
        | cuántas entradas (mencionan( a)?|hablan de|(tengo |hay )?(sobre|con)) SUBJECT
    """,
    count_entries=f"""
        cuántas entradas( (tengo|hay|llevo|escribí|he escrito|tiene mi diario))?{_DIARY}( WHEN)??
    """,
    year=f"""
        (cómo|qué tal) (fue|estuvo|ha sido|me fue( en)?) (mi |el )?(año|YEAR)
        | ({_SHOW} |hazme )?(un |el |mi )?(resumen|balance|repaso) (de |del )?(mi )?(año|YEAR)
        | (resume|resúmeme|repasa) (mi |el )?(año|YEAR)
        | ({_SHOW} )?mi (año|YEAR)( en resumen)?
    """,
    interview=f"""
        ({_SHOW} |qué (dije|respondí|contesté) en )?(mi |la )?entrevista (de |del )?YEAR
        | {_SHOW} mi (última )?entrevista
    """,
    change="""
        cómo (han? cambiado|cambiaron|cambió|han? evolucionado) SUBJECT
        | (se (cumplieron|cumplió|han? cumplido|hicieron realidad)|han? cambiado|cambiaron|acerté( (con|en))?
            | compara) mis? SUBJECT
    """,
    answer="((a|de|en) )?(qué|quién(es)?|cuál(es)?|cómo) SUBJECT (en |para )?YEAR",
    any_answer=r"""
        ((a|de|en) )?(qué|quién(es)?|cuál(es)?|cómo)
            (?=.*\b(\w+(ía|aba)n?|eran?|fue|dije|respondí)\b)SUBJECT
    """,
    days=f"""
        ({_HAPPENED}|{_SHOW}( (mis |las )?entradas)?|entradas|cómo fue){_DIARY} WHEN
        | (?=en (invierno|primavera|verano|otoño))WHEN
    """,
    topics={
        10: "predi[cj]|pronóstic",
        2: "miedo|tem[ií]a|temor|asust|preocup",
        5: "personas (más )?importantes",
        1: "import|prioridad",
        3: "cre[ií]a|creencia",
        4: "día (normal|típico|corriente|cualquiera)|rutina",
        6: "trabaja(ba|ndo)|proyecto",
        7: "imaginaba|expectativa",
        8: "hábito|costumbre|orgullos|avergonz",
        9: "consejo|me (dije|diría)",
    },
    the_interview="entrevista",
    fillers="""
        respond|respuesta|contest|pregunt|mayor|peor|principal|entonces
            | antes|vida|año|tres|3|dije|daba|tenía|era|cuál|quién
    """,
)
