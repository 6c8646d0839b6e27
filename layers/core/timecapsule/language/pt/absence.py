"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="a partir d[eoa]|desde|d[eoa]",
    before_end="até ao|até a|até|ao(?= dia)|(?<!daqui )a(?! tarde| noite| meia)",
    before_length="(?:pel|n|durante )[oa]s próxim[oa]s|durante|por|pel[oa](?= resto| fim)",
    before_day="o dia|dia",
    no_end=(
        "segunda ordem, nova ordem, novo aviso, indefinidamente, tempo indeterminado, "
        "por tempo indeterminado, eu avisar, eu dizer, eu falar, eu voltar, eu regressar, que eu avise"
    ),
    from_today="agora, hoje, amanhã, este, esta, esse, essa, próximo, próxima, vem",
    periods={
        rest_of.the_day: "hoje, hoje à noite, esta noite, essa noite, um dia, o resto do dia, resto do dia",
        rest_of.the_week: "esta semana, essa semana, nesta semana, o resto da semana, resto da semana",
        rest_of.the_weekend: (
            "este fim de semana, esse fim de semana, neste fim de semana, o fim de semana, "
            "no fim de semana, fim de semana"
        ),
        rest_of.the_month: "este mês, esse mês, neste mês, o resto do mês, resto do mês",
        rest_of.the_year: "este ano, esse ano, neste ano, o resto do ano, resto do ano",
    },
)
