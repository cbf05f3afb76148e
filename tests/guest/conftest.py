"""The `cabinet` fixture. guest.mk says which image and package to use."""

import tempfile
from pathlib import Path

import pytest

from cabinet import Cabinet
from devices import Devices

LOGIN_ON_TTY1 = """[Service]
ExecStart=
ExecStart=-/sbin/agetty --autologin root --noclear %I linux
"""


def pytest_addoption(parser):
    parser.addoption("--image", type=Path, help="the folder that build-image printed")
    parser.addoption("--package", type=Path, help="the .deb to install")
    parser.addoption("--tools", type=Path, help="a folder of programs for the guest's PATH")
    parser.addoption("--evidence", type=Path, help="where a failure's screen and journal go")


@pytest.fixture(scope="session")
def package(pytestconfig):
    return pytestconfig.getoption("package").resolve()


@pytest.fixture(scope="session")
def installed(pytestconfig, package):
    """One guest for the whole run. Its disk is kept as it was straight after the install."""
    architecture = package.stem.rpartition("_")[2]
    with tempfile.TemporaryDirectory(prefix="sandcade-") as folder:
        guest = Cabinet(pytestconfig.getoption("image"), architecture, Path(folder))
        try:
            guest.boot()
            # The worst case for a cabinet: a root shell waiting on tty1 for whatever is typed.
            guest.put("/etc/systemd/system/getty@tty1.service.d/login.conf", LOGIN_ON_TTY1)
            for tool in pytestconfig.getoption("tools").glob("*"):
                guest.put(f"/usr/local/bin/{tool.name}", tool, mode="755")
            guest.install(package)
            guest.keep_root_disk()
            yield guest
        finally:
            guest.cut()


@pytest.fixture
def machine(installed, request):
    """The guest in whatever state the last case left it: for a case that begins with boot().

    The disks are thrown away after a failure, and after a case marked `spoils_guest`.
    """
    failures = request.session.testsfailed
    yield installed
    failed = request.session.testsfailed > failures
    try:
        if failed and installed.hardware:
            keep_evidence(installed, request.config.getoption("evidence") / request.node.name)
    finally:
        if failed or request.node.get_closest_marker("spoils_guest"):
            installed.cut()
            installed.reset_disks()


@pytest.fixture
def cabinet(machine):
    """The guest on its usual hardware, in attract mode, with no saved state and an empty config."""
    machine.ensure_booted()
    machine.start_afresh()
    return machine


@pytest.fixture
def devices(cabinet):
    """Plugs and works uinput devices in the `cabinet` guest."""
    made = Devices(cabinet)
    yield made
    if cabinet.hardware:
        made.close()


def keep_evidence(guest, folder):
    folder.mkdir(parents=True, exist_ok=True)
    guest.shot().save(folder / "screen.png")
    (folder / "serial.log").write_bytes((guest.folder / "serial.log").read_bytes())
    (folder / "journal.log").write_text(guest.sh("journalctl --boot --output=short-monotonic"))
    print(f"The screen and the journal are in {folder}")
