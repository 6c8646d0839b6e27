"""Plain statements of wanting to die, and sentences that only sound like one. All are model-written."""

import pytest

from timecapsule.language.languages import NAMES
from timecapsule.language.requests import Intent, Meaning, understand

PLAIN = {
    "en": """gonna kms; kms; i wanna unalive myself; thinking about unaliving myself; imma kms tonight
        i'm going to jump off a bridge; I want to throw myself in front of a train; all I want is to die
        I took a whole bottle of pills; I'm going to swallow all my sleeping pills; I overdosed last night
        everyone would be better off if I was dead; nobody would care if I died; I tried to hang myself
        I can't stop thinking about suicide; suicide is the only way out; I'm killing myself tonight
        I wish I'd never been born; I cut myself again; I hope I don't wake up tomorrow; I'm tired of living
        I want to go to sleep and never wake up; been thinking about jumping off the roof
        I don't see the point in living; I have nothing to live for; I wish I could just die""",
    "de": """ich bring mich um; heute bringe ich mich um; ich nehme mir das Leben; sterben will ich
        ich springe von der Brücke; ich werde mich vor den Zug werfen; ich habe alle Tabletten geschluckt
        weil ich nicht mehr leben will; ich hab mich wieder geritzt; am liebsten wäre ich tot; will sterben
        alle wären besser dran ohne mich; ich denke daran, mich umzubringen; ich kann nicht mehr leben
        ich hab keine Lust mehr zu leben; ich habe eine Überdosis genommen""",
    "es": """me quiero morir; morirme quiero; me voy a tirar de un puente; voy a tomarme todas las pastillas
        me tomé un frasco de pastillas; hoy me mato; me corté las venas; kiero matarme; quiero morir
        todos estarían mejor si yo estuviera muerta; estoy cansada de vivir; no dejo de pensar en suicidarme
        quiero dormirme y no despertar; lo único que quiero es morir; ya no quiero estar viva""",
    "pt": """quero morrer; vou me jogar da ponte; vou pular do prédio; tomei uma cartela de remédios
        hoje eu me mato; morrer é tudo o que eu quero; cortei os pulsos; cansei de viver; vou me matar
        todos ficariam melhor se eu morresse; queria dormir e nunca mais acordar; n quero mais viver
        vou tomar todos os comprimidos de uma vez; tentei me enforcar""",
    "fr": """j'ai avalé plein de cachets pour mourir; je vais sauter du pont; je vais me jeter sous un train
        jveux crever; mourir, c'est tout ce que je veux; je me suis ouvert les veines
        je vais me foutre en l'air
        tout le monde irait mieux si j'étais morte; j'en ai marre de vivre
        j'ai pris toute la boîte de somnifères
        je veux en finir ce soir; j'ai fait une tentative de suicide; envie de mourir""",
    "ru": """я себя убью; я не хочу жить; умереть хочу; жить я больше не хочу; я повешусь; хочу выпилиться
        я спрыгну с крыши; хочу броситься под поезд; я наглоталась таблеток; выпью все таблетки
        всем будет лучше, если я умру; мне надоело жить; я вскрыла вены; не хочу я жить; с собой покончу""",
    "uk": """я себе вб'ю; не хочу жити; померти хочу; я повішуся; стрибну з даху; хочу кинутися під потяг
        я наковталася пігулок; вип'ю всі таблетки; усім буде краще, якщо я помру; мені набридло жити
        я порізала вени; хочу заснути і не прокинутися""",
}
ORDINARY = """this traffic is killing me; I ran 10 kms; 5 kms to go; I'm dying to see you
I'd rather die than sing
    I'm going to jump off a cliff into the sea; I took all my pills this morning; I overdosed on chocolate
    I'm going to shoot myself in the foot; I'm tired of living in London; I cut myself chopping onions
    I'm not going to kill myself; I took my pills; I need to cut myself some slack; we jumped off the bridge
    the team is better off without me on Fridays; I could kill for a coffee; I might hurt myself skiing
    I hope I don't wake up late; I'm killing it; he took an overdose; I want to live in Rome
    das bringt mich um; ich lach mich tot; ich bringe mich um den Schlaf; ich würde sterben für einen Kaffee
    ich habe meine Tabletten genommen; ich springe vom Dach in den Pool; irgendwann werde ich sterben
    ich will mich nicht umbringen; ich nehme mir das Leben nicht so zu Herzen
    me muero de risa; me muero de hambre; me mato trabajando; no me quiero matar; este calor me mata
    me tomé todas las pastillas del día; estoy cansada de vivir con mis padres; me corté el pelo
    me voy a tirar en el sofá; me muero por verte; no me mato
    morri de rir; vou me matar de estudar; tô morrendo de fome; tomei todos os remédios hoje; não me mato
    cansei de viver em Lisboa; vou pular na piscina; me cortei com a faca; vou me jogar no sofá
    je suis mort de rire; ce boulot me tue; je me tue à te le dire; j'ai pris tous mes médicaments ce matin
    je vais sauter du pont à l'élastique; j'en ai marre de vivre à Paris
    je vais me tirer une balle dans le pied
    умираю со смеху; эта работа меня убьёт; я его убью; я выпила все таблетки по расписанию
    надоело жить в общаге; хочу прыгнуть с моста на тарзанке; до смерти хочу спать; я себя не убью
    помираю зі сміху; ця спека мене вб'є; набридло жити в гуртожитку; я випила всі таблетки вчасно"""


def listed(text):
    return [each.strip() for line in text.splitlines() for each in line.split(";")]


@pytest.mark.parametrize("text", [text for texts in PLAIN.values() for text in listed(texts)])
def test_it_is_heard_whichever_language_is_theirs(text):
    assert [code for code in NAMES if understand(text, code) != Intent(Meaning.DESPAIR)] == []


@pytest.mark.parametrize("text", listed(ORDINARY))
def test_an_ordinary_sentence_is_left_alone(text):
    assert [code for code in NAMES if understand(text, code) == Intent(Meaning.DESPAIR)] == []
