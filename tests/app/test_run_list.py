from graphstep.ui.runs import RUNS_PER_GRAPH, RUNS_PER_VISITOR, RecentRun, RunList
from graphstep.ui.subjects import Subject, target_subject
from graphstep.worker.messages import Call


def add(runs, kind, key):
    return runs.add(RecentRun(Subject(kind, key, key), call=Call({})))


def test_each_graph_keeps_its_newest_runs():
    runs = RunList()
    other = add(runs, "code", "other.py")
    added = [add(runs, "code", "busy.py") for _ in range(100)]
    assert runs.all() == [*added[: -RUNS_PER_GRAPH - 1 : -1], other]
    assert added[-1].label == "busy.py · run 100"


def test_samples_never_push_out_the_users_own_runs():
    runs = RunList()
    own = add(runs, "code", "mine.py")
    browsed = [add(runs, "sample", str(number)) for number in range(100)]
    assert runs.all() == [*browsed[:-RUNS_PER_VISITOR:-1], own]


def test_a_databases_password_is_in_nothing_that_is_shown():
    run = RecentRun(target_subject("postgresql://ada:hunter2@db.test/threads"))
    assert "hunter2" not in f"{run.label} {run.subject.key} {run!r}"
    assert "db.test/threads" in run.label
