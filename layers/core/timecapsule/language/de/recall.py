"""Recall's German."""

from timecapsule.language.de.diary_questions import QUESTIONS
from timecapsule.language.recall_words import RecallWords

RECALL = RecallWords(
    stop_words="""
        aber alle allem allen aller alles als also am an andere anderen ans auch auf aus bei beim bin bis bist
        da dabei damals damit dann daran darauf darüber das dass davon dazu dein deine dem den denn der des
        dich die dies diese diesem diesen dieser dieses dir doch dort du durch eigentlich ein eine einem einen
        einer eines einmal er es etwas euch euer für fuer gegen gewesen hab habe haben habt hast hat hatte
        hatten hätte hier ich ihm ihn ihnen ihr ihre ihrem ihren ihrer im in ins irgendwas ist ja je jede
        jeden jeder jemals jemand kann kannst kein keine keinen können konnte man mehr mein meine meinem
        meinen meiner meines mich mir mit muss musste nach nein nicht nichts nie noch nochmal nun nur ob oder
        ohne schon sehr seid sein seine seinem seinen seiner seit selbst sich sie sind so soll sollte über
        ueber um und uns unser unsere unserem unseren unserer unter viel viele vom von vor während wann war
        waren warst warum was weil welche welchem welchen welcher welches wem wen wenn wer werde werden
        weshalb wie wieder wieso wir wird wo woher wohin wollte womit worden worüber wurde wurden zu zum zur
        zwischen bitte danke hallo erinnerst passiert geschah
    """,
    faint_words="""
        gehen gehe ging gingen gegangen machen mache machte gemacht getan sagen sagte gesagt erzählt erwähnt
        schreiben schrieb geschrieben notiert denken dachte gedacht gefühlt sehen sah gesehen gab gibt gegeben
        gehabt bekommen genommen ding dinge sache sachen art mal tag zeit oft lange wirklich genau thema
        tagebuch eintrag einträge
    """,
    openers="""
        weißt du noch, erinnerst du dich, kannst du dich erinnern, erinnere mich, zeig mir, zeige mir,
        erzähl mir, erzähle mir, sag mir, damals als, was weißt du
    """,
    yes_or_no_openers="""
        bin, bist, ist, sind, war, waren, hab, habe, haben, hast, hat, hatte, hatten, gab, gibt, kann, kannst,
        wurde, weißt du noch, erinnerst du dich
    """,
    first_words="erste ersten erster erstes erstmals zuerst",
    last_words="letzte letzten letzter letztes zuletzt neulich kürzlich",
    why_it_mattered="""
        weil, deshalb, deswegen, darum, viel bedeutet, bedeutet mir, stolz*, dankbar*, so glücklich, so froh,
        erleichtert, so traurig, gerührt, nie vergessen, niemals vergessen, unvergesslich*, immer gewünscht,
        schon immer, schönste* tag, schlimmste* tag, mein leben verändert, mir wichtig, wichtig für mich
    """,
    milestones="""
        schwanger*, wurde geboren, ist geboren, zur welt gekommen, verlobt, heiratsantrag, geheiratet,
        unsere hochzeit, befördert, beförderung, neue* job, neue* stelle, gekündigt, in rente, abschluss
        geschafft, umgezogen, haus gekauft, wohnung gekauft, gestorben, beerdigung, diagnose, scheidung, uns
        getrennt, erste* schritte
    """,
    stemmer="german",
    irregular_forms="""
        essen isst gegessen, trinken trank getrunken, fahren fährt fuhr gefahren, fliegen flog geflogen,
        laufen läuft lief gelaufen, gehen ging gegangen, kommen kam gekommen, sehen sieht sah gesehen,
        lesen liest gelesen, schreiben schrieb geschrieben, sprechen spricht sprach gesprochen,
        treffen trifft traf getroffen, finden fand gefunden, verlieren verlor verloren,
        gewinnen gewann gewonnen, beginnen begann begonnen, anfangen angefangen,
        schwimmen schwamm geschwommen,
        singen sang gesungen, schlafen schläft schlief geschlafen, sterben stirbt starb gestorben,
        helfen hilft half geholfen, bringen brachte gebracht, denken dachte gedacht, nehmen nahm genommen,
        bleiben blieb geblieben, brechen brach gebrochen, streiten stritt gestritten, backen gebacken,
        umziehen umgezogen umzug, anrufen angerufen anruf, einladen eingeladen einladung,
        kennenlernen kennengelernt, bestehen bestanden, besuchen besuchte besucht, geburt geboren
    """,
    synonyms="""
        mutter mama mami mutti, vater papa papi vati, großmutter oma omi, großvater opa opi, freund kumpel,
        hund welpe, katze kater kätzchen, film kino, foto bild, fahrrad rad, auto wagen, urlaub ferien,
        reise ausflug, arbeit job beruf, arzt ärztin doktor, krank krankheit, krankenhaus klinik spital,
        universität uni studium, hochzeit heirat heiraten geheiratet, tod gestorben sterben, angst furcht,
        anfangen beginnen, laden geschäft, buch roman, streit streiten, handy smartphone, samstag sonnabend,
        prüfung klausur examen
    """,
    capitalises_nouns=True,
    regular_forms="{}en ge{}t {}te {}ten {}t, {}en ge{}et {}ete {}eten, {}n ge{}t {}te {}ten",
    word_making_endings="ung ungen heit keit lich liche lichen isch ische ischen ig ige igen",
    shortest_compound_part=3,
    topics_despite_english="see kind mine sort type",
    questions=QUESTIONS,
)
