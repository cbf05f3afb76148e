"""Input devices made through uinput. tools/virtual-devices.c lists the commands."""

from channel import PATIENCE_SECONDS, wait_for

ORDERS, ANSWERS, WATCHED = "/run/device-orders", "/run/device-answers", "/run/watched"
START = "systemd-run --quiet --collect"


class Devices:
    def __init__(self, cabinet):
        self.cabinet = cabinet
        self.lines_seen = 0
        cabinet.sh(f"rm -f {ORDERS} {ANSWERS} {WATCHED}; mkfifo {ORDERS} {ANSWERS}\n"
                   f"{START} -u virtual-devices "
                   f"sh -c 'exec virtual-devices <>{ORDERS} 1<>{ANSWERS}'")

    def do(self, *commands):
        """Returns the answer to each."""
        answers = self.cabinet.sh(
            f"cat >{ORDERS}; head -n {len(commands)} {ANSWERS} | sed 's/^/:/'",
            feed="".join(f"{line}\n" for line in commands).encode(),
            seconds=PATIENCE_SECONDS + 2 * len(commands))
        return [line[1:].strip() for line in answers.splitlines()]

    def watch(self, log="journal"):
        """Puts `devices --watch` in the service's place, with no controls but ours."""
        self.cabinet.sh("systemctl stop sandcade\n"
                        "ls /sys/bus/usb/drivers/usbhid | grep : >/run/unbound\n"
                        "for hid in $(cat /run/unbound)\n"
                        "do echo $hid >/sys/bus/usb/drivers/usbhid/unbind; done\n"
                        f"{START} -u watch -p StandardOutput=file:{WATCHED} "
                        f"-p StandardError={log} sandcade devices --watch")

    def lines(self, enough):
        """What has been printed since the last call, once `enough` is true of it."""
        def so_far():
            lines = self.cabinet.sh(f"tail -n +{self.lines_seen + 1} {WATCHED}").splitlines()
            return enough(lines) and [lines]
        (lines,) = wait_for(so_far, "more lines from devices --watch")
        self.lines_seen += len(lines)
        return lines

    def expect(self, *expected):
        assert self.lines(lambda lines: len(lines) >= len(expected)) == list(expected)

    def close(self):
        self.cabinet.sh("systemctl stop virtual-devices watch || true\n"
                        "for hid in $(cat /run/unbound)\n"
                        "do echo $hid >/sys/bus/usb/drivers/usbhid/bind; done; rm -f /run/unbound")
