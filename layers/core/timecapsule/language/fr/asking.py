"""Questions about the bot in French, and the shape of a request. `requests.py` takes these in."""

from timecapsule.language.requests.language import rule
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "asking": """% | ^ <opening>* (<ask> | <is_it> | comment|où
        | fais|montre|donne|mets|change|enlève|supprime|active|désactive|envoie
        | rappelle|ajoute|explique)""",
    "about_the_bot": """tu|toi|ton|ta|tes|bot|appli|telegram|capsule[|s]|lettre[|s]|journal
        | réglage[|s]|régler|paramètre[|s]|lien|notifications|notifs|livraison
        | photo[|s]|vidéo[|s]|vocal|vocaux | ^ <opening>* <is_it>? (on peut | peut on | ce est possible
        | y a moyen | comment (on | je)? (fait|fais|faire pour)?
        change[|r]|supprime[|r]|ajoute[|r]|envoie|envoyer|active[|r]|désactive[|r])""",
    "to_oneself": "^ <opening>* <is_it>? (je devrais | devrais je | pourquoi (je suis|ai | il|elle))",
    "what_if": """(et | et? (que se passe te? il | que est ce qui se passe | (il | ça)? se passe quoi
        | que deviennent _ _?)) si|s|quand""",
    "this_bot": "(ce|le|l|cette bot|service|serveur|appli|application | telegram|tu)",
}

RULES = (
    rule(
        Meaning.IF_BOT_ENDS,
        """<what_if> <this_bot> (dispara[ît|is|issait|issais]|ferme[|s]|meur[t|s] | s|te arrête[|s]
            | ne? existe[|s]|marche[|s]|fonctionne[|s] plus | ne? est|es plus là) (dans <date> | un jour)?""",
        "<is_it>? <this_bot> (existera[|s] encore|toujours | sera[|s] encore|toujours là) dans _+ %",
        """<want> _+ . <is_it>? <this_bot> (existera[|s] encore|toujours | sera[|s] encore|toujours là)
            dans _+ %""",
    ),
    rule(
        Meaning.IF_I_DIE,
        """<what_if> (je (meurs|meure|décède|mourais | ne? suis|serai plus là | suis|serai mort[|e])
            | il me arrive quelque chose) (avant _*)?""",
    ),
    rule(
        Meaning.IF_LINK_UNOPENED,
        """<what_if> _ _? ne? (ouvre[|nt]|utilise[|nt]|perd[|ent] | clique[|nt]) jamais|pas? sur? le lien
            | <what_if> _ _? ne? a|ont pas telegram""",
        """(_+ ,)? comment <is_it>? (elle|il va | va te? elle|il) (la|les recevoir | recevoir <the>
            (<letter> | <letters>)) (sans _)? %""",
        "<what_if> _ _? ne? a|ont pas de téléphone|portable",
    ),
    rule(
        Meaning.IF_ACCOUNT_CHANGES,
        """<what_if> je (change|perds|supprime) (de | <my>)? (numéro (de téléphone)?
            | num|téléphone|tel|portable|telegram | compte telegram?) (ou de? _)?""",
        """<what_if> je perds|change (de | <my>) téléphone|portable|numéro ou (que|si? je)?
            perds|change (de | <my>) téléphone|portable|numéro""",
    ),
    rule(
        Meaning.COST,
        """combien <is_it>? (ça|tu coûte[|s] | coûte <this_bot>) | (ça|tu coûte[|s] | ce est?) combien
            | <is_it>? (ce est? | est ce | tu es | <this_bot> est) gratuit|payant | (il? faut | faut il
            | je dois | dois je) payer %""",
        "<is_it>? ça coûte quelque chose %",
    ),
    rule(
        Meaning.EMAIL,
        """(<ask> | tu)? me? <the>? (envoie[|s]|envoyer|recevoir) <the>? moi? (<my> | <the>)? (<letter>
            | <letters>)? (par|des|un | sur mon) (e? mail[|s] | email[|s]|courriel[|s])""",
    ),
    rule(
        Meaning.CHANGE_SEALED,
        """(<is_it>? (je peux | on peut) | puis je | peut on | comment
            | ce est? possible de) (<the>? ouvrir|lire (<that_letter> | <a> <letter>)? (avant (la date
            | l heure)? | plus tôt | en avance) | corriger une (faute (de frappe|orthographe)?
            | coquille) (dans <that_letter>)? | modifier|corriger (<a> | <the> | <my>) <letter> scellée)""",
    ),
    rule(
        Meaning.FOR_ME,
        "<correction>* (celle là|ci | cette <letter>)? ce|elle? est|était plutôt? pour moi même? (en fait)?",
        "<correction>+ pour|à moi même?",
    ),
    rule(
        Meaning.WRONG_LINK,
        "(_+ ,)? je ai (ouvert|utilisé | cliqué sur) (le mauvais lien | le|ce lien par erreur)",
        "<correction>* (mauvais lien | je me suis trompé[|e] de lien | ce lien ne? est|était pas pour moi)",
    ),
    rule(
        Meaning.SAME_PERSON,
        "_ _? ce? est _ _? (ce est)? la même personne",
        "_ _? et _ _? (sont | ce est) la même personne",
    ),
    rule(
        Meaning.FROM_WRITERS,
        "qui me a écrit | de qui sont les|mes lettres",
        "que est ce que <my>? _ me? a écrit | que me? a écrit <my>? _",
        "(il? y en a | y en a te? il | il? y a) une <letter>? de <my>? _ %",
    ),
    rule(
        Meaning.FROM_INVITED,
        """(est ce que)? <my>? _ a (te? il|elle)? écrit (la sienne | sa lettre) % | qui a écrit (pour
            l|le instant|moment | jusque ici)? %""",
    ),
    rule(
        Meaning.PROMPT,
        """(je? ne? sais pas trop? | aucune idée de?) (sur? quoi | que) écrire | (je écris
            | je peux écrire) quoi | (que est ce que je (écris | peux|pourrais écrire) | quoi|que écrire)
            | (je ne? ai)? pas de idée[|s]|inspiration|inspi""",
        "(donne|propose moi | tu|te as) (une|des idée[|s] | un sujet) | une idée %",
    ),
    rule(
        Meaning.SETTINGS,
        """(<show> | <ask>? ouvre|ouvrir | <change> | où sont)? (<my>
            | <the>)? réglages|paramètres|préférences""",
    ),
    rule(
        Meaning.KEEPSAKE,
        """(<show> | <send> | <ask>? fais|faire moi?)? (<my> | <the> | <a>)? (copie|fichier souvenir
            | copie de mes <letters> scellées) | <ask>? garde[|r] une copie""",
    ),
    rule(Meaning.DELETE_AN_ENTRY, "<ask>? supprime[|r]|efface[|r] l|mon entrée sur|du|de {_+}"),
    rule(
        Meaning.BOOK,
        "<ask>? en? (fais|faire|crée[|r]) moi|en? (un|mon|le) livre (de|avec mon journal)? | mon livre",
        "(<show> | <send> | <ask>? fais|faire|crée[|r] moi?)? (un|mon|le)? livre de|pour? {<a_year>}",
    ),
    rule(
        Meaning.STOP_DAILY,
        """(arrête[|z] de me demander|rappeler|relancer | arrête[|z] de me poser la|des question[|s]
            | ne? me demande|rappelle plus) ça? (<each_evening> | le soir | ma journée | de écrire)+""",
        """(<ask>? désactive[|r]|arrête[|r]|enlève[|r] <the>? | plus de
            | je ne? veux plus de) question[|s]|rappel[|s] (quotidien[|ne|s|nes] | du|le soir)""",
    ),
)
