"""The runs of words that several rules share. Elided words are in full: "j'ai" is `je ai`."""

PHRASES = {
    # Around a request.
    "greeting": """bonjour/bonsoir/salut/coucou/hello/hey/allô/yo/rebonjour | comment (ça va | vas tu)
        | ça va % | (tu/te es | es tu) là | il? y a quelqu un | il? y a quelque un""",
    "courtesy": """ok/merci/euh/hum/hmm/oh/ah/bon/bot/pardon/désolé/désolée | s il te/vous plaît
        | merci beaucoup""",
    "opening": "<greeting> | <courtesy> | alors/et/oui/maintenant/ben/bah | dis moi? , | au fait | cher bot",
    "closing": "merci/bot/maintenant/ok | merci beaucoup | s il te/vous plaît | pour moi | tout de suite",
    "correction": "non/oups/oops/mince/zut/attends/pardon/finalement/plutôt | en fait",
    "is_it": "est ce que",
    "what": "que est ce que | que/quoi | ce est quoi",
    "want": """je (veux/voudrais/aimerais/souhaite/souhaiterais | ai besoin/envie de) bien?""",
    "ask": """(<is_it>? (tu peux/pourrais | vous pouvez/pourriez | je peux/pourrais | on peut)
        | peux/pourrais tu | pouvez/pourriez vous | puis je | peut on | <want> | laisse moi
        | comment (faire pour | <is_it>? je fais pour | <is_it>? (je peux | on peut) | puis je)?) me?""",
    "show": """<ask>? (montre[|r|z]/affiche[|r|z]/donne[|r|z]/liste[|r] moi? | voir/consulter) | fais voir
        | <want>""",
    "send": "<ask>? envoie/envoyer/envoyez/livre/livrer/livrez moi?",
    "erase": "<ask>? supprime[|r|z]/efface[|r|z]",
    "change": "<ask>? (change[|r|z]/modifie[|r|z]/règle[|r|z] | mets/mettre)",
    # What the bot keeps.
    "my": "mon/ma/mes",
    "the": "le/la/les/l",
    "a": "un/une",
    "letter": "capsule temporelle? | lettre",
    "letters": "capsules temporelles? | lettres/livraisons/messages",
    "mail": "<letters> | <letter> | courrier/notifications/notifs/rappels/envois/livraison/tout",
    "that_letter": "(<my> | <the> | cette) dernière/première/prochaine? <letter>",
    "waiting": "scellée[|s]/programmée[|s]/prévue[|s] | en attente/cours/route | à venir",
    "returned": "ouverte[|s]/livrée[|s]/reçu[|e|es]/arrivé[|e|es]/revenu[|e|es]",
    "future_self": "(mon | le)? (futur moi | moi (du? futur | de demain)) | moi même | le futur",
    "interview": """(<the> | <a> | <my>)? nouvel[|le]? interview/questionnaire annuel[|le]?
        | les dix/# questions""",
    "my_data": """tous/toutes/tout? <my> (données/entrées/textes/notes/écrits/journal | <letters>) | tout
        | tout ce que je ai écrit""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | deux/trois/quatre/cinq/six/sept/huit/neuf/dix/onze/douze/treize/quatorze/quinze/seize
        | vingt[|s]/trente/quarante/cinquante/soixante/septante/huitante/nonante/cent[|s]/mille""",
    "unit": """minute[|s]/min/heure[|s]/h/jour[|s]/journée/semaine[|s]/mois/an[|s]/année[|s]/décennie[|s]
        | week end""",
    "month": """janvier/février/mars/avril/mai/juin/juillet/août/septembre/octobre/novembre/décembre
        | janv/févr/fév/avr/juil/sept/oct/nov/déc""",
    "named_day": """lundi/mardi/mercredi/jeudi/vendredi/samedi/dimanche/demain/noël/pâques/pentecôte
        | toussaint/ascension/halloween/réveillon/anniversaire/printemps/été/automne/hiver | aujourd hui
        | saint/st valentin/sylvestre/nicolas/jean""",
    "part_of_day": "matin/matinée/midi/soir/soirée/nuit/minuit",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "date_link": """dans/à/au/en/de/du/jusque/après/et/demi[|e]/quart/moins/fin/début/reste/partir/premier
        | dernier/chaque/tous/nouvel/ce/cet/cette/ci/prochain[|e] | <the> | <a> | <my>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number>+ (h/heure[|s] <number>*)? | midi) (et demi[|e]/quart)? (<date_link>+ <part_of_day>)?
        | le/l après? <part_of_day> (à <number> h/heure[|s]?)?""",
    "length": """pendant/pour? (<date> | un moment | quelque temps | l instant) | jusque à (nouvel ordre
        | mon retour)""",
    # Words that follow "je suis à" or "je suis en" and name no place.
    "no_place": """<a> | <my> | <the> | ce/cet/cette/ton/ta/son/sa/de/et/mais/avec/pour/toi/vous/lui/elle/moi
        | bout/fond/pied/vélo/table/jour/sec/cran/plat/terre/nouveau/côté/court/découvert/jeun/deux/moitié
        | retard/avance/train/colère/forme/vacances/congé[|s]/arrêt/réunion/route/voiture/cours/classe/pause
        | paix/vie/couple/deuil/larmes/pleurs/panne/manque/danger/sécurité/retraite/télétravail/déplacement
        | voyage/ville/stage/thérapie/dépression/galère/plein[|e]/bonne/pyjama/week/chemin/formation/chômage
        | travail/boulot/bureau/lit/téléphone/courant/régime/top/fond/cinéma/ciné/restaurant/resto/lycée/parc
        | cloque/rage/stress/sueur/transe/extase/feu/souffrance/crise/rééducation/convalescence
        | anges/toilettes/urgences/calme/chaud/regret/maintenant/burn/burnout/marché/soleil
        | peu/ligne/terrasse""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>?",
    "stay": "maintenant/actuellement | aujourd hui | en ce moment | pour/jusque/depuis <date> | en vacances",
    "musing": "bien/mal/tort/diable/pu/dû/vraiment/devenu[|e|s] | la tête | tu/te/ton/ta/tes/toi",
}
