"""A guest with the Sandcade package installed, and the ways to watch it from outside."""

import csv
import re

from channel import wait_for
from guest import Guest

CONFIG = "/etc/sandcade/sandcade.conf"
STATE = "/var/lib/sandcade"
# With one game Start goes straight in, and a wizard who is left alone soon dies with a score.
COIN_OPERATED = """coins = { free_play = false; };
cabinet = { games = ["sand-wizard"]; initials = false; safe_seconds = 0; };
"""
# A game that waits for the player.
STILL_GAME = """coins = { free_play = false; };
cabinet = { games = ["sandtris-classic"]; drop_timer = false; };
"""

COIN, START, SERVICE, TEST, BUTTON_A = "5", "1", "9", "f2", "ctrl"


class Cabinet(Guest):
    controls = "kbd mouse"

    def install(self, package):
        """Installs a .deb as an owner would, and returns what apt printed."""
        self.put(f"/var/tmp/{package.name}", package)
        return self.apt(f"install /var/tmp/{package.name}")

    def apt(self, arguments):
        return self.sh(f"DEBIAN_FRONTEND=noninteractive apt-get -y {arguments} 2>&1", seconds=600)

    def start_afresh(self, config=""):
        """Restarts the service on that config and no saved state, and waits for attract mode."""
        self.sh(f"systemctl stop sandcade; cat >{CONFIG}; rm -rf {STATE}/* /run/sandcade\n"
                "systemctl start sandcade; sync", feed=config.encode() + b"\n")
        self.wait_until_playable()

    def configure(self, config):
        """Replaces the config and reloads, as an operator would."""
        self.put(CONFIG, config)
        self.sh("systemctl reload sandcade")

    def unit(self, name, unit="sandcade"):
        """One of systemd's properties of a unit."""
        return self.sh(f"systemctl show --value --property={name} {unit}")

    def process_figure(self, name):
        """A number from the cabinet's /proc status, such as RssAnon."""
        status = self.sh(f"cat /proc/{self.unit('MainPID')}/status")
        return int(re.search(rf"(?m)^{name}:\s+(\d+)", status)[1])

    def steady_count(self, folder):
        """The fewest entries that the cabinet has in that /proc folder, in five looks.

        A single look may catch one that lasts a moment, such as the mixer's descriptor.
        """
        path = f"/proc/{self.unit('MainPID')}/{folder}"
        looks = self.sh(f"for look in 1 2 3 4 5; do ls {path}; echo -; sleep 0.07; done")
        return min(len(look.split()) for look in looks.split("-")[:-1])

    def descriptors(self):
        """How many the cabinet keeps open."""
        return self.steady_count("fd")

    def wait_for_state(self, state, unit="sandcade"):
        wait_for(lambda: self.unit("ActiveState", unit) == state, f"{unit} to be {state}")

    def screen(self):
        """The name of the screen that is up, from the service's status line."""
        return self.unit("StatusText").partition(";")[0]

    def wait_for_screen(self, name):
        wait_for(lambda: self.screen() == name, f"the {name} screen")

    def figures(self):
        """The numbers in the status line, such as tick and seconds. It is renewed every second."""
        return {name: float(value)
                for name, value in re.findall(r"(\w+)=([\d.]+)", self.unit("StatusText"))}

    def wait_ticks(self, count):
        end = self.figures()["tick"] + count
        wait_for(lambda: self.figures()["tick"] >= end, f"{count} ticks")

    def shows_game(self):
        """A text console has a handful of colours, and any of the cabinet's screens has more."""
        return self.shot().getcolors(maxcolors=16) is None

    def has_controls(self):
        """The controls are open, and so grabbed. One that has outlived a restart has no path."""
        return self.succeeds(f"""
            open=$(stat -L -c %t:%T /proc/$(systemctl show --value -p MainPID sandcade)/fd/*)
            for kind in {self.controls}; do
                node=$(stat -L -c %t:%T /dev/input/by-id/usb-QEMU*-event-$kind) || exit
                echo "$open" | grep -qx $node || exit
            done""")

    def wait_until_playable(self):
        self.wait_for_screen("attract")
        wait_for(self.shows_game, "a picture")
        wait_for(self.has_controls, "the controls to be opened")

    def wait_for_shell(self):
        """Returns the process id of the shell on tty1, once its prompt is on a text screen."""
        shell = wait_for(lambda: self.sh("pgrep -t tty1 -x bash", check=False), "a login on tty1")
        wait_for(lambda: "root@cabinet" in self.sh("cat /dev/vcs1"), "a prompt")
        wait_for(lambda: len(self.shot().getcolors(maxcolors=16) or ()) > 1, "text on the screen")
        return shell

    def stop_for_shell(self):
        self.sh("systemctl stop sandcade")
        self.wait_for_shell()

    def type_command(self):
        """Types `>z` and Enter, which makes /root/z if a shell hears it."""
        with self.holding("shift"):
            self.press("dot")
        self.press("z", "ret")

    def journal(self, unit="sandcade"):
        """What a service has logged since it last started."""
        return self.sh("journalctl --sync; journalctl --output=cat "
                       f"_SYSTEMD_INVOCATION_ID={self.unit('InvocationID', unit)}")

    def table(self, command):
        """The rows of `sandcade scores` or `audits`, as an ordinary user gets them."""
        text = self.sh(f"runuser -u nobody -- sandcade {command} --csv")
        return list(csv.DictReader(text.splitlines()))

    def audits(self):
        """The saved lifetime figures, by key."""
        return {row["audit"]: int(row["lifetime"]) for row in self.table("audits")
                if row["lifetime"]}

    def credits(self):
        """The credits that are saved."""
        return int(self.sh(f"sed -n 's/^credits.whole //p' {STATE}/state", check=False) or 0)

    def insert_coin(self):
        """With one credit a coin: returns once it is saved."""
        expected = self.credits() + 1
        self.press(COIN)
        wait_for(lambda: self.credits() == expected, "the credit to be saved")

    def start_game(self):
        self.press(START)
        self.wait_for_screen("play")

    def play_for_a_score(self):
        """Under COIN_OPERATED: pays for a game, and returns once its score is saved."""
        before = self.table("scores")
        self.insert_coin()
        self.start_game()
        self.play_to_game_over()
        wait_for(lambda: self.table("scores") != before, "a score to be saved")

    def play_to_game_over(self):
        """Taps a button all the way, since a game that nobody touches earns no score."""
        self.wait_for_screen("play")
        wait_for(lambda: self.screen() != "play" or self.press(BUTTON_A), "the game to end")

    def status(self):
        return self.unit("StatusText")

    def make_stick(self, name, megabytes=32):
        """Makes a blank USB stick, which is not yet plugged in."""
        self.run_on_host("sh", "-c", f"rm -f {name}.img; truncate -s {megabytes}M {name}.img")

    def plug_stick(self, name):
        """Returns its device, once udev has seen it."""
        self.qmp("human-monitor-command", **{"command-line":
                 f"drive_add 0 if=none,id={name}-drive,format=raw,file={name}.img,cache=unsafe"})
        self.qmp("device_add", driver="usb-storage", id=name, drive=f"{name}-drive", serial=name)
        pattern = f"/dev/disk/by-id/usb-*_{name}-*"
        return wait_for(lambda: self.sh(f"udevadm settle; realpath -e {pattern}", check=False),
                        "the stick to appear")

    def pull_stick(self, name):
        self.qmp("device_del", id=name)
        wait_for(lambda: not self.succeeds(f"ls /dev/disk/by-id/usb-*_{name}-*"), "the stick to go")
