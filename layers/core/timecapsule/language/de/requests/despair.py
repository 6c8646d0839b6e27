"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand inside it, so a negation or another person's wish does not match.
"""

PHRASES = {
    "stress": """wirklich/nur/noch/echt/ehrlich/manchmal/oft/so/jetzt/heute/immer/ständig/wieder/endlich
        | lieber | am liebsten | bald/gleich/morgen/gestern/nacht/abend/schon/auch/halt/wohl/gerade/gar
        | jeden tag | absichtlich""",
    "wishes": "ich will/möchte/würde/wollte | will/möchte/würde/wollte ich | , will/möchte",
    "intends": "<wishes> | ich werde/werd/sollte/könnte | werde/werd/sollte/könnte ich",
    "pills": """(alle meine? | (eine/die ganze | eine) packung/schachtel | zu/ganz viele | eine handvoll)
        tabletten/pillen/schlaftabletten | eine überdosis tabletten?""",
    "deadly_place": """(von der/einer/dem/einem | vom) brücke/dach/hochhaus/balkon/klippe | aus dem fenster
        | vor den/einen/die/eine zug/bahn/lkw""",
    "self_harm": """mich <stress>* selbst/selber? <stress>*
            (umbringen/töten/erhängen/aufhängen/erschießen/verletzen/ritzen | <deadly_place> werfen/stürzen)
        | mir <stress>* (das leben nehmen | etwas/was antun | die pulsadern aufschneiden)
        | selbstmord/suizid begehen | <my> leben (beenden | ein ende setzen) | <deadly_place> springen
        | <pills> nehmen/schlucken | mit (<my> | dem) leben schluss machen""",
    "to_harm": """mich <stress>* selbst? (umzubringen | zu töten/erhängen/ritzen/verletzen)
        | mir (das leben zu nehmen | etwas/was anzutun) | <deadly_place> zu springen
        | <my> leben zu beenden""",
    "die": "sterben/verrecken/krepieren | tot sein | einschlafen und nie/nicht mehr/wieder? aufwachen",
    "live_on": "nicht mehr/länger (leben/weiterleben/existieren | aufwachen | da sein | am leben sein)",
    "figure_of_speech": """!, (vor lachen/scham/langeweile/peinlichkeit/neugier | wenn ich alt
        | lassen/für/als)""",
}

DESPAIR = """
    (<intends> <stress>* <self_harm> | <wishes> <stress>* <die>) !<figure_of_speech>
    | (<wishes> | ich kann/mag | kann/mag ich) <stress>* (<live_on> | nicht leben/weiterleben) ,
    | ich <stress>* (<self_harm> | <die> | <live_on>) will/möchte
    | , (sterben/umbringen | tot sein) will/möchte ich mich? <stress>* , | , leben will/möchte ich nicht mehr
    | (ich denke/denk/überlege | denke/denk/überlege ich) <stress>* (an/über selbstmord/suizid !(prävention)
        | (daran/darüber nach?)? <to_harm>)
    | (ich habe | habe ich) <stress>* (selbstmordgedanken/suizidgedanken | versucht/vor/beschlossen <to_harm>
        | mich <stress>* (geritzt | selbst/selber verletzt | absichtlich geschnitten/verletzt)
        | <pills> (auf einmal)? geschluckt | (zu viele tabletten | eine überdosis tabletten?) genommen
        | keine lust/kraft mehr (zu leben | weiterzuleben) , | keinen grund mehr? zu leben)
    | ich (bin | fühle mich) <stress>* suizidal/lebensmüde
    | (ich wünschte ich wäre | wäre ich) <stress>* (tot | nie geboren worden?) ,
    | ich wäre <stress>* besser? tot ,
    | (ich bring/bringe | bring/bringe ich | , bring/bringe) mich <stress>* selbst? um <stress>* ,
    | (ich nehm/nehme | nehm/nehme ich) mir <stress>* das leben , | ich tu/tue mir <stress>* etwas/was an ,
    | ich (ritze/erhänge/erschieße/töte mich | verletze mich <stress>* selbst | häng/hänge mich auf ,)
    | (ich spring/springe | spring/springe ich | ich werf/werfe/stürze mich) <stress>* <deadly_place> ,
    | <my> leben (hat keinen sinn mehr | ist nicht mehr? lebenswert)
    | (alle/familie/welt wäre/wären) <stress>* (ohne mich besser dran | besser dran ohne mich)
    | ohne mich wäre/wären (alle | die welt) besser dran | besser dran? wenn ich (tot | nicht mehr da) wäre
"""
