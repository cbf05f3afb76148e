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


def test_starts_though_the_state_disk_never_comes(cabinet):
    cabinet.put("/etc/fstab", FSTAB % 4)
    cabinet.sh("systemctl stop sandcade; systemctl daemon-reload")
    asked = cabinet.uptime()
    cabinet.sh("systemctl start sandcade")
    assert int(cabinet.unit("ExecMainStartTimestampMonotonic")) / 1e6 >= asked + 4
    cabinet.wait_until_playable()
    cabinet.sh("rm /etc/fstab; touch /etc/fstab; systemctl daemon-reload; systemctl reset-failed")
