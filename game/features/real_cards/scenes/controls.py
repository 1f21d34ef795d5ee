"""The buttons of the real-cards table. The moves keep their places, so that one player can press after another."""

from collections.abc import Sequence
from functools import partial

from game.engine.options import bet_range, options, refusal
from game.engine.state import Action, Status, Table, Verb, wins
from game.features.real_cards.scenes import RealCardsScreen
from game.text.commentary import verb_name
from game.text.language import _
from game.text.refusals import broken_rule
from game.ui import theme
from game.ui.art import Portrait
from game.ui.box import Box, Fixed
from game.ui.measures import GAP, SMALL_GAP, TARGET, Measure
from game.ui.sketch import Button, Sketch, offered

_STEPPER = Measure(TARGET, TARGET, 56)
_TEXT, _MAIN_TEXT = Measure(16, 15, 22), Measure(26, 24, 38)
_ROWS = (1.5, 1.25, 1)
_LOW_ROW = Measure(52, 48, 72)
_TALLEST_RESULT = Measure(200, 170, 240)
_FACE_FROM = 100  # the height of a button that has room for one
_CAPTION_SHARE = 0.36  # of a priced button's height


class Controls:
    def __init__(self) -> None:
        self._key = ""  # of the screen that these two were chosen on
        self._raise = 0
        self._sharers: set[int] | None = None  # while a split is being named

    def splitting(self, screen: RealCardsScreen) -> bool:
        return self._key == screen.key and self._sharers is not None

    def draw(self, sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
        if self._key != screen.key:
            self._key, self._raise, self._sharers = screen.key, 0, None
        table = screen.table
        if screen.variations:
            _grid(sketch, box, [offered(offer, "show") for offer in screen.variations])
        elif table.outcome:
            main, *others = screen.afterwards
            box = box.cut_top(min(box.h, sketch[_TALLEST_RESULT]))[0]
            _over_a_row(sketch, box, [offered(main, "primary")], [offered(offer, "tool") for offer in others])
        elif table.turn is None:
            self._winners(sketch, box, screen)
        elif table.question:
            _answers(sketch, box, screen, table.turn)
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
        places = (*top.columns(2, GAP), *raising.columns((stepper, 1, stepper), SMALL_GAP), folding)
        for place, button in zip(
            places, (blind, chaal, less, up, more, move(Verb.FOLD, "fold")), strict=True
        ):
            _large(sketch, place, button)
        rest = (move(Verb.LOOK, "plain"), compare, move(Verb.SHOWDOWN, "plain"))
        for place, button in zip(low.columns(3, GAP), rest, strict=True):
            sketch.button(place, button, _TEXT)

    def _stepper(self, screen: RealCardsScreen, seat: int, top: Button) -> tuple[Button, Button, Button]:
        """Raise pays the most unless it is stepped down."""
        bets = bet_range(screen.table, seat)
        amounts = bets[1:] or bets  # at the chaal limit there is no raise
        amount = self._raise or amounts[-1]

        def step(id: str, label: str, to: int, limit: str) -> Button:
            reason = top.reason or ("" if to in amounts else limit)
            return Button(
                id, label, partial(setattr, self, "_raise", to), "plain", "", reason, id, "", None, True
            )

        if amount != amounts[-1]:
            top = top._replace(
                price=str(amount), intent=partial(screen.play, (Action(seat, Verb.BET, amount),))
            )
        lower = _("Lower the raise from {amount}", amount=amount)
        higher = _("Lift the raise from {amount}", amount=amount)
        return (
            step("less", lower, amount - amounts.step, _("This is the smallest raise.")),
            top,
            step("more", higher, amount + amounts.step, _("This is the largest raise.")),
        )

    def _winners(self, sketch: Sketch, box: Box, screen: RealCardsScreen) -> None:
        table, sharers, names = screen.table, self._sharers, screen.names.seats

        def declare(id: str, label: str, kind: str, *seats: int) -> Button:
            return Button(id, label, lambda: screen.play((wins(*seats),)), kind)

        def split(sharers: set[int] | None) -> None:
            self._sharers = sharers

        if sharers is None:
            named = [
                declare(f"wins{seat}", _("{name} wins", name=names[seat]), "primary", seat)
                for seat in table.awaiting
            ]
            row = [Button("enter", _("Enter the cards"), screen.enter_cards, "show")]
            if table.comparison and table.comparison.asker is None:
                both = declare("split", _("Split the pot"), "plain", *table.awaiting)
                row.append(both if len(named) == 2 else both._replace(intent=partial(split, set())))
        else:
            named = [
                Button(
                    f"shares{seat}", names[seat], partial(split, sharers ^ {seat}), selected=seat in sharers
                )
                for seat in table.awaiting
            ]
            few = "" if len(sharers) > 1 else _("Choose everyone who shares the pot.")
            share = declare("share-out", _("Pick who shares") if few else _("Split the pot"), "bet", *sharers)
            row = [Button("no-split", _("Back"), partial(split, None)), share._replace(reason=few)]
        named = [one._replace(caption=names[seat]) for one, seat in zip(named, table.awaiting, strict=True)]
        _over_a_row(sketch, box, named, row, [screen.faces[seat] for seat in table.awaiting])


def _answers(sketch: Sketch, box: Box, screen: RealCardsScreen, seat: int) -> None:
    table = screen.table

    def answer(verb: Verb, kind: str) -> Button:
        action = Action(seat, verb)
        reason = broken_rule(table, action, why) if (why := refusal(table, action)) else ""
        return Button(verb.value, verb_name(verb, True), partial(screen.play, (action,)), kind, reason=reason)

    answers = [answer(Verb.ACCEPT, "bet"), answer(Verb.REFUSE, "fold")]
    if table.question and table.question.verb is Verb.SHOWDOWN:
        everyone = tuple(
            Action(other, Verb.ACCEPT) for other in _yet_to_answer(table, seat, table.question.asker)
        )
        row = [Button("all-accept", _("Everyone accepts"), partial(screen.play, everyone), "show")]
        _over_a_row(sketch, box, answers, row)
    else:
        _grid(sketch, box, answers)


def _yet_to_answer(table: Table, seat: int, asker: int) -> list[int]:
    return [] if seat == asker else [seat, *_yet_to_answer(table, table.after(seat), asker)]


def _over_a_row(
    sketch: Sketch, box: Box, buttons: list[Button], row: list[Button], faces: Sequence[str] = ()
) -> None:
    low, rest = box.cut_bottom(TARGET if len(buttons) > 6 else sketch[_LOW_ROW], GAP)
    _grid(sketch, rest, buttons, faces)
    for place, button in zip(low.columns(len(row), GAP), row, strict=True):
        sketch.button(place, button, _TEXT)


def _grid(sketch: Sketch, box: Box, buttons: list[Button], faces: Sequence[str] = ()) -> None:
    """Draws the buttons in as few columns as leave each button tall enough to press."""
    most_rows = int((box.h + SMALL_GAP) // (TARGET + SMALL_GAP))
    across = max(-(-len(buttons) // most_rows), min(2, len(buttons)))
    rows = box.rows(-(-len(buttons) // across), SMALL_GAP)
    places = (place for row in rows for place in row.columns(across, SMALL_GAP))
    for at, (place, button) in enumerate(zip(places, buttons, strict=False)):
        sketch.button(place, button._replace(caption=""))
        if faces and place.h >= _FACE_FROM:
            face, place = place.inset(0, GAP).centred(place.w, min(place.w, place.h - 2 * GAP)).rows((2, 1))
            sketch.pictures(button.id, face, [Portrait(faces[at])])
        size, ink = sketch[_MAIN_TEXT if len(buttons) <= 4 else _TEXT], theme.BUTTONS[button.face][1]
        sketch.text(f"{button.id}.name", place.inset(SMALL_GAP), button.painted, size, ink, bold=True)


def _large(sketch: Sketch, box: Box, button: Button) -> None:
    """Its price fills it, to be read from across the table."""
    if not button.price:
        sketch.button(box, button, box.h * _CAPTION_SHARE * 0.85)
        return
    sketch.button(box, button._replace(label=f"{button.label} {button.price}", price="", caption=""))
    ink, inner = theme.BUTTONS[button.face][1], box.inset(GAP, SMALL_GAP)
    above, below = inner.cut_top(inner.h * _CAPTION_SHARE)
    sketch.text(f"{button.id}.caption", above, button.label, above.h * 0.85, ink, bold=True)
    sketch.text(f"{button.id}.price", below, button.price, below.h * 0.95, ink, bold=True)
