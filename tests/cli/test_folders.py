"""A command that writes a file may be given a folder for it."""

import subprocess

import pytest

from tests.serving import CARDNIGHT


def run(folder, *arguments):
    return subprocess.run([CARDNIGHT, *arguments], cwd=folder, capture_output=True, text=True)


def test_a_name_that_ends_in_a_slash_is_a_folder(server, tmp_path):
    assert run(tmp_path, "export", "games/").returncode == 0
    assert (tmp_path / "games/whot.html").is_file()
    done = run(tmp_path, "backup", "new/copies/", "--data", server.data)
    (copy,) = (tmp_path / "new/copies").glob("cardnight-*.sqlite")
    assert copy.name in done.stdout


@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_file_is_never_taken_for_that_folder(tmp_path, command):
    (tmp_path / "notes").write_text("precious")
    done = run(tmp_path, command, "notes/")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot make the folder 'notes/'" in done.stderr
    assert (tmp_path / "notes").read_text() == "precious"
