from importlib.metadata import version

import pytest
from graph_files import CASES, graph_in, label_of, record_case, record_sample, serious
from langgraph import types

from graphstep.rules import RULES
from graphstep.samples import sample, samples


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_case_gives_its_labelled_findings_and_no_other(case):
    if not hasattr(types, "Overwrite") and "Overwrite" in case.read_text(encoding="utf-8"):
        pytest.skip("this LangGraph has no Overwrite")
    label, trace = label_of(case), record_case(case)

    if version("langgraph") == "1.0.0" and trace.status == "failed" != label["status"]:
        with pytest.raises(Exception):  # noqa: B017
            graph_in(case).invoke(label["input"], label.get("config"))
        pytest.skip("this LangGraph cannot run the case, with or without graphstep")

    unmatched = serious(trace)
    for fault in label["findings"]:
        nodes = [fault["node"], *fault.get("alt_nodes", [])]
        hits = [
            f for f in unmatched if f[0] == fault["rule"] and f[1] in nodes and fault["key"] in (None, f[2])
        ]
        assert hits, f"missed {fault}; found {unmatched}"
        unmatched.remove(hits[0])
    assert [found for found in unmatched if found[0] not in label.get("also_ok", [])] == []
    assert trace.status == label["status"]
    assert [gap for gap in trace.gaps if "bug in graphstep" in gap or "from outside" in gap] == []
    for finding in trace.findings:
        assert finding.message and finding.fix
        assert finding.file == str(case) and finding.line > 0


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_fires_on_its_broken_example_and_not_on_the_fixed_one(rule):
    assert [found[0] for found in serious(record_sample(sample(rule.example("broken"))))] == [rule.name]
    assert record_sample(sample(rule.example("fixed"))).findings == []


@pytest.mark.parametrize("found", [s for s in samples() if s.group != "faults"], ids=lambda s: s.id)
def test_an_ordinary_sample_is_clean(found):
    assert record_sample(found).findings == []
