"""The real app with its table open, and phones round it."""

from game.engine.rules import Rules
from game.features.match.model import Setup
from tests.driver import Driver
from tests.features.phones.wire import Phone

USUAL = Rules()
NAMES = ("Asha", "Ravi", "Meena", "Imran", "Pooja", "Sunil", "Anita", "Jo", "Farah", "Om")


class Family:
    def __init__(self, driver=None, rules=USUAL, **setup):
        self.host, self.phones = driver or Driver(paint=False), []
        self.host.saved.remember(Setup(rules._replace(seats=4), **setup))
        self.open()

    def open(self):
        self.host.game.features.open("phones")
        if not self.host.game.stack.overlays:
            self.host.game.stack.activity.tools()[3].intent()
        self.link = self.host.game.stack.overlays[-1].invitation.link
        if self.host.game.stack.activity.way_in == "phones":
            self.host.game.stack.close_all()
        self.host.wait(0)

    def close(self):
        for phone in self.phones:
            phone.close()
        self.phones = []
        self.host.game.features.open("practice")
        self.host.wait(0)

    def sync(self, seconds=0):
        for phone in self.phones:
            phone.catch_up()
        self.host.wait(seconds)
        for _call_of_a_call in range(3):
            self.host.wait(0)
        for phone in self.phones:
            phone.catch_up()

    def until(self, condition):
        for _ in range(2000):
            self.sync(0.3)
            if condition():
                return
        raise AssertionError(f"stuck at: {self.host.words}")

    def visit(self, link=None, **options):
        self.phones.append(phone := Phone(link or self.link, **options))
        self.sync()
        return phone

    def join(self, name, **options):
        (phone := self.visit(**options)).join(name)
        self.sync()
        return phone

    def start(self, count):
        phones = [self.join(name) for name in NAMES[:count]]
        self.press(phones[0], "start")
        return phones

    def press(self, phone, *ids, **more):
        for id in ids:
            phone.press(id, **more)
            self.sync()

    def click(self, *ids):
        self.host.click(*ids)
        self.sync()

    def drop(self, phone):
        self.phones.remove(phone)
        phone.close()
        self.until(lambda: self.room.here < {guest.phone for guest in self.room.party.guests})

    def come_back(self, phone):
        phone.open()
        self.phones.append(phone)
        self.sync()

    @property
    def room(self):
        stack = self.host.game.stack
        return stack.activity.phones if stack.activity.way_in == "phones" else stack.overlays[0].room

    @property
    def on_turn(self):
        (phone,) = (phone for phone in self.phones if phone.page.get("yours"))
        return phone

    def fold_out(self):
        while not self.host.table.outcome:
            self.until(lambda: self.host.table.outcome or any(one.page.get("yours") for one in self.phones))
            if not self.host.table.outcome:
                self.press(self.on_turn, "refuse" if "refuse" in self.on_turn.can else "fold")
