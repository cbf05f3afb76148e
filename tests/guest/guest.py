"""A Debian guest under QEMU, with a screen, a keyboard panel, a trackball and a speaker.

Its kernel gives it real KMS, evdev and ALSA devices. It has no network.
"""

import array
import base64
import re
import shlex
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from channel import PATIENCE_SECONDS, Channel, wait_for

MACHINES = {
    "amd64": ("qemu-system-x86_64 -M q35,i8042=off,sata=off,smbus=off -cpu Nehalem", "ttyS0"),
    "arm64": ("qemu-system-aarch64 -M virt -cpu cortex-a72", "ttyAMA0"),
}
# With -icount the guest's clock counts its instructions, 500 million to the second, so it sees the
# same processor however slow or busy this machine is.
# A guest's flush still reaches the disk file with cache=unsafe, which is all that a cut tests.
DEVICES = """
    -accel tcg -icount shift=1 -m 512 -nodefaults -display none -no-reboot -no-shutdown
    -drive file=root.qcow2,if=none,id=root,cache=unsafe -device virtio-blk-pci,drive=root
    -device qemu-xhci,p2=8,p3=8 -device usb-kbd,id=panel -device usb-mouse,id=trackball
    -audiodev wav,id=speaker,path=speaker.wav,out.frequency=48000
    -device intel-hda -device hda-output,audiodev=speaker
    -device virtio-serial-pci -chardev socket,id=agent,path=agent,server=on,wait=off
    -device virtserialport,chardev=agent,name=org.qemu.guest_agent.0
    -qmp unix:monitor,server=on,wait=off -serial file:serial.log
"""
STATE_DISK = """
    -drive file=state.img,format=raw,if=none,id=state,cache=unsafe
    -device virtio-blk-pci,drive=state
"""
# The second line keeps a starved emulator from giving up on its timer or its devices. The rest
# leave out work that only slows each boot.
KERNEL_ARGUMENTS = """root=/dev/vda rw quiet systemd.hostname=cabinet modules_load=uinput
    no_timer_check tsc=reliable systemd.default_device_timeout_sec=600
    mitigations=off init_on_alloc=0 audit=0 lsm=capability systemd.mask=e2scrub_reap.service
    cryptomgr.notests initcall_blacklist=load_system_certificate_list
    modprobe.blacklist=lpc_ich,pcspkr,intel_uncore systemd.mask=systemd-binfmt.service
""".split()
SAMPLE_RATE = 48000
BYTES_A_FRAME = 4
BOOT_SECONDS = 600
KEY_SECONDS = 0.05


@dataclass(frozen=True)
class Hardware:
    vblank: bool = True  # the newest kernel, whose display has one; bookworm has no such kernel
    screen: str = "640x480"
    kernel_arguments: str = ""
    state_disk: bool = False  # a second disk, labelled SANDCADE


class Guest:
    def __init__(self, image, architecture, folder):
        self.image = image
        self.architecture = architecture
        self.folder = folder
        self.hardware = None  # while it is off
        self.run_on_host("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", image / "disk.img",
                         "kept.qcow2")
        self.reset_disks()

    def run_on_host(self, *command):
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def reset_disks(self):
        self.run_on_host("cp", "kept.qcow2", "root.qcow2")
        self.run_on_host("/sbin/mke2fs", "-qF", "-t", "ext4", "-L", "SANDCADE", "state.img", "32M")

    def keep_root_disk(self):
        """Makes the root disk, as it is now, the one that reset_disks() goes back to."""
        self.agent.call("guest-fsfreeze-freeze")
        self.run_on_host("cp", "root.qcow2", "kept.qcow2")
        self.agent.call("guest-fsfreeze-thaw")

    def kernel_versions(self):
        versions = (path.name.removeprefix("vmlinuz-") for path in self.image.glob("vmlinuz-*"))
        return sorted(versions, key=lambda name: [int(n) for n in re.findall(r"\d+", name)])

    def command_line(self, hardware):
        machine, serial_port = MACHINES[self.architecture]
        version = self.kernel_versions()[-1 if hardware.vblank else 0]
        width, height = hardware.screen.split("x")
        return [
            *machine.split(), *DEVICES.split(), *(STATE_DISK.split() * hardware.state_disk),
            "-device", f"virtio-gpu-pci,xres={width},yres={height}",
            "-kernel", self.image / f"vmlinuz-{version}",
            "-initrd", self.image / f"initrd.img-{version}",
            "-append", " ".join([*KERNEL_ARGUMENTS, f"console={serial_port}", "console=tty1",
                                 hardware.kernel_arguments]),
        ]

    def boot(self, **hardware):
        """Powers on, cutting the power first if need be. The arguments are Hardware's fields."""
        self.cut()
        wanted = Hardware(**hardware)
        self.qemu = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", *self.command_line(wanted)],
            cwd=self.folder, stdin=subprocess.DEVNULL)
        self.monitor = Channel(self.folder / "monitor")
        self.agent = Channel(self.folder / "agent")
        self.hardware = wanted
        self.qmp("qmp_capabilities")
        wait_for(self.agent_answers, "the guest to boot", BOOT_SECONDS)
        self.sh("systemctl is-system-running --wait || true; udevadm settle", seconds=BOOT_SECONDS)

    def ensure_booted(self, **hardware):
        if self.hardware != Hardware(**hardware):
            if self.hardware:
                self.sh("sync")
            self.boot(**hardware)

    def agent_answers(self):
        try:
            return self.agent.call("guest-ping", seconds=1) == {}
        except TimeoutError:
            return False

    def cut(self):
        """Pulls the plug: whatever the guest has not written to its disks is lost."""
        if self.hardware:
            self.qemu.kill()
            self.qemu.wait()
            self.monitor.close()
            self.agent.close()
            self.hardware = None

    def wait_until_off(self):
        """Returns why it went off: "guest-reset" for a reboot, or "guest-shutdown"."""
        event = self.monitor.receive(lambda message: message.get("event") == "SHUTDOWN")
        self.cut()
        return event["data"]["reason"]

    def shut_down(self):
        self.sh("systemd-run --on-active=1 --timer-property=AccuracySec=10ms systemctl poweroff")
        self.wait_until_off()

    def qmp(self, command, **arguments):
        return self.monitor.call(command, arguments)

    def sh(self, script, check=True, feed=b"", seconds=PATIENCE_SECONDS):
        """Runs `sh -e` as root and returns its output, stripped. Unless check is off, it must
        succeed."""
        job = self.agent.call("guest-exec", {
            "path": "/bin/sh", "arg": ["-ec", script], "capture-output": True,
            **({"input-data": base64.b64encode(feed).decode()} if feed else {})})

        def ending():
            status = self.agent.call("guest-exec-status", job)
            return status["exited"] and status

        status = wait_for(ending, f"`{script}` to end", seconds)
        out, err = (base64.b64decode(status.get(key, "")).decode(errors="replace")
                    for key in ("out-data", "err-data"))
        assert not check or status.get("exitcode") == 0, f"`{script}` failed:\n{out}{err}"
        return out.strip()

    def succeeds(self, script):
        return self.sh(f"if ({script}) >/dev/null 2>&1; then echo yes; fi") == "yes"

    def put(self, path, content, mode="644"):
        """Writes a file in the guest, from text or from a Path on this machine."""
        data = content.read_bytes() if isinstance(content, Path) else content.encode()
        source = "/dev/stdin" if data else "/dev/null"
        self.sh(f"install -D -m {mode} {source} {shlex.quote(path)}", feed=data)

    def uptime(self):
        return float(self.sh("cat /proc/uptime").split()[0])

    def sleep(self, seconds):
        """Lets time pass on the guest's own clock."""
        self.sh(f"sleep {seconds}", seconds=seconds + PATIENCE_SECONDS)

    def set_key(self, name, down):
        if name.startswith("ball-"):
            event = {"type": "btn", "data": {"down": down, "button": name.removeprefix("ball-")}}
        else:
            event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
        self.qmp("input-send-event", events=[event])

    def send_key(self, name, down):
        self.set_key(name, down)
        self.sleep(KEY_SECONDS)

    @contextmanager
    def holding(self, *names):
        for name in names:
            self.send_key(name, True)
        yield
        for name in reversed(names):
            self.send_key(name, False)

    def press(self, *names):
        """Taps each in turn. The names are QEMU's (5, left, ctrl, f2), ball-left or ball-right."""
        for name in names:
            self.send_key(name, True)
            self.send_key(name, False)

    def roll(self, x, y):
        self.qmp("input-send-event", events=[
            {"type": "rel", "data": {"axis": axis, "value": counts}}
            for axis, counts in (("x", x), ("y", y))])

    def shot(self):
        """What the screen shows, as an RGB image."""
        self.qmp("screendump", filename="screen.ppm")
        with Image.open(self.folder / "screen.ppm") as image:
            return image.convert("RGB")

    def listen(self, seconds):
        """The next so many seconds that reach the speaker, as interleaved 16-bit stereo."""
        wav = self.folder / "speaker.wav"
        start = max(wav.stat().st_size, 44) // BYTES_A_FRAME * BYTES_A_FRAME
        length = int(seconds * SAMPLE_RATE) * BYTES_A_FRAME
        wait_for(lambda: wav.stat().st_size >= start + length, "the sound card to be streaming")
        with wav.open("rb") as file:
            file.seek(start)
            return array.array("h", file.read(length))
