from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.mutations import Outcome, outcomes
from graphstep.rules.rule import Fault, rule


@rule("leaked-mutation", "error")
def leaked_mutation(run: Evidence) -> Iterator[Fault]:
    """A state object is changed in place, and later steps see a change that no write accounts for.

    The lists, dicts and objects inside a node's input are the state's own. A change to one bypasses the
    reducers and `stream_mode="updates"`, and can vanish when the run resumes from a checkpoint. A
    reducer that changes its left argument is worse: on a node with a conditional edge it runs twice on
    the same object, once for the router and once for the merge.

    Changing a copy is fine, and so is a cache or counter inside a client object. Changing the input and
    returning the changed key is only a note.
    """
    for outcome in outcomes(run):
        if outcome.fate == "leaked":
            yield _leak(run, outcome)
        elif outcome.fate == "returned" and outcome.mutation.shared:
            yield _harmless(run, outcome)


def _leak(run: Evidence, outcome: Outcome) -> Fault:
    place, mutation, key = outcome.place, outcome.mutation, outcome.mutation.key
    written = [run.show(write.value) for write in place.task.writes if write.key == key]
    message = (
        f'{outcome.culprit} changed "{key}" in place. Later steps see the change, '
        "though no write accounts for it."
    )
    fix = (
        f'Change a copy (copy.deepcopy, for nested data). If the state should change, return {{"{key}": …}}.'
    )
    if mutation.by == "reducer" and written:
        message = (
            f'{outcome.culprit} changes "{key}" in place. {place.task.node} has a conditional edge, so '
            "LangGraph ran the reducer twice on the same object, and the write counted twice."
        )
        fix = "Have the reducer build a new value, as in `return left + right`."
    elif mutation.by == "router":
        fix = f'Only read in the router. Make the change in {place.task.node}, and return {{"{key}": …}}.'
    evidence = [
        ("before", run.show(mutation.before)),
        ("written", ", ".join(written) or "nothing"),
        ("next state", run.show(place.step.state.get(key))),
    ]
    return Fault(place, key, outcome.at, message, fix, evidence, of_schema=mutation.by == "reducer")


def _harmless(run: Evidence, outcome: Outcome) -> Fault:
    mutation = outcome.mutation
    risk = (
        "It did no harm here, but after a node with a conditional edge the write would count twice."
        if mutation.by == "reducer"
        else "It also returned it, so no harm was done, but earlier stream chunks hold the same object."
    )
    return Fault(
        outcome.place,
        mutation.key,
        outcome.at,
        f'{outcome.culprit} changed "{mutation.key}" in place. {risk}',
        "Build a new value, and leave the old one as it is.",
        [("before", run.show(mutation.before)), ("changed to", run.show(mutation.after))],
        severity="note",
        of_schema=mutation.by == "reducer",
    )
