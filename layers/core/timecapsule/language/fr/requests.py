"""Plain words in French. `language.requests.language` describes the sections and the patterns."""

from timecapsule.language.fr import asking
from timecapsule.language.requests.language import LetterPatterns, Spellings, gather_tables, rule, short_forms
from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

# An elided word stands for its full form, except "l", which may be "le" or "la".
_SHORT_FORMS = """
    stp svp steuplé juste donc déjà =; j = je; m = me; t = te; n = ne; c = ce; d = de; qu = que;
    jusqu = jusque; jai = je ai; cest = ce est; jveux = je veux; jsuis chui chuis = je suis; jpeux = je peux;
    quest = que est; ya = y a; koi = quoi; pk pq = pourquoi; qd = quand; ds = dans; bcp = beaucoup;
    ajd auj aujourdhui = aujourd hui; dmn = demain; bjr = bonjour; slt = salut; cc = coucou; mrc = merci;
    ouais ouaip oué = oui; nan = non; okay oki = ok; dac dacc = de accord; cela = ça; anniv = anniversaire;
    weekend = week end; entretien entrevue = interview; ptet = peut être; rdv = rendez vous; jvais = je vais;
    jsais chais = je sais; jsp = je sais pas; jaimerais = je aimerais; jvoudrais = je voudrais;
    jhabite = je habite; jecris = je écris; mecris = me écris; menvoie = me envoie; tas = tu as; pr = pour;
    linterview = l interview; lheure = l heure; jusqua = jusque à; jusquau = jusque au; cmt = comment;
    cb cmb = combien; kan = quand; ki = qui; keske kesk = que est ce que; eske esk = est ce que; pa = pas;
    mtn = maintenant; tt = tout; ts = tous; msg = message; qqn = quelque un; qqch = quelque chose;
    vazy = vas y
"""
_CORRECTED = """
    annuler anniversaire calendrier capsule capsules exporter interview journal lettre lettres suicider
    supprimer terminé
"""

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    corrected=frozenset(_CORRECTED.split()),
    real_words=frozenset({"annuel", "annulaire", "exhorter", "mettre", "suicidée", "termite", "termes"}),
    abbreviations=frozenset({"janv", "févr", "fév", "avr", "juil", "sept", "oct", "nov", "déc", "p"}),
    elides=True,
)

# Elided words are in full: "j'ai" is `je ai`.
PHRASES = {
    **asking.PHRASES,
    # Around a request.
    "greeting": """bonjour|bonsoir|salut|coucou|hello|hey|allô|yo|rebonjour | comment (ça va | vas tu)
        | ça va % | (tu|te es | es tu) là | il? y a quelqu un | il? y a quelque un""",
    "courtesy": """ok|merci|euh|hum|hmm|oh|ah|bon|bot|pardon|désolé|désolée | s il te|vous plaît
        | merci beaucoup""",
    "opening": """<greeting> | <courtesy> | alors|et|oui|maintenant|ben|bah|allez|bref|eh|hé|wesh|tiens|genre
        | vas y | du coup | dis moi? , | au fait | cher bot""",
    "closing": """merci|bot|maintenant|ok|alors|hein|là | du coup | en fait | merci beaucoup
        | s il te|vous plaît | pour moi | tout de suite""",
    "correction": "non|oups|oops|mince|zut|attends|pardon|finalement|plutôt | en fait",
    "is_it": "est ce que",
    "what": "que est ce que | que|quoi | ce est? quoi",
    "want": """je (veux|voudrais|aimerais|souhaite|souhaiterais | ai besoin|envie de) bien?""",
    "ask": """(<is_it>? (tu peux|pourrais | vous pouvez|pourriez | je peux|pourrais | on peut)
        | peux|pourrais tu | pouvez|pourriez vous | puis je | peut on | <want> | laisse moi
        | comment (faire pour | <is_it>? je fais pour | <is_it>? (je peux | on peut) | puis je)?) me?""",
    "a_year": "# | l année dernière|passée | l an dernier|passé | cette année",
    "show": """<ask>? (montre[|r|z]|affiche[|r|z]|donne[|r|z]|liste[|r] moi? | voir|consulter) | fais voir
        | <want>""",
    "send": "<ask>? envoie|envoyer|envoyez|livre|livrer|livrez moi?",
    "erase": "<ask>? supprime[|r|z]|efface[|r|z]",
    "change": "<ask>? (change[|r|z]|modifie[|r|z]|règle[|r|z] | mets|mettre)",
    # What the bot keeps.
    "this_thing": "ce|le|ton bot|truc|machin|bidule | ici",
    "my": "mon|ma|mes",
    "the": "le|la|les|l",
    "a": "un|une",
    "letter": "capsule temporelle? | lettre",
    "letters": "capsules temporelles? | lettres|livraisons|messages",
    "mail": "<letters> | <letter> | courrier|notifications|notifs|rappels|envois|livraison|tout",
    "that_letter": "(<my> | <the> | cette) dernière|première|prochaine? <letter>",
    "waiting": "scellée[|s]|programmée[|s]|prévue[|s] | en attente|cours|route | à venir",
    "returned": "ouverte[|s]|livrée[|s]|reçu[|e|es]|arrivé[|e|es]|revenu[|e|es]",
    "future_self": "(mon | le)? (futur moi | moi (du? futur | de demain)) | moi même | le futur",
    "interview": """(<the> | <a> | <my>)? nouvel[|le]? interview|questionnaire annuel[|le]?
        | les dix|# questions""",
    "my_data": """tous|toutes|tout? <my> (données|entrées|textes|notes|écrits|journal | <letters>) | tout
        | tout ce que je ai écrit""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize
        | vingt[|s]|trente|quarante|cinquante|soixante|septante|huitante|nonante|cent[|s]|mille""",
    "unit": """minute[|s]|min|heure[|s]|h|jour[|s]|journée|semaine[|s]|mois|an[|s]|année[|s]|décennie[|s]
        | week end""",
    "month": "<month_name> | janv|févr|fév|avr|juil|sept|oct|nov|déc",
    "named_day": """lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|demain|noël|pâques|pentecôte
        | toussaint|ascension|halloween|réveillon|anniversaire|printemps|été|automne|hiver | aujourd hui
        | saint|st valentin|sylvestre|nicolas|jean""",
    "part_of_day": "matin|matinée|midi|soir|soirée|nuit|minuit",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "date_link": """dans|à|au|en|de|du|jusque|après|et|demi[|e]|quart|moins|fin|début|reste|partir|premier
        | dernier|chaque|tous|nouvel|ce|cet|cette|ci|prochain[|e] | <the> | <a> | <my>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number>+ (h|heure[|s] <number>*)? | midi) (et demi[|e]|quart)? (<date_link>+ <part_of_day>)?
        | le|l après? <part_of_day> (à <number> h|heure[|s]?)?""",
    "length": """pendant|pour? (<date> | un moment | quelque temps | l instant) | jusque à (nouvel ordre
        | mon retour)""",
    # Words that follow "je suis à" or "je suis en" and name no place.
    "no_place": """<a> | <my> | <the> | ce|cet|cette|ton|ta|son|sa|de|et|mais|avec|pour|toi|vous|lui|elle|moi
        | bout|fond|pied|vélo|table|jour|sec|cran|plat|terre|nouveau|côté|court|découvert|jeun|deux|moitié
        | retard|avance|train|colère|forme|vacances|congé[|s]|arrêt|réunion|route|voiture|cours|classe|pause
        | paix|vie|couple|deuil|larmes|pleurs|panne|manque|danger|sécurité|retraite|télétravail|déplacement
        | voyage|ville|stage|thérapie|dépression|galère|plein[|e]|bonne|pyjama|week|chemin|formation|chômage
        | travail|boulot|bureau|lit|téléphone|courant|régime|top|fond|cinéma|ciné|restaurant|resto|lycée|parc
        | cloque|rage|stress|sueur|transe|extase|feu|souffrance|crise|rééducation|convalescence
        | anges|toilettes|urgences|calme|chaud|regret|maintenant|burn|burnout|marché|soleil
        | peu|ligne|terrasse""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>?",
    "stay": "maintenant|actuellement | aujourd hui | en ce moment | pour|jusque|depuis <date> | en vacances",
    "musing": "bien|mal|tort|diable|pu|dû|vraiment|devenu[|e|s] | la tête | tu|te|ton|ta|tes|toi",
    # For the calendar, working out a date and the settings.
    "when": "quand | à? quelle heure",
    "when_to_leave": """<when> (<is_it>? (je dois|devrais | on doit | il faut) | dois|devrais je | faut il
        | devons nous)? partir | <when> <is_it>? je pars | (je dois partir | je pars) <when>""",
    "each_evening": "chaque soir|jour | tous les soirs|jours",
    "calendar": "(<my> | <the> | <a>)? google? calendrier|agenda google|outlook|icloud?",
}

RULES = (
    rule(
        Meaning.YES,
        """(oui|volontiers|carrément|absolument | bien sûr | avec plaisir | allons|vas y | ce est parti
            | on y va | (je suis)? prêt[|e] | pourquoi pas | je veux bien)+""",
    ),
    rule(
        Meaning.NO,
        "non+ | non? (pas encore|question | plutôt|surtout pas | peut être plus tard | sans façon)",
    ),
    rule(
        Meaning.HELP,
        """<greeting>+ | <show>? (de? <the>)? aide|menu|commandes | aide[|z] moi | <ask> aider
            | besoin de aide""",
        """<what> (tu sais|peux | sais|peux tu | je peux | puis je | on peut) faire ici?
            | tu sais|peux faire quoi | tu fais quoi | que est ce que tu fais""",
        """qui es tu | tu|te es qui|quoi | ce est? quoi (<this_thing> | ça) | à quoi (tu sers | sers tu
            | ça sert | sert ce bot) | (tu sers | ça sert) à quoi""",
        """(explique moi? | je ne? comprends|sais pas)? comment <is_it>? (ça|tu marche[|s]|fonctionne[|s]
            <this_thing>? | marche|fonctionne <this_thing> | te utiliser | on|je commence | commencer)
            | ça marche|fonctionne comment <this_thing>?""",
        "quelles sont les commandes | je suis nouveau|nouvelle ici",
    ),
    rule(
        Meaning.THANKS,
        """(ok|super|parfait|génial|cool|top|nickel|compris|entendu|merci|ciao
            | merci beaucoup|bien|infiniment | de accord | très bien | ça marche | ce est noté|parfait
            | bonne nuit|soirée|journée | à bientôt|demain | à plus tard? | au revoir | merci à toi)+""",
    ),
    rule(
        Meaning.FORGET,
        """<erase> (tous|toutes? <my> compte|données|profil | tout (ce que tu sais)? (sur|de moi)? | moi)
            | <ask>? tout supprimer|effacer | oublie[|z] (moi | tout sur|de moi)""",
    ),
    rule(
        Meaning.UNDO,
        "<correction>* (<ask>? annule[|r|z] ça? | oups|oops | <ask>? reviens|revenir en arrière)",
        """<correction>* (<erase> | <ask>? annule[|r|z]) (ça|la|le | (<the> | <my>) dernier|dernière (<letter>
            | entrée|message)? | la|cette (<letter> | entrée))""",
        """<correction>* (ce est|était une erreur | je me suis trompé[|e] | je ai changé de avis
            | je ne? voulais pas (faire)? ça)""",
    ),
    *asking.RULES,
    rule(
        Meaning.PEEK,
        """<ask>? (montre[|r]|ouvre|ouvrir|lis|lire|relire|voir moi?) <that_letter> (en avance | plus tôt
            | avant)?""",
        """(<what> il y a | que y a te il | il? y a quoi | que dit|contient) dans? <that_letter>
            | (<what> (je ai | ai je) écrit | je ai écrit quoi) (dans <that_letter>)?""",
    ),
    rule(
        Meaning.LIST,
        """<show>? (<the> | <my>)? liste | <show>? (<the>? liste de|des)? toutes? (<my> | <the>)?
            (capsules temporelles? | lettres) <waiting>*""",
        """(que est ce qui | quelles <letters>) (est|sont encore? <waiting> | me? attend|attendent)
            | où sont mes <letters> | quelles sont mes <letters> <waiting>?""",
        """(combien de | quelles) <letters> <waiting>? (<is_it>? je ai | ai je | me attendent | sont)
            <waiting>? | (<is_it> je ai des | ai je des | je ai combien de) <letters> <waiting>?""",
        """quand <is_it>? arrive[|nt|ra] (<my> | <the>) prochaine[|s]? (<letter> | <letters> | livraison)
            | (ce est quand | quand est) (<my> | la) prochaine (<letter> | livraison)
            | (<my> | la) prochaine (<letter> | livraison) (arrive | ce est pour?) quand""",
        "<ask> reporter|décaler|renommer|modifier (<that_letter> | <a> <letter>) | <erase> <a> <letter>",
        "où (<is_it>? je trouve|vois | trouver|voir) mes <letters>",
    ),
    rule(
        Meaning.OPENED,
        """(<show> | <ask>? relire)? toutes? (<my> | <the>)?
            (<letters> <returned> | anciennes|vieilles <letters>)""",
        "(que est ce qui est | quelles <letters> (sont | ai je | je ai) | <what> (je ai | ai je)) <returned>",
    ),
    rule(
        Meaning.WRITE,
        """(<ask>? écrire|créer|faire|sceller|rédiger|commencer|envoyer | écris|crée|écrivons
            | on écrit|fait)?
            (<a> nouvelle|autre? | nouvelle) <letter> (à|pour|au <future_self>)?""",
        """<ask>? écrire (quelque chose | un message|mot)? à|pour|au <future_self> | <ask> écrire
            | <ask>? me écrire (<a> <letter>)? | <ask> écrire|sceller quelque chose | <letter>""",
    ),
    rule(
        Meaning.INTERVIEW,
        """(<ask>? commence[|r]|lance[|r]|démarre[|r]|faire|continue[|r]|reprendre|reprends
            | commençons|faisons|reprenons | on commence|fait|reprend | ce est l heure de)? <interview>""",
        "<ask>? interviewe[|r|z]|interroge[|r|z] moi? | <ask>? pose[|r|z] moi? les|tes|des dix|#? questions",
    ),
    rule(
        Meaning.DIARY,
        """(<ask>? ajouter|écrire|faire)? (<a>? nouvelle entrée
            | <a>? nouvelle? entrée (de|au | dans (le | mon)) journal)""",
        """<ask>? (écrire|noter|ajouter (quelque chose)? dans|à|au | ouvre|ouvrir)? le|mon? journal intime?
            | <ask> raconter ma journée""",
    ),
    rule(
        Meaning.TIME,
        """(quelle heure (est il | il est) | il est quelle heure) (chez moi | ici)?
            | <show>? l? heure actuelle?""",
        """(quel jour (sommes nous | est on | on est | est il)
            | (on est | nous sommes) (quel jour | le combien) | quelle est la date) (de? aujourd hui)?""",
        "(quel est | ce est quoi)? mon fuseau horaire? | dans quel fuseau horaire? (suis je | je suis)",
    ),
    rule(
        Meaning.EXPORT,
        """<ask>? exporte[|r|z]|télécharge[|r|z]|sauvegarde[|r|z] <my_data>? | <ask>? récupérer <my_data>
            | <ask>? tout exporter|télécharger|sauvegarder""",
        """(<show> | <ask>? faire|fais)? <a>? export|sauvegarde
            | (<send> | donne moi) <my> données|livre|journal""",
    ),
    rule(
        Meaning.PRIVACY,
        """<the>? (politique de)? confidentialité | vie privée
            | (<is_it>? (ce est? | <my_data> est|sont) | est ce | <my_data> est|sont il[|s]|elle[|s])
            vraiment|bien? (privé[|e|es]|sécurisé[|e|es]|chiffré[|e|es] | confidentiel[|le|les]|protégé[|e|es]
            | en sécurité) %""",
        """(qui peut | <is_it>? (quelque|quelqu un peut | tu peux) | peux tu) lire|voir (<my_data> | ça
            | ce que je écris) | (<is_it>? tu lis | lis tu) <my_data> | qui a accès à <my_data>""",
        """où sont stockées|gardées|conservées <my_data> | où vont <my_data>
            | (que fais tu | que est ce que tu fais | tu fais quoi) de|avec <my_data>""",
    ),
    rule(
        Meaning.LEAVE,
        "<when_to_leave> (aujourd hui | demain)?",
        "<when_to_leave> (pour aller? chez|à|au? | chez) (<my> | <the>)? {_ _? _?}",
    ),
    rule(
        Meaning.CALENDAR,
        """(<show>
            | <ask>? connecte[|r]|ajoute[|r]|lie[|r]|relie[|r]|synchronise[|r]|déconnecte[|r]|retire[|r]
            (toi à)?)? <calendar>""",
    ),
    rule(
        Meaning.SHOW_BIRTHDAY,
        """(quand est | ce est quand | quelle est | tu connais | connais tu | <ask>? oublie[|r] | <erase>
            | <change>)
            (mon anniversaire | ma date de naissance|anniversaire) | mon anniversaire ce est quand""",
    ),
    rule(
        Meaning.WORK_OUT_DATE,
        """(quel jour (de la semaine)? | quelle date) (est|sera|tombe|tombera (te? on | ce)? | ce est
            | serons nous | on sera) {<date>}""",
        "(ce est | on sera) (quel jour | quelle date) {<date>}",
        "{<date>} (ce est | ça? tombe) (quel jour | quand)",
        """(dans? combien de temps|jours|semaines|mois (reste te? il | il reste)?
            | il reste combien de temps|jours)
            (avant | jusque à|au | de ici) {<date>}""",
        "(quand est|tombe | ce est quand) <the>? {pâques|pentecôte|noël|ascension <date>?}",
    ),
    rule(
        Meaning.IMPORT,
        "<ask>? importe[|r|z] ((<my> | <a>) ancien[|nes]? journal|entrées|notes)? (de|depuis _ _?)?",
    ),
    rule(
        Meaning.DAILY,
        """<ask>? demande[|r]|rappelle[|r] moi? (<each_evening>
            | de écrire dans mon journal)+ à|vers {<clock>} <each_evening>? (de écrire (dans mon
            journal)?)?""",
        """<ask>? demande[|r] moi? <each_evening> (comment (s est passée | était | a été) ma journée
            | de raconter ma journée) | <ask>? pose[|r] moi? une question <each_evening>""",
        "<ask>? rappelle[|r] moi? <each_evening> de écrire (dans mon journal)?",
        "(<ask>? active[|r])? <the>? question|rappel (quotidien[|ne] | du soir)",
        "(<change> | mets|décale) <the> question (quotidienne | du soir) à|pour {<clock>}",
        "demande moi (plutôt à|vers) {<clock>}",
    ),
    rule(
        Meaning.LANGUAGE,
        """(!<want> <ask>? parle[|r|z]|réponds|répondre|écris|passe[|r] moi? en|à? l? | tu parles | parles tu
            | en)
            {<language_name>}""",
        "<change> la|de langue | une? autre langue | langue",
    ),
    rule(
        Meaning.KNOCK,
        "<ask>? frappe[|r]|toque[|r] (à la porte)? (de abord | avant (de entrer)?)",
        """<ask>? demande[|r]|préviens|prévenir moi? (de abord)? avant de me? <the>? envoyer|livrer
            (<a> <letter> | <my> <letters> | quoi que ce soit)?""",
    ),
    rule(
        Meaning.QUESTIONS,
        "<show>? mes propres? questions (de interview)?",
        "(<ask>? ajoute[|r]|retire[|r] | <erase>) (une | ma propre) question | <change> les|mes questions",
    ),
    rule(
        Meaning.COMPARE,
        "<ask>? compare[|r|z] mes|les réponses|interviews|entretiens",
        "comment mes réponses ont elles? changé|évolué | comment ont changé|évolué mes réponses",
    ),
    rule(
        Meaning.LABEL,  # "Appelle-la" is left out, since it is also "call her" and "call the".
        """(nomme|renomme|intitule la|le | nomme|renomme|intitule|appelle la|cette <letter>) !comme
            {_ _? _? _?}""",
    ),
    rule(Meaning.WRITE_BACK, "<ask>? répondre à <that_letter> | y? répondre | <ask>? écrire une réponse"),
    rule(
        Meaning.TOGETHER,
        "<want> que <my>? _ lui? en? écrive (une lettre?)? (elle|lui)? aussi",
        """(<ask>? créer|faire|commencer | crée|fais)? <a>? <letter> (collective|commune|familiale|partagée
            | de groupe) (pour _+)?""",
        """(est ce que)? _ _? peu[t|vent] il|elle|ils|elles? aussi? lui|leur? écrire aussi %
            | (est ce que)? _ _? peu[t|vent] il|elle|ils|elles? aussi lui|leur? écrire %""",
        """<ask>? inviter _ _? _? à écrire _*""",
        "comment <my> _ peu[t|vent] il|elle|ils|elles? aussi? lui|leur écrire aussi?",
    ),
    rule(
        Meaning.WRITE_TO,
        """(<ask>? écrire|créer|faire|rédiger | écris) <a> autre|nouvelle? <letter> à|pour {_+}""",
        """<a>? <letter> pour {_+}""",
        """<ask>? écrire à {_+}""",
        "_* il|elle _ appelle {_} _* <want> aussi? lui écrire aussi?",
    ),
    rule(
        Meaning.BACK,
        """(je suis | on est | nous sommes)? de retour (de vacances)? | me revoilà|revoici
            | je suis (revenu[|e] (de vacances)? | rentré[|e] de vacances|voyage)""",
        """<ask>? reprends|reprendre|réactive[|r]|relance[|r] (<my> | <the>) <mail>
            | <ask>? (termine[|r]|arrête[|r] | fin de) la pause""",
    ),
    rule(
        Meaning.HOUR,
        "(<send> | <want> recevoir?) toujours? (<my> | <the>) <letters> plutôt? à|vers? {<clock>}",
        "<change> (<my> | l) heure de livraison|envoi à|pour|sur {<clock>}",
        "<change> (<my> | l) heure (de livraison|envoi)?",
        "<is_it>? mes <letters> peuvent elles? plutôt? arriver plutôt? à|vers? {<clock>} plutôt?",
    ),
    rule(
        Meaning.BREAK,
        "ne? me (écris|écrivez|dérange|contacte|envoie) (pas|plus|rien)+ avant {<date>}",
        "ne? me écris|écrivez|contacte pas|plus {<length>}",
        "(pas de <mail> | rien) avant {<date>}",
        "non? pas {ce soir | aujourd hui | maintenant | cette semaine | ce mois ci? | ce week end}",
        "(pas|plus de <mail> | ne? me envoie|envoyez (plus? rien | pas|plus de <mail>)) {<length>?}",
        "(je ne? veux (plus? rien recevoir | pas|plus recevoir? de <mail>)) {<length>?}",
        """(<ask>? (mets|mettre (<my> | <the>)? <mail>? en pause | suspends|suspendre (<my> | <the>)? <mail>)
            | <want>? faire? une? pause de? | laisse moi (tranquille | en paix) | ne? me dérange pas
            | ne pas déranger | stop) {<length>?}""",
        """(je suis|serai|pars | on est|part | nous sommes|partons)
            (absent[|e|s] | en vacances|congé[|s]|voyage) {<length>?}""",
        "je ne? serai|suis pas là {<length>}",
    ),
    rule(
        Meaning.REDATE,
        """<correction>* (je voulais dire | plutôt|finalement | mets|mettez la|le? plutôt? | disons plutôt
            | change[|r]|reporte[|r]|décale[|r]|repousse[|r] (la|le|ça | la date) pour|à?) {<date>}
            plutôt?""",
        "<correction>* (<change> la|de date | (mauvaise | une? autre) date | ce ne? est pas la bonne date)",
        "non , {dans|le|l|la <date>} plutôt?",
        "<correction>* je préfère[|rais] que elle|il|ils (arrive | la reçoive[|nt]) {<date>}",
    ),
    rule(
        Meaning.BIRTHDAY,
        """((mon anniversaire | ma date de naissance) (ce? est | tombe)? | anniversaire | date de naissance
            | (je suis)? né[|e]) le? {#|premier (# | <month>)*}""",
    ),
    rule(
        Meaning.PLACE,
        "non je suis à|au|en {<place>}",
        "(je suis en|à|sur | mon fuseau horaire? ce? est) {utc|gmt #}",
        """((je suis|habite|vis | on est|habite|vit | nous sommes|habitons|vivons) (maintenant|actuellement
            | désormais | de retour | bien? arrivé[|e|s|es])* | bien? arrivé[|e|s|es] | de retour
            | je viens de arriver|atterrir|emménager|déménager | (je ai | on a | nous avons) déménagé|atterri)
            à|au|aux|en {<place>} <stay>*""",
        """(<change> mon|le fuseau horaire? à|sur|pour|en | mon nouveau? fuseau horaire? ce? est
            | fuseau horaire de?) {_ _? _?}""",
    ),
    rule(
        Meaning.LATEST_ENTRIES,
        """(<show> | <ask>? lire|relire) <my> journal|entrées
            | <show>? (<my> | <the>)? dernière[|s] entrée[|s]""",
    ),
    rule(
        Meaning.RECALL,
        """(<what> (je ai | ai je) écrit|dit|noté | je ai écrit|dit|noté quoi | que sais tu
            | (ai je | <is_it> je ai) écrit|parlé (quelque chose)?) (sur|de | à propos de|du|des) {_+}""",
        """(cherche[|r]|recherche[|r]|trouve[|r] dans mon|le journal
            | montre moi? mes|les entrées sur|avec) {_+}""",
        "cherche[|r]|recherche[|r] {_+} dans mon|le journal",
        "cherche[|r]|recherche[|r] !(<a> | <the> | de|du|des|à|pas|moi|encore|toujours|bien) {_ _?}",
        """(quand|où|qui|que | avec|chez qui | combien de fois|temps) (<is_it> (je ai|suis|étais|avais
            | on a|est|était | nous avons|sommes|étions) | ai|suis|étais|avais je | avons|sommes|étions nous
            | a te on | est|était on) !(_* <musing>) !(_* censé[|e]) _+""",
        """(quand <is_it> _+ a|ont|est|sont _+ | quand _+ a|est te? il|elle _+ | ce était quand|où _+
            | (je ai | on a) !(_* ou quoi) _+ quand|où|quoi | (je ai | on a) fait quoi _+
            | (ai je
            | suis je) allé[|e]|vu _+) %""",
        "(que est ce qui s est passé | que s est il passé | il s est passé quoi) _+",
        """montre moi? le? (#? <month> # | # <month> | hier | <the> semaine|mois|an|année dernier|dernière)
            | il y a (<a> | <number>) <unit> (jour pour jour | aujourd hui)""",
    ),
)

LEAD_RULES = (
    rule(Meaning.POSTSCRIPT, "post scriptum ."),
    rule(Meaning.QUESTIONS, "(ajoute[|r] une|la|cette? question | nouvelle question) . !$"),
)

BREAK_LENGTHS = (
    rule("", "maintenant | pendant|pour? (un moment | quelque temps | l instant)"),
    rule("tonight", "pour? (ce soir | cette nuit)"),
    rule("today", "pour? (aujourd hui | le reste de la journée)"),
    rule("this week", "pendant|pour? (cette semaine | le reste de la semaine)"),
    rule("this weekend", "pendant|pour? ce|le week end"),
    rule("this month", "pendant|pour? (ce mois ci? | le reste du mois)"),
)

RECALL_TRIGGER = """, (<opening>* <is_it>? tu te souviens|rappelles | te souviens|rappelles tu)
    | , (ce était quand | quand était ce) la dernière fois | à quand remonte"""

DRAFT_RULES = (
    rule(
        DraftWord.DONE,
        """((je ai | ce est)? fini|terminé | ce est tout|bon | voilà | <ask>? la? scelle[|r|z] (la
        | <that_letter>)?
        | <ask>? la? envoyer | envoie la)+""",
    ),
    rule(
        DraftWord.CANCEL,
        """(laisse tomber | oublie ça | <ask>? annule[|r|z] (ça|tout | le brouillon | <that_letter>)?
        | (<erase> | <ask>? jette|jeter|abandonner) (ça|la | le|ce brouillon | <that_letter>))+""",
    ),
)

INTERVIEW_RULES = (
    rule(
        InterviewWord.SKIP,
        """((<ask> | je|on)? passe[|r]|saute[|r] (cette|la question | celle ci|là)? | passons | suivant[|e]
        | (à? la)? (question suivante | prochaine question) | à la suivante)+""",
    ),
    rule(
        InterviewWord.BACK,
        "retour|précédent[|e] | <ask>? (reviens|revenir|retour (en arrière | à la question précédente))",
        "la? question (précédente | de avant)",
    ),
    rule(
        InterviewWord.PAUSE,
        """(pause|stop|arrête[|r]|annuler | plus tard | pas maintenant | (<ask>? faire | on fait
        | faisons) une pause
        | <ask>? (arrête[|r]|quitte[|r]|suspendre) <interview> | on arrête là?
        | (<ask>? continuer|reprendre | je|on continue[|rai|ra]|reprend[|s|rai|ra]) (plus tard | demain))+""",
    ),
    rule(
        InterviewWord.GREETING,
        "<greeting>+ | <greeting>? (me revoilà | je suis de retour | où en étions nous | on en était où)",
    ),
)

LETTER_PHRASES = {
    "lead_in": "(, | et|mais) (<opening> | <ask>)*",
    "this_letter": "ça|ceci | ce message | cette|la <letter>",
    "at_date": "!(!(dans|le|l|la|à|au|en|pour|demain|après|ce|chaque|tous | <named_day>))",
    "date_part": "<date_core> | <date_link> | ou|environ|vers | peut être",
    "clause_start": """que|si|comment|combien|pourquoi|où | ce que|qui | <this_letter>
        | de !(<date_core> | <date_link>) | pour !(<date_core> | <date_link>)""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> rappelle[|r|z]|demande[|r|z] moi? <this_letter>? <at_date>", ""),
        ("<lead_in> rappelle[|r|z] moi? de|que _+ !(!(dans (<number> | <a>) <unit> | demain $))", "$"),
        (
            """<lead_in> (envoie|renvoie|envoyer|renvoyer|montre|ouvre|ouvrir|lis|lire moi? <this_letter>
                | envoie|renvoie|ouvre|lis la|le moi? | à ouvrir|lire) <at_date>""",
            "",
        ),
        ("<lead_in> (ne pas l? ouvrir|lire | ne l? ouvre|ouvrez pas) <this_letter>? avant", ""),
        ("^ <opening>* lettre|message|note? à|pour|au <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)

# Only words that stress a statement may stand inside it, so a negation or another person's wish does not
# match.
DESPAIR_PHRASES = {
    "stress": """vraiment|tellement|trop|parfois|souvent|encore|toujours|sérieusement|simplement|seulement
        | tout le temps | de plus en plus | bientôt|bien|enfin|grave|beaucoup""",
    "wishes": """je (veux|voudrais|aimerais|préférerais|préfère|souhaite
        | ai <stress>* (envie|décidé | le|l intention) de | ne ai que une envie ce est? de?)
        | tout ce que je veux ce est | , envie de""",
    "intends": """<wishes> | je vais|compte|devrais | je (pense|songe <stress>* à | ai essayé|tenté de)
        | je ne? arrête pas de penser à""",
    "pills": """(tous mes|les | plein|trop de | (une|la | toute une|la|ma) boîte|plaquette entière? de)
        cachets|médicaments|médocs|comprimés|somnifères|pilules !(!, (ce|du|comme|avec|à|aujourd|contre
        | pour !(mourir|en|me)))""",
    "deadly_place": """(de un|une | du | de la|ma|mon | par la) pont|toit|immeuble|balcon|falaise|fenêtre
        | sous un|le|une train|métro|bus|voiture | dans le vide""",
    "self_harm": """me (suicider|tuer|pendre|scarifier|mutiler|flinguer|buter | faire du mal
        | foutre en l air | ôter|enlever la vie | ouvrir|tailler|couper les veines | donner la mort
        | tirer une balle !(dans le pied) | jeter <deadly_place>) | mettre fin à (mes jours | ma vie)
        | en finir (, | avec la|ma vie | ce soir) | sauter <deadly_place> | avaler|prendre <pills>
        | faire une overdose !de""",
    "figure_of_speech": """!, (de rire|honte|faim|froid|chaud|ennui|fatigue|peur|vieillesse|plaisir
        | à la tâche | au travail|boulot | à te|lui|leur|le|vous|répéter|expliquer | vieux|vieille
        | moins bête | dans tes bras | sur scène | plutôt que | que de | à # | à l élastique
        | en parachute|parapente | dans la|le|l rivière|mer|lac|eau)""",
}

DESPAIR = """
    (<intends> <stress>* <self_harm> | <wishes> <stress>* (mourir|crever | être mort|morte
        | me endormir et ne? plus|jamais plus|jamais? me réveiller)) !<figure_of_speech>
    | (mourir | me suicider|tuer | en finir) (ce est | voilà) tout? ce que je veux
    | je ne? (veux <stress>* plus | ai <stress>* plus <stress>* (envie | la force) de) (vivre|exister
        | me réveiller | être là) <stress>* ,
    | <wishes> <stress>* ne (plus (vivre|exister | me réveiller) | jamais (me réveiller | être né|née)) ,
    | je pense|songe <stress>* au suicide | je ai <stress>* des idées|pensées|envies suicidaires
    | je (suis | me sens) <stress>* suicidaire | je me scarifie|mutile|suicide | je me fais du mal ,
    | je me (tue|pends (ce soir | demain) | jette <deadly_place> !<figure_of_speech>)
    | je me suis <stress>* (scarifié|mutilé | ouvert|taillé|coupé les veines | coupé|coupée exprès
        | scarifiée|mutilée)
    | je ai (avalé|pris (<pills> | _* pour (mourir | en finir , | me tuer|suicider))
        | fait une tentative de suicide)
    | je ne? ai plus (aucune | de) raison de vivre | je en ai marre|assez de vivre ,
    | (la|ma vie) ne? vaut plus|pas la peine de être vécue | ma vie ne? a plus (aucun | de) sens
    | (serait|seraient|irait | se porterait|porteraient) mieux
        (sans moi , | si je (étais mort|morte | mourais | ne existais pas | ne étais plus là))
"""

TALK = gather_tables(globals())
