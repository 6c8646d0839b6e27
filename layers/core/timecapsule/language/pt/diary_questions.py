"""Questions about the diary as a whole, about days and about interviews, in Portuguese."""

from timecapsule.language.recall_words import DiaryQuestions

_SHOW = """
    ((me )?(mostra|mostre|mostrar|dá|dê|manda)( me)?|abre|abra|abrir|ver|(quero|posso|deixa eu) (ver|ler))
""".strip()
_DIARY = "( (no|do) (meu )?diário)?"
_HAPPENED = """
    (o )?(que|q|oq) (é que |foi que )?(aconteceu|rolou|houve|(eu )?(fiz|escrevi|anotei|estava fazendo)
        | fizemos|a gente fez)
""".strip()

QUESTIONS = DiaryQuestions(
    courtesy="por favor|pfv?|oi|ei|e|então|me (diz|diga|lembra)|(você )?pode|obrigad[oa]|no total|ao todo",
    a_year=r"[nd]?es[st]e ano|(o )?ano passado|há \w+ anos?|(o )?(ano de )?\d\d\d\d",
    leads="em no na nos nas o a de do da durante dia",
    last="passado passada último última neste nesse",
    this_day=f"""
        (({_HAPPENED}|{_SHOW}) )?(n?es[st]e (mesmo )?dia|n?es[st]a data
            | num dia como hoje)( (em |nos )?(outros anos|anos anteriores))?
    """,
    random_entry=f"""
        ({_SHOW} )?(uma? |outr[ao] )?(entrada|registro|anotação|lembrança|memória|dia){_DIARY}
            (aleatóri[ao]|ao acaso|qualquer){_DIARY}
        | me surpreend[ae]
        | surpreend[ae] me
    """,
    count_mentions=f"""
        (quantas vezes|com que frequência)
            (eu )?(já )?(mencionei|menciono|citei|(escrevi|falei) (sobre|d[eoa])|aparece)( [oa])?
            SUBJECT{_DIARY}
        | quant[ao]s (entradas|registros|anotações) (mencionam|falam d[eoa]|(eu )?(tenho )?(sobre|com))
            SUBJECT
    """,
    count_entries=f"""
        quant[ao]s (entradas|registros|anotações)( (eu )?(já )?(tenho|tem|há|escrevi|fiz))?{_DIARY}( WHEN)??
    """,
    year=f"""
        como foi (o )?(meu )?(ano|YEAR)
        | ({_SHOW} |faz |faça )?(uma? |[oa] )?(meu |minha )?(resumo|retrospectiva|balanço)
            (d[eo] )?(meu )?(ano|YEAR)
        | (minha )?retrospectiva
        | (resume|resuma) (o )?(meu )?(ano|YEAR)
        | ({_SHOW} )?(o )?meu (ano|YEAR)( em (resumo|revista))?
    """,
    interview=f"""
        ({_SHOW} |o que (eu )?(disse|respondi) n?a )?(a )?(minha )?entrevista (d[eo] )?YEAR
        | {_SHOW} (a )?minha (última )?entrevista
    """,
    change="""
        como SUBJECT (mudaram|mudou|evoluíram)( (com o tempo|ao longo dos anos))?
        | como (mudaram|mudou) SUBJECT
        | ([oa]s? )?(meus?|minhas?) SUBJECT
            (se (realizaram|realizou|concretizaram|cumpriram|confirmaram)|deram certo|mudaram)
        | (acertei|compar[ae]) ([oa]s )?(meus|minhas) SUBJECT
    """,
    answer="((o|d[eo]|em|no) )?(que|quem|qua(l|is)|como) SUBJECT (em |no |para )?YEAR",
    any_answer=r"""
        ((o|d[eo]|em|no) )?(que|quem|qua(l|is)|como)
            (?=.*\b(\w+(ia|ava)m?|eram?|tinha|disse|respondi)\b)SUBJECT
    """,
    days=f"""
        ({_HAPPENED}|{_SHOW}( (minhas |as )?entradas)?|entradas|como foi){_DIARY} WHEN
        | (?=n[oa] (inverno|primavera|verão|outono))WHEN
    """,
    topics={
        10: "previ",
        2: "medo|temia|receio|assust|preocup",
        5: "pessoas (mais )?importantes",
        1: "import|prioridade",
        3: "acredit|crença",
        4: "dia (normal|típico|comum)|rotina",
        6: "trabalha(va|ndo)|projeto",
        7: "imaginava|expectativa",
        8: "hábito|orgulh|vergonha",
        9: "conselho|(disse|diria) (a|para|pra) mim",
    },
    the_interview="entrevista",
    fillers="""
        respond|resposta|pergunt|maior|pior|principa|época
            | antes|vida|ano|três|3|disse|tinha|era|qua[li]
    """,
)
