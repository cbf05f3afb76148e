"""A card in the reader of another computer."""

import json
import subprocess

SECTOR = 512


class Card:
    def __init__(self, path):
        self.path = path
        table = json.loads(subprocess.check_output(["/sbin/sfdisk", "--json", path]))
        self.boot_partition, self.state_partition = (
            (partition["start"] * SECTOR, partition["size"] * SECTOR)
            for partition in table["partitiontable"]["partitions"])

    def mtools(self, command, *arguments, feed=None):
        return subprocess.check_output(
            [command, "-i", f"{self.path}@@{self.boot_partition[0]}", *arguments], input=feed)

    def read(self, name):
        return self.mtools("mcopy", f"::{name}", "-")

    def write(self, name, content):
        self.mtools("mcopy", "-o", "-", f"::{name}", feed=content)

    def copy_in(self, folder):
        """Copies all that is in the folder, replacing what is there."""
        self.mtools("mcopy", "-s", "-o", *folder.iterdir(), "::")

    def boot_partition_bytes(self):
        with self.path.open("rb") as file:
            file.seek(self.boot_partition[0])
            return file.read(self.boot_partition[1])

    def damage_state(self, length=None):
        """Overwrites the start of the state partition, or all of it."""
        with self.path.open("r+b") as file:
            file.seek(self.state_partition[0])
            file.write(b"\xa5" * (length or self.state_partition[1]))


class StockDisk:
    """What build-stock made, in the place of a card."""

    def __init__(self, folder):
        self.path = folder / "disk.img"

    def read(self, name):
        return (self.path.parent / name).read_bytes()
