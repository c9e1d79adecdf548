import io
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import SecretStr
from saving.saving_graphs import bytes_of, chain, everything_in, holding

import graphstep
from graphstep.trace.file.reader import read_trace
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.redaction import redacted
from graphstep.trace.redaction.patterns import secrets_in

# Built at run time, because this file is the source of the graphs, and so part of their traces.
SECRET = "".join(reversed("9x7Qm-lairt-a-ylno"))
NOISE = (string.ascii_letters + string.digits)[20:56]


@pytest.fixture(autouse=True)
def no_sources(monkeypatch):
    """Counts of hidden values must not depend on the examples in this file."""
    monkeypatch.setattr("graphstep.recorder.blueprint.source_of", lambda _: "")
    monkeypatch.setattr("graphstep.recorder.recording.source_of", lambda _: "")


def assert_hidden(trace, secret=SECRET):
    saved = bytes_of(trace)
    assert secret.encode() not in saved
    for clean in (graphstep.load(saved), redacted(trace)):
        assert secret not in everything_in(clean)
        assert clean.hidden >= 1


@pytest.mark.parametrize(
    "name",
    [
        *("api_key", "apiKey", "OPENAI_API_KEY", "X-Api-Key", "password", "db_password", "client_secret"),
        *("token", "access_token", "Authorization", "aws_secret_access_key", "private_key", "stripe_key"),
    ],
)
def test_the_value_of_a_secret_looking_key_is_hidden_wherever_it_appears(name):
    assert_hidden(holding(f"first seen in {SECRET}!", {"deep": [{name: SECRET}]}, SECRET.encode()))


@pytest.mark.parametrize(
    "value",
    [
        {"max_tokens": 4096, "total_tokens": 12345, "token_count": 99999, "tokens": ["alpha1", "beta22"]},
        {"token": "hello", "eos_token": "</s>-1", "key": "user-12345678", "cache_key": "a1b2c3d4e5f6g7"},
        {"password_hint": "first pet", "api_key_name": "OPENAI", "author": "Ann 123456", "secret": 42},
        {"api_key": "", "password": None, "has_password": True, "session_id": "0a1b2c3d4e5f6a7b"},
        "A risk-free-investment-of-100-dollars. Basic understanding. The password: required. https://a.b:80/c@d",
    ],
)
def test_ordinary_values_stay(value):
    loaded = read_trace(bytes_of(holding(value)))
    assert (loaded.output["data"], loaded.hidden) == (value, 0)


@pytest.mark.parametrize(
    "template",
    [
        *("sk-{}", "sk-ant-api03-{}", "ghp_{}", "xoxb-{}", "AIza{}", "lsv2_pt_{}", "hf_{}", "line\\nsk-{}"),
        *(
            "Bearer {}",
            "postgresql://app:{}@db/x",
            "https://a.b/?api_key={}&x=1",
            "host=a password={} port=1",
        ),
        *('{{"api_key": "{}"}}', "Client(password='{}')", "PASSWORD: {}", "eyJhbGciOiJIUzI1.eyJzdWIiOiIx.{}"),
        "-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_well_known_format_is_hidden_in_any_text(template):
    assert_hidden(holding(f"see {template.format(NOISE)} here"), NOISE)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ('API_KEY = "correct horse"', ["correct horse"]),
        ('os.environ["MY_API_KEY"] = "abcdef"', ["abcdef"]),
        ('api_key: str = "abcdef"', ["abcdef"]),
        ('os.getenv("DB_PASSWORD", "abcdef")', ["abcdef"]),
        ('SecretStr("abcdef")', ["abcdef"]),
        ('connect(password=password, api_key=settings.api_key, token=state["token"])', []),
        ('input("Password: ") or print("api_key:", key, "set")', []),
        ('add_edge("password", "greeting")', []),
    ],
)
def test_source_gives_up_its_literals_and_keeps_its_variables(line, found):
    assert list(secrets_in(line, code=True)) == found


def test_values_that_hold_each_other_are_all_hidden_by_few_secrets():
    numbers = [f"{number:04}9x7Q" for number in range(3000)]
    chained = "|".join(f"password={number}" for number in numbers)
    assert sum(map(len, secrets_in(chained))) < 6 * len(chained)
    clean = redacted(holding(f"{chained} and alone {numbers[-1]}")).output["data"]
    assert re.fullmatch(r"password=(\[hidden-\d+])+ and alone \[hidden-\d+]", clean)


def test_each_of_many_secrets_in_one_text_has_its_own_marker():
    secrets = ["abcd", *(f"9x7Q{number}" for number in range(5000, 5500))]
    text = " ".join(f"password={secret} {secret} abcde" for secret in secrets)
    expected = " ".join(f"password=[hidden-{n}] [hidden-{n}] abcde" for n in range(1, len(secrets) + 1))
    assert redacted(holding(text)).output["data"] == expected


def test_source_keeps_its_line_numbers():
    trace = holding(1)
    trace.sources["a.py"] = f'KEY = """-----BEGIN PRIVATE KEY-----\n{NOISE}\n{NOISE}\n-----END"""\nlast'
    lines = redacted(trace).sources["a.py"].split("\n")
    assert (lines[4], NOISE in "".join(lines)) == ("last", False)


def test_a_secret_is_hidden_in_prints_errors_config_and_context(monkeypatch):
    monkeypatch.setenv("SERVICE_TOKEN", SECRET)

    def fail(state):
        print("using", SECRET)
        raise ValueError(f"refused {SECRET}")

    trace = graphstep.record(
        chain(fail), {"data": {SECRET: 1}}, {"configurable": {"a": SECRET}}, {"b": SECRET}
    )
    assert_hidden(trace)
    assert redacted(trace).findings[0].message == "n0 raised ValueError: refused [hidden-1]"
    assert SECRET in everything_in(trace)


def test_a_secret_that_a_finding_abridges_is_hidden():
    long = SECRET * 20
    trace = graphstep.record(chain(lambda _: {"typo": long}), {"password": long})
    assert SECRET in repr(trace.findings)
    assert_hidden(trace)


@pytest.mark.parametrize("secret", ["hunter2", 'qu"o\\te\nd-é-123', 918273])
def test_short_escaped_and_numeric_secrets_are_hidden(secret):
    trace = graphstep.record(chain(lambda state: {"data": f"got {state}"}), {"password": secret})
    output = redacted(trace).output
    assert str(output["password"]) == "[hidden-1]"
    assert re.fullmatch(r"got {.password.: .?\[hidden-\d].?, .log.: \[]}", output["data"])


def test_the_text_of_a_secret_str_is_hidden_elsewhere_too():
    trace = holding(f"url/{SECRET}", [SecretStr(SECRET), SecretStr("another one")])
    assert_hidden(trace)
    assert repr(redacted(trace).output["data"]) == "[SecretStr('[hidden-1]'), SecretStr('[hidden-2]')]"


@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(
    st.lists(st.text("abc123-", min_size=8, max_size=10).map("z{}".format), min_size=1, max_size=40),
    st.text("de f"),
)
def test_saving_changes_nothing_but_secrets_and_keeps_them_apart(secrets, ordinary):
    rows = [{"password": secret, "note": f"{ordinary}<{secret}>", "plain": ordinary} for secret in secrets]
    trace = holding(rows)
    trace.sources = {}
    loaded = read_trace(bytes_of(trace))
    markers = [row["password"] for row in loaded.output["data"]]
    assert loaded.output["data"] == [
        {"password": m, "note": f"{ordinary}<{m}>", "plain": ordinary} for m in markers
    ]
    assert (
        len(set(zip(secrets, markers, strict=True)))
        == len(set(markers))
        == len(set(secrets))
        == loaded.hidden
    )
    assert loaded.run == trace.run


def test_saving_again_hides_and_counts_nothing_twice():
    once = read_trace(bytes_of(holding({"api_key": SECRET}, SecretStr(NOISE))))
    twice = read_trace(bytes_of(once))
    assert (twice.hidden, twice.values.entries) == (2, once.values.entries)


def test_a_secret_recognised_late_is_taken_out_of_what_was_written():
    trace = graphstep.record(chain(lambda _: {"data": SECRET}, lambda _: {"password": SECRET}), {})
    stream, last = io.BytesIO(), trace.steps.pop()
    writer, entries = TraceWriter(stream), trace.values.entries
    trace.values.entries = entries[: max(trace.steps[-1].values) + 1]
    writer.write(trace)
    assert SECRET.encode() in stream.getvalue()
    trace.values.entries = entries
    trace.steps.append(last)
    writer.write(trace)
    assert SECRET.encode() not in stream.getvalue()
    assert read_trace(stream.getvalue()).state_at(2)["data"] == "[hidden-1]"


def test_a_piped_trace_can_be_redacted_in_a_process_without_its_secrets(monkeypatch):
    with monkeypatch.context() as worker:
        worker.setenv("USED_API_KEY", SECRET)
        worker.setenv("UNUSED_API_KEY", "never-in-the-run")
        piped = bytes_of(
            holding(f"{SECRET} {NOISE}", SecretStr(NOISE), SecretStr("only-wrapped")), redact=False
        )
    assert b"never-in-the-run" not in piped and b"only-wrapped" not in piped
    received = read_trace(piped)
    assert received.state_at(1)["data"] == f"{SECRET} {NOISE}"
    assert_hidden(received)
    assert_hidden(received, NOISE)
