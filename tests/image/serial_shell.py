"""A root shell on an emulated serial port. The card has no agent, and is tested as it is shipped,
so the shell is systemd's own, asked for on the kernel's command line."""

import itertools
import re
import shlex
import socket

from channel import PATIENCE_SECONDS, wait_for


class SerialShell:
    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self.socket.connect_ex(str(path)) == 0, f"QEMU to open {path.name}")
        self.unread = b""
        self.tags = itertools.count()
        self.ready = False

    def close(self):
        self.socket.close()

    def read_until(self, pattern, seconds):
        self.socket.settimeout(seconds)
        while not (found := re.search(pattern, self.unread)):
            if not (data := self.socket.recv(1 << 16)):
                raise ConnectionError("QEMU has gone")
            self.unread += data
        before, self.unread = self.unread[:found.start()], self.unread[found.end():]
        return before.decode(errors="replace"), found

    def send(self, line):
        self.socket.sendall(line.encode() + b"\n")

    def run(self, script, feed, seconds):
        """Returns the script's exit status and output."""
        if not self.ready:
            self.read_until(rb"# $", seconds)
            self.send("stty raw -echo; PS1= PS2= exec dash -c 'echo $((6 * 7))ok; exec dash -i'")
            self.read_until(rb"42ok\n", seconds)
            self.ready = True
        tag = next(self.tags)
        source = f"printf %s {shlex.quote(feed.decode())} |" if feed else "</dev/null"
        self.send(f"{source} sh -ec {shlex.quote(script)} 2>/run/errors; echo @end-{tag}-$?@")
        output, found = self.read_until(rb"@end-%d-(\d+)@\n" % tag, seconds)
        return int(found[1]), output

    def errors(self):
        """What the last script wrote to its standard error."""
        self.send("cat /run/errors; echo @errors@")
        return self.read_until(rb"@errors@\n", PATIENCE_SECONDS)[0]
