"""One person's progress, among the statistics of all games."""

from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.review.charts import ProgressCharts
from tabletop.games.hat.training.attempt_log import AttemptLog
from tabletop.ui.charts.statistics import Subject, lead
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row


def report(subject: Subject) -> QWidget | None:
    if len(subject.people) > 1:
        return None
    history = AttemptLog(subject.shell.database, subject.people[0].name, subject.shell.tell)
    answers = history.answers()
    if not answers:
        return None
    charts = ProgressCharts(history)
    said = translate("hat", "{right} of %n answer(s) right so far.", None, len(answers))
    right = sum(attempt.correct for attempt in answers)
    return boxed(
        column(lead(said.fill(right=right)), (charts, 1), row(STRETCH, charts.span), gap=0.2)
    )
