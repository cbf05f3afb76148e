"""Install, upgrade, remove and purge."""

import subprocess

import pytest

from cabinet import COIN_OPERATED, CONFIG, STATE

DISPLAY_MANAGER = """[Unit]
Conflicts=getty@tty1.service
After=getty@tty1.service
[Service]
ExecStart=/bin/sleep infinity
[Install]
Alias=display-manager.service
"""


@pytest.fixture
def newer_package(package, tmp_path):
    tree, newer = tmp_path / "tree", tmp_path / "sandcade_newer.deb"
    subprocess.run(["dpkg-deb", "--raw-extract", package, tree], check=True)
    subprocess.run(["sed", "-i", "/^Version:/s/$/.1/", tree / "DEBIAN/control"], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, newer], check=True)
    return newer


def add_desktop(cabinet):
    cabinet.put("/etc/systemd/system/desktop.service", DISPLAY_MANAGER)
    cabinet.sh("systemctl enable desktop; systemctl set-default graphical.target")


def test_upgrade_remove_purge_and_install(cabinet, package, newer_package):
    cabinet.start_afresh(COIN_OPERATED)
    cabinet.play_for_a_score()
    cabinet.insert_coin()
    scores, process = cabinet.table("scores"), cabinet.unit("MainPID")

    cabinet.install(newer_package)
    cabinet.wait_until_playable()
    assert cabinet.unit("MainPID") != process
    assert cabinet.sh(f"cat {CONFIG}") == COIN_OPERATED.strip()
    assert cabinet.table("scores") == scores
    assert cabinet.audits()["coins.chute1"] == 2

    cabinet.apt("remove sandcade")
    assert not cabinet.succeeds("pgrep -x sandcade")
    shell = cabinet.wait_for_shell()
    assert cabinet.succeeds(f"test -e {CONFIG}")
    assert cabinet.credits() == 1

    cabinet.apt("purge sandcade")
    assert cabinet.sh("find /etc /usr/bin /usr/libexec /usr/lib/systemd /usr/lib/udev "
                      "-name '*sandcade*'") == ""
    assert not cabinet.succeeds(f"test -e {STATE}")

    assert "systemctl start sandcade" in cabinet.install(package)
    assert cabinet.unit("UnitFileState") == "enabled"
    assert cabinet.unit("ActiveState") == "inactive"
    assert cabinet.wait_for_shell() == shell


@pytest.mark.slow
@pytest.mark.spoils_guest
def test_leaves_a_desktop_alone_and_says_how_to_switch(cabinet, package):
    advice = "systemctl set-default multi-user.target"
    cabinet.apt("purge sandcade")
    add_desktop(cabinet)
    assert advice in cabinet.install(package)

    cabinet.shut_down()
    cabinet.boot()
    assert cabinet.unit("ActiveState", "desktop") == "active"
    assert cabinet.unit("ActiveState") == "inactive"
    assert advice in cabinet.sh("journalctl --boot --unit=sandcade-prepare")

    cabinet.sh(advice)
    cabinet.shut_down()
    cabinet.boot()
    cabinet.wait_until_playable()


def test_does_not_start_under_a_running_desktop(cabinet):
    add_desktop(cabinet)
    cabinet.sh("systemctl stop sandcade; systemctl start desktop; systemctl start sandcade")
    assert cabinet.unit("ActiveState") == "inactive"
    assert cabinet.unit("ActiveState", "desktop") == "active"
    cabinet.sh("systemctl disable --now desktop")
