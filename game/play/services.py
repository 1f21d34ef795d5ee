"""The services that a feature may name in its `Needs`."""

from game.play.host import Host as Host
from game.play.host import Launch as Launch
from game.play.jobs import Jobs as Jobs
from game.play.needs import Features as Features
from game.play.notices import Notices as Notices
from game.play.opponents import Opponents as Opponents
from game.play.rounds_played import RoundsPlayed as RoundsPlayed
from game.play.runner import Runner as Runner
from game.play.settings import Settings as Settings
from game.play.showdown import Showdown as Showdown
from game.play.sounds import Sounds as Sounds
from game.play.stack import Stack as Stack
from game.play.table import TableNeeds as TableNeeds
from game.storage.files import Storage as Storage
