"""French words for the shared rules."""

from timecapsule.language.dates.calendar import MONDAY, nth_weekday
from timecapsule.language.dates.shared.tables import Links, Words
from timecapsule.language.dates.values import durations, times
from timecapsule.language.dates.values.dates import fixed, from_easter, from_us_thanksgiving
from timecapsule.language.languages import month_words

_ONES = "zéro un|une deux trois quatre cinq six sept huit neuf"
_TEENS = "dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf"
_SMALL = dict(enumerate(f"{_ONES} {_TEENS}".split()))
_NUMBERS = {
    **_SMALL,
    20: "vingt",
    30: "trente",
    40: "quarante",
    50: "cinquante",
    60: "soixante",
    **{60 + number: f"soixante {_SMALL[number]}" for number in range(12, 20)},
    **{80 + number: f"quatre vingt[|s] {_SMALL[number]}" for number in range(11, 20)},
    # As one entry, so that it is not the twentieth of September.
    27: "vingt sept",
    70: "soixante dix, septante",
    71: "soixante et onze, soixante onze",
    80: "quatre vingt[|s], huitante, octante",
    90: "quatre vingt[|s] dix, nonante",
}
_ORDINAL_STEMS = (
    "un deux trois quatr cinqu six sept huit neuv dix onz douz treiz quatorz quinz seiz dix-sept dix-huit "
    "dix-neuv vingt"
)
_ROUND_STEMS = "trent quarant cinquant soixant soixante-dix quatre-vingt quatre-vingt-dix cent"
_ORDINALS = {
    number: stem + "ième"
    for number, stem in zip(
        (*range(1, 21), *range(30, 101, 10)), f"{_ORDINAL_STEMS} {_ROUND_STEMS}".split(), strict=True
    )
}

WORDS = Words(
    numbers=_NUMBERS,
    ordinals=_ORDINALS | {1: "premier, première, unième", 2: "deuxième, second"},
    fractions={0.5: "demi, demie"},
    units={
        durations.MILLENNIUM: ("millénaire", "millénaires"),
        durations.CENTURY: ("siècle", "siècles"),
        durations.DECADE: ("décennie", "décennies"),
        durations.YEAR: ("an, année", "ans, années"),
        durations.Unit(months=6): ("semestre", "semestres"),
        durations.QUARTER: ("trimestre", "trimestres"),
        durations.MONTH: ("mois", ""),
        durations.WEEK: ("semaine, sem", "semaines"),
        durations.DAY: ("jour, journée", "jours, journées, j, jr, jrs"),
        durations.HOUR: ("heure", "heures, hr, hrs"),
        durations.MINUTE: ("minute", "minutes, min, mins, mn"),
        durations.SECOND: ("seconde", "secondes, sec, secs"),
    },
    months=month_words(
        "fr",
        (
            *("janv, jan", "févr, fév", "mar", "avr", "", "jun"),
            *("juil, juill, jul", "aoû", "sept, sep", "oct", "nov", "déc"),
        ),
    ),
    weekdays=("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"),
    # "Sam" is also a name, so a rewrite reads it.
    short_weekdays=("lun", "mar", "mer, merc", "jeu", "ven, vend", "", "dim"),
    lone_weekdays=("lun", "", "merc", "", "ven", "", "dim"),
    weekend="week-end, weekend, wknd",
    days_away={
        -2: "avant-hier",
        -1: "hier",
        0: "aujourd'hui, aujourdhui, auj, ajd, ce jour",
        1: "demain, dmn",
        2: "après-demain, aprèsdemain",
        3: "après-après-demain",
    },
    parts_of_day={
        times.MORNING: "matin, matinée, mat, avant-midi",
        times.AFTERNOON: "après-midi, aprèsmidi, aprèm, aprèms",
        times.EVENING: "soir, soirée",
        times.NIGHT: "nuit",
    },
    in_parts_of_day={
        times.MORNING: "tôt le matin, de bonne heure, de bon matin, en début de matinée",
        times.AFTERNOON: "en début d'après-midi",
        times.LATE_AFTERNOON: "en fin d'après-midi",
        times.EVENING: "en début de soirée",
        times.NIGHT: "tard le soir, en fin de soirée",
    },
    noon="midi",
    midnight="minuit",
    holidays={
        "nouvel an, jour de l'an, premier de l'an, nouvelle année": fixed(1, 1),
        "épiphanie, jour|fête des rois": fixed(1, 6),
        "chandeleur": fixed(2, 2),
        "saint|st valentin, fête des amoureux": fixed(2, 14),
        "saint|st patrick": fixed(3, 17),
        "fête du travail": (fixed(5, 1), lambda year: nth_weekday(year, 9, MONDAY, 1)),
        "fête de la musique": fixed(6, 21),
        "saint|st jean, saint|st jean baptiste, fête nationale du québec": fixed(6, 24),
        "fête du canada": fixed(7, 1),
        "fête nationale": (fixed(7, 14), fixed(7, 21), fixed(8, 1), fixed(6, 24)),
        "fête nationale française": fixed(7, 14),
        "fête nationale belge": fixed(7, 21),
        "fête nationale suisse": fixed(8, 1),
        "assomption": fixed(8, 15),
        "halloween": fixed(10, 31),
        "toussaint": fixed(11, 1),
        "jour|fête des morts|défunts": fixed(11, 2),
        "armistice, jour du souvenir": fixed(11, 11),
        "saint|st nicolas": fixed(12, 6),
        "réveillon de noël": fixed(12, 24),
        "soir|nuit|soirée de noël": (fixed(12, 24), fixed(12, 25)),
        "noël": fixed(12, 25),
        "réveillon": (fixed(12, 24), fixed(12, 31)),
        "soir|nuit|soirée du nouvel an": (fixed(12, 31), fixed(1, 1)),
        "saint|st sylvestre, réveillon du nouvel an, réveillon du jour de l'an": fixed(12, 31),
        "réveillon de la saint|st sylvestre": fixed(12, 31),
        "mardi gras": from_easter(-47),
        "mercredi des cendres": from_easter(-46),
        "rameaux, dimanche des rameaux": from_easter(-7),
        "jeudi saint": from_easter(-3),
        "vendredi saint": from_easter(-2),
        "samedi saint": from_easter(-1),
        "pâques, dimanche de pâques": from_easter(0),
        "lundi de pâques": from_easter(1),
        "ascension, jeudi de l'ascension": from_easter(39),
        "pentecôte, dimanche de pentecôte, dimanche de la pentecôte": from_easter(49),
        "lundi de pentecôte, lundi de la pentecôte": from_easter(50),
        "black friday, vendredi fou": from_us_thanksgiving(1),
    },
    seasons={3: "printemps", 6: "été", 9: "automne", 12: "hiver"},
    hedges=(
        "peut-être, probablement, sans doute, éventuellement, environ, env, vers, à peu près, autour de|du, "
        "aux alentours de|du, presque, plus ou moins, au moins, au plus, au plus tard|tôt, minimum, maximum, "
        "jusqu'à, jusqu'au, jusqu'en, d'ici, d'ici à, sous, entre, soit, je pense|crois, disons, genre, "
        "plutôt, mi, milieu, milieu de|du, courant, plus de, moins de, et quelques"
    ),
    vague=(
        "bientôt, prochainement, quelques, plusieurs, longtemps, temps, moment, instant, éternité, "
        "un de ces jours, ouvrés, ouvrables, férié, vacances, rentrée, fêtes, solstice, équinoxe, carnaval, "
        "fête des mères|pères, action de grâce[|s], décade[|s], lustre[|s]"
    ),
    zone_names="cet, cest, hne, hae, hnec, haec",
    courtesies=(
        "s'il te|vous plaît, stp, svp, merci, exactement, précisément, précise[|s], pile, pétante[|s], "
        "tapante[|s], jour pour jour, ci"
    ),
    real_words=(
        "mais, main, mail, mari, marc, mare, mers, murs, moi, mots, bois, lois, mors, moisi, "
        "moïse, tour, tours, cour, cours, four, fours, ours, joue, joues, jouer, jouir, tournée, tournées, "
        "heurt, heurts, juif, tout, goût, coût, atout, ajout, anne, annie, annexe, annexes, hardi, javier, "
        "féconde, seconds, minutie, minuter, semelle"
    ),
)

LINKS = Links(
    the="le|la|l",
    on="à|au|aux",
    for_="pour",
    of="de|du|d",
    during="en|au",
    before_day_number="le|au",
    and_="et",
    or_="ou, à, au",
    in_="dans|en|après|pendant, au bout de|d",
    later="plus tard, à partir|compter de maintenant",
    ago_before="il y a",
    ago_after="plus tôt, auparavant",
    and_a_half="et demi[|e|s|es]",
    hundred="cent[|s]",
    thousand="mille|mil",
    couple="une couple de|d",
    after="après, à partir|compter de|du|d",
    before="avant",
    now="maintenant|immédiatement",
    this="ce|cet|cette",
    next="prochain[|e]",
    next_behind="prochain[|e], qui vient|arrive, à venir",
    last="dernier|dernière",
    last_behind="dernier|dernière, passé[|e], précédent[|e]",
    final="dernier|dernière",
    start="début",
    end="fin",
    at="à",
    oclock="heure[|s], hr[|s]",
    in_part="du|le|la|l|en|au, de|dans la|l",
    am="am",
    pm="pm",
    quarter="le|un? quart",
    minus="moins",
    same_time="à? la? même heure, à cette heure",
    from_hour="de, entre",
    to_hour="à, et",
    my="mon|mes",
    your="ton|tes|votre|vos",
    their="son|ses|leur|leurs",
    our="notre|nos",
    anniversary="anniversaire? de mariage",
    birthday="anniversaire|anniv|anni",
    when_i_turn="quand|lorsque j aurai|aurais, le jour où j aurai",
    when_you_turn="quand|lorsque tu auras",
    when_they_turn="quand|lorsqu il|elle aura, le jour où il|elle aura",
    at_age_of="à|les|aux, à l âge de",
    born="je? suis? né[|e], mon anniversaire c? est, ma date de naissance c? est",
    every="chaque, tous|toutes les",
    yearly="tous les ans, toutes les années, annuellement, une fois par an",
    other_periods="quotidiennement|mensuellement, tous les lundis|mardis|mercredis|jeudis|vendredis, "
    "tous les samedis|dimanches|matins|soirs",
    everyday="un jour, une journée, à la fin de la journée, une heure, un quart d heure",
)
