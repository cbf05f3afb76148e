"""The JSON conversations with QEMU's monitor and with the agent inside the guest."""

import itertools
import json
import socket
import time

# Emulation on a busy machine is slow, so every limit is far above the usual wait.
PATIENCE_SECONDS = 240


def wait_for(condition, what, seconds=PATIENCE_SECONDS):
    """Returns the first true result of condition(), or fails saying `what` never happened."""
    deadline = time.monotonic() + seconds
    pause = 0.02
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return result


class Channel:
    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self.socket.connect_ex(str(path)) == 0, f"QEMU to open {path.name}")
        self.unread = b""
        self.tags = itertools.count()

    def close(self):
        self.socket.close()

    def receive(self, wanted, seconds=PATIENCE_SECONDS):
        """Returns the next message for which wanted(message) holds."""
        self.socket.settimeout(seconds)
        while True:
            while b"\n" not in self.unread:
                if not (data := self.socket.recv(1 << 16)):
                    raise ConnectionError("QEMU has gone")
                self.unread += data
            line, self.unread = self.unread.split(b"\n", 1)
            if wanted(message := json.loads(line)):
                return message

    def call(self, command, arguments=None, seconds=PATIENCE_SECONDS):
        tag = next(self.tags)
        request = {"execute": command, "arguments": arguments or {}, "id": tag}
        self.socket.settimeout(seconds)
        self.socket.sendall(json.dumps(request).encode() + b"\n")
        reply = self.receive(lambda message: message.get("id") == tag, seconds)
        assert "error" not in reply, f"{command}: {reply['error']['desc']}"
        return reply["return"]
