"""Import the samples and the labelled cases, each time afresh."""

import copy
import importlib.util
import json
import sys
from pathlib import Path

import graphstep

CASES = sorted((Path(__file__).parent / "cases").glob("*.py"))


def graph_in(path):
    spec = importlib.util.spec_from_file_location(f"graph_file_{path.stem}", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.graph


def label_of(case):
    return json.loads(case.with_suffix(".json").read_text(encoding="utf-8"))


def record_case(case):
    label = label_of(case)
    return graphstep.record(graph_in(case), label["input"], label.get("config"), label.get("context"))


def record_sample(sample):
    return graphstep.record(graph_in(sample.path), copy.deepcopy(sample.input), sample.config, sample.context)


def serious(trace):
    return [(found.rule, found.node, found.key) for found in trace.findings if found.fails_check]
