"""The desktop window, as a screen reader meets it."""

import subprocess
import sys
from itertools import pairwise
from unittest.mock import Mock

import accesskit
import pygame
import pytest

from game.host.reader_tree import Tree
from game.host.window import Window
from tests.driver import Driver
from tests.host.atspi import Listener, desktop
from tests.tools import ROOT, own_group, until


def game(env, *arguments):
    return own_group([sys.executable, ROOT / "main.py", *arguments], env=env)


def told(driver):
    """Each node that has an id, with its number."""
    nodes = Tree(driver.stage, "Teen Patti").update(1).nodes
    assert sorted(child for _number, node in nodes for child in node.children) == sorted(dict(nodes))[1:]
    return {node.author_id: (number, node) for number, node in nodes if node.author_id}


@pytest.mark.slow
def test_a_round_from_the_tree_alone(tmp_path):
    twin = Driver(paint=False)
    twin.click("look")
    twin.play_out(choices=("bet",))
    record = tmp_path / "round.toml"
    with desktop() as env, game(env, "--seed", "123", "--record", record):
        until(record.exists)
        with Listener(env) as reader:  # started after the game
            assert "last two players" in reader.find("Show").description
            assert reader.find("You:").name == "You: BLIND, 255 chips. Cards face down."
            reader.play_round("Look at cards")
            assert "King of hearts" in reader.find("You:").name
            until(lambda: reader.heard()[-1:] == twin.transcript[-1:])
            heard = reader.heard()
            assert heard[: len(twin.transcript) - 2] == twin.transcript[1:-1]
            assert all(one != other for one, other in pairwise(heard))

            reader.press("Deal again", "New deal")
            until(lambda: reader.heard()[len(heard) :] == 2 * twin.transcript[:1])
            reader.turn(False)
            # AccessKit takes the window away, and often leaves an empty application behind.
            until(lambda: {item.role for item in reader.tree()} <= {"application"})
            reader.turn(True)
            reader.press("Coach")
            until(lambda: "pressed" in reader.find("Coach").states)


@pytest.mark.slow
def test_a_sheet_is_a_dialog_whose_focus_and_typing_are_followed():
    with desktop() as env, Listener(env) as reader, game(env, "--table", "classic"):
        reader.find("Classic table", role="dialog")
        until(lambda: "focused" in reader.find("Start match").states)
        field = reader.find("Name: ", role="field")
        reader.call(field.place, "Component", "GrabFocus")
        until(lambda: "focused" in reader.find("Name: ").states)
        subprocess.run(["xdotool", "type", "asha"], env=env, check=True)
        until(lambda: reader.call(field.place, "Text", "GetText", "ii", 0, -1) == "asha")
        reader.press("Start match")
        reader.find("asha: BLIND")
        assert "dialog" not in {item.role for item in until(reader.tree)}


def test_the_tree_holds_what_the_page_does_and_no_hidden_card():
    driver = Driver(paint=False)
    for ids in ((), ("coach",), ("classic",), ("close", "who-wins")):
        driver.click(*ids)
        tree = told(driver)
        nodes = [node for node in driver.stage.nodes if node.role != "decor" and node.label]
        assert [(id, one.label or one.value) for id, (_number, one) in tree.items()] == [
            (node.id, node.label) for node in nodes
        ]
        assert [one.is_disabled for _number, one in tree.values()] == [bool(node.reason) for node in nodes]
        assert "who-wins" in ids or not any("of hearts" in node.label for node in nodes)


def test_the_status_is_a_new_node_only_on_a_new_occasion():
    driver = Driver(paint=False)
    first, _node = told(driver)["status"]
    driver.click("rules")
    assert told(driver)["status"][0] == first
    driver.click("close", "new-deal")
    assert told(driver)["status"][0] != first


def test_the_game_plays_on_if_the_library_cannot_load(monkeypatch, capsys):
    driver = Driver()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "game.host.reader", raising=False)
    window = Window(driver.app, (640, 360))
    for key in (pygame.K_TAB, pygame.K_RETURN):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
        assert window.step()
    window.window.destroy()
    assert driver.table.status[0] == "seen"
    assert capsys.readouterr().err.count("screen readers cannot read this window") == 1


@pytest.mark.parametrize(("system", "module"), [("win32", "windows"), ("darwin", "macos")])
def test_other_systems_hook_the_window_before_it_shows_and_raise_their_events(monkeypatch, system, module):
    """Only the order of the calls that AccessKit documents. Neither system has been tried."""
    app, calls = Driver().app, Mock()
    calls.window.configure_mock(
        size=(640, 360), title="", **{"get_surface.return_value": pygame.Surface((640, 360))}
    )
    for name in ("game.host.window.sys", "game.host.reader.sys"):
        monkeypatch.setattr(name, Mock(platform=system))
    monkeypatch.setattr(accesskit, module, calls.library, raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: system)
    monkeypatch.setattr(pygame, "Window", opened := Mock(return_value=calls.window))
    window = Window(app, (640, 360))
    names = [name for name, _arguments, _options in calls.mock_calls]
    hook = "library.SubclassingAdapter" + ".for_window" * (system == "darwin")
    assert opened.call_args.kwargs["hidden"] and names.index(hook) < names.index("window.show")
    _handle, reader_comes, _asks = calls.mock_calls[names.index(hook)].args
    assert reader_comes() is None
    window.step()
    assert f"{hook}().update_if_active().raise_events" in [call[0] for call in calls.mock_calls]


def test_what_is_announced_is_also_the_value_which_is_what_macos_speaks():
    driver = Driver(paint=False)
    driver.game.opener.open_link("round=cut")
    nodes = told(driver)
    for id in ("status", "notice"):
        assert nodes[id][1].value == nodes[id][1].label == driver.label(id) != ""
