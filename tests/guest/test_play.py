"""A visit, made through the emulated panel."""

from PIL import ImageChops

from cabinet import COIN_OPERATED, START, STILL_GAME

HOW_TO_AND_COUNTDOWN_TICKS = 7 * 60


def middle_of_what_lit_up(before, after):
    """How far across the screen, from 0 to 1, the pixels that became much brighter are."""
    gain = ImageChops.subtract(after.convert("L"), before.convert("L"))
    columns = [at % gain.width for at, level in enumerate(gain.getdata()) if level > 40]
    assert columns, "nothing moved"
    return sorted(columns)[len(columns) // 2] / gain.width


def roll_to_the_wall(cabinet, direction):
    for _ in range(4):
        cabinet.roll(100 * direction, 0)
    cabinet.wait_ticks(90)
    return cabinet.shot()


def test_a_coin_and_start_begin_a_game_that_the_trackball_moves(cabinet):
    cabinet.start_afresh(STILL_GAME)
    cabinet.press(START)
    cabinet.wait_ticks(90)
    assert cabinet.screen() == "attract"

    cabinet.insert_coin()
    cabinet.start_game()
    cabinet.wait_ticks(HOW_TO_AND_COUNTDOWN_TICKS)
    assert cabinet.credits() == 0

    left = roll_to_the_wall(cabinet, -1)
    right = roll_to_the_wall(cabinet, 1)
    assert middle_of_what_lit_up(left, right) - middle_of_what_lit_up(right, left) > 0.1


def test_a_score_is_saved_where_any_user_can_read_it(cabinet):
    cabinet.start_afresh(COIN_OPERATED)
    cabinet.play_for_a_score()
    cabinet.sh("systemctl restart sandcade")

    (entry,) = cabinet.table("scores")
    assert entry["game"] == "sand-wizard"
    assert int(entry["score"]) > 0
    assert cabinet.audits()["plays.sand-wizard"] == 1
