"""The real game hosting phones in a process of its own, and what may stand between it and them."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

from tests.tools import ROOT, need, own_group, until

GAME = (sys.executable, ROOT / "main.py")
LOOPBACK = ("--listen", "127.0.0.1", "--port", "0")


@contextmanager
def hosted(*options, program=GAME, **more):
    """Yields the link that it prints. Afterwards it is killed, with no chance to tidy up."""
    command = [*program, "--table", "phones", *map(str, options)]
    with own_group(command, stdout=subprocess.PIPE, text=True, **more) as process:
        link = process.stdout.readline().strip()
        assert link.startswith("http")
        yield link, process
        assert process.poll() is None, "the host stopped"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Wifi:
    """Carries a phone's connections to a port on this computer, and can lose them."""

    def __init__(self, port):
        self._listener, self._port, self._carried = socket.create_server(("127.0.0.1", 0)), port, []
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", self._port))
                except OSError:
                    near.close()
                    continue
                self._carried += near, far
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if source in self._carried:
                    sink.sendall(data)
        if source in self._carried:
            _cut(source, sink)

    def drop(self):
        _cut(*self._carried)

    def go_silent(self):
        """As when a phone has slept: neither end is told."""
        self._carried = []

    def close(self):
        _cut(self._listener, *self._carried)


def _cut(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)
        one.close()


@contextmanager
def nginx(folder, port, host_port):
    """With the very lines that the docs give."""
    need(program := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx")
    (location,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/phones.md").read_text("utf-8"), re.DOTALL)
    scratch = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    server = f"listen 127.0.0.1:{port}; {location.replace(':3333', f':{host_port}')}"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {scratch} server {{ {server} }} }}"
    )
    with own_group([program, "-e", "stderr", "-c", folder / "nginx.conf"]):
        until((folder / "pid").exists)
        yield


@contextmanager
def private_network():
    """Two new namespaces, joined to each other and to nothing else. Yields the command that enters each."""
    ip = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin")
    need(ip and os.geteuid() == 0, "iproute2, and root")
    laptop, phone = names = [f"teen-patti-{side}-{os.getpid()}" for side in ("laptop", "phone")]
    commands = [f"netns add {name}" for name in names]
    commands.append(f"-n {laptop} link add wifi type veth peer name wifi netns {phone}")
    for number, name in enumerate(names, 1):
        commands += [f"-n {name} address add 192.168.77.{number}/24 dev wifi"]
        commands += [f"-n {name} link set {device} up" for device in ("wifi", "lo")]
    try:
        need(
            not any(subprocess.run([ip, *line.split()]).returncode for line in commands), "network namespaces"
        )
        yield [(ip, "netns", "exec", name) for name in names]
    finally:
        for name in names:
            subprocess.run([ip, "netns", "delete", name])
