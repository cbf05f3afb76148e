"""The plug is the off switch."""

import pytest

from cabinet import COIN, COIN_OPERATED, STATE

# As docs/installing.md tells an owner to set it up.
FSTAB = f"LABEL=SANDCADE {STATE} ext4 noatime,nofail,x-systemd.device-timeout=%ds 0 2\n"
READ_ONLY_ROOT = "overlayroot=tmpfs:recurse=0"


def cut_two_seconds_after_a_coin(cabinet, **hardware):
    cabinet.press(COIN)
    cabinet.sleep(2)
    cabinet.boot(**hardware)
    cabinet.wait_until_playable()
    assert cabinet.credits() == 1
    cabinet.start_game()


def test_a_cut_keeps_the_credit(cabinet):
    cabinet.start_afresh(COIN_OPERATED)
    cut_two_seconds_after_a_coin(cabinet)


@pytest.mark.slow
@pytest.mark.spoils_guest
def test_a_cut_keeps_the_credit_on_a_second_disk_beside_a_read_only_root(cabinet):
    hardware = {"kernel_arguments": READ_ONLY_ROOT, "state_disk": True}
    cabinet.start_afresh(COIN_OPERATED)
    cabinet.put("/etc/fstab", FSTAB % 300)
    cabinet.sh("sync")
    cabinet.boot(**hardware)
    cabinet.wait_until_playable()
    cabinet.sh("touch /etc/forgotten; sync")

    cut_two_seconds_after_a_coin(cabinet, **hardware)
    assert not cabinet.succeeds("test -e /etc/forgotten")


@pytest.mark.slow
@pytest.mark.spoils_guest
@pytest.mark.parametrize("state_disk", [False, True], ids=["on_the_card", "on_a_stick"])
def test_a_cut_keeps_the_credit_under_raspi_configs_overlay(cabinet, state_disk):
    """As on Raspberry Pi OS, the card beneath the overlay is mounted read-only."""
    hardware = {"kernel_arguments": "ro overlayroot=tmpfs", "state_disk": state_disk}
    cabinet.start_afresh(COIN_OPERATED)
    cabinet.put("/etc/fstab", FSTAB % 300 * state_disk)
    cabinet.sh("sync")
    cabinet.boot(**hardware)
    cabinet.wait_until_playable()
    assert cabinet.sh("findmnt -no FSTYPE /") == "overlay"
    assert not cabinet.succeeds("touch /media/root-ro/etc/kept")
    assert "overlay" not in cabinet.journal()

    cut_two_seconds_after_a_coin(cabinet, **hardware)
