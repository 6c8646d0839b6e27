"""Portuguese words for the shared rules, in the spellings of Brazil and of Portugal."""

from timecapsule.language.dates.shared.tables import Links, Words
from timecapsule.language.dates.values import durations, times
from timecapsule.language.dates.values.dates import fixed, from_easter, from_us_thanksgiving
from timecapsule.language.dates.values.durations import Unit
from timecapsule.language.languages import month_words

_SMALL = """zero um|uma dois|duas três quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze
    quinze dezesseis|dezasseis dezessete|dezassete dezoito dezenove|dezanove"""
_TENS = "vinte trinta quarenta cinquenta|cincoenta sessenta setenta oitenta noventa"
_HUNDREDS = "duzent trezent quatrocent quinhent seiscent setecent oitocent novecent"
# Masculine only, since "segunda" to "sexta" are weekdays.
_FIRST_NINE = "primeiro segundo terceiro quarto quinto sexto sétimo oitavo nono"
_TENTHS = "décimo vigésimo trigésimo quadragésimo quinquagésimo sexagésimo septuagésimo octogésimo nonagésimo"
_WORKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta")

WORDS = Words(
    numbers={
        **dict(enumerate(_SMALL.split())),
        **{10 * tens: word for tens, word in enumerate(_TENS.split(), 2)},
        100: "cem, cento",
        **{100 * count: stem + "[os|as]" for count, stem in enumerate(_HUNDREDS.split(), 2)},
    },
    ordinals={
        **dict(enumerate(_FIRST_NINE.split(), 1)),
        **{number: f"décimo {word}" for number, word in enumerate(_FIRST_NINE.split(), 11)},
        **{10 * tens: word for tens, word in enumerate(_TENTHS.split(), 1)},
    },
    fractions={0.5: "meio, meia"},
    units={
        durations.MILLENNIUM: ("milênio", "milênios"),
        durations.CENTURY: ("século", "séculos"),
        durations.DECADE: ("década, decênio", "décadas, decênios"),
        durations.YEAR: ("ano", "anos, aninho[|s]"),
        Unit(months=6): ("semestre", "semestres"),
        durations.QUARTER: ("trimestre", "trimestres"),
        Unit(months=2): ("bimestre", "bimestres"),
        durations.MONTH: ("mês", "meses, mesinho[|s]"),
        durations.WEEK: ("semana", "semanas, sem, semaninha[|s]"),
        durations.DAY: ("dia", "dias, d"),
        durations.HOUR: ("hora", "horas, hr, hrs, hs, horinha[|s]"),
        durations.MINUTE: ("minuto", "minutos, min, mins, minutinho[|s]"),
        durations.SECOND: ("segundo", "segundos, seg, segs"),
    },
    # "Mar" is also the sea and "dez" is ten, so they have rules of their own.
    months=month_words("pt", ("jan", "fev", "", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "")),
    weekdays=(*(f"{day}, {day} feira, {day}feira, {day} f" for day in _WORKDAYS), "sábado", "domingo"),
    short_weekdays=("seg", "ter", "qua", "qui", "sex", "sáb", "dom"),
    lone_weekdays=("seg", "", "qua", "qui", "", "sáb", ""),
    weekend="fim|final de semana, fds, findi",
    days_away={-2: "anteontem", -1: "ontem", 0: "hoje, hj", 1: "amanhã, amanhan, amnh"},
    parts_of_day={
        (5, range(7)): "madrugada",
        times.MORNING: "manhã, manhãzinha, manhã cedo, manhã bem cedo",
        times.AFTERNOON: "tarde",
        times.NIGHT: "noite",
    },
    in_parts_of_day={
        times.MORNING: "cedo, cedinho, bem cedo",
        times.MIDDAY: "na|à hora do|de almoço",
        times.AFTERNOON: "depois do almoço, após o almoço",
        times.LATE_AFTERNOON: "no|ao fim|final da|de tarde, de|à tardinha",
    },
    noon="meio-dia, meiodia",
    midnight="meia-noite, meianoite",
    holidays={
        "ano novo": fixed(1, 1),
        "dia de reis": fixed(1, 6),
        "são valentim": fixed(2, 14),
        "dia dos namorados": (fixed(2, 14), fixed(6, 12)),
        "dia da mulher, dia internacional da mulher": fixed(3, 8),
        "dia da mentira, dia das mentiras": fixed(4, 1),
        "tiradentes": fixed(4, 21),
        "dia da liberdade": fixed(4, 25),
        "dia do trabalho|trabalhador": fixed(5, 1),
        "dia da criança, dia das crianças": (fixed(6, 1), fixed(10, 12)),
        "dia de portugal|camões": fixed(6, 10),
        "santo antônio": fixed(6, 13),
        "são joão": fixed(6, 24),
        "são pedro": fixed(6, 29),
        "nossa senhora aparecida": fixed(10, 12),
        "halloween, dia das bruxas": fixed(10, 31),
        "todos os santos": fixed(11, 1),
        "finados": fixed(11, 2),
        "são martinho": fixed(11, 11),
        "proclamação da república": fixed(11, 15),
        "consciência negra": fixed(11, 20),
        "consoada, noite de natal": fixed(12, 24),
        "natal": fixed(12, 25),
        "réveillon, passagem de|do ano, virada de|do ano": (fixed(12, 31), fixed(1, 1)),
        "são silvestre": fixed(12, 31),
        "terça de carnaval, terça-feira de carnaval": from_easter(-47),
        "quarta de cinzas, quarta-feira de cinzas": from_easter(-46),
        "domingo de ramos": from_easter(-7),
        "quinta-feira santa": from_easter(-3),
        "sexta santa, sexta-feira santa, sexta-feira da paixão": from_easter(-2),
        "sábado santo, sábado de aleluia": from_easter(-1),
        "páscoa, domingo de páscoa": from_easter(0),
        "segunda-feira de páscoa": from_easter(1),
        "pentecostes": from_easter(49),
        "corpus christi, corpo de deus": from_easter(60),
        "black friday": from_us_thanksgiving(1),
    },
    seasons={3: "primavera", 6: "verão", 9: "outono", 12: "inverno"},
    hedges=(
        "talvez, quem sabe, se calhar, provavelmente, possivelmente, acho, acho que, aproximadamente, aprox, "
        "mais ou menos, tipo, uns, umas, quase, cerca de, por volta de|da|das|do, perto de|da|das|do, "
        "em torno de, lá, por aí, ou mais, ou menos, ou assim, e pouco[|s], e tal, pelo menos, ao menos, "
        "no máximo|mínimo, o mais tardar, até, entre, mais de, menos de, meados de|do, em meados de|do, "
        "ao longo de|do|da, em algum momento, durante"
    ),
    vague=(
        "logo, em breve, depois, algum dia, qualquer dia, um dia desses|destes, alguns, algumas, vários, "
        "várias, pouco[|s], poucas, muitos, muitas, bocado, tempo, útil, úteis, feriado, férias, "
        "quinzena[|s], semana santa, carnaval, solstício, equinócio, amanhecer, entardecer, anoitecer, "
        "dia das mães, dia dos pais, dia da mãe|independência, dia do pai|amigo|professor, ação de graças"
    ),
    zone_names="brt, brst, horário de brasília, hora de lisboa",
    courtesies=(
        "por favor, pf, pfv, pfvr, sff, se faz favor, obrigado, obrigada, obg, exatamente, exactamente, "
        "exato[|s], em ponto"
    ),
    real_words=(
        "mesa, mesas, metes, semanal, anjos, danos, planos, panos, honra, honras, horta, hortas, horda, "
        "marca, marcos, mario, macro, maior, mato, junto, julgo, abrir, abriu, gosto, aposto, "
        "terra, terço, tensa, quanta, cesta, sesta, seita, sabido, seguida, seguido, "
        "seguidos, segundas, minuta, minutas, decana"
    ),
)

LINKS = Links(
    the="o|a, o? dia",
    on="em|no|na|a|ao",
    for_="para|pra|pro",
    of="de|do|da",
    during="em|no|na",
    before_day_number="o? dia",
    and_="e",
    or_="ou, a, ao, até",
    in_=(
        "em|após, daqui a|há|para|pra?, de aqui a, dentro de, depois de, ao fim|cabo de, "
        "passad[o|a|os|as], no prazo de"
    ),
    later="depois, a partir|contar de agora|hoje, para|pra frente, à frente",
    ago_before="há|faz",
    ago_after="atrás|antes",
    and_a_half="e meio|meia",
    thousand="mil",
    couple="um par de",
    after="depois de|do|da, após, a partir|contar de|do|da, seguinte a|ao, a seguir a|ao",
    before="antes de|do|da",
    now="agora mesmo?, já",
    this="est[e|a]|ess[e|a]|nest[e|a]|ness[e|a]",
    next="est[e|a]|nest[e|a]|ness[e|a]? próxim[o|a]|próx",
    next_behind="próxim[o|a]|seguinte, que|q vem",
    last="últim[o|a]|passad[o|a]",
    last_behind="passad[o|a]|anterior",
    final="últim[o|a]",
    start="início|começo|princípio",
    end="fim|final|fins|finais",
    at="às|pelas|pras, para as",
    in_part="de|da|à|na|pela, na|da parte da",
    am="am",
    pm="pm",
    quarter="um quarto",
    to="para as|a|o?, pra|pras|pro, pra as",
    plus="e",
    minus="menos",
    same_time="a? esta|essa|nesta|nessa mesma? hora, à|na mesma hora, neste|nesse|no mesmo? horário",
    from_hour="de, das, desde, entre",
    to_hour="às, à, até, e",
    my="meu",
    your="teu",
    their="seu",
    our="nosso, os|nos|aos|pelos? nossos",
    birthday="aniversário|niver, dia de anos",
    anniversary="aniversário? de casamento|casados|namoro",
    when_i_turn=(
        "quando eu fizer|completar|tiver, os|nos|aos meus, no dia em? que eu fizer, "
        "quando fizer|completar os? meus"
    ),
    when_you_turn="quando você fizer|completar|tiver, quando tu? fizeres|tiveres, para? os|nos|aos teus",
    when_they_turn="quando ela|ele fizer|completar|tiver, os|nos|aos|pelos? seus",
    when_one_turns="quando fizer|completar|tiver, ao fazer|completar, no dia em? que fizer",
    at_age_of="os|aos|nos",
    born="eu? nasci, nascid[o|a], o? meu aniversário é, eu? faço anos|aniversário",
    every="a? cada, todo|toda, todos os, todas as",
    yearly="anualmente, todos os anos, uma vez por|ao ano",
    other_periods="diariamente|semanalmente|mensalmente, aos sábados|domingos, todos os sábados|domingos",
    everyday=(
        "um dia, a ter, a segunda|quarta|quinta|sexta, no|o dia seguinte, no fim|final do dia, à uma, "
        "o dia de amanhã"
    ),
)
