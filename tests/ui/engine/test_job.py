import os
import threading

import pytest
from PySide6.QtCore import QObject

from tabletop.room.worker import stop_workers
from tabletop.ui.engine.job import Job


@pytest.fixture
def job(qapp):
    owner = QObject()
    yield Job(owner)
    stop_workers()


def test_work_is_done_in_another_process_and_stale_answers_are_dropped(job, qtbot):
    answers = []
    job.done.connect(answers.append)
    job.start(abs, -1)
    with qtbot.waitSignal(job.done, timeout=60_000):
        job.start(os.getpid)
    assert len(answers) == 1
    assert answers[0] not in (1, os.getpid())


def test_an_error_and_a_dead_worker_are_reported_and_the_next_job_works(job, qtbot):
    with qtbot.waitSignal(job.failed, timeout=60_000) as failure:
        job.start(int, "x")
    assert isinstance(failure.args[0], ValueError)
    with qtbot.waitSignal(job.failed, timeout=60_000):
        job.start(os._exit, 1)
    with qtbot.waitSignal(job.done, timeout=60_000) as answer:
        job.start(abs, -2)
    assert answer.args == [2]


def test_stopping_in_the_middle_of_a_job_leaves_no_thread_to_trip_up_the_exit(job):
    before = set(threading.enumerate())
    job.start(sum, range(10**15))
    assert set(threading.enumerate()) - before
    stop_workers()
    assert not [thread for thread in set(threading.enumerate()) - before if not thread.daemon]
