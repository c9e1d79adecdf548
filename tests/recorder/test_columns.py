"""A long list or dict is copied column by column, which must come to the same as item by item."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphstep.recorder.encoder import Encoder
from graphstep.trace.restore import to_python
from graphstep.trace.values import Values

ROWS = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, 0.0, -0.0, 0.5, "", "a", "a" * 2000, b"a"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["a", "b", 1, True, (1,)]), inner, max_size=2)
        | st.tuples(inner)
        | inner.map(lambda each: [each] * 17)
    ),
    max_leaves=6,
)


def containers_in(value):
    if isinstance(value, list | dict):
        yield value
    if isinstance(value, list | dict | tuple):
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers_in(child)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(ROWS, min_size=1, max_size=2), st.sampled_from([copy.deepcopy, copy.copy]), st.data())
def test_each_row_has_the_id_that_it_has_alone_and_every_part_is_watched(shapes, clone, data):
    rows = [{"n": number, "cell": clone(shapes[number % len(shapes)])} for number in range(34)]
    table = data.draw(st.sampled_from([rows, tuple(rows), dict(enumerate(rows))]))
    encoder = Encoder(values := Values(), [])
    snapshot = encoder.snapshot(table)
    assert repr(to_python(values, snapshot.id)) == repr(table)
    ids = values.pairs(snapshot.id).values() or values.items(snapshot.id)
    assert list(ids) == list(map(encoder.encode, rows))
    assert not snapshot.changed()
    part = data.draw(st.sampled_from(list(containers_in(rows[-1]))))
    part.append(0) if isinstance(part, list) else part.update(new=0)
    assert snapshot.changed()


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: rows[5].update(renamed=rows[5].pop("tags")),
        lambda rows: rows[5]["tags"].insert(0, rows[6]["tags"].pop()),
    ],
)
def test_the_exact_check_sees_what_leaves_the_same_objects_in_the_same_order(change):
    rows = [{"tags": ["a", "b"]} for _ in range(40)]
    snapshot = Encoder(Values(), []).snapshot(rows)
    change(rows)
    assert (snapshot.changed(exact=False), snapshot.changed()) == (False, True)


def test_linked_rows_are_copied_once_each():
    rows = [{"n": number, "children": [], "parent": None} for number in range(300)]
    for number, row in enumerate(rows[1:]):
        row["parent"] = rows[number // 3]
        row["parent"]["children"].append(row)
    encoder = Encoder(values := Values(), gaps := [])
    items = values.items(encoder.snapshot(rows).id)
    assert [values.scalar(values.fields(row)["n"]) for row in items] == list(range(300))
    assert sum(kind == "dict" for kind, *_ in values.entries) == 1 + len(rows)  # and the empty one
    assert gaps == ["A value that contains itself is cut at the cycle."]


def test_rows_that_each_contain_themselves_are_cut():
    rows = [{"n": number} for number in range(40)]
    for row in rows:
        row["left"] = row["right"] = row
    Encoder(values := Values(), gaps := []).snapshot(rows)
    assert gaps == ["A value that contains itself is cut at the cycle."]
    assert len(values.entries) < 10 * len(rows)
