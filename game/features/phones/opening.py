"""Opens the table to phones."""

import os
from functools import partial

from game.features.phones import Needs
from game.features.phones.activity import PhoneDeal
from game.features.phones.address import EVERY_ADDRESS, listen_on, page_addresses
from game.features.phones.door import Door
from game.features.phones.room import Room
from game.features.phones.sheets import Invitation, PhonesOverlay
from game.play.stack import opener
from game.records.plain import InputError
from game.text.language import _


def open_table(needs: Needs) -> None:
    """Starts to listen. An unfinished match goes on at once, and its phones come back by themselves."""
    stack, launch, serving = needs.stack, needs.launch, needs.host.serving
    assert serving
    if any(isinstance(activity, PhoneDeal) for activity in stack.activities):  # under a lesson, say
        while not isinstance(stack.activity, PhoneDeal):
            stack.pop()
        return
    room, listen = Room(needs), launch.listen or EVERY_ADDRESS
    from_command_line = launch.table == "phones" and not serving.announced
    try:
        listener = listen_on(listen, launch.port, room.party.port)
    except OSError as error:
        where, why = f"{listen}:{launch.port}" if launch.port else listen, os.strerror(error.errno or 0)
        if from_command_line:
            raise InputError(f"cannot listen on {where}: {why}") from None
        needs.notices.add(_("The table cannot listen on {address}: {why}.", address=where, why=why))
        return
    port = listener.getsockname()[1]
    Door(room, serving, listener)
    room.store(room.party._replace(port=port))
    invitation = Invitation(partial(page_addresses, listen, port, launch.public_url), room.party.key)
    room.open_sheet = opener(PhonesOverlay, room, invitation)
    stack.close_all()
    if room.matches.file.value:
        room.matches.resume()
    else:
        room.lobby = PhonesOverlay(room, invitation)
        room.lobby.open()
    if from_command_line:
        serving.announce(invitation.link)
