"""The cues of what is said to the bot in a draft. `language.requests.cues` describes them."""

from timecapsule.language.requests.cues import Cues

CUES = Cues(
    undoing="""mauvais[|e] (conversation|chat|fenêtre|photo|message) | trompé[|e] de
        (conversation|chat|photo|message) | (envoyé|parti) _? (par erreur|accident | sans faire exprès
        | trop vite) | pas (pour | partie de | dans) la lettre | ne? (mets|ajoute|inclus|garde) pas (ça
        | <last_message>) | voulais pas envoyer ça | était pour le bot | trompé[|e] de conv | parti tout
        seul _* vire|enlève|supprime le""",
    removing="enl[ève|ever|evez]|retir[e|er|ez]|supprim[e|er|ez]|effac[e|er|ez]|vire[|r]",
    dropping="annul[e|er|ez]|ignor[e|er|ez]|oublie|raye | ne gardez|garde pas",
    changing="modifi[e|er]|corrig[e|er]|chang[e|er]|remplac[e|er]|réécri[s|re] | faute de frappe",
    pointing="ça | la|cette photo | le|ce vocal",
    last_message="""(derni[er|ère|ers|ères]) (message[|s]|ligne[|s]|phrase|photo|vocal|paragraphe|partie
        | passage|truc | vidéo | ,) | message|ligne|phrase précédent[|e] | ce message | cette phrase|ligne
        | ce que je viens de (écrire|envoyer|dire)""",
    earlier_part="""le|la (passage|partie|phrase|ligne|message|bout|paragraphe) (sur|où|avec | à propos)
        | (premi[er|ère]|deuxième|troisième) (message|phrase|ligne|paragraphe)""",
    afterwards="après|ensuite | plus tard",
    previewing="""aperçu | (que est ce que je ai | que ai je | je ai écrit? quoi) écrit? (jusque
        ici|là|maintenant | jusque à présent|maintenant | pour (le|l) instant|moment) | à quoi ressemble
        <the_draft> | il? y a quoi? dans <the_draft> | combien de messages | <ask> la? relire $ | ^
        <aside_lead>* (que|quoi|je|montre | <ask>) _* ai écrit (quoi | jusque _* | pour _* moment|instant)
        | ^ <aside_lead>* ça donne quoi | y a quoi dans <the_draft> | affiche tout | quoi dans la capsule""",
    seeing="""montre[|r|s|z]|affiche[|r] | (^ | <ask>) (voir|revoir|relire|lire|vérifier) | lis|relis moi
        | fais voir""",
    written="""brouillon | la|ma lettre !(à) | le texte | ce que je ai (écrit|mis | $) | jusque ici|là
        | ce que ça donne""",
    readdressing="""pour (quelqu|quelque un de autre | une autre personne) | (change[|r] le|de | mauvais)
        destinataire | lettre ne? est pas pour moi""",
    addressing="""(envoie|envoyer|adresse|adresser) (la|le|ça | <the_draft>)? plutôt? à | (doit|devrait)
        aller à | ^ <aside_lead>* (cette|la? lettre est? | en fait ce est) pour | pas pour moi (mais | ce
        est?)? pour | destinataire | est destinée à | qui doit la recevoir""",
    timing="""(envoie[|z]|envoyez|livre[|z]|programme|scelle) (la|le|ça | <the_draft>) | (la|l|à) lui?
        (envoyer|livrer|recevoir | programmer) | (doit|devrait) arriver | que elle|il (arrive | la
        reçoive) | date | programme l envoi | garde la scellée jusque | ^ <all_done> envoie à""",
    finishing="""scelle[|r] | tu peux (la|l) envoyer | lettre est (finie|prête|terminée) | fini|terminé
        (la|ma lettre | de écrire)""",
    giving_up="""(<removing> | annule[|r]) (toute la lettre | tout? le brouillon) | recommence[|r] la|ma
        lettre""",
    enquiring="""% | ^ <aside_lead>* (comment|combien | est ce que | je veux|voudrais changer | change)
        | ^ <aside_lead>* si | ^ on peut""",
    machinery="""brouillon|bot|chiffré[|e|es]|crypté[|e|es]|abonnement|paramètres|réglages|notification
        | bouton|capsules | destinataire | le|un lien | limite de | fuseau horaire | (besoin de
        | avoir|installer|faut) l? (telegram|appli | application) | date de livraison|envoi""",
    workings="""(ajoute[|r]|joindre|mettre|envoyer|inclure) un|une|des
        (photo[|s]|vidéo[|s]|vocal|vocaux|fichier[|s] | image[|s]|audio | message vocal)
        | (change[|r]|choisi[r|s]|modifie[|r]) la date | ouvrir (plus tôt | avant)
        | (ajouter|rajouter|compléter) _? _? <afterwards> | ce est (gratuit|payant) | combien ça coûte $
        | ça coûte combien | y a _? _? une limite | (quand|comment) _* <the_draft> (arrive[|ra] | sera _?
        _? envoyée|livrée) | comment _* (il|elle) (va la recevoir | la recevra|reçoit) | où _*
        (stocké[|e|es|s]|conservé[|e|es|s]) | est bien? enregistré[|e]|sauvegardé[|e] | mes lettres
        | comment je la? (scelle|envoie|termine|valide) | (perds | change de) mon?
        (téléphone|numéro|portable) | combien de lettres | corriger une faute | combien de photos""",
    asking_how="""(je|on) (peux|peut|pourrai|dois) _* % | puis je | faut il? _* % | ^ <aside_lead>*
        (comment|où)""",
    handling="""envoyer|envoi|livraison|sceller|date|modifier|supprimer|annuler|payer|compte|telegram
        | appli|télécharger|caractères|joindre""",
    other_words="""<aside_lead> <ask> <date_core> je me moi mon ma mes on il elle ils lui le la les l un
        une des ce cet cette ça ceci ci là de du à au en dans sur avec par pour sans et ou mais si ne pas
        non oui que quoi qui quel quelle comment quand où combien tout toute plus aussi encore maintenant
        avant est était sont ai a y va sera peut faut fait veux plutôt lettre message texte écrit erreur
        entière envoyer marche fonctionne passe se te mots caractères longueur <date_link> aura aurai
        reçois même environ abord vite entier début coquille jme suis fois scellée bon""",
    to_the_reader="""(^ | !(peux|pourrais) _) tu !(peux|pourrais) | toi|ton|ta|tes|souviens|espère|aime
        | jamais|toujours | vie|existe[|nt]|gens | <removing> pas | pas la|le|l? <removing>""",
    third_person="elle|elles|ils|lui|ses|sa|son | (que|qu) il | ma fille | mon fils",
    in_doubt="""^ quelque|quelqu un pourra lire ça $ | <removing> le|la? <last_message> de !(la lettre)
        | pour dieu | ça à un|une | ^ il|elle|ce est parti[|e] trop vite $ | ~ ^ (oublie ça | laisse tomber
        | voilà|aide | ce est fini | pour quelque|quelqu un de autre | me revoilà | on reprend demain | un
        aperçu | !# <number> <unit>) $""",
)
