"""The Master: a network that mixes its play, at any table. It knows nothing of who is seated."""

from functools import cache
from pathlib import Path

from game.bots.base import Mix, Policy
from game.bots.betting import WAIT
from game.bots.learned.inputs import rival_inputs, table_inputs
from game.bots.learned.mixing import RARE, mix_likings
from game.bots.learned.network import Network, load_network
from game.bots.position import mix_of, rows_of, spot_of
from game.engine.view import View

MASTER_FILE = Path(__file__).with_name("master.weights")


@cache
def master_network() -> Network:
    """It is read at first need, which takes a few milliseconds."""
    return load_network(MASTER_FILE)


def _mix(view: View) -> Mix:
    spot, rows, chances = spot_of(view), rows_of(view.table), [0.0] * WAIT
    rivals = [rival_inputs(spot, rows, seat) for seat in view.table.active if seat != spot.seat]
    likings, _ = master_network().run(table_inputs(spot, rows), rivals)
    mix_likings(spot, likings, RARE, chances)
    return mix_of(spot.seat, chances)


master = Policy(_mix)
