"""The continents, countries, states and provinces that can say where a city is. Model-written.

Tables by zone are written as in `names`. A code of two letters counts only after a city: "Portland, OR".
"""

# How the zones on each continent begin. The database files some under an ocean or a neighbour.
CONTINENTS = {
    "Africa": "Africa/ Atlantic/ Indian/",
    "America": "America/ Atlantic/ Pacific/Honolulu",
    "Asia": "Asia/ Indian/ Europe/Istanbul",
    "Atlantic": "Atlantic/",
    "Europe": "Europe/ Atlantic/ Arctic/ Asia/Nicosia Asia/Tbilisi Asia/Yerevan Asia/Baku",
    "Indian": "Indian/",
    "Oceania": "Pacific/ Australia/",
    "Pacific": "Pacific/ Australia/",
}

REGIONS = {
    "Europe/London": "England, Scotland, Wales, Northern Ireland",
    "Asia/Tbilisi": "Georgia",
    "America/New_York": "Georgia",
    "America/Toronto": "Ontario, ON, Quebec, QC",
    "America/Vancouver": "British Columbia, BC",
    "America/Edmonton": "Alberta, AB",
    "America/Winnipeg": "Manitoba, MB",
    "America/Halifax": "Nova Scotia, NS, Prince Edward Island, PE, PEI",
    "Australia/Sydney": "New South Wales, NSW",
    "Australia/Melbourne": "Victoria",
    "Australia/Perth": "Western Australia, WA",
    "Australia/Adelaide": "South Australia, SA",
}

US_STATES = {
    "America/New_York": "Connecticut, CT, Delaware, DE, Florida, FL, GA, Kentucky, KY, Maine, ME, Maryland, "
    "MD, Massachusetts, MA, New Hampshire, NH, New Jersey, NJ, New York, NY, North Carolina, NC, Ohio, OH, "
    "Pennsylvania, PA, Rhode Island, RI, South Carolina, SC, Tennessee, TN, Vermont, VT, Virginia, VA, "
    "West Virginia, WV, DC",
    "America/Detroit": "Michigan, MI",
    "America/Indiana/Indianapolis": "Indiana, IN",
    "America/Chicago": "Alabama, AL, Arkansas, AR, Florida, FL, Illinois, IL, Indiana, IN, Iowa, IA, Kansas, "
    "KS, Kentucky, KY, Louisiana, LA, Minnesota, MN, Mississippi, MS, Missouri, MO, Nebraska, NE, "
    "North Dakota, ND, Oklahoma, OK, South Dakota, SD, Tennessee, TN, Texas, TX, Wisconsin, WI",
    "America/Denver": "Colorado, CO, Montana, MT, Nebraska, NE, New Mexico, NM, North Dakota, ND, "
    "South Dakota, SD, Texas, TX, Utah, UT, Wyoming, WY",
    "America/Boise": "Idaho, ID",
    "America/Phoenix": "Arizona, AZ",
    "America/Los_Angeles": "California, CA, Idaho, ID, Nevada, NV, Oregon, OR, Washington, WA, "
    "Washington State",
    "America/Anchorage": "Alaska, AK",
    "Pacific/Honolulu": "Hawaii, HI",
}

# These count only after a city, since many are shared or little known.
OTHER_REGIONS = {
    "America/Whitehorse": "Yukon, YT",
    "America/Edmonton": "Northwest Territories, NT",
    "America/Iqaluit": "Nunavut, NU",
    "America/Regina": "Saskatchewan, SK",
    "America/Moncton": "New Brunswick, NB",
    "America/St_Johns": "Newfoundland, Newfoundland and Labrador, NL",
    "Australia/Sydney": "Australian Capital Territory, ACT",
    "Australia/Melbourne": "VIC",
    "Australia/Brisbane": "Queensland, QLD",
    "Australia/Hobart": "Tasmania, TAS",
    "Australia/Darwin": "Northern Territory, NT",
    "America/Mexico_City": "CDMX, Jalisco, Nuevo León, Yucatán, Veracruz, Guanajuato, Michoacán",
    "America/Tijuana": "Baja California",
    "America/Mazatlan": "Baja California Sur, Sinaloa, Nayarit",
    "America/Hermosillo": "Sonora",
    "America/Cancun": "Quintana Roo",
    "America/Sao_Paulo": "São Paulo, SP, Rio de Janeiro, RJ, Minas Gerais, Paraná, Rio Grande do Sul, "
    "Santa Catarina, Bahia, Pernambuco, Ceará",
    "America/Manaus": "Amazonas, Roraima, Rondônia",
    "America/Cuiaba": "Mato Grosso, Mato Grosso do Sul",
    "America/Rio_Branco": "Acre",
    "Europe/Berlin": "Bavaria, Bayern",
    "Europe/Madrid": "Catalonia, Andalusia",
    "Atlantic/Canary": "Canary Islands",
    "Asia/Kolkata": "Maharashtra, Karnataka, Tamil Nadu, Kerala, Gujarat, Telangana, Uttar Pradesh, "
    "West Bengal",
}

# Names in common use that neither the database's list of countries nor the generated names give, by ISO code.
COUNTRY_NAMES = {
    "US": "US, USA, America, United States of America",
    "GB": "UK, Britain, Great Britain",
    "AE": "UAE, Emirates",
    "KR": "Korea",
    "NL": "Holland, Nederland",
    "CZ": "Czech Republic",
    "TR": "Turkey",
    "RU": "Russian Federation",
    "MM": "Burma",
    "CI": "Ivory Coast",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo",
    "CG": "Republic of the Congo",
    "BA": "Bosnia",
    "MK": "Macedonia",
    "SZ": "Swaziland",
    "TT": "Trinidad",
    "WS": "Samoa",
}

# The zones to offer for a country that has too many for buttons, or whose zones all keep one time.
COUNTRY_ZONES = {
    "US": "America/New_York America/Chicago America/Denver America/Los_Angeles America/Anchorage "
    "Pacific/Honolulu",
    "CA": "America/Toronto America/Vancouver America/Edmonton America/Winnipeg America/Halifax "
    "America/St_Johns",
    "MX": "America/Mexico_City America/Tijuana America/Cancun America/Hermosillo America/Mazatlan",
    "BR": "America/Sao_Paulo America/Manaus America/Rio_Branco America/Noronha",
    "AU": "Australia/Sydney Australia/Melbourne Australia/Brisbane Australia/Perth Australia/Adelaide "
    "Australia/Darwin",
    "RU": "Europe/Moscow Europe/Samara Asia/Yekaterinburg Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok",
    "AR": "America/Argentina/Buenos_Aires",
    "CN": "Asia/Shanghai",
    "CY": "Asia/Nicosia",
    "DE": "Europe/Berlin",
    "KZ": "Asia/Almaty",
    "MY": "Asia/Kuala_Lumpur",
    "NZ": "Pacific/Auckland",
    "UA": "Europe/Kyiv",
    "UZ": "Asia/Tashkent",
}
