"""What an owner gets by writing the card and switching on."""

import re
import subprocess
from pathlib import Path

from boards import Virt
from cabinet import COIN
from card import StockDisk
from channel import wait_for

ETHERNET = "-netdev user,id=wire,restrict=on -device usb-net,netdev=wire"
LARGEST_BYTES = 150_000_000


def test_the_file_is_small(published):
    print(f"{published.stat().st_size / 1e6:.0f} MB")
    assert published.stat().st_size <= LARGEST_BYTES


def test_goes_straight_to_attract_mode_with_no_way_in(virt, evidence):
    virt.boot(ETHERNET)
    first = virt.shot()
    first.save(evidence / "screen.png")
    wait_for(lambda: virt.shot() != first, "the picture to move")

    assert virt.sh("cat /dev/vcs1") == "", "no text was ever on the screen"
    assert virt.sh("systemctl --failed --no-legend") == ""
    assert virt.unit("NRestarts") == "0"
    assert virt.sh("findmnt -no OPTIONS /; findmnt -no OPTIONS /boot/firmware").count("ro,") == 2
    assert virt.sh("findmnt -no FSTYPE /var/lib/sandcade") == "ext4"

    assert virt.sh("tail -qn +2 /proc/net/tcp* /proc/net/udp /proc/net/udp6") == ""
    wait_for(lambda: virt.succeeds("ls /sys/class/net | grep -vx lo"), "the Ethernet adapter")
    assert virt.sh("cat /sys/class/net/[!l]*/operstate") == "down"
    assert virt.sh("grep -v '^[^:]*:[!*]' /etc/shadow || true") == ""
    assert virt.sh("find /etc /var -xdev -name 'ssh_host_*' -o -name random-seed") == ""


def test_a_cut_during_the_first_boot_does_no_harm(virt):
    """The cut comes at the card's first write, which is to a state partition never yet used."""
    virt.switch_on()
    wait_for(lambda: virt.qmp("query-blockstats")[0]["stats"]["wr_operations"], "a write", 600)
    virt.boot()
    virt.press(COIN)
    wait_for(lambda: virt.audits()["coins.chute1"] == 1, "the coin to be in the books")


def seconds_to_first_frame(board):
    try:
        board.switch_on()
        board.wait_for_picture()
        return board.uptime()
    finally:
        board.cut()


def test_boots_in_half_the_time_of_a_stock_debian(virt, folder, pytestconfig):
    stock = folder / "stock"
    stock.mkdir()
    subprocess.run([Path(__file__).with_name("build-stock"),
                    pytestconfig.getoption("package").resolve(), stock], check=True)
    ours = seconds_to_first_frame(virt)
    theirs = seconds_to_first_frame(Virt(StockDisk(stock), folder))
    print(f"card {ours:.1f} s, stock Debian {theirs:.1f} s, ratio {ours / theirs:.2f}")
    assert ours <= theirs / 2


def test_lists_its_packages_with_their_licences_and_sources(card):
    listed = card.read("packages.txt").decode()
    licences = card.read("licences.txt").decode()
    entries = re.findall(r"(?m)^(\S+) \S+\n    Licences: .+\n    Source: (.+)$", listed)
    assert len(entries) == listed.count("\n\n")
    sources = dict(entries)
    assert {"sandcade", "systemd", "raspi-firmware", "busybox-static"} <= sources.keys()
    assert "/glibc/" in sources["libc6"]
    assert any("/linux/" in source for source in sources.values())
    assert all(f"= {name} =" in licences for name in sources)
