"""Holidays by name. Names are written as `tokens` leaves them: lower case, with no apostrophes."""

from timecapsule.language.dates.values.dates import Holiday, fixed, from_easter, from_us_thanksgiving

HOLIDAYS: dict[str, Holiday] = {
    "new year, new years, new years day, new year day": fixed(1, 1),
    "epiphany": fixed(1, 6),
    "burns night": fixed(1, 25),
    "australia day": fixed(1, 26),
    "groundhog day": fixed(2, 2),
    "valentines, valentines day, valentine day, st valentines, st valentines day": fixed(2, 14),
    "leap day": fixed(2, 29),
    "st davids day": fixed(3, 1),
    "international womens day": fixed(3, 8),
    "pi day": fixed(3, 14),
    "st patricks, st patricks day, st paddys day, paddys day": fixed(3, 17),
    "april fools, april fools day, all fools day": fixed(4, 1),
    "earth day": fixed(4, 22),
    "st georges day": fixed(4, 23),
    "anzac day": fixed(4, 25),
    "may day, international workers day": fixed(5, 1),
    "star wars day": fixed(5, 4),
    "cinco de mayo": fixed(5, 5),
    "juneteenth": fixed(6, 19),
    "canada day": fixed(7, 1),
    "bastille day": fixed(7, 14),
    "halloween, all hallows eve": fixed(10, 31),
    "all saints, all saints day": fixed(11, 1),
    "all souls, all souls day": fixed(11, 2),
    "bonfire night, guy fawkes, guy fawkes night, guy fawkes day": fixed(11, 5),
    "armistice day, veterans day": fixed(11, 11),
    "st andrews day": fixed(11, 30),
    "christmas eve": fixed(12, 24),
    "christmas, christmas day": fixed(12, 25),
    "boxing day, st stephens day": fixed(12, 26),
    "new years eve, new year eve, nye, hogmanay": fixed(12, 31),
    "shrove tuesday, pancake day, pancake tuesday, mardi gras, fat tuesday": from_easter(-47),
    "ash wednesday": from_easter(-46),
    "palm sunday": from_easter(-7),
    "maundy thursday, holy thursday": from_easter(-3),
    "good friday": from_easter(-2),
    "holy saturday, easter eve": from_easter(-1),
    "easter, easter day, easter sunday": from_easter(0),
    "easter monday": from_easter(1),
    "ascension, ascension day, ascension thursday": from_easter(39),
    "pentecost, pentecost sunday, whitsun, whit sunday, whitsunday": from_easter(49),
    "whit monday, pentecost monday": from_easter(50),
    "trinity sunday": from_easter(56),
    "corpus christi": from_easter(60),
    "black friday": from_us_thanksgiving(1),
    "cyber monday": from_us_thanksgiving(4),
}

# These differ by country, or follow another calendar.
UNSURE_HOLIDAYS = (
    "mothers day, fathers day, childrens day, womens day, thanksgiving, thanksgiving day, labor day, "
    "labour day, memorial day, independence day, remembrance day, presidents day, victory day, "
    "national day, bank holiday, midsummer, carnival, advent, lent, orthodox easter, orthodox christmas, "
    "chinese new year, lunar new year, diwali, holi, eid, ramadan, hanukkah, passover, rosh hashanah, "
    "yom kippur, nowruz"
)
