"""What must work on a site before it is published. `BUILT=build/out` tests that build, in place of a new one."""

import pytest

pytestmark = pytest.mark.slow


def test_a_round_is_played_to_its_result_and_its_review(sit):
    player = sit()
    dealt = player.picture()
    player.press("look")
    player.frames()
    assert "king" in player.text("seat0").lower() and player.picture() != dealt
    player.play_round("fold")
    player.press("review")
    player.await_summary()
    assert player.text("title") == "You lost 1"
