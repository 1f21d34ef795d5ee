"""A screen reader's view of the game, through AT-SPI on a private D-Bus."""

import shutil
import subprocess
import tempfile
import time
from collections import deque
from contextlib import contextmanager, suppress
from typing import NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tests.tools import PATIENCE, need, own_group, until, xvfb

NO_SLIP = 0.5  # seconds. The game ignores a press sooner than this after the last, or after a control appears
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ROLES = {
    16: "dialog",
    23: "window",
    29: "text",
    43: "button",
    54: "status",
    62: "toggle",
    75: "application",
    79: "field",
    83: "heading",
    101: "alert",
}
STATES = {"active": 1, "enabled": 8, "focused": 12, "pressed": 20}


@contextmanager
def desktop(screen="1600x900"):
    """Yields the environment of a private display and session bus, on which no screen reader runs yet."""
    launcher = shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
    need(launcher and shutil.which("dbus-daemon"), "dbus and at-spi2-core")
    with xvfb(screen) as env, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        env |= {"XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        env.pop("AT_SPI_BUS_ADDRESS", None)
        command = ["dbus-daemon", "--session", f"--address=unix:path={folder}/bus", "--print-address"]
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with own_group(command, env=env, **quiet) as bus:
            yield env | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}


class Item(NamedTuple):
    id: str
    role: str
    name: str
    description: str
    states: set
    place: tuple


class Listener:
    """Knows only what AT-SPI says, and acts only through it."""

    def __init__(self, env):
        self._session = open_dbus_connection(env["DBUS_SESSION_BUS_ADDRESS"], auth_timeout=PATIENCE)
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        (address,) = self._send(self._session, new_method_call(launcher, "GetAddress"))
        self._status = Properties(launcher.with_interface("org.a11y.Status"))
        self._bus = open_dbus_connection(address, auth_timeout=PATIENCE)
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="Announcement")
        self._send(self._bus, message_bus.AddMatch(rule))
        self._signals = self._bus.filter(rule, queue=deque()).queue
        self.turn(True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._bus.close()
        self._session.close()

    def turn(self, on):
        self._send(self._session, self._status.set("IsEnabled", "b", on))

    @staticmethod
    def _send(connection, message):
        return unwrap_msg(connection.send_and_get_reply(message, timeout=PATIENCE))

    def call(self, place, interface, method, signature=None, *body):
        address = DBusAddress(place[1], place[0], f"org.a11y.atspi.{interface}")
        return self._send(self._bus, new_method_call(address, method, signature, body))[0]

    def _walk(self, place):
        for child in self.call(place, "Accessible", "GetChildren"):
            address = DBusAddress(child[1], child[0], "org.a11y.atspi.Accessible")
            id, name, description = (
                self._send(self._bus, Properties(address).get(key))[0][1]
                for key in ("AccessibleId", "Name", "Description")
            )
            role = ROLES[self.call(child, "Accessible", "GetRole")]
            yield Item(id, role, name, description, self._states(child), child)
            yield from self._walk(child)

    def tree(self):
        """In reading order. Empty if it changed while it was being read."""
        with suppress(DBusErrorResponse):
            return list(self._walk(REGISTRY))
        return []

    def find(self, *names, role=None):
        """Waits for an item whose name starts with one of these, the earliest that it can."""

        def look():
            tree = [item for item in self.tree() if role in (None, item.role)]
            return next((item for name in names for item in tree if item.name.startswith(name)), None)

        return until(look)

    def heard(self):
        """Every announcement so far."""
        self.tree()  # a signal is read along with any reply
        return [signal.body[3][1] for signal in self._signals]

    def press(self, *names):
        """Each is the start of a button's name."""
        for name in names:
            self._click(self.working(name))

    def play_round(self, *first):
        """Pays at every turn, up to the result."""
        self.press(*first)
        while (button := self.working("Deal again", "Chaal")).name != "Deal again":
            pot = self.find("Pot ").name
            self._click(button)
            until(lambda pot=pot: self.find("Pot ").name != pot)

    def working(self, *names):
        def look():
            buttons = (item for item in self.tree() if item.role in ("button", "toggle"))
            return next(
                (item for item in buttons if item.name.startswith(names) and not item.description), None
            )

        return until(look)

    def _click(self, button):
        """Each step waits for the game to show that it has taken the one before, however slowly it runs."""
        self.call(button.place, "Component", "GrabFocus")
        until(lambda: self._states(button.place) >= {"focused"})
        time.sleep(NO_SLIP)
        before = [item[:5] for item in until(self.tree)], len(self._signals)
        self.call(button.place, "Action", "DoAction", "i", 0)
        until(lambda: ([item[:5] for item in until(self.tree)], len(self._signals)) != before)

    def _states(self, place):
        bits = self.call(place, "Accessible", "GetState")[0]
        return {state for state, bit in STATES.items() if bits >> bit & 1}
