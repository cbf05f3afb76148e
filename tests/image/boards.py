"""The two emulated machines that boot a card. Neither runs the Pi's firmware, so they take the
kernel, the initramfs and the command line off the card themselves, as the firmware would."""

import subprocess

from cabinet import Cabinet
from channel import PATIENCE_SECONDS, Channel, wait_for
from guest import BOOT_SECONDS
from serial_shell import SerialShell

COMMON = """-accel tcg -icount shift=1 -nodefaults -display none -no-reboot -no-shutdown
    -qmp unix:monitor,server=on,wait=off -chardev socket,id=shell,path=shell,server=on,wait=off
    -audiodev wav,id=speaker,path=speaker.wav,out.frequency=48000 -kernel vmlinuz -initrd initramfs
"""


class Board(Cabinet):
    """Has all of a guest cabinet's ways to work and watch it."""

    controls = "kbd"

    def __init__(self, card, folder):
        self.card = card
        self.folder = folder
        self.hardware = None

    def kernel_arguments(self):
        return [*self.card.read("cmdline.txt").decode().split(),
                f"systemd.debug_shell={self.serial_port}"]

    def switch_on(self, devices=""):
        """Cuts the power first if need be. `devices` is more of QEMU's options."""
        self.cut()
        for name in self.boot_files:
            (self.folder / name).write_bytes(self.card.read(name))
        self.prepare_boot_files()
        self.qemu = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", "qemu-system-aarch64", *COMMON.split(),
             *self.machine.format(disk=f"file={self.card.path},format=raw,cache=unsafe").split(),
             *devices.split(), "-append", " ".join(self.kernel_arguments())],
            cwd=self.folder, stdin=subprocess.DEVNULL)
        self.agent = SerialShell(self.folder / "shell")
        self.monitor = Channel(self.folder / "monitor")
        self.hardware = self.machine
        self.qmp("qmp_capabilities")

    def prepare_boot_files(self):
        pass

    def boot(self, devices=""):
        self.switch_on(devices)
        self.wait_until_playable()

    def sh(self, script, check=True, feed=b"", seconds=PATIENCE_SECONDS):
        status, output = self.agent.run(script, feed, max(seconds, BOOT_SECONDS))
        assert not check or status == 0, f"`{script}` failed:\n{output}{self.agent.errors()}"
        return output.strip()


class Virt(Board):
    """QEMU's plain ARM machine, which has a screen."""

    machine = """-M virt -cpu cortex-a53 -m 512 -serial chardev:shell
        -drive if=none,id=card,{disk} -device virtio-blk-pci,drive=card
        -device virtio-gpu-pci,xres=640,yres=480 -device qemu-xhci -device usb-kbd"""
    serial_port = "ttyAMA0"
    boot_files = ("vmlinuz", "initramfs")

    def wait_for_picture(self):
        """Looks only from outside, and so takes no time from the boot."""
        wait_for(self.shows_game, "a picture", BOOT_SECONDS)

    def wait_until_playable(self):
        self.wait_for_picture()
        super().wait_until_playable()


class Pi3(Board):
    """QEMU's Raspberry Pi 3, with the card in its SD slot. It has no screen that KMS can drive."""

    machine = """-M raspi3b -dtb bcm2837-rpi-3-b.dtb -serial null -serial chardev:shell
        -drive if=sd,id=card,{disk} -device usb-kbd"""
    serial_port = "ttyS1"
    boot_files = ("vmlinuz", "initramfs", "bcm2837-rpi-3-b.dtb")

    def kernel_arguments(self):
        # Arming the watchdog resets this emulator at once.
        kept = [word for word in super().kernel_arguments() if "watchdog" not in word]
        # The emulator has no VideoCore, and that driver may crash when it finds none.
        return [*kept, "module_blacklist=vchiq"]

    def prepare_boot_files(self):
        """Takes out the power domains, which the emulator does not have."""
        tree = self.folder / self.boot_files[-1]
        text = subprocess.check_output(["dtc", "-q", "-O", "dts", tree], text=True)
        kept = [line for line in text.splitlines() if "power-domain" not in line]
        subprocess.run(["dtc", "-q", "-I", "dts", "-O", "dtb", "-o", tree],
                       input="\n".join(kept), text=True, check=True)

    def wait_until_playable(self):
        self.sh("systemctl is-system-running --wait", check=False)
        self.wait_for_screen("attract")
        wait_for(self.has_controls, "the keyboard to be opened")
