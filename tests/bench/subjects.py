"""The programs that the desktop benchmark measures, each in a fresh process: subjects.py NAME [ARGUMENT...]"""

import sys

# pygame loads NumPy when it is there. A player's install has none, and it would pad every baseline.
sys.modules["numpy"] = None
sys.path.insert(0, sys.path[0] + "/../..")


def bare_window():
    import pygame

    pygame.display.init()
    window = pygame.Window("Bare", (1280, 720), resizable=True, allow_high_dpi=True)
    window.get_surface().fill("darkgreen")
    window.flip()
    return window


def bare_memory():
    bare_window()
    print(memory("VmHWM"))


def bare_loop():
    import pygame

    window, clock = bare_window(), pygame.Clock()
    picture = window.get_surface().copy()
    while not pygame.event.peek(pygame.QUIT):
        window.get_surface().blit(picture)
        window.flip()
        clock.tick(60)


def command(*arguments):
    from game.cli import main

    sys.exit(main(arguments))


def memory(field):
    from pathlib import Path

    return int(Path("/proc/self/status").read_text().split(field + ":")[1].split()[0]) / 1024


def game_window():
    import pygame

    from game.app import App
    from game.host.desktop import Desktop
    from game.host.window import Window
    from game.play.host import Launch

    pygame.display.init()
    return Window(App(Desktop(), Launch(seed=1)), (1280, 720))


def press(window, *ids):
    """The first of these controls that works."""
    stage = window.app.stage
    if not any(map(stage.node, ids)) and ids[0] in ("classic", "settings"):
        press(window, "menu")
    if id := next((id for id in ids if stage.node(id) and not stage.node(id).reason), None):
        stage.move_focus(1)  # or it could count as a double press
        stage.activate(id)


_PLAY = ("next-deal", "deal-again", "continue", "accept", "look", "show", "bet")


def frames():
    """Prints the seconds of each frame that changed the picture or moved a bot in ten ten-seat deals, then of bare frames."""
    import json
    from time import perf_counter

    window, ours, bare = game_window(), [], []
    app, surface = window.app, window.window.get_surface()
    for id in ("classic", *["add-bot"] * 6, "house-rules", "deals=0", "close", "start"):
        press(window, id)
    assert app.game.stack.activity.round.table.rules.seats == 10
    app.draw()
    picture = surface.copy()
    spare = surface.copy()
    while len(app.game.stack.activity.deal.match.history) < 10:
        began = perf_counter()
        if app.rest() is None:
            press(window, *_PLAY)
        app.advance(1 / 60)
        if (painted := app.draw()) or app.bot_moved:
            if painted:
                window.window.flip()
            ours.append(perf_counter() - began)
            if len(ours) % 500 == 0:
                spare.blit(surface)
                for _frame in range(100):
                    began = perf_counter()
                    surface.blit(picture)
                    window.window.flip()
                    bare.append(perf_counter() - began)
                surface.blit(spare)
    print(json.dumps([ours, bare]))


def deals(window, count):
    app = window.app
    for _deal in range(count):
        while not app.game.stack.activity.round.table.outcome:
            press(window, *_PLAY)
            app.advance(2)
            app.draw()
        press(window, "deal-again")


def expert_memory():
    window = game_window()
    for id in ("coach", "settings", "opponents=expert", "close"):
        press(window, id)
    window.app.settle()
    assert window.app.game.opponents.strategy
    deals(window, 100)
    for id in ("look", "fold", "skip", "review"):
        press(window, id)
        window.app.settle()
        window.app.draw()
    assert window.app.stage.title == "Review"
    print(memory("VmHWM"))


def endurance():
    window = game_window()
    for count in (1000, 9000):
        deals(window, count)
        print(memory("VmRSS"))


def long_match():
    """Presses in two ten-seat endless matches, taken in turn. Each is timed until it is stored and drawn."""
    import json
    from statistics import median
    from time import perf_counter

    from game.bots.base import decide
    from game.bots.roster import bot_playing
    from game.engine.rules import Rules
    from game.engine.state import Action, Verb
    from game.features import WAYS_IN
    from game.features.match.activity import classic_matches
    from game.features.match.model import Setup, new_match
    from game.features.match.save import Save
    from game.text.players import one_against_bots

    window = game_window()
    game, times = window.app.game, {"A move": ([], []), "Next deal": ([], []), "Standings": ([], [])}
    matches = classic_matches(game.features.needs(WAYS_IN["classic"][0]))
    match = new_match(Setup(Rules(seats=10), one_against_bots(10), deals=0), 1)
    saves = [Save(match, match.dealt(), ())]

    def played_out(round):
        while (seat := round.table.turn) is not None:
            as_bot = round.players[seat].bot or "kabir"
            round.play(decide(bot_playing(as_bot), round.state, seat, round.record.deal.seed))
            for looker in round.yet_to_see:
                round.close_sideshow(looker)

    def timed(id):
        began = perf_counter()
        window.app.stage.node(id).intent()
        game.changed()
        window.app.advance(0)
        window.app.draw()
        return perf_counter() - began

    for number in range(3000):
        deal = matches.goal(saves[-1]).deal
        while 50 < number < 2900 and not deal.round.table.outcome:  # no timed save keeps these deals
            deal.round.play(Action(deal.round.table.turn, Verb.FOLD))
        played_out(deal.round)
        saves.append(deal.next_save(None, 0))
    for step in range(-10, 10):
        for side, save in enumerate((saves[2990 + step], saves[30 + step])):
            matches.play(save, matches.file.value)
            window.app.settle()
            window.app.draw()
            times["A move"][side].append(timed("look"))
            played_out(game.stack.activity.round)
            game.runner.tell_of_change()
            game.showdown.finish()
            window.app.settle()
            window.app.draw()
            times["Next deal"][side].append(timed("deal-again"))
            times["Standings"][side].append(timed("standings"))
    print(json.dumps({press: list(map(median, sides)) for press, sides in times.items()}))


def ranking(variation):
    from itertools import combinations
    from time import perf_counter

    from game.engine.cards import DECK
    from game.engine.rules import Rules
    from game.engine.strength import strength_under
    from game.engine.variations import VARIATIONS

    hands = list(combinations(DECK, 3))
    began = perf_counter()
    list(map(strength_under(Rules(variation=VARIATIONS[variation])), hands))
    print(perf_counter() - began)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
