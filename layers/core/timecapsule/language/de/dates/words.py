"""German words for the shared rules. A number such as "einundzwanzig" has been split into its parts."""

from timecapsule.language.dates.shared.tables import Links, Words
from timecapsule.language.dates.values import durations, times
from timecapsule.language.dates.values.dates import fixed, from_easter
from timecapsule.language.languages import month_words

_ONES = "zwei|zwo drei vier fünf sechs sieben acht neun zehn elf zwölf"
_TEENS = "dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn"
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
_SMALL = dict(enumerate(f"{_ONES} {_TEENS}".split(), 2))
_ROUND = dict(zip(range(20, 100, 10), _TENS.split(), strict=True))
_LARGE = _ROUND | {
    tens + ones: f"{'ein' if ones == 1 else _SMALL[ones]} und {word}"
    for tens, word in _ROUND.items()
    for ones in range(1, 10)
}
_ORDINAL_STEMS = (
    {number: word + "t" for number, word in _SMALL.items()}
    | {number: word + "st" for number, word in _LARGE.items()}
    | {1: "erst", 2: "zweit", 3: "dritt", 7: "siebt", 8: "acht", 100: "hundertst"}
)

WORDS = Words(
    numbers={0: "null", 1: "ein[|s|e|em|en|er|es]", **_SMALL, **_LARGE},
    ordinals={number: stem + "[e|en|er|em]" for number, stem in _ORDINAL_STEMS.items()},
    fractions={1.5: "anderthalb"},
    units={
        durations.MILLENNIUM: ("jahrtausend", "jahrtausend[e|en]"),
        durations.CENTURY: ("jahrhundert", "jahrhundert[e|en]"),
        durations.DECADE: ("jahrzehnt, dekade", "jahrzehnt[e|en], dekaden"),
        durations.YEAR: ("jahr[|es]", "jahr[e|en], j"),
        durations.QUARTER: ("quartal", "quartal[e|en]"),
        durations.MONTH: ("monat[|s]", "monat[e|en], mon"),
        durations.WEEK: ("woche", "wochen, wo"),
        durations.DAY: ("tag[|es]", "tag[e|en], tg"),
        durations.HOUR: ("stunde", "stunden, std"),
        durations.MINUTE: ("minute", "minuten, min"),
        durations.SECOND: ("sekunde", "sekunden, sek"),
    },
    months=month_words(
        "de",
        (
            *("jänner, jan, jän", "feber, feb, febr", "mär, mrz", "apr", "", "jun"),
            *("jul", "aug", "sep, sept", "okt", "nov", "dez"),
        ),
    ),
    weekdays=("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag, sonnabend", "sonntag"),
    short_weekdays=("mo", "di, die", "mi, mit", "do, don", "fr, fre", "sa, sam", "so, son"),
    weekend="wochenende",
    days_away={
        -2: "vorgestern",
        -1: "gestern",
        0: "heute, heut",
        1: "morgen",
        2: "übermorgen",
        3: "überübermorgen",
    },
    parts_of_day={
        times.MORNING: "morgen, früh, frühe, vormittag, frühen morgen|vormittag",
        times.AFTERNOON: "nachmittag, frühen nachmittag",
        times.LATE_AFTERNOON: "spätnachmittag, späten nachmittag",
        times.EVENING: "abend, frühen abend",
        times.NIGHT: "nacht, späten abend",
    },
    in_parts_of_day={
        times.MORNING: "morgens, frühmorgens, vormittags, früh",
        times.MIDDAY: "mittags",
        times.AFTERNOON: "nachmittags, nach dem mittagessen",
        times.EVENING: "abends",
        times.NIGHT: "nachts, spätabends, spät abends, spät am abend",
    },
    noon="mittag",
    midnight="mitternacht",
    holidays={
        "neujahr, neujahrstag": fixed(1, 1),
        "dreikönig, dreikönigstag, heilige drei könige": fixed(1, 6),
        "valentinstag": fixed(2, 14),
        "schalttag": fixed(2, 29),
        "frauentag, weltfrauentag": fixed(3, 8),
        "walpurgisnacht": fixed(4, 30),
        "tag der arbeit, maifeiertag": fixed(5, 1),
        "mariä himmelfahrt": fixed(8, 15),
        "tag der deutschen einheit, tag der einheit": fixed(10, 3),
        "halloween, reformationstag": fixed(10, 31),
        "allerheiligen": fixed(11, 1),
        "allerseelen": fixed(11, 2),
        "martinstag, sankt|st martin": fixed(11, 11),
        "nikolaus, nikolaustag": fixed(12, 6),
        "heiligabend, heilig[|e|en|er] abend, weihnachtsabend": fixed(12, 24),
        "weihnachten, weihnacht": (fixed(12, 24), fixed(12, 25)),
        "erste[|n|r] weihnachtstag|weihnachtsfeiertag, christtag": fixed(12, 25),
        "zweite[|n|r] weihnachtstag|weihnachtsfeiertag, stefanitag, stephanstag": fixed(12, 26),
        "silvester, sylvester": fixed(12, 31),
        "rosenmontag": from_easter(-48),
        "faschingsdienstag": from_easter(-47),
        "aschermittwoch": from_easter(-46),
        "palmsonntag": from_easter(-7),
        "gründonnerstag": from_easter(-3),
        "karfreitag": from_easter(-2),
        "karsamstag": from_easter(-1),
        "ostern, ostersonntag": from_easter(0),
        "ostermontag": from_easter(1),
        "himmelfahrt, christi himmelfahrt, auffahrt": from_easter(39),
        "pfingsten, pfingstsonntag": from_easter(49),
        "pfingstmontag": from_easter(50),
        "fronleichnam": from_easter(60),
    },
    seasons={3: "frühling, frühjahr", 6: "sommer", 9: "herbst", 12: "winter"},
    hedges=(
        "vielleicht, evtl, eventuell, wahrscheinlich, vermutlich, hoffentlich, wohl, etwa, ungefähr, circa, "
        "zirka, ca, rund, gegen, fast, knapp, gut, oder so, oder später, oder früher, so ungefähr, "
        "mindestens, höchstens, spätestens, frühestens, bis, bis zu[|m|r], binnen, innerhalb, "
        "innerhalb von, zwischen, entweder, irgendwann, glaube ich, denke ich, am besten, mitte, im laufe, "
        "mehr als, weniger als"
    ),
    vague=(
        "bald, demnächst, später, eines tages, einige[|n|r], wenige[|n], mehrere[|n], ein paar, "
        "paar, viele[|n], weile, ewigkeit, werktag[|e|en], arbeitstag[|e|en], feiertag, ferien, "
        "sonnenwende, muttertag, vatertag, kindertag, nationalfeiertag, karneval, fasching, fastnacht, "
        "advent, erntedank"
    ),
    zone_names="mez, mesz, cet, cest",
    courtesies="bitte, danke, genau, exakt, pünktlich, punkt, auf den tag genau",
    real_words=(
        "wache, wachen, jahn, tagt, tags, stunk, montage, montags, dienstags, mittwochs, "
        "donnerstags, freitags, samstags, sonntags, sonnabends, julia, julie, juno, auguste, marx, marc, "
        "marl, mars, main, mais, mail, jung, jahrs, monet, sekunda"
    ),
)

_ADJECTIVE = "[e|en|er|es|em]"

LINKS = Links(
    the="der|den|dem|des|die|das",
    on="am|an|zum|zur|zu",
    for_="für",
    of="von|vom|des",
    during="im|in",
    before_day_number="am|zum|den",
    and_="und",
    or_="oder, bis",
    in_="in|nach",
    later="später, ab jetzt, von jetzt|heute an?",
    ago_before="vor",
    ago_after="her|zuvor|früher",
    and_a_half="einhalb",
    hundred="hundert",
    thousand="tausend",
    after="nach|ab",
    before="vor",
    now="jetzt|sofort|gleich",
    this=f"dies{_ADJECTIVE}",
    next=f"nächst{_ADJECTIVE}, kommend{_ADJECTIVE}, folgend{_ADJECTIVE}",
    after_next=f"übernächst{_ADJECTIVE}",
    last=f"letzt{_ADJECTIVE}, vergangen{_ADJECTIVE}, vorig{_ADJECTIVE}",
    final=f"letzt{_ADJECTIVE}",
    start="anfang|beginn",
    end="ende",
    at="um",
    oclock="uhr",
    in_part="am, in der",
    pm="pm",
    half_to="halb",
    quarter="viertel",
    past="nach",
    to="vor",
    same_time="um diese|dieselbe zeit|uhrzeit, zur gleichen|selben zeit|uhrzeit",
    from_hour="von, ab, zwischen",
    to_hour="bis, und",
    my="mein[|em|en]",
    your="dein[|em|en]",
    their="ihr[|em|en]|sein[|em|en]",
    our="unser[|e|em|en]",
    birthday="geburtstag",
    anniversary="hochzeitstag|jahrestag|jubiläum",
    when_i_turn="wenn|sobald ich",
    when_you_turn="wenn|sobald du",
    when_they_turn="wenn|sobald sie|er",
    at_age_of="mit, im alter von",
    after_age="alt? werde|bin|wirst|bist|wird|ist",
    born="ich? bin? geboren, ich bin|wurde, mein geburtstag ist",
    every="jede[|n|s|m]",
    yearly="jährlich|alljährlich, alle jahre wieder?",
    other_periods="stündlich|täglich|wöchentlich|monatlich",
    everyday="ein tag, am ende des tages, mittags",
)
