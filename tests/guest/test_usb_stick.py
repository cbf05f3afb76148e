"""The operator menu's jobs on a FAT stick that is plugged in while the cabinet runs."""

import pytest

from cabinet import BUTTON_A, COIN_OPERATED, TEST
from channel import wait_for

BUTTON_B = "alt"
VENUE = 'coins = { free_play = false; }; cabinet = { venue = "The Bell"; };'
BACKUP = "The-Bell-backup-1.sandcade"


@pytest.fixture
def stick(cabinet):
    """A blank stick in a coin cabinet that has one credit. Gives the stick's device."""
    cabinet.start_afresh(VENUE)
    cabinet.insert_coin()
    cabinet.make_stick("paperwork")
    device = cabinet.plug_stick("paperwork")
    cabinet.sh(f"mkfs.vfat -I {device}; udevadm trigger --settle {device}")
    yield device
    if cabinet.succeeds("ls /dev/disk/by-id/usb-*_paperwork-*"):
        cabinet.pull_stick("paperwork")


def on_stick(cabinet, device, script):
    return cabinet.sh(f"mount {device} /mnt; trap 'cd /; umount /mnt' EXIT; cd /mnt; {script}")


def open_stick_page(cabinet):
    cabinet.press(TEST)
    cabinet.wait_for_screen("operator")
    cabinet.press("down", "down", BUTTON_A, "up", "up", BUTTON_A)


def do_job(cabinet, keys, outcome):
    cabinet.press(*keys)
    wait_for(lambda: outcome in cabinet.journal(), f"the journal to say '{outcome}'")
    assert not cabinet.succeeds("mountpoint /run/sandcade-stick"), "the stick is safe to pull"


def list_backups(cabinet):
    """With the cursor on Restore. A listing that works leaves no word in the journal."""
    def requests():
        return int(cabinet.unit("NAccepted", "sandcade-helper.socket"))

    mounted_and_unmounted = requests() + 2
    cabinet.press(BUTTON_A)
    wait_for(lambda: requests() == mounted_and_unmounted
             and cabinet.unit("NConnections", "sandcade-helper.socket") == "0", "the listing")
    cabinet.wait_ticks(30)


def test_a_stick_takes_the_books_and_brings_back_a_dead_card(cabinet, stick):
    open_stick_page(cabinet)
    do_job(cabinet, [BUTTON_A], "Saved The-Bell-audits-1.csv")
    do_job(cabinet, [BUTTON_B, "down", BUTTON_A], f"Saved {BACKUP}")
    assert "\ncoins.chute1,1,1\n" in on_stick(cabinet, stick, "cat The-Bell-audits-1.csv")

    cabinet.start_afresh()
    cabinet.wait_ticks(120)
    assert cabinet.credits() == 0, "nothing on a stick is used unless the operator chooses it"
    open_stick_page(cabinet)
    cabinet.press("down", "down")
    list_backups(cabinet)
    do_job(cabinet, [BUTTON_A, "down", BUTTON_A], f"Restored {BACKUP}")
    wait_for(lambda: cabinet.credits() == 1, "the restored credit")
    assert "coins.free_play = false;" in cabinet.sh("sandcade check-config")
    assert "before-restore-1.sandcade" in on_stick(cabinet, stick, "ls")


@pytest.mark.slow
def test_a_full_or_pulled_stick_changes_nothing(cabinet, stick):
    on_stick(cabinet, stick, f"sandcade backup {BACKUP}; cat /dev/zero >filler || true")
    cabinet.start_afresh(COIN_OPERATED)
    open_stick_page(cabinet)
    cabinet.press("down", "down")
    list_backups(cabinet)
    do_job(cabinet, [BUTTON_A, "down", BUTTON_A], "No space left on device")
    assert on_stick(cabinet, stick, "ls").split() == [BACKUP, "filler"]

    cabinet.press(BUTTON_B)
    list_backups(cabinet)
    cabinet.pull_stick("paperwork")
    do_job(cabinet, [BUTTON_A, "down", BUTTON_A], "no USB stick was found")
    assert cabinet.credits() == 0
