"""Getting the pygame-ce wheel, from a distribution on loopback."""

import json
import socket

import pytest
from website import tools, wheel
from website.archive import zipped

from tests.browser.hosting import Host, run_build

NAME = "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
WHEEL = zipped({"pygame/__init__.py": b"", f"pygame/base{wheel.EXTENSION}": b"prebuilt"})


@pytest.fixture
def runtime(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    locked = {"file_name": NAME, "sha256": tools.sha256(WHEEL)}
    (tmp_path / "pyodide-lock.json").write_text(json.dumps({"packages": {"pygame-ce": locked}}))
    return tmp_path


@pytest.fixture
def distribution():
    with Host({NAME: WHEEL}) as host:
        yield host


@pytest.fixture
def compiled(runtime):
    path = tools.cache() / "compiled" / NAME
    path.parent.mkdir()
    path.write_bytes(WHEEL)
    return path


def test_it_is_downloaded_once_unless_the_copy_is_damaged(runtime, distribution):
    path = wheel.choose(runtime, None, False, distribution.url)
    assert wheel.choose(runtime, None, False, distribution.url) == path and distribution.asked == [NAME]
    path.write_bytes(WHEEL[:-1])
    assert wheel.choose(runtime, None, False, distribution.url).read_bytes() == WHEEL


def test_another_hash_is_refused_and_not_kept(runtime, distribution):
    distribution.files[NAME] = WHEEL + b"!"
    with pytest.raises(tools.BuildError, match="SHA-256"):
        wheel.choose(runtime, None, False, distribution.url)
    assert not list(runtime.rglob("*.whl"))


@pytest.mark.parametrize("fault", [{"down": True}, {"cut": ".whl"}, {"files": {}}])
def test_a_failed_download_is_reported_and_a_compiled_wheel_used(
    runtime, distribution, compiled, capsys, fault
):
    vars(distribution).update(fault)
    assert wheel.choose(runtime, None, False, distribution.url) == compiled
    assert "cannot be had" in capsys.readouterr().err


def test_a_silent_server_is_given_up_on(runtime, compiled, capsys, monkeypatch):
    monkeypatch.setattr(wheel, "PATIENCE", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert wheel.choose(runtime, None, False, f"http://127.0.0.1:{silent.getsockname()[1]}/") == compiled
    assert "timed out" in capsys.readouterr().err


def test_compile_and_a_given_wheel_ask_no_server(runtime, distribution, compiled):
    assert wheel.choose(runtime, None, True, distribution.url) == compiled
    assert wheel.choose(runtime, compiled, False, distribution.url) == compiled
    assert distribution.asked == []


@pytest.mark.parametrize(
    "data", [None, b"words", zipped({"pygame/__init__.py": b"", "pygame/base.pyd": b""})]
)
def test_a_file_that_is_no_such_wheel_is_named(runtime, data):
    if data:
        (runtime / "mine.whl").write_bytes(data)
    with pytest.raises(tools.BuildError, match=r"mine\.whl"):
        wheel.choose(runtime, runtime / "mine.whl", False)


def test_a_missing_compiler_tool_is_named(runtime, monkeypatch):
    (runtime / "bash").touch(0o755)
    monkeypatch.setenv("PATH", str(runtime))
    with pytest.raises(tools.BuildError, match="micromamba is needed"):
        wheel.choose(runtime, None, True)


def test_the_command_names_a_missing_tool_in_one_line(runtime, monkeypatch):
    monkeypatch.setenv("PATH", str(runtime))
    done = run_build("--compile", "--out", runtime)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "node is needed" in done.stderr


def test_a_download_that_fails_once_is_tried_again(runtime, distribution, compiled):
    answers = iter([(503, {}, b""), (200, {}, WHEEL)])
    distribution.respond = lambda name: next(answers)
    assert wheel.choose(runtime, None, False, distribution.url).parent.name == "prebuilt"


def test_where_nothing_can_compile_it_the_address_is_given(runtime, distribution, monkeypatch):
    monkeypatch.setenv("PATH", str(runtime))
    distribution.down = True
    with pytest.raises(tools.BuildError, match=f"{distribution.url}{NAME} .* --wheel"):
        wheel.choose(runtime, None, False, distribution.url)
