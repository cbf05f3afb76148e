"""Install, upgrade, remove and purge, and what the package changes on the machine."""

import subprocess
from xml.etree import ElementTree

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
MOUSE_POLL = "/sys/module/usbhid/parameters/mousepoll"
SLOWED = "4294967295"  # what a Raspberry Pi kernel starts with
CPU_CLOCK = "/sys/devices/system/cpu/cpufreq"
# Waits for the unit that follows a stop.
AFTER_LOGIN = "systemctl start sandcade-login"
SNES = "<system>\n<name>snes</name>\n<path>/roms/snes</path>\n</system>\n"
PORTS = "<system>\r\n<name>ports</name>\r\n<path>%s</path>\r\n</system>\r\n"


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


def test_lifts_a_pi_s_mouse_rate_and_holds_the_clock_only_while_it_runs(cabinet):
    def settings():
        return cabinet.sh(f"cat {MOUSE_POLL} {CPU_CLOCK}/policy0/scaling_min_freq").split()

    def nodes():
        """The kernel's numbers for the two devices, which change when it takes one on again."""
        return [cabinet.sh(f"grep -l '{name}' /sys/class/input/input*/name")
                for name in ("USB Mouse", "USB Keyboard")]

    # The guest has no clock to set, so it is given the files of a Pi 4's.
    cabinet.sh(f"""systemctl stop sandcade; {AFTER_LOGIN}; echo {SLOWED} >{MOUSE_POLL}
        mount -t tmpfs clock {CPU_CLOCK}; mkdir {CPU_CLOCK}/policy0; cd {CPU_CLOCK}/policy0
        echo 600000 >scaling_min_freq; echo 1800000 >cpuinfo_max_freq""")
    mouse, keyboard = nodes()
    cabinet.sh("systemctl start sandcade")
    cabinet.wait_until_playable()
    assert settings() == ["0", "1800000"]
    assert [node in (mouse, keyboard) for node in nodes()] == [False, True]

    cabinet.sh(f"systemctl restart sandcade; systemctl stop sandcade; {AFTER_LOGIN}")
    assert settings() == [SLOWED, "600000"]

    cabinet.sh(f"echo 2 >{MOUSE_POLL}; systemctl start sandcade")
    assert settings()[0] == "2", "an owner's own rate stays"
    cabinet.sh(f"systemctl stop sandcade; {AFTER_LOGIN}; umount {CPU_CLOCK}; echo 0 >{MOUSE_POLL}")


@pytest.mark.parametrize("systems, folder", [
    (SNES, "RetroPie/roms/ports"),
    (f"<!-- {PORTS % '/old'} -->{SNES}", "RetroPie/roms/ports"),
    (SNES + PORTS % "~/my games" + SNES, "my games"),
], ids=["no_list", "commented_out", "own_list"])
def test_adds_itself_to_ports(machine, systems, folder):
    machine.ensure_booted()
    home = machine.sh("mktemp -d")
    listing = f"{home}/.emulationstation/es_systems.cfg"
    machine.put(listing, f"<systemList>\n{systems}</systemList>\n")
    machine.sh(f"""chown -R nobody {home}
        for _ in 1 2; do runuser -u nobody -- env HOME={home} sandcade-add-to-ports; done""")

    assert "sandcade --launcher" in machine.sh(f"cat '{home}/{folder}/Sandcade.sh'")
    after = ElementTree.fromstring(machine.sh(f"cat {listing}"))
    assert [path.text for path in after.findall("system[name='ports']/path")] == [f"~/{folder}"]
    assert len(after.findall("system[name='snes']")) == systems.count(SNES)
