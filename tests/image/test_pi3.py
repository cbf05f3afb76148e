"""The card in the SD slot of an emulated Pi 3, with a keyboard and a sound card on USB."""

import array
import random
import time

from cabinet import COIN, COIN_OPERATED
from channel import wait_for

AUDIBLE = 500
USB_SOUND = "-device usb-audio,audiodev=speaker"
CUTS = 10
# A slow card's, so that a save lasts long enough for a cut to fall inside it.
WRITES_A_SECOND = 50


def test_a_coin_sound_a_reboot_and_an_edited_config(pi3):
    """A game waits for a screen, so playing one is left to the other machine."""
    pi3.card.write("sandcade.conf", COIN_OPERATED.encode())
    pi3.boot(USB_SOUND)
    pi3.listen(0.1)
    speaker = pi3.folder / "speaker.wav"
    quiet = speaker.stat().st_size // 4 * 4
    pi3.insert_coin()
    pi3.insert_coin()
    assert max(array.array("h", speaker.read_bytes()[quiet:quiet + (1 << 20)])) > AUDIBLE
    assert pi3.sh("systemctl --failed --no-legend") == ""

    pi3.sh("systemd-run --on-active=1 --timer-property=AccuracySec=10ms systemctl reboot")
    assert pi3.wait_until_off() == "guest-reset"
    pi3.card.write("sandcade.conf", b"coins = { free_play = false; chute1_value = 3; };")
    pi3.boot()
    books = pi3.audits()
    assert (books["coins.chute1"], books["unclean-shutdowns"]) == (2, 0)
    before = pi3.credits()
    pi3.press(COIN)
    wait_for(lambda: pi3.credits() == before + 3, "the edited value of a coin")


def test_power_cuts_lose_nothing(pi3):
    rng = random.Random(1)
    pi3.card.write("sandcade.conf", COIN_OPERATED.encode())
    boot_partition = pi3.card.boot_partition_bytes()
    pi3.boot()
    for _ in range(CUTS):
        due = pi3.credits() + 1
        pi3.qmp("block_set_io_throttle", device="card", bps=0, bps_rd=0, bps_wr=0, iops=0,
                iops_rd=0, iops_wr=WRITES_A_SECOND)
        pi3.press(COIN)
        pi3.sleep(1)
        # This second coin is on its way to the card when the power goes.
        pi3.press(COIN)
        time.sleep(rng.uniform(0, 0.3))
        pi3.boot()
        kept = pi3.credits()
        print(f"{due} credits were due, and {kept} were kept")
        assert kept in (due, due + 1)
        assert pi3.audits()["coins.chute1"] == kept
    assert pi3.sh("find /var/lib/sandcade -name '*.damaged-*'") == ""
    pi3.cut()
    assert pi3.card.boot_partition_bytes() == boot_partition
