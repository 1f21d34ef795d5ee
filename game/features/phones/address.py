"""Where phones find the table."""

import socket
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 3333
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "hyper-v",
    "tun",
    "tap",
    "tailscale",
    "wg",
)


def listen_on(address: str, port: int | None, last_port: int) -> socket.socket:
    """Takes the port asked for, or raises OSError. Given the choice, it prefers the one that phones last knew."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    create = partial(
        socket.create_server, family=family, dualstack_ipv6=address == "::" and socket.has_dualstack_ipv6()
    )
    if preferred := 0 if port else last_port or (USUAL_PORT if port is None else 0):
        with suppress(OSError):  # any other will do
            return create((address, preferred))
    return create((address, port or 0))


def local_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home network first. Nothing is sent to find them."""
    import ifaddr  # only a table that serves the whole network needs it

    found = [
        (ip_address(ip.ip), adapter.nice_name.lower())
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4, which is short enough to type
    ]
    ranked = sorted(
        (any(word in name for word in _VIRTUAL), ip.is_link_local, not ip.is_private, -ip.packed[0], str(ip))
        for ip, name in found
        if not ip.is_loopback
    )
    return [address for *_rank, address in ranked]


def page_addresses(listening: str, port: int, public_url: str | None) -> list[str]:
    """The page's possible addresses, the best first. Each ends in a slash."""
    if public_url:
        return [public_url.rstrip("/") + "/"]
    hosts = (local_addresses() or ["127.0.0.1"]) if ip_address(listening).is_unspecified else [listening]
    return [f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/" for host in hosts]


def is_this_computer_only(address: str) -> bool:
    try:
        return ip_address(urlsplit(address).hostname or "").is_loopback
    except ValueError:
        return False


def is_own_origin(origin: str, host: str, public_url: str | None) -> bool:
    """Whether a page from `origin`, which asked for `host`, is ours.

    Any site can point a name of its own at this computer, so only the public address's name counts, and local ones.
    """
    try:
        if public_url and _origin(origin) == _origin(public_url):
            return True
        name = urlsplit(origin).hostname or ""
        local = name == "localhost" or name.endswith(".local") or bool(ip_address(name))
    except ValueError:
        return False
    return local and origin == f"http://{host}"


def _origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
