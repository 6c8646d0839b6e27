"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="a partir del?|desde|del|de(?! aquí| acá)",
    before_end="hasta|al(?= .*[0-9]| lunes| martes| miércoles| jueves| viernes| sábado| domingo)|a(?! las? )",
    before_length="(?:(?:por|durante) )?l[oa]s próxim[oa]s|durante|por(?! la )",
    before_day="el día|el|día",
    no_end=(
        "nuevo aviso, indefinidamente, tiempo indefinido, por tiempo indefinido, que avise, que te avise, "
        "que yo avise, que yo diga, que te diga, que yo lo diga, que vuelva, que regrese"
    ),
    from_today="ahora, hoy, mañana, este, esta, próximo, próxima, viene",
    periods={
        rest_of.the_day: "hoy, esta noche, un día, el resto del día, todo el día",
        rest_of.the_week: "esta semana, el resto de la semana, toda la semana",
        rest_of.the_weekend: "este fin de semana, el fin de semana, este finde, el finde",
        rest_of.the_month: "este mes, el resto del mes, todo el mes",
        rest_of.the_year: "este año, el resto del año",
    },
)
