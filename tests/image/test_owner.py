"""What an owner does with the card in another computer."""

import socket
import subprocess
import zipfile

from cabinet import COIN_OPERATED, CONFIG
from channel import wait_for

# The kernel's simulator, under the name of a Pi 3's header.
HEADER = """modprobe gpio-sim
    mountpoint -q /sys/kernel/config || mount -t configfs configfs /sys/kernel/config
    cd /sys/kernel/config/gpio-sim; mkdir pi pi/bank; echo 54 >pi/bank/num_lines
    printf pinctrl-bcm2835 >pi/bank/label; echo 1 >pi/live"""


def as_notepad(text, encoding):
    return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)


def as_textedit(text):
    """TextEdit curls the quotes that are typed into it."""
    pieces = text.split('"')
    return "".join(piece + "“”"[n % 2] for n, piece in enumerate(pieces))[:-1].encode()


def test_the_config_works_as_notepad_and_textedit_save_it(virt):
    saved = {"sandcade.conf": as_notepad(COIN_OPERATED, "utf-8"),
             "unicode.conf": as_notepad(COIN_OPERATED, "utf-16-le"),
             "textedit.conf": as_textedit(COIN_OPERATED)}
    for name, content in saved.items():
        virt.card.write(name, content)
    virt.boot()
    virt.insert_coin()
    # Only with the one game of that config does Start go straight in.
    virt.start_game()
    for name in saved:
        virt.sh(f"sandcade check-config --config /boot/firmware/{name}")


def test_a_fault_in_the_config_is_reported_with_its_line(virt, evidence):
    lines = virt.card.read("sandcade.conf").decode().splitlines(keepends=True)
    at = lines.index('    difficulty = "normal";\n')
    lines[at] = '    difficulty = "nromal";\n'
    virt.card.write("sandcade.conf", as_notepad("".join(lines), "utf-8"))
    virt.boot()
    virt.shot().save(evidence / "screen.png")
    assert f"{CONFIG}:{at + 1}:" in virt.journal()


def test_an_update_keeps_scores_books_and_settings(virt, pytestconfig, folder):
    virt.card.write("sandcade.conf", COIN_OPERATED.encode())
    virt.boot()
    virt.play_for_a_score()
    virt.insert_coin()
    scores = virt.table("scores")
    virt.cut()

    # The card can boot again only if the update replaces every part of the old system.
    for name in ("system.sqfs", "vmlinuz", "initramfs"):
        virt.card.write(name, b"an older release")
    with zipfile.ZipFile(pytestconfig.getoption("card") + "_update.zip") as update:
        update.extractall(folder / "update")
    virt.card.copy_in(folder / "update")

    virt.boot()
    assert virt.table("scores") == scores
    assert (virt.credits(), virt.audits()["coins.chute1"]) == (1, 2)
    assert virt.sh(f"cat {CONFIG}") == COIN_OPERATED.strip()


def test_buttons_on_the_header(virt):
    def tap(pin):
        virt.sh(f"""cd /sys/devices/platform/gpio-sim.0/gpiochip*/sim_gpio{pin}
            echo pull-down >pull; sleep 0.05; echo pull-up >pull""")

    virt.card.write("sandcade.conf", COIN_OPERATED.encode())
    virt.card.write("buttons.txt", as_notepad(
        "coin1 = 20\nP1-Start=GPIO4 # red\np1-jump = 5\ncoin2 = 14\ntest = 20\nservice\n", "utf-8"))
    virt.boot()
    shown = virt.sh("cat /dev/vcs1")
    for fault in ("line 3: there is no control called p1-jump", "line 4: GPIO 14 cannot be used",
                  "line 5: GPIO 20 is already used on line 1", "line 6: write a control and"):
        assert fault in shown

    virt.sh(HEADER)
    wait_for(lambda: "GPIO header" in virt.journal(), "the cabinet to open the buttons")
    assert virt.credits() == 0
    tap(20)
    wait_for(lambda: virt.credits() == 1, "the credit")
    tap(4)
    virt.wait_for_screen("play")


def test_a_public_key_opens_ssh_and_no_two_cards_are_alike(virt, write_card, folder):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
    ethernet = (f"-netdev user,id=wire,restrict=on,hostfwd=tcp:127.0.0.1:{port}-:22 "
                "-device usb-net,netdev=wire")
    for name in ("owner", "stranger"):
        subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", folder / name], check=True)

    def ssh(key, command):
        options = ("IdentitiesOnly=yes", "BatchMode=yes", "StrictHostKeyChecking=no",
                   "UserKnownHostsFile=/dev/null", "ConnectTimeout=60")
        return subprocess.run(
            ["ssh", "-F", "none", *(f"-o{option}" for option in options), "-i", folder / key,
             "-p", str(port), "root@127.0.0.1", command], text=True, capture_output=True)

    def boot_for_identity():
        virt.card.write("id_ed25519.pub", as_notepad((folder / "owner.pub").read_text(), "utf-8"))
        virt.boot(ethernet)
        identity = wait_for(lambda: ssh(
            "owner", "cat /etc/machine-id; ssh-keygen -yf /run/sshd/host_key").stdout, "a login")
        assert "Permission denied (publickey)" in ssh("stranger", "true").stderr
        virt.cut()
        return identity.splitlines()

    machine, host_key = boot_for_identity()
    assert boot_for_identity()[1] == host_key
    virt.card = write_card()
    other_machine, other_host_key = boot_for_identity()
    assert other_machine != machine and other_host_key != host_key
