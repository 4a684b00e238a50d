import os
import subprocess
from pathlib import Path
from urllib.request import urlopen

import pytest

from cardnight.server.config import Config
from tests.serving import CARDNIGHT

BUILT = Path(os.environ.get("CARDNIGHT_PAGE", Config.page), "whot.html")


def export(folder, *arguments, **env):
    command = [CARDNIGHT, "export", *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "written"), [([], "whot.html"), (["."], "whot.html"), (["my game.html"], "my game.html")]
)
def test_export_writes_the_file(tmp_path, arguments, written):
    run = export(tmp_path, *arguments)
    assert (run.returncode, run.stderr) == (0, "")
    assert written in run.stdout
    assert (tmp_path / written).read_bytes() == BUILT.read_bytes()


@pytest.mark.parametrize(
    ("file", "env", "cause"),
    [
        ("missing/whot.html", {}, "there is no folder 'missing'"),
        ("x" * 300, {}, "Cannot write"),
        ("whot.html", {"CARDNIGHT_PAGE": "unbuilt"}, "has not been built"),
    ],
    ids=["no folder", "long name", "not built"],
)
def test_export_fails_in_one_line(tmp_path, file, env, cause):
    run = export(tmp_path, file, **env)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1
    assert cause in line
    assert not list(tmp_path.iterdir())


def test_the_server_offers_the_file_as_a_download(server):
    with urlopen(f"{server.url}/whot.html") as response:
        assert response.headers["content-disposition"] == 'attachment; filename="whot.html"'
        assert response.read() == BUILT.read_bytes()
