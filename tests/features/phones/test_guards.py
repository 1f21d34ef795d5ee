"""Whatever a client sends to a table that this test opened, it gets nothing that is not its own, and the table plays on."""

import json
import random
import socket
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import websocket

from game.features.phones import limits
from game.features.phones.address import is_own_origin, page_addresses
from tests.features.phones.wire import Phone, connect
from tests.tools import teen_patti

REAL_MESSAGES = limits.MESSAGES


def ask(link, path, method="GET", **headers):
    connection = HTTPConnection(urlsplit(link).netloc, timeout=60)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def closing_code(client):
    while (frame := client.recv_data(control_frame=True))[0] != websocket.ABNF.OPCODE_CLOSE:
        pass
    return int.from_bytes(frame[1][:2])


def plays_on(family):
    pot = family.host.table.pot
    family.press(family.on_turn, "bet")
    return family.host.table.pot > pot


def test_joining_needs_the_key_and_a_seat_needs_its_secret(family):
    asha, _ravi = family.start(2)
    stranger = family.visit(family.link[:-1] + "~")
    stranger.send(name="Eve", face="person9")
    stranger.send(key="", secret=asha.secret, languages=[])
    stranger.send(press=asha.buttons["look"]["press"])
    guest = family.visit()
    guest.send(press=asha.buttons["look"]["press"])
    family.sync()
    assert (stranger.page["screen"], guest.page["screen"]) == ("code", "join")
    assert "Asha" not in json.dumps([stranger.page, guest.page])
    assert not family.host.table.moves and not family.room.waiting


def test_the_code_gives_the_key_and_guessing_it_is_slowed(family, monkeypatch):
    now = [limits.monotonic() + 1]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    address, key = family.link.split("#")
    code = family.host.label("typed-code").removeprefix("and type ")

    def typed(code):
        phone = family.visit(address)  # a new page is no way round it
        phone.send(code=code)
        family.sync()
        return phone.page.get("key") or phone.page["note"]

    assert typed(code) == typed(code.translate(str.maketrans("0123456789", "०१२३४५६७८९"))) == key
    assert {typed("1234567") for _ in range(10)} == {"That is not this table’s code."}
    assert typed(code).startswith("Too many wrong codes")
    now[0] += 10.1
    assert typed(code) == key


def test_only_the_page_is_served_and_only_its_own_origin_may_connect(family):
    page = ask(family.link, "/")
    assert page.status == 200 and "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert ask(family.link, "/", **{"If-None-Match": page.headers["ETag"]}).status == 304
    for path in (
        "/server.py",
        "/../server.py",
        "/%2e%2e/door.py",
        "/page/main.js",
        "/phones.json",
        "/main.js/",
    ):
        assert ask(family.link, path).status == 404
    assert ask(family.link, "/", "POST").status == 405
    for options in (
        {"origin": "http://example.org"},
        {"origin": "null"},
        {"origin": "http://example.org", "host": "example.org"},
    ):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            connect(family.link, **options)


def test_a_public_address_is_the_one_shown_and_its_origin_is_ours():
    public = "https://example.org/cards"
    assert page_addresses("127.0.0.1", 3333, public) == ["https://example.org/cards/"]
    assert page_addresses("::1", 3333, None) == ["http://[::1]:3333/"]
    assert is_own_origin("https://example.org", "127.0.0.1:3333", public)
    assert not any(
        is_own_origin(other, "example.org", public)
        for other in ("http://example.org", "https://example.org:8", "")
    )


def test_a_seeded_fuzz_changes_nothing(family, home):
    phones, chance = family.start(3), random.Random(22)
    family.press(family.on_turn, "raise")
    mover = family.on_turn
    raising, before = mover.buttons["raise"]["press"], (home / "phones-match.json").read_text()
    clients = [*phones, family.visit(), family.visit(family.link.split("#")[0])]
    values = [
        None,
        True,
        -1,
        3.0,
        10**40,
        "",
        "\ud800",
        "\0",
        "{name}",
        "²",
        "x" * 300,
        [],
        [[]],
        {},
        ["hi", 3],
        raising + "x",
    ]
    keys = ("key", "secret", "languages", "code", "name", "face", "press", "amount")
    for turn in range(1500):
        message = json.dumps(
            {key: chance.choice(values) for key in chance.sample(keys, chance.randint(0, 3))}
        )
        cut = chance.randrange(len(message))
        wrong_amount = json.dumps({"press": raising, "amount": chance.choice([*values, 0, 2, 5, 4.0, "4"])})
        texts = (message, message[: cut + 1], message[cut:], "[" * 1000, "9" * 1000, wrong_amount)
        chance.choice(clients).socket.send(chance.choice(texts))
        if turn % 100 == 0:
            family.sync()
    family.sync()
    assert (home / "phones-match.json").read_text() == before and not family.room.waiting
    assert plays_on(family)


def test_a_name_is_cleaned_and_an_empty_one_refused(family):
    assert family.join(" \u200d\u202e ").page["note"] == "Type your name."
    assert family.join("{name}\ud800\u202e<b>\n").page["title"] == "{name}<b>"


def test_a_client_past_a_limit_is_refused_and_the_table_plays_on(family, monkeypatch):
    family.start(2)
    monkeypatch.setattr(limits, "MESSAGES", REAL_MESSAGES)
    now = limits.monotonic() + 1
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    large, binary, flood = (connect(family.link) for _ in range(3))
    large.send("x" * 1025)
    binary.send_binary(b"x")
    for _ in range(41):
        flood.send("{}")
    assert [closing_code(one) for one in (large, binary, flood)] == [1009, 1003, 1008]
    strangers = [connect(family.link) for _ in range(25)]
    strangers[-1].send("")
    strangers[-1].recv()
    family.sync()
    assert closing_code(strangers[0]) == 4000
    idle = [socket.create_connection(("127.0.0.1", urlsplit(family.link).port), 60) for _ in range(201)]
    with suppress(ConnectionResetError):
        assert idle[0].recv(1) == b""
    statuses = [ask(family.link, "/").status for _ in range(200)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert not family.host.table.moves and plays_on(family)
    for client in (large, binary, flood, *strangers):
        client.shutdown()
    for client in idle:
        client.close()


@pytest.mark.slow
def test_a_client_that_never_reads_holds_up_nobody(family):
    asha, _ravi = family.start(2)
    deaf = Phone(family.link, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)])
    for turn in range(3000):  # several megabytes of pages, which is more than the system will hold for it
        deaf.send(key=asha.key, secret=asha.secret, languages=["hi" if turn % 2 else "en"])
        family.sync()
    assert not family.host.table.moves and plays_on(family)
    deaf.close()


@pytest.mark.slow
def test_bad_options_get_one_line(family):
    taken = ("--listen", "127.0.0.1", "--port", urlsplit(family.link).port)
    for options, cause in (
        (taken, "in use"),
        (("--port", "70000"), "65535"),
        (("--listen", "the attic"), "IP address"),
        (("--public-url", "ftp://example.org"), "https://"),
    ):
        run = teen_patti("--table", "phones", "--listen", "127.0.0.1", *options)
        assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1) and cause in run.stderr
