"""What a whole message can ask for, outside a draft or interview."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PATTERNS: Patterns = {
    Meaning.YES: (
        """(oui/volontiers/carrément/absolument | bien sûr | avec plaisir | allons/vas y | ce est parti
            | on y va | (je suis)? prêt[|e] | pourquoi pas | je veux bien)+""",
    ),
    Meaning.NO: (
        "non+ | non? (pas encore/question | plutôt/surtout pas | peut être plus tard | sans façon)",
    ),
    Meaning.HELP: (
        """<greeting>+ | <show>? (de? <the>)? aide/menu/commandes | aide[|z] moi | <ask> aider
            | besoin de aide""",
        """<what> (tu sais/peux | sais/peux tu | je peux | puis je | on peut) faire ici?
            | tu sais/peux faire quoi | tu fais quoi | que est ce que tu fais""",
        """qui es tu | tu/te es qui/quoi | ce est quoi (ce bot | ça) | à quoi (tu sers | sers tu | ça sert
            | sert ce bot) | (tu sers | ça sert) à quoi""",
        """(explique moi? | je ne? comprends/sais pas)? comment <is_it>? (ça/tu marche[|s]/fonctionne[|s]
            | marche/fonctionne ce/le bot
            | te utiliser | on/je commence | commencer) | ça marche/fonctionne comment""",
        "quelles sont les commandes | je suis nouveau/nouvelle ici",
    ),
    Meaning.THANKS: (
        """(ok/super/parfait/génial/cool/top/nickel/compris/entendu/merci/ciao
            | merci beaucoup/bien/infiniment | de accord | très bien | ça marche | ce est noté/parfait
            | bonne nuit/soirée/journée | à bientôt/demain | à plus tard? | au revoir | merci à toi)+""",
    ),
    Meaning.FORGET: (
        """<erase> (tous/toutes? <my> compte/données/profil | tout (ce que tu sais)? (sur/de moi)? | moi)
            | <ask>? tout supprimer/effacer | oublie[|z] (moi | tout sur/de moi)""",
    ),
    Meaning.UNDO: (
        "<correction>* (<ask>? annule[|r|z] ça? | oups/oops | <ask>? reviens/revenir en arrière)",
        """<correction>* (<erase> | <ask>? annule[|r|z]) (ça/la/le | (<the> | <my>) dernier/dernière (<letter>
            | entrée/message)? | la/cette (<letter> | entrée))""",
        """<correction>* (ce est/était une erreur | je me suis trompé[|e] | je ai changé de avis
            | je ne? voulais pas (faire)? ça)""",
    ),
    Meaning.PEEK: (
        """<ask>? (montre[|r]/ouvre/ouvrir/lis/lire/relire/voir moi?) <that_letter> (en avance | plus tôt
            | avant)?""",
        """(<what> il y a | que y a te il | il? y a quoi | que dit/contient) dans? <that_letter>
            | (<what> (je ai | ai je) écrit | je ai écrit quoi) (dans <that_letter>)?""",
    ),
    Meaning.LIST: (
        """<show>? (<the> | <my>)? liste | <show>? (<the>? liste de/des)? toutes? (<my> | <the>)?
            (capsules temporelles? | lettres) <waiting>*""",
        """(que est ce qui | quelles <letters>) (est/sont encore? <waiting> | me? attend/attendent)
            | où sont mes <letters> | quelles sont mes <letters> <waiting>?""",
        """(combien de | quelles) <letters> <waiting>? (<is_it>? je ai | ai je | me attendent | sont)
            <waiting>? | (<is_it> je ai des | ai je des | je ai combien de) <letters> <waiting>?""",
        """quand <is_it>? arrive[|nt|ra] (<my> | <the>) prochaine[|s]? (<letter> | <letters> | livraison)
            | (ce est quand | quand est) (<my> | la) prochaine (<letter> | livraison)
            | (<my> | la) prochaine (<letter> | livraison) (arrive | ce est pour?) quand""",
        "<ask> reporter/décaler/renommer/modifier (<that_letter> | <a> <letter>) | <erase> <a> <letter>",
    ),
    Meaning.OPENED: (
        """(<show> | <ask>? relire)? toutes? (<my> | <the>)?
            (<letters> <returned> | anciennes/vieilles <letters>)""",
        "(que est ce qui est | quelles <letters> (sont | ai je | je ai) | <what> (je ai | ai je)) <returned>",
    ),
    Meaning.WRITE: (
        """(<ask>? écrire/créer/faire/sceller/rédiger/commencer/envoyer | écris/crée/écrivons)?
            (<a> nouvelle/autre? | nouvelle) <letter> (à/pour/au <future_self>)?""",
        """<ask>? écrire (quelque chose | un message/mot)? à/pour/au <future_self> | <ask> écrire
            | <ask>? me écrire (<a> <letter>)? | <ask> écrire/sceller quelque chose | <letter>""",
    ),
    Meaning.INTERVIEW: (
        """(<ask>? commence[|r]/lance[|r]/démarre[|r]/faire/continue[|r]/reprendre/reprends
            | commençons/faisons/reprenons | on commence/fait/reprend | ce est l heure de)? <interview>""",
        "<ask>? interviewe[|r|z]/interroge[|r|z] moi? | <ask>? pose[|r|z] moi? les/tes/des dix/#? questions",
    ),
    Meaning.DIARY: (
        """(<ask>? ajouter/écrire/faire)? (<a>? nouvelle entrée
            | <a>? nouvelle? entrée (de/au | dans (le | mon)) journal)""",
        """<ask>? (écrire/noter/ajouter (quelque chose)? dans/à/au | ouvre/ouvrir)? le/mon? journal intime?
            | <ask> raconter ma journée""",
    ),
    Meaning.TIME: (
        """(quelle heure (est il | il est) | il est quelle heure) (chez moi | ici)?
            | <show>? l? heure actuelle?""",
        """(quel jour (sommes nous | est on | on est | est il)
            | (on est | nous sommes) (quel jour | le combien) | quelle est la date) (de? aujourd hui)?""",
        "(quel est | ce est quoi)? mon fuseau horaire? | dans quel fuseau horaire? (suis je | je suis)",
    ),
    Meaning.EXPORT: (
        """<ask>? exporte[|r|z]/télécharge[|r|z]/sauvegarde[|r|z] <my_data>? | <ask>? récupérer <my_data>
            | <ask>? tout exporter/télécharger/sauvegarder""",
        """(<show> | <ask>? faire/fais)? <a>? export/sauvegarde
            | (<send> | donne moi) <my> données/livre/journal""",
    ),
    Meaning.PRIVACY: (
        """<the>? (politique de)? confidentialité | vie privée
            | (<is_it>? (ce est | <my_data> est/sont) | est ce | <my_data> est/sont il[|s]/elle[|s])
            vraiment/bien? (privé[|e|es]/sécurisé[|e|es]/chiffré[|e|es] | confidentiel[|le|les]/protégé[|e|es]
            | en sécurité) %""",
        """(qui peut | <is_it>? (quelque/quelqu un peut | tu peux) | peux tu) lire/voir (<my_data> | ça
            | ce que je écris) | (<is_it>? tu lis | lis tu) <my_data> | qui a accès à <my_data>""",
        """où sont stockées/gardées/conservées <my_data> | où vont <my_data>
            | (que fais tu | que est ce que tu fais | tu fais quoi) de/avec <my_data>""",
    ),
    Meaning.BACK: (
        """(je suis | on est | nous sommes)? de retour (de vacances)? | me revoilà/revoici
            | je suis (revenu[|e] (de vacances)? | rentré[|e] de vacances/voyage)""",
        """<ask>? reprends/reprendre/réactive[|r]/relance[|r] (<my> | <the>) <mail>
            | <ask>? (termine[|r]/arrête[|r] | fin de) la pause""",
    ),
    Meaning.HOUR: (
        "(<send> | <want> recevoir?) toujours? (<my> | <the>) <letters> plutôt? à/vers? {<clock>}",
        "<change> (<my> | l) heure de livraison/envoi à/pour/sur {<clock>}",
        "<change> (<my> | l) heure (de livraison/envoi)?",
    ),
    Meaning.BREAK: (
        "non? pas {ce soir | aujourd hui | maintenant | cette semaine | ce mois ci? | ce week end}",
        "(pas/plus de <mail> | ne? me envoie/envoyez (plus? rien | pas/plus de <mail>)) {<length>?}",
        "(je ne? veux (plus? rien recevoir | pas/plus recevoir? de <mail>)) {<length>?}",
        """(<ask>? (mets/mettre (<my> | <the>)? <mail>? en pause | suspends/suspendre (<my> | <the>)? <mail>)
            | <want>? faire? une? pause de? | laisse moi (tranquille | en paix) | ne? me dérange pas
            | ne pas déranger | stop) {<length>?}""",
        """(je suis/serai/pars | on est/part | nous sommes/partons)
            (absent[|e|s] | en vacances/congé[|s]/voyage) {<length>?}""",
        "je ne? serai/suis pas là {<length>}",
    ),
    Meaning.REDATE: (
        """<correction>* (je voulais dire | plutôt/finalement | mets/mettez la/le? plutôt? | disons plutôt
            | change[|r]/reporte[|r]/décale[|r]/repousse[|r] (la/le/ça | la date) pour/à?) {<date>}
            plutôt?""",
        "<correction>* (<change> la/de date | (mauvaise | une? autre) date | ce ne? est pas la bonne date)",
        "non , {dans/le/l/la <date>} plutôt?",
    ),
    Meaning.BIRTHDAY: (
        """((mon anniversaire | ma date de naissance) (ce? est | tombe)? | anniversaire | date de naissance
            | (je suis)? né[|e]) le? {#/premier (# | <month>)*}""",
    ),
    Meaning.PLACE: (
        """((je suis/habite/vis | on est/habite/vit | nous sommes/habitons/vivons) (maintenant/actuellement
            | désormais | de retour | bien? arrivé[|e|s|es])* | bien? arrivé[|e|s|es] | de retour
            | je viens de arriver/atterrir/emménager/déménager | (je ai | on a | nous avons) déménagé/atterri)
            à/au/aux/en {<place>} <stay>*""",
        """(<change> mon/le fuseau horaire? à/sur/pour/en | mon nouveau? fuseau horaire? ce? est
            | fuseau horaire de?) {_ _? _?}""",
    ),
    Meaning.LATEST_ENTRIES: (
        """(<show> | <ask>? lire/relire) <my> journal/entrées
            | <show>? (<my> | <the>)? dernière[|s] entrée[|s]""",
    ),
    Meaning.RECALL: (
        """(<what> (je ai | ai je) écrit/dit/noté | je ai écrit/dit/noté quoi | que sais tu
            | (ai je | <is_it> je ai) écrit/parlé (quelque chose)?) (sur/de | à propos de/du/des) {_+}""",
        """(cherche[|r]/recherche[|r]/trouve[|r] dans mon/le journal
            | montre moi? mes/les entrées sur/avec) {_+}""",
        "cherche[|r]/recherche[|r] {_+} dans mon/le journal",
        "cherche[|r]/recherche[|r] !(<a> | <the> | de/du/des/à/pas/moi/encore/toujours/bien) {_ _?}",
        """(quand/où/qui/que | avec/chez qui | combien de fois/temps) (<is_it> (je ai/suis/étais/avais
            | on a/est/était | nous avons/sommes/étions) | ai/suis/étais/avais je | avons/sommes/étions nous
            | a te on | est/était on) !(_* <musing>) !(_* censé[|e]) _+""",
        """(quand <is_it> _+ a/ont/est/sont _+ | quand _+ a/est te? il/elle _+ | ce était quand/où _+
            | (je ai | on a) !(_* ou quoi) _+ quand/où/quoi | (je ai | on a) fait quoi _+
            | (ai je
            | suis je) allé[|e]/vu _+) %""",
        "(que est ce qui s est passé | que s est il passé | il s est passé quoi) _+",
        """montre moi? le? (#? <month> # | # <month> | hier | <the> semaine/mois/an/année dernier/dernière)
            | il y a (<a> | <number>) <unit> (jour pour jour | aujourd hui)""",
    ),
}


BREAK_LENGTHS: Rules[str] = (
    ("", ("maintenant | pendant/pour? (un moment | quelque temps | l instant)",)),
    ("tonight", ("pour? (ce soir | cette nuit)",)),
    ("today", ("pour? (aujourd hui | le reste de la journée)",)),
    ("this week", ("pendant/pour? (cette semaine | le reste de la semaine)",)),
    ("this weekend", ("pendant/pour? ce/le week end",)),
    ("this month", ("pendant/pour? (ce mois ci? | le reste du mois)",)),
)

RECALL_TRIGGER = """, (<opening>* <is_it>? tu te souviens/rappelles | te souviens/rappelles tu)
    | , (ce était quand | quand était ce) la dernière fois | à quand remonte"""
