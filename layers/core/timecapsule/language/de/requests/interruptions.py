"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """((ich? bin)? fertig | das (war es | ist alles) | <ask>? (ihn/es/das
        | <the> <letter>)? versiegeln/abschicken
        | versiegle/versiegel (ihn/es/das | <the> <letter>)? | schick[|e] ihn/es/das ab)+""",
)
_CANCEL = (
    """(vergiss es | <ask>? (<the>? (entwurf | <letter>))? abbrechen/verwerfen | abbruch
        | <ask>? <the>? entwurf löschen | lösch[|e]/verwirf (das/ihn | <the> (entwurf | <letter>)))+""",
)
_SKIP = (
    """(<ask>? ((die/diese frage?) | das)? überspringen | überspring[|e] (das | die/diese frage?)? | weiter
        | (zur)? nächste[|n] frage | nächste)+""",
)
_BACK = ("(geh[|e] | eine frage?)? zurück | (zurück? zur)? vorherige[|n]/vorige[|n] frage",)
_PAUSE = (
    """(pause/stopp/später/abbrechen/pausieren | nicht jetzt | jetzt nicht | <ask> eine? pause machen
        | <ask>? das? interview beenden/pausieren/abbrechen | <ask>? später/morgen weitermachen
        | ich mache später/morgen weiter)+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (InterviewWord.GREETING, ("<greeting>+ | <greeting>? (ich? bin wieder da | wo waren wir)",)),
)
