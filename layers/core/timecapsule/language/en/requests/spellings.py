"""Short forms, and the words in which slips are mended."""

from timecapsule.language.requests.language import Spellings, short_forms

# A form without its apostrophe also stands for the form with it.
_SHORT_FORMS = """
    please pls plz plse pleez kindly =; u ya = you; ur yr = your; r = are; im = i am; ive = i have;
    id = i would; i'll = i will; we're = we are; weve = we have; youre = you are; youve = you have;
    it's its = it is; thats = that is; whats wats = what is; whens = when is; wheres = where is;
    whos = who is; hows = how is; theres = there is; lets = let us; dont = do not; didnt = did not;
    doesnt = does not; cant cannot = can not; wont = will not; isnt = is not; havent = have not;
    wouldnt = would not; wanna = want to; gonna = going to; gimme = give me; lemme = let me;
    wat wht wut = what; wen = when; hw = how; abt = about; thx thnx thanx ty tysm thankyou ta = thanks;
    okay okey k kk okie = ok; yeah yea yep yup yeh aye = yes; nope nah naw = no; helo hallo hullo = hello;
    heyy heya hiya hii = hey; halp hlp hep hepl = help; lst lis = list; tym = time; msg = message;
    msgs = messages; tonite = tonight; tmrw tmr = tomorrow; til till = until; yrs = years;
    bday = birthday; birthday's bday's = birthday is; dob = date of birth; timezone tz = time zone;
    timezone's = time zone is; timecapsule = time capsule; timecapsules = time capsules; rn = right now;
    nvm nevermind = never mind; goodnight gn = good night; gm = good morning; dnd = do not disturb;
    kms = kill myself; hav = have; anymore = any more; futureme = future me; dairy = diary; smth = something;
    ima imma = i am going to; finna = going to; tryna = trying to; sewerslide = suicide
"""

_MENDED = """
    about account actually anything arrived back birthday break cancel capsule capsules change commands
    current data delete deliver deliveries delivery diary discard done download encrypted entry erase
    everything export finished future happened hello help holiday hours interview journal landed letter
    letters list many message messages months moved myself next opened pause pending please privacy private
    question questions quiet recall remember remind resume scheduled seal sealed search self send show skip
    something start suicidal suicide thanks the this time timezone today tomorrow tonight undo waiting want
    week weekend what when where work write years you
"""

_REAL_WORDS = """
    abut abbot bleak bread beak brake creak breaks breast cancer chance charge changed changes
    currant dears deleted dairies expert extort escort exports finishes fisher hell hells hallow hollow
    herself horse hoers houses hors hurs yours lander lauded lanced larded latter litter litters lettered
    ladder lists lits massage massages manny mouths moths moped mowed mooed movie mover moves opener
    parse purse paused pease pleas pleased privates pirate pirated quit quilt quite recalls remand rewind
    remained resumed seals sale scaled sealer seared seated starch stark smart stat stare stars star stuart
    tanks thinks thank toady timed tine waning wailing wanting wasting waking whore white wrote writer
    writhe writes yeas yearns years wheen weak wok sill parsing peking sending reality
"""

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    mended=frozenset(_MENDED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset(
        {"jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec"}
        | {"a", "p", "m", "st", "mon", "tue", "wed", "thu", "fri"}
    ),
)
