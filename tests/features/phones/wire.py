"""A phone without a browser: it speaks to the real server as the page does."""

import json
import secrets
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import websocket


def connect(link, **options):
    parts = urlsplit(link)
    options = {"origin": f"http://{parts.netloc}", "timeout": 60, "http_no_proxy": ["*"]} | options
    return websocket.create_connection(f"ws://{parts.netloc}{parts.path}table", **options)


def fetch(link, name):
    with build_opener(ProxyHandler({})).open(link.split("#")[0] + name, timeout=90) as response:
        return response.read()


def buttons_of(page):
    rows = [page.get("offers", []), *page.get("moves", []), [page.get("hand", {}).get("look")]]
    return {button["id"]: button for row in rows for button in row if button}


class Phone:
    def __init__(self, link, language="en", **options):
        self.link, self.language, self.secret = link, language, secrets.token_hex(16)
        self.key, self.page, self._options = urlsplit(link).fragment, {}, options
        self.open()

    def open(self):
        self.socket = connect(self.link, **self._options)
        self.send(key=self.key, secret=self.secret, languages=[self.language])

    def close(self):
        self.socket.shutdown()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        """Takes one text. False for the empty one, which answers `catch_up`."""
        kind, text = self.socket.recv_data()
        assert kind == websocket.ABNF.OPCODE_TEXT, "the table closed the connection"
        self.page = json.loads(text) if text else self.page
        return bool(text)

    def catch_up(self):
        """Afterwards the server has passed on all that this phone sent, and it has all that was sent to it."""
        self.socket.send("")
        while self.read():
            pass

    def until(self, condition):
        while not (self.page and condition(self.page)):
            self.read()

    @property
    def buttons(self):
        return buttons_of(self.page)

    @property
    def can(self):
        return [id for id, button in self.buttons.items() if "press" in button]

    @property
    def cards(self):
        return [card.get("name") for card in self.page["hand"]["cards"]]

    def press(self, id, **more):
        self.send(press=self.buttons[id]["press"], **more)

    def join(self, name):
        self.send(name=name, face=next(face["id"] for face in self.page["faces"] if not face["taken"]))


def seat_phones(link, count):
    """For a host in another process. Returns them once the cards are dealt."""
    phones = []
    for number in range(count):
        phones.append(phone := Phone(link))
        phone.until(lambda page: page["screen"] == "join")
        phone.join(f"Guest {number + 1}")
        phone.until(lambda page: page["screen"] == "list")
    phones[0].until(lambda page: len(page["people"]) == count)
    phones[0].press("start")
    for phone in phones:
        phone.until(lambda page: page["screen"] == "table")
    return phones


def two_phones_play_a_deal(link):
    phones = seat_phones(link, 2)
    for phone in phones:
        phone.press("look")
        phone.until(lambda page: page["hand"].get("known"))
    first, second = sorted(phones, key=lambda phone: not phone.page["yours"])
    first.until(lambda page: all(seat["status"] == "seen" for seat in page["seats"]))
    first.press("bet")
    second.until(lambda page: page["yours"])
    second.press("show")
    for phone, other in ((first, second), (second, first)):
        phone.until(lambda page: "next" in buttons_of(page))
        assert [card["name"] for card in phone.page["compared"]["hands"][0]["cards"]] == other.cards
        assert phone.page["pot"] == 6  # two boots, a chaal and a show
        phone.close()
