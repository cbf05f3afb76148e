"""`sandcade --launcher`, started by a stand-in for a front end such as EmulationStation."""

from channel import wait_for

# It has the screen, the sound card and the pad until A is pressed. It then lets go of them to run
# the game, and takes them back afterwards. It notes each step in a file.
FRONT_END = """import evdev, subprocess
def note(step):
    with open("/home/player/steps", "a") as file:
        print(step, file=file)
while True:
    holders = [subprocess.Popen(command.split(), stdin=subprocess.PIPE) for command in (
        "modetest -M virtio_gpu -s Virtual-1:640x480", "aplay -D plughw:0 -f dat /dev/urandom")]
    (pad,) = (pad for pad in map(evdev.InputDevice, evdev.list_devices()) if "pad" in pad.name)
    pad.grab()
    note("menu")
    next(event for event in pad.read_loop() if event.code == evdev.ecodes.BTN_A and event.value)
    pad.close()
    for holder in holders:
        holder.terminate()
        holder.wait()
    note(subprocess.run(["sandcade", "--launcher"]).returncode)
"""
SELECT_WITH_START = "send 1 314=1,315=1,314=0 315=0"


def start_front_end(cabinet):
    cabinet.put("/run/front-end.py", FRONT_END)
    cabinet.sh("systemd-sysusers --inline 'u player - - /home/player' 'm player video'"
               " 'm player input' 'm player audio'; install -d -o player /home/player\n"
               "systemctl mask --runtime getty@tty1; systemctl stop sandcade\n"
               "systemd-run --collect --unit=front-end --uid=player -p TTYPath=/dev/tty1"
               " -p StandardInput=tty-force -p StandardOutput=journal python3 /run/front-end.py")


def wait_for_menu(cabinet, *steps):
    wait_for(lambda: cabinet.sh("cat /home/player/steps", check=False).split() == list(steps),
             "the front end's menu")
    wait_for(lambda: max(cabinet.listen(0.2)) > 8000 and cabinet.succeeds("pgrep -x aplay"),
             "the front end's noise")


def colour_bars(cabinet):
    """The screen, if it shows them: more colours than a console has, and fewer than a game."""
    shot = cabinet.shot()
    return len(shot.getcolors(maxcolors=16) or ()) >= 8 and shot


def audits(cabinet):
    lines = cabinet.sh("sandcade audits --csv --state-dir /home/player/.local/state/sandcade",
                       check=False).splitlines()
    return dict(line.split(",")[:2] for line in lines)


def launch(cabinet, devices, menu):
    devices.do("send 1 304")
    wait_for(lambda: cabinet.shot() != menu and cabinet.shows_game(), "the game's picture")
    wait_for(lambda: cabinet.succeeds("pgrep -u player -x sandcade")
             and devices.do("grabbed 1") == ["1"], "the game to take the pad")


def test_a_front_end_hands_over_and_gets_everything_back(cabinet, devices):
    devices.do("plug 1 xbox", SELECT_WITH_START)
    cabinet.wait_for_screen("select")
    assert cabinet.unit("NRestarts") == "0", "the service offers no way out"
    try:
        start_front_end(cabinet)
        wait_for_menu(cabinet, "menu")
        menu = wait_for(lambda: colour_bars(cabinet), "the front end's picture")

        # One press chooses a game, so the launcher began at game select.
        launch(cabinet, devices, menu)
        devices.do("after 1 1000 304")
        wait_for(lambda: audits(cabinet).get("free-plays") == "1", "a game to start")
        wait_for(lambda: any(cabinet.listen(0.2)), "the game's sound")
        devices.do(SELECT_WITH_START)
        wait_for_menu(cabinet, "menu", "0", "menu")
        wait_for(lambda: cabinet.shot() == menu, "the front end's picture to come back")

        # Quit is the last entry, and so the one to the left of the first.
        launch(cabinet, devices, menu)
        devices.do("after 1 1000 ABS_HAT0X=-1,ABS_HAT0X=0", "after 1 500 304")
        wait_for_menu(cabinet, "menu", "0", "menu", "0", "menu")
        wait_for(lambda: cabinet.shot() == menu, "the front end's picture to come back")
        assert audits(cabinet)["unclean-shutdowns"] == "0"
    finally:
        cabinet.sh("systemctl stop front-end; systemctl unmask --runtime getty@tty1\n"
                   "rm -r /home/player", check=False)
