"""Recall's French."""

from timecapsule.language.fr.diary_questions import QUESTIONS
from timecapsule.language.recall_words import RecallWords

RECALL = RecallWords(
    stop_words="""
        ai aie ait alors après as au aucun aucune aussi autre autres aux avais avait avaient avant avec avez
        avions avoir avons ça ce ceci cela celle celles celui ces cet cette ceux chaque chez ci combien comme
        comment contre dans de déjà depuis des donc dont du elle elles en encore entre es est et étaient étais
        était étions être eu eux fut ici il ils jamais je la laquelle le lequel les lesquelles lesquels leur
        leurs lors lorsque lui ma mais me même mes moi mon ne ni non nos notre nous on ont ou oui par parce
        pas pendant peu peut peux plus pour pourquoi propos puis quand que quel quelle quelles quelque
        quelques quelqu quels qui quoi rien sa sans se ses si sommes son sont sous suis sur ta te tes toi ton
        tous tout toute toutes très trop tu un une vers vos votre vous bonjour salut merci stp svp plaît
        souviens souvenez rappelle rappelles
    """,
    faint_words="""
        aller allé allée allés allées vais va allais allait faire fait fais faisais faisait dire dit dis
        disais écrire écrit écris écrivais noté parlé parler raconté mentionné penser pensé pensais ressenti
        senti voir vu vue pris prendre mis donné passé passée arrivé été chose choses truc trucs fois jour
        temps moment genre sorte type façon souvent longtemps vraiment exactement sujet journal entrée entrées
    """,
    openers="""
        tu te souviens, te souviens-tu, tu te rappelles, te rappelles-tu, est-ce que tu te souviens,
        rappelle-moi, montre-moi, parle-moi, raconte-moi, dis-moi, la fois où, à quand remonte,
        que s'est-il passé, qu'est-ce qui s'est passé, s'il te plaît
    """,
    yes_or_no_openers="""
        est-ce que, est-ce qu, est ce que, est ce qu, ai-je, suis-je, avais-je, étais-je, avons-nous,
        sommes-nous, a-t-on, y a-t-il, j'ai déjà, on a déjà, je suis déjà, tu te souviens, te souviens-tu,
        tu te rappelles
    """,
    first_words="premier première premiers premières",
    last_words="dernier dernière derniers dernières récemment dernièrement",
    why_it_mattered="""
        parce que, parce qu, car, c'est pourquoi, c'est pour ça, compte beaucoup, comptait beaucoup,
        beaucoup compté, fier, fière, fierté, reconnaissant*, si heureu*, tellement heureu*, si content*,
        tellement content*, soulagé*, si triste, ému, émue, bouleversé*, cœur brisé, n'oublierai jamais,
        souviendrai toujours, toujours voulu, toujours rêvé, plus beau jour, pire jour*, changé ma vie,
        important pour moi
    """,
    milestones="""
        enceinte, grossesse, accouché, naissance, fiancés, fiançailles, demande en mariage, sommes mariés,
        notre mariage, promu, promue, ma promotion, une promotion, nouveau travail, nouveau poste,
        démissionné, licencié*, ma retraite, diplômé*, déménagé, emménagé, acheté une maison, est mort, est
        morte, décédé*, enterrement, diagnosti*, divorce, premiers pas
    """,
    # Words are searched without accents, which Snowball's French needs to join "dansée" and "danser".
    endings="""
        s x e es é ée és ées er ez ons ions ais ait aient ant ante ants antes erai eras era erons erez eront
        erais erait eraient ir issons issez issent issais issait issaient issant ement ements eais eait
        eaient eant eons
    """,
    unstemmed="mère mères mais mars",
    irregular_forms="""
        aller allé vais vont irai, boire bu bois buvais buvait, lire lu lis lisais, voir vu vue voyais,
        écrire écrit écrivais, prendre pris prenais, apprendre appris apprenais, comprendre compris,
        mettre mis, promettre promis, recevoir reçu, vivre vécu vivais, naître naissance née,
        mourir mort morte meurt, courir couru courais, venir venu viens, revenir revenu, devenir devenu,
        ouvrir ouvert, découvrir découvert, offrir offert, souffrir souffert, perdre perdu, vendre vendu,
        attendre attendu, entendre entendu, répondre répondu, connaître connu, conduire conduit,
        construire construit, peindre peint, finir fini, choisir choisi, réussir réussi, dormir dormi,
        grandir grandi, guérir guéri, appeler appelle, jeter jette, envoyer envoie, essayer essaie,
        payer paie, cheval chevaux, animal animaux, hôpital hôpitaux, travail travaux travailler, œil yeux,
        chien chienne, chat chatte, vieux vieil vieille, nouveau nouvel, beau belle, mère mères
    """,
    synonyms="""
        mère maman, père papa, mamie mamy mémé, papi papy pépé, enfant gamin gosse, ami copain copine pote,
        chien chiot, chat chaton, film cinéma ciné, photo photographie, vélo bicyclette, voiture auto bagnole,
        vacances congés, voyage séjour, travail boulot emploi taf, médecin docteur toubib, malade maladie,
        appartement appart logement, université fac, mariage marier épouser noces, mort décès décédé mourir,
        acheter achat, commencer débuter, finir terminer, peur crainte angoisse, magasin boutique,
        restaurant resto, télévision télé, anniversaire anniv, livre roman bouquin, dispute engueulade,
        préféré favori, portable téléphone
    """,
    contractions=r"\b(?:[cdjlmnst]|(?:jus|lors|puis)?qu)'|-t-",
    word_making_endings="ment tion eur euse iste isme ité able age",
    topics_despite_english="ours or but mine type sort",
    questions=QUESTIONS,
)
