"""Names for places that the zone database lacks or leaves unclear. Model-written.

Case, accents and punctuation make no difference. A name listed under several zones is asked about,
and the zones are offered in the order they have here. A name here overrides the database's own, so
a shared name such as Córdoba must be listed under each of its zones.
"""

CITIES = {
    # Europe
    "Europe/London": "Manchester, Birmingham, Liverpool, Leeds, Sheffield, Bristol, Glasgow, Edinburgh, "
    "Cardiff, Belfast, Newcastle, Newcastle upon Tyne, Nottingham, Leicester, Oxford, Cambridge, Brighton, "
    "Southampton, Aberdeen, York, Greenwich",
    "Europe/Dublin": "Cork, Galway, Limerick",
    "Europe/Lisbon": "Lisboa, Porto, Oporto, Braga, Coimbra, Faro",
    "Europe/Madrid": "Barcelona, Valencia, Seville, Sevilla, Zaragoza, Malaga, Bilbao, Granada, Cordoba, "
    "Alicante, Palma, Mallorca, Majorca, Ibiza, Santiago de Compostela",
    "Atlantic/Canary": "Tenerife, Las Palmas, Gran Canaria, Lanzarote, Canary Islands",
    "Europe/Paris": "Marseille, Lyon, Toulouse, Nice, Nantes, Strasbourg, Montpellier, Bordeaux, Lille, "
    "Rennes, Grenoble, Cannes",
    "Europe/Brussels": "Bruxelles, Brussel, Antwerp, Antwerpen, Ghent, Gent, Bruges, Liege, Leuven",
    "Europe/Amsterdam": "Rotterdam, The Hague, Den Haag, Utrecht, Eindhoven, Groningen",
    "Europe/Berlin": "Munich, München, Muenchen, Hamburg, Cologne, Köln, Koeln, Frankfurt, Stuttgart, "
    "Frankfurt am Main, Düsseldorf, Duesseldorf, Leipzig, Dortmund, Essen, Bremen, Dresden, Hanover, "
    "Hannover, Nuremberg, Nürnberg, Bonn, Heidelberg, Karlsruhe",
    "Europe/Zurich": "Zuerich, Geneva, Genève, Genf, Basel, Bern, Lausanne, Lucerne",
    "Europe/Vienna": "Wien, Graz, Linz, Salzburg, Innsbruck",
    "Europe/Rome": "Roma, Milan, Milano, Naples, Napoli, Turin, Torino, Palermo, Genoa, Genova, Bologna, "
    "Florence, Firenze, Venice, Venezia, Verona, Bari, Catania, Pisa",
    "Europe/Copenhagen": "København, Aarhus, Odense",
    "Europe/Oslo": "Bergen, Trondheim, Stavanger, Tromsø",
    "Europe/Stockholm": "Gothenburg, Göteborg, Malmö, Uppsala",
    "Europe/Helsinki": "Espoo, Tampere, Turku, Oulu",
    "Europe/Warsaw": "Warszawa, Kraków, Cracow, Łódź, Wrocław, Poznań, Gdańsk, Katowice, Szczecin",
    "Europe/Prague": "Praha, Brno, Ostrava",
    "Europe/Bucharest": "București, Cluj, Cluj-Napoca, Timișoara, Iași",
    "Europe/Belgrade": "Beograd, Novi Sad, Pristina",
    "Europe/Zagreb": "Split, Dubrovnik",
    "Europe/Tirane": "Tirana",
    "Europe/Sofia": "Plovdiv, Varna",
    "Europe/Athens": "Athina, Thessaloniki, Heraklion",
    "Europe/Vilnius": "Kaunas",
    "Europe/Minsk": "Минск, Gomel",
    "Europe/Kyiv": "Київ, Киев, Kharkiv, Kharkov, Odesa, Odessa, Dnipro, Lviv, Zaporizhzhia",
    "Europe/Moscow": "Москва, Moskva, St Petersburg, Санкт-Петербург, Kazan, Nizhny Novgorod, Sochi, "
    "Rostov-on-Don, Krasnodar, Voronezh, Murmansk",
    "Europe/Istanbul": "Ankara, Izmir, Bursa, Antalya, Adana, Gaziantep, Konya",
    # Asia
    "Asia/Yekaterinburg": "Ekaterinburg, Chelyabinsk, Ufa, Perm, Tyumen",
    "Asia/Jerusalem": "Tel Aviv, Haifa",
    "Asia/Damascus": "Aleppo",
    "Asia/Baghdad": "Basra, Mosul, Erbil",
    "Asia/Riyadh": "Jeddah, Mecca, Makkah, Medina, Dammam",
    "Asia/Dubai": "Abu Dhabi, Sharjah",
    "Asia/Qatar": "Doha",
    "Asia/Bahrain": "Manama",
    "Asia/Aden": "Sanaa",
    "Asia/Tehran": "Mashhad, Isfahan, Shiraz, Tabriz, Karaj",
    "Asia/Almaty": "Astana, Shymkent",
    "Asia/Karachi": "Lahore, Islamabad, Rawalpindi, Faisalabad, Peshawar, Multan",
    "Asia/Kolkata": "Mumbai, Bombay, Delhi, New Delhi, Bengaluru, Bangalore, Hyderabad, Chennai, Madras, "
    "Ahmedabad, Pune, Surat, Jaipur, Lucknow, Kanpur, Nagpur, Indore, Bhopal, Patna, Kochi, Goa, Agra, "
    "Chandigarh, Gurgaon, Gurugram, Noida, Varanasi, Coimbatore, Visakhapatnam, Thiruvananthapuram",
    "Asia/Kathmandu": "Pokhara",
    "Asia/Dhaka": "Chittagong, Chattogram, Sylhet",
    "Indian/Maldives": "Malé",
    "Asia/Yangon": "Mandalay, Naypyidaw",
    "Asia/Bangkok": "Chiang Mai, Phuket, Pattaya",
    "Asia/Ho_Chi_Minh": "Hanoi, Ha Noi, Da Nang, Haiphong, HCMC",
    "Asia/Phnom_Penh": "Siem Reap",
    "Asia/Kuala_Lumpur": "KL, Penang, Johor Bahru",
    "Asia/Jakarta": "Surabaya, Bandung, Medan, Semarang, Yogyakarta, Palembang",
    "Asia/Makassar": "Bali, Denpasar, Ubud",
    "Asia/Manila": "Quezon City, Cebu, Davao, Makati",
    "Asia/Shanghai": "Beijing, Peking, 北京, 上海, Guangzhou, Shenzhen, Chengdu, Tianjin, Wuhan, Xi'an, "
    "Hangzhou, Nanjing, Suzhou, Shenyang, Qingdao, Dalian, Xiamen, Kunming, Zhengzhou, Changsha, Jinan, "
    "Dongguan, Foshan, Hefei, Lhasa",
    "Asia/Hong_Kong": "HK, Kowloon",
    "Asia/Taipei": "Kaohsiung, Taichung, Tainan",
    "Asia/Seoul": "서울, Busan, Incheon, Daegu, Daejeon, Jeju",
    "Asia/Tokyo": "東京, Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Fukuoka, Kobe, Hiroshima, Sendai, Okinawa",
    # Africa
    "Africa/Cairo": "Alexandria, Giza, Luxor",
    "Africa/Casablanca": "Rabat, Marrakesh, Marrakech, Fez, Tangier",
    "Africa/Algiers": "Oran",
    "Africa/Lagos": "Abuja, Kano, Ibadan, Port Harcourt",
    "Africa/Accra": "Kumasi",
    "Africa/Porto-Novo": "Cotonou",
    "Africa/Douala": "Yaoundé",
    "Africa/Nairobi": "Mombasa",
    "Africa/Dar_es_Salaam": "Dodoma, Zanzibar, Arusha",
    "Africa/Blantyre": "Lilongwe",
    "Africa/Harare": "Bulawayo",
    "Africa/Johannesburg": "Cape Town, Durban, Pretoria, Soweto, Joburg, Gqeberha, Port Elizabeth",
    # The Americas
    "America/Los_Angeles": "LA, San Francisco, SF, Bay Area, Silicon Valley, San Diego, San Jose, Seattle, "
    "Portland, Las Vegas, Vegas, Sacramento, Oakland, Fresno, Long Beach, Palo Alto, Berkeley, Reno, "
    "Hollywood, Spokane, Washington",
    "America/New_York": "NYC, NY, Manhattan, Brooklyn, Washington, Washington DC, DC, Boston, Philadelphia, "
    "Miami, Atlanta, Orlando, Tampa, Jacksonville, Charlotte, Raleigh, Baltimore, Pittsburgh, Cleveland, "
    "Columbus, Cincinnati, Buffalo, Newark, Richmond, Providence, Portland, Cambridge",
    "America/Chicago": "Houston, Dallas, Austin, San Antonio, Fort Worth, Minneapolis, St Paul, St Louis, "
    "Kansas City, New Orleans, Nashville, Memphis, Milwaukee, Madison, Oklahoma City, Tulsa, Omaha, "
    "Birmingham",
    "America/Denver": "Salt Lake City, Albuquerque, El Paso, Boulder, Colorado Springs",
    "America/Phoenix": "Tucson, Mesa, Scottsdale",
    "America/Toronto": "Ottawa, Montréal, Québec City, Mississauga",
    "America/Edmonton": "Calgary",
    "America/Regina": "Saskatoon",
    "America/Vancouver": "Victoria",
    "America/Mexico_City": "Ciudad de México, CDMX, Guadalajara, Puebla, Oaxaca, Querétaro, Acapulco",
    "America/Cancun": "Tulum, Playa del Carmen",
    "America/El_Salvador": "San Salvador",
    "America/Costa_Rica": "San José",
    "America/Havana": "La Habana",
    "America/Jamaica": "Kingston",
    "America/Puerto_Rico": "San Juan",
    "America/Bogota": "Medellín, Cali, Barranquilla, Cartagena",
    "America/Caracas": "Maracaibo",
    "America/Guayaquil": "Quito",
    "America/Lima": "Cusco, Cuzco, Arequipa",
    "America/La_Paz": "Santa Cruz de la Sierra, Cochabamba, Sucre",
    "America/Santiago": "Santiago de Chile, Valparaíso",
    "America/Argentina/Buenos_Aires": "La Plata, Mar del Plata",
    "America/Argentina/Cordoba": "Córdoba, Rosario",
    "America/Argentina/San_Juan": "San Juan",
    "America/Sao_Paulo": "Rio, Rio de Janeiro, Brasília, Belo Horizonte, Curitiba, Porto Alegre, Campinas, "
    "Florianópolis, Goiânia",
    "America/Bahia": "Salvador",
    # Oceania
    "Australia/Sydney": "Newcastle, Wollongong",
    "Australia/Melbourne": "Geelong, Victoria",
    "Australia/Brisbane": "Gold Coast, Cairns",
    "Pacific/Auckland": "Wellington, Christchurch, Queenstown, Dunedin",
    "Pacific/Fiji": "Suva",
}

REGIONS = {
    "Europe/London": "England, Scotland, Wales, Northern Ireland",
    "Asia/Tbilisi": "Georgia",
    "America/New_York": "Georgia",
    "America/Toronto": "Ontario, Quebec",
    "America/Vancouver": "British Columbia, BC",
    "America/Edmonton": "Alberta",
    "America/Winnipeg": "Manitoba",
    "America/Halifax": "Nova Scotia",
    "Australia/Sydney": "New South Wales, NSW",
    "Australia/Melbourne": "Victoria",
    "Australia/Perth": "Western Australia",
    "Australia/Adelaide": "South Australia",
}

# A postal code counts only after a city, as in "Portland, OR".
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

# People say "EST" all year round and "GMT" for Britain, so none is taken as a fixed offset.
ABBREVIATIONS = {
    "UTC": "UTC, GMT, Z, Zulu",
    "America/New_York": "EST, EDT, ET, Eastern, Eastern Standard, Eastern Daylight",
    "America/Chicago": "CST, CDT, CT, Central, Central Standard, Central Daylight",
    "America/Denver": "MST, MDT, MT, Mountain, Mountain Standard, Mountain Daylight",
    "America/Los_Angeles": "PST, PDT, PT, Pacific, Pacific Standard, Pacific Daylight",
    "America/Phoenix": "MST, Mountain Standard",
    "America/Panama": "EST",
    "America/Mexico_City": "CST, Central Standard",
    "Asia/Shanghai": "CST, China Standard",
    "America/Havana": "CST, CDT",
    "America/Halifax": "AST, ADT, Atlantic",
    "America/Puerto_Rico": "AST, Atlantic",
    "America/St_Johns": "NST, NDT",
    "America/Anchorage": "AKST, AKDT",
    "Pacific/Honolulu": "HST",
    "America/Sao_Paulo": "BRT",
    "America/Argentina/Buenos_Aires": "ART",
    "Asia/Kolkata": "IST, India Standard, Indian Standard",
    "Europe/London": "GMT, BST, British Summer",
    "Europe/Dublin": "IST",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Berlin": "CET, CEST, MET, Central European",
    "Europe/Paris": "CET, CEST, MET, Central European",
    "Africa/Algiers": "CET",
    "Europe/Athens": "EET, EEST, Eastern European",
    "Europe/Kyiv": "EET, EEST, Eastern European",
    "Africa/Cairo": "EET, EEST",
    "Europe/Moscow": "MSK",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "GST",
    "Asia/Karachi": "PKT",
    "Asia/Dhaka": "BST",
    "Asia/Bangkok": "ICT",
    "Asia/Jakarta": "WIB",
    "Asia/Singapore": "SGT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Manila": "PST, PHT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Sydney": "EST, AEST, AEDT",
    "Australia/Brisbane": "AEST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZST, NZDT",
}

# Names in common use that the database's list of countries lacks, by ISO code.
COUNTRY_NAMES = {
    "US": "US, USA, America, United States of America",
    "GB": "UK, United Kingdom, Britain, Great Britain",
    "AE": "UAE, Emirates",
    "KR": "South Korea, Korea",
    "KP": "North Korea",
    "NL": "Holland, Nederland",
    "DE": "Deutschland",
    "ES": "España",
    "IT": "Italia",
    "BR": "Brasil",
    "CZ": "Czechia, Czech Republic",
    "TR": "Türkiye, Turkey",
    "RU": "Россия, Russian Federation",
    "UA": "Україна",
    "MM": "Myanmar, Burma",
    "CI": "Ivory Coast",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo",
    "CG": "Republic of the Congo",
    "CF": "Central African Republic",
    "BA": "Bosnia",
    "MK": "Macedonia",
    "SZ": "Eswatini, Swaziland",
    "TL": "Timor-Leste",
    "TT": "Trinidad",
    "WS": "Samoa",
    "AS": "American Samoa",
    "VN": "Viet Nam",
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
