"""Cuts at random moments, while coins and scores are being saved to a slow disk."""

import random
import time

import pytest

from cabinet import COIN, COIN_OPERATED, START, STATE
from channel import wait_for

RUNS = 4
CUTS_A_RUN = 8  # too few to fill the score table, so that no score may drop off it
GRACE_SECONDS = 1
# A slow SD card's, so that a save lasts long enough for a cut to fall inside it.
WRITES_A_SECOND = 50


class Evening:
    """Feeds coins without a pause, and notes each coin and finished game on the guest's clock."""

    def __init__(self, cabinet):
        self.cabinet = cabinet
        self.coins = []
        self.games = []

    def drop_coin(self):
        self.cabinet.press(COIN)
        self.coins.append(self.cabinet.uptime())

    def drop_coins_for(self, seconds):
        end = self.cabinet.uptime() + seconds
        self.drop_coin()
        while self.coins[-1] < end:
            self.drop_coin()

    def drop_last_coin(self):
        """Returns with the switch still closed, before the coin can have been saved."""
        self.coins.append(self.cabinet.uptime())
        self.cabinet.set_key(COIN, True)

    def play_to_game_over(self):
        self.drop_coin()
        self.cabinet.press(START)
        self.cabinet.play_to_game_over()
        self.games.append(self.cabinet.uptime())


def due_by(cut, moments):
    return sum(moment < cut - GRACE_SECONDS for moment in moments)


def cut_once(cabinet, rng):
    scores, audits = cabinet.table("scores"), cabinet.audits()
    cabinet.qmp("block_set_io_throttle", device="root", bps=0, bps_rd=0, bps_wr=0, iops=0,
                iops_rd=0, iops_wr=WRITES_A_SECOND)
    evening = Evening(cabinet)
    if rng.random() < 0.5:
        evening.play_to_game_over()
    else:
        evening.drop_coins_for(1)
        cabinet.press(START)
    evening.drop_coins_for(rng.uniform(0, 2.5))
    evening.drop_last_coin()
    cut = evening.coins[-1]
    time.sleep(rng.uniform(0, 0.4))
    cabinet.boot()
    cabinet.wait_until_playable()
    wait_for(lambda: cabinet.audits()["unclean-shutdowns"] == audits["unclean-shutdowns"] + 1,
             "the cut to be counted")

    kept, books = cabinet.table("scores"), cabinet.audits()
    coins = books["coins.chute1"] - audits["coins.chute1"]
    games = len(kept) - len(scores)
    print(f"kept {coins} of {len(evening.coins)} coins and {games} of {len(evening.games)} scores")
    assert due_by(cut, evening.coins) <= coins <= len(evening.coins)
    assert due_by(cut, evening.games) <= games <= len(evening.games)
    assert {row["score"] for row in scores} <= {row["score"] for row in kept}
    # Every coin is a credit still, or paid for a game that was played to its end.
    assert books["coins.chute1"] == cabinet.credits() + books["plays.sand-wizard"]
    assert books["plays.sand-wizard"] == len(kept)
    assert cabinet.sh(f"find {STATE} -name '*.damaged-*'") == ""


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(RUNS))
def test_nothing_older_than_a_second_is_lost(cabinet, seed):
    rng = random.Random(seed)
    cabinet.start_afresh(COIN_OPERATED)
    for _ in range(CUTS_A_RUN):
        cut_once(cabinet, rng)
