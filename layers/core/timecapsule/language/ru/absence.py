"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="начиная со?|со|с|от",
    before_end="вплоть до|до|по",
    before_length="на ближайшие|на следующие|ближайшие|на",
    before_day="числа",
    no_end=(
        "отмены, бессрочно, пока не скажу, пока я не скажу, пока не вернусь, пока я не вернусь, "
        "возвращения, моего возвращения, дальнейших указаний, на неопределённый срок"
    ),
    from_today="сейчас, сегодня, завтра, послезавтра, этой, этого, следующей, следующего, следующую",
    periods={
        rest_of.the_day: "сегодня, сегодня вечером, весь день, до конца дня, этот вечер",
        rest_of.the_week: "эту неделю, этой неделе, всю неделю, всю эту неделю, до конца недели",
        rest_of.the_weekend: "выходные, выходных, эти выходные, этих выходных, в выходные, в эти выходные",
        rest_of.the_month: "этот месяц, в этом месяце, весь месяц, до конца месяца",
        rest_of.the_year: "этот год, в этом году, до конца года",
    },
)
