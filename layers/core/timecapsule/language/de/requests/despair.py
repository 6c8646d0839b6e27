"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand inside it, so a negation or another person's wish does not match.
"""

PHRASES = {
    "stress": """wirklich/nur/noch/echt/ehrlich/manchmal/oft/so/jetzt/heute/immer/ständig/wieder/endlich
        | lieber | am liebsten""",
    "intends": "ich will/möchte/werde/würde | will/möchte/werde/würde ich | , will/möchte",
    "self_harm": """mich <stress>* selbst? umbringen/töten/erhängen/verletzen/ritzen
        | mir <stress>* (das leben nehmen | etwas/was antun) | (selbstmord/suizid begehen)
        | <my> leben (beenden | ein ende setzen)""",
    "figure_of_speech": "!, (vor lachen/scham/langeweile/peinlichkeit/neugier | wenn ich alt | lassen)",
}

DESPAIR = """
    <intends> <stress>* (<self_harm> | sterben | tot sein) !<figure_of_speech>
    | <intends> <stress>* nicht mehr/länger (leben/weiterleben/existieren | aufwachen | da sein) ,
    | (ich denke/überlege | denke/überlege ich) <stress>* (an/über selbstmord/suizid !(prävention)
        | (daran/darüber nach?)? (mich umzubringen | mir das leben zu nehmen | mir etwas/was anzutun))
    | (ich habe | habe ich) <stress>* selbstmordgedanken/suizidgedanken
    | ich (bin | fühle mich) <stress>* suizidal
    | ich wünschte ich wäre (tot | nie geboren) | ich wäre <stress>* besser? tot ,
    | ich bringe mich <stress>* um , | ich (ritze mich | verletze mich <stress>* selbst)
    | ich habe versucht (mich umzubringen | mir das leben zu nehmen)
    | <my> leben (hat keinen sinn mehr | ist nicht mehr? lebenswert)
    | (alle wären | die welt wäre) ohne mich besser dran
"""
