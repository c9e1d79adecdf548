import json

import pytest
from worker.scripts import write_graph

SECRET = "plumplumplum-4471-orchard"
SPELLED = '"plum" * 3 + "-4471-orchard"'  # so that no line of source gives it away
LEAKS = 'lambda state: {"nn": 1, "log": ["sent " + KEY]}'
RAISES = 'lambda state: int("sent " + KEY)'
KNOWN_BY = {
    "variable": f'KEY = os.environ["SHOP_API_KEY"] = {SPELLED}\ngraph = chain(("a", NODE))',
    "source": f'KEY = api_key = "{SECRET}"\ngraph = chain(("a", NODE))',
    "earlier state": f"""
KEY = {SPELLED}
class Login(State):
    password: str
sets = lambda value: lambda state: {{"password": value}}
graph = chain(("in", sets(KEY)), ("out", sets("")), logs("b"), ("a", NODE), state=Login)
""",
}


@pytest.mark.parametrize("style", ["text", "json"])
@pytest.mark.parametrize("node", [LEAKS, RAISES], ids=["output", "failure"])
@pytest.mark.parametrize("known_by", KNOWN_BY)
def test_a_report_hides_secrets_unless_asked(cli, tmp_path, known_by, node, style):
    target = write_graph(tmp_path, KNOWN_BY[known_by].replace("NODE", node))
    command = ["check", target, "--input", "{}", "--format", style]
    hidden, shown = cli(*command), cli(*command, "--show-secrets")
    assert (hidden.exit_code, shown.exit_code) == (1, 1)
    assert "sent [hidden-1]" in hidden.output and "plumplum" not in hidden.output
    assert f"sent {SECRET}" in shown.output


def test_a_secret_that_the_output_line_cuts_short(cli, tmp_path):
    node = 'lambda state: {"log": ["x " * 185 + KEY]}'
    target = write_graph(tmp_path, KNOWN_BY["variable"].replace("NODE", node))
    assert "plum" in cli("check", target, "--input", "{}", "--show-secrets").output
    assert "plum" not in cli("check", target, "--input", "{}").output


@pytest.mark.parametrize(
    "body",
    [
        'raise ValueError("refused " + os.environ["SHOP_API_KEY"])\ngraph = chain(logs("a"))',
        'graph = chain(("a", lambda state: os._exit(len(dict(api_key="plumplum-9920-grove")))))',
    ],
    ids=["load", "crash"],
)
def test_errors_hide_secrets(cli, tmp_path, monkeypatch, body):
    monkeypatch.setenv("SHOP_API_KEY", SECRET)
    command = [write_graph(tmp_path, body), "--input", "{}"]
    for text in (
        cli("check", *command).output,
        json.loads(cli("check", *command, "--format", "json").stdout)["error"],
        cli("export", *command, "-o", "run.csv").output,
    ):
        assert "[hidden-1]" in text and "plumplum" not in text


@pytest.mark.parametrize(
    "opening",
    [
        'import dotenv; dotenv.load_dotenv("shop.env"); KEY = os.environ["SHOP_API_KEY"]',
        f'KEY = api_key = "{SECRET}"',
    ],
    ids=["env file", "source"],
)
def test_a_load_error_hides_what_only_the_project_knew(cli, tmp_path, opening):
    (tmp_path / "shop.env").write_text(f"SHOP_API_KEY={SECRET}\n")
    target = write_graph(tmp_path, f'{opening}\ngraph = chain(logs(int("refused " + KEY)))')
    text = cli("check", target, "--input", "{}").output
    assert "refused [hidden-1]" in text and "plumplum" not in text
