import pytest

from graphstep.view.export import export


@pytest.fixture
def play(page, tmp_path):
    """Opens a trace's exported page from disk. It may ask for no other file, and log no error."""
    path = tmp_path / "run.html"
    problems = []
    page.on("request", lambda request: request.url == path.as_uri() or problems.append(request.url))
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))

    def open_player(trace, *keys):
        path.write_bytes(export(trace, ".html"))
        page.goto(path.as_uri())
        player = page.get_by_test_id("player")
        player.wait_for()
        for key in keys:
            page.keyboard.press(key)
        return player

    yield open_player
    assert not problems
