"""The buttons of the real-cards table. The moves keep their places, so that one player can press after another."""

from collections.abc import Sequence
from functools import partial

from game.engine.options import options, refusal
from game.engine.state import Action, Status, Table, Verb, wins
from game.features.real_cards.scenes import RealCardsScreen
from game.text.commentary import verb_name
from game.text.language import _
from game.text.refusals import broken_rule
from game.ui import theme
from game.ui.art import Portrait
from game.ui.box import Box, Fixed
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, TARGET, TINY_GAP, Measure
from game.ui.ruler import LEADING
from game.ui.sheets.more import raise_amounts
from game.ui.sketch import Button, Sketch, offered

_STEPPER = Measure(TARGET, TARGET, 56)
_TEXT, _SMALL_TEXT, _MAIN_TEXT = Measure(16, 15, 22), Measure(14, 13, 18), Measure(26, 24, 38)
_ROWS, _PRICED, _LOW = (1.5, 1.25, 1), (1, 1, 1.05), (0.8, 1, 1.35, 1.1)
_LOW_ROW = Measure(52, 48, 72)
_TALLEST_RESULT = Measure(200, 170, 240)
_FACE_BESIDE_FROM = 2.2  # a button this many times wider than high has its face beside its name
_CAPTION_SHARE = 0.36  # of a priced button's height
_WORDS_SHARE = 0.84  # of a large button's width


class Controls:
    def __init__(self) -> None:
        self._key = ""  # of the screen that these were chosen on
        self._raise = 0
        self._sharers: set[int] | None = None  # while a split is being named
        self._asking_who_left = False

    def question(self, screen: RealCardsScreen) -> str:
        """What the buttons ask, while they are a step within one press."""
        if self._key != screen.key:
            return ""
        return (
            _("Who walked off?")
            if self._asking_who_left
            else ""
            if self._sharers is None
            else _("Who shares?")
        )

    def draw(self, sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
        if self._key != screen.key:
            self._key, self._raise, self._sharers, self._asking_who_left = screen.key, 0, None, False
        table = screen.table
        if screen.variations:
            _variations(sketch, box, screen)
        elif table.outcome:
            main, *others = screen.afterwards
            box = box.cut_top(min(box.h, sketch[_TALLEST_RESULT]))[0]
            _over_a_row(sketch, box, [offered(main, "primary")], [offered(offer, "tool") for offer in others])
        elif table.turn is None:
            self._winners(sketch, box, screen)
        elif table.question:
            _answers(sketch, box, screen, table.turn)
        elif self._asking_who_left:
            self._who_left(sketch, box, screen)
        else:
            self._moves(sketch, box, screen, table.turn)

    def _moves(self, sketch: Sketch, box: Box, screen: RealCardsScreen, seat: int) -> None:
        table = screen.table
        seen, offers = table.status[seat] is Status.SEEN, options(table, seat)

        def move(verb: Verb, kind: str, label: str = "") -> Button:
            (price, why), action = offers[verb], Action(seat, verb)
            reason = broken_rule(table, action, why) if why else ""
            cost, intent = "" if why or not price else str(price), partial(screen.play, (action,))
            return Button(verb.value, label or verb_name(verb, seen), intent, kind, cost, reason)

        blind = move(Verb.BET, "show", _("Blind"))._replace(id="blind")
        chaal = move(Verb.BET, "bet", _("Chaal"))._replace(id="chaal")
        if seen:
            blind = blind._replace(price="", reason=_("These cards have already been seen."))
        else:  # most people look and pay in one breath
            both = partial(screen.play, (Action(seat, Verb.LOOK), Action(seat, Verb.BET)))
            chaal = chaal._replace(intent=both, price=str(2 * offers[Verb.BET].price), reason="")
        less, up, more = self._stepper(
            screen, seat, move(Verb.RAISE, "raise", "" if seen else _("Blind raise"))
        )
        compare = move(Verb.SHOW if len(table.active) == 2 else Verb.SIDESHOW, "plain")
        top, middle, low = box.rows(_ROWS, GAP)
        stepper = Fixed(sketch[_STEPPER])
        raising, folding = middle.columns((2.6, 1), GAP)
        places = (*top.columns(_PRICED, GAP), *raising.columns((stepper, 1, stepper), SMALL_GAP), folding)
        large = (blind, chaal, compare, less, up, more, move(Verb.FOLD, "fold"))
        for place, button in zip(places, large, strict=True):
            _large(sketch, place, button)
        walked_off = Button("walked-off", _("Walked off"), partial(setattr, self, "_asking_who_left", True))
        rest = (move(Verb.LOOK, "plain"), _blind_lap(screen), move(Verb.SHOWDOWN, "plain"), walked_off)
        for place, button in zip(low.columns(_LOW, SMALL_GAP), rest, strict=True):
            sketch.button(place, button, _SMALL_TEXT)

    def _stepper(self, screen: RealCardsScreen, seat: int, top: Button) -> tuple[Button, Button, Button]:
        """Raise pays the most unless it is stepped down."""
        amounts = raise_amounts(screen.table, seat) or [0]  # at the chaal limit there is no raise
        amount = self._raise or amounts[-1]
        at = amounts.index(amount)

        def step(id: str, label: str, onward: list[int], limit: str) -> Button:
            choose = partial(setattr, self, "_raise", onward[0] if onward else amount)
            reason = top.reason or ("" if onward else limit)
            return Button(id, label, choose, reason=reason, icon=id, caption="", repeats=True)

        if amount != amounts[-1]:
            top = top._replace(
                price=str(amount), intent=partial(screen.play, (Action(seat, Verb.BET, amount),))
            )
        lower = _("Lower the raise from {amount}", amount=amount)
        higher = _("Lift the raise from {amount}", amount=amount)
        return (
            step("less", lower, amounts[:at][::-1], _("This is the smallest raise.")),
            top,
            step("more", higher, amounts[at + 1 :], _("This is the largest raise.")),
        )

    def _who_left(self, sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
        active, names = screen.table.active, screen.names.seats
        alone = len(set(active) - set(screen.away)) == 1
        named = []
        for seat in active:
            away, name = seat in screen.away, names[seat]
            label = _("{name} is back", name=name) if away else _("{name} walked off", name=name)
            reason = _("Somebody must stay to take the pot.") if alone and not away else ""
            mark = partial(screen.walk_off, seat)
            named.append(Button(f"away{seat}", label, mark, "fold", "", reason, caption=name, selected=away))
        back = Button("nobody-left", _("Back"), partial(setattr, self, "_asking_who_left", False))
        _over_a_row(sketch, box, named, [back], [screen.faces[seat] for seat in active])

    def _winners(self, sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
        table, sharers, names = screen.table, self._sharers, screen.names.seats
        seats = [seat for seat in table.awaiting if seat not in screen.away] or list(table.awaiting)

        def declare(id: str, label: str, kind: str, *seats: int) -> Button:
            return Button(id, label, lambda: screen.play((wins(*seats),)), kind)

        def split(sharers: set[int] | None) -> None:
            self._sharers = sharers

        if sharers is None:
            named = [
                declare(f"wins{seat}", _("{name} wins", name=names[seat]), "primary", seat) for seat in seats
            ]
            can_judge = not screen.game and len(seats) == len(table.awaiting)
            row = [Button("enter", _("Enter the cards"), screen.enter_cards, "show")] if can_judge else []
            if table.comparison and table.comparison.asker is None:
                both = declare("split", _("Split the pot"), "plain", *seats)
                row.append(both if len(named) == 2 else both._replace(intent=partial(split, set())))
        else:
            named = [
                Button(
                    f"shares{seat}", names[seat], partial(split, sharers ^ {seat}), selected=seat in sharers
                )
                for seat in seats
            ]
            few = "" if len(sharers) > 1 else _("Choose everyone who shares the pot.")
            share = declare("share-out", _("Pick who shares") if few else _("Split the pot"), "bet", *sharers)
            row = [Button("no-split", _("Back"), partial(split, None)), share._replace(reason=few)]
        named = [one._replace(caption=names[seat]) for one, seat in zip(named, seats, strict=True)]
        _over_a_row(sketch, box, named, row, [screen.faces[seat] for seat in seats])


def _blind_lap(screen: RealCardsScreen) -> Button:
    """One press for a run of blind bets. It says how many, if some in the deal are not among them."""
    lap, playing = screen.blind_lap, set(screen.table.active) - set(screen.away)
    label = _("Blind ×{count}", count=len(lap)) if 1 < len(lap) < len(playing) else _("All blind")
    reason = "" if len(lap) > 1 else _("It takes two blind players in a row, up to the dealer.")
    return Button("all-blind", label, partial(screen.play, lap), "show", reason=reason)


def _variations(sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
    """A button for each, if all of their names fit. Otherwise one button opens the list."""
    buttons = [offered(offer, "show") for offer in screen.variations]
    place = _places(box, len(buttons))[0]
    words, least = place.inset(SMALL_GAP), max(SMALLEST_TEXT, sketch.ruler.least_text)
    cut = any(sketch.ruler.fit(one.label, least, True, words.w, words.h)[2] for one in buttons)
    if cut or place.w < TARGET:
        buttons = [Button("variations", _("Choose the variation"), screen.list_variations, "primary")]
        box = box.cut_top(min(box.h, sketch[_TALLEST_RESULT]))[0]
    _grid(sketch, box, buttons)


def _answers(sketch: Sketch, box: Box, screen: RealCardsScreen, seat: int) -> None:
    table = screen.table

    def answer(verb: Verb, kind: str) -> Button:
        action = Action(seat, verb)
        reason = broken_rule(table, action, why) if (why := refusal(table, action)) else ""
        return Button(verb.value, verb_name(verb, True), partial(screen.play, (action,)), kind, reason=reason)

    row = []
    if table.question and table.question.verb is Verb.SHOWDOWN:
        asked = _yet_to_answer(table, seat, table.question.asker)
        everyone = tuple(Action(other, Verb.ACCEPT) for other in asked if other not in screen.away)
        row = [Button("all-accept", _("Everyone accepts"), partial(screen.play, everyone), "show")]
    _over_a_row(sketch, box, [answer(Verb.ACCEPT, "bet"), answer(Verb.REFUSE, "fold")], row)


def _yet_to_answer(table: Table, seat: int, asker: int) -> list[int]:
    return [] if seat == asker else [seat, *_yet_to_answer(table, table.after(seat), asker)]


def _over_a_row(
    sketch: Sketch, box: Box, buttons: list[Button], row: list[Button], faces: Sequence[str] = ()
) -> None:
    low, rest = box.cut_bottom(TARGET if len(buttons) > 6 else sketch[_LOW_ROW], GAP)
    _grid(sketch, rest if row else box, buttons, faces)
    for place, button in zip(low.columns(len(row) or 1, GAP), row, strict=False):
        sketch.button(place, button, _TEXT)


def _places(box: Box, count: int) -> list[Box]:
    """In as few columns as leave each place tall enough to press."""
    most_rows = int((box.h + SMALL_GAP) // (TARGET + SMALL_GAP))
    across = max(-(-count // most_rows), min(2, count))
    return [
        place for row in box.rows(-(-count // across), SMALL_GAP) for place in row.columns(across, SMALL_GAP)
    ]


def _grid(sketch: Sketch, box: Box, buttons: list[Button], faces: Sequence[str] = ()) -> None:
    for at, (place, button) in enumerate(zip(_places(box, len(buttons)), buttons, strict=False)):
        sketch.button(place, button._replace(caption=""))
        size, words = sketch[_MAIN_TEXT if len(buttons) <= 4 else _TEXT], place.inset(SMALL_GAP)
        if faces:
            if place.w >= _FACE_BESIDE_FROM * place.h:
                face, words = words.cut_left(words.h, SMALL_GAP)
            else:
                words = place.inset(TINY_GAP, SMALL_GAP)
                line = min(size * LEADING, max(words.h * 0.3, SMALLEST_TEXT * LEADING))
                words, face = words.centred(words.w, min(words.h, words.w * 0.8 + line)).cut_bottom(line)
            side = min(face.w, face.h)
            sketch.decor(f"{button.id}.face", face.centred(side, side), Portrait(faces[at]))
        sketch.text(
            f"{button.id}.name", words, button.painted, size, theme.BUTTONS[button.face][1], bold=True
        )


def _clear_of_the_sides(sketch: Sketch, box: Box, button: Button, size: float) -> float:
    """That text size, or a smaller one if the caption would reach the button's edges."""
    width = sketch.text_width(button.painted, size, True)
    return min(size, max(sketch[_TEXT], size * box.w * _WORDS_SHARE / max(width, 1)))


def _large(sketch: Sketch, box: Box, button: Button) -> None:
    """Its price fills it, to be read from across the table."""
    if not button.price:
        sketch.button(box, button, _clear_of_the_sides(sketch, box, button, box.h * _CAPTION_SHARE * 0.85))
        return
    sketch.button(box, button._replace(label=f"{button.label} {button.price}", price="", caption=""))
    ink, inner = theme.BUTTONS[button.face][1], box.inset(SMALL_GAP)
    above, below = inner.cut_top(inner.h * _CAPTION_SHARE)
    size = _clear_of_the_sides(sketch, box, button, above.h * 0.85)
    sketch.text(f"{button.id}.caption", above, button.label, size, ink, bold=True)
    sketch.text(f"{button.id}.price", below, button.price, below.h * 0.95, ink, bold=True)
