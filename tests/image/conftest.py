"""Each case gets a card of its own, freshly written from the published file."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from boards import Pi3, Virt
from card import Card


def pytest_addoption(parser):
    parser.addoption("--card", help="the card's file, without .img.xz")
    parser.addoption("--package", type=Path, help="the .deb that is on the card")
    parser.addoption("--evidence", type=Path, help="where screenshots and a failure's journal go")


@pytest.fixture(scope="session")
def published(pytestconfig):
    return Path(pytestconfig.getoption("card") + ".img.xz")


@pytest.fixture(scope="session")
def unpacked(published):
    with tempfile.TemporaryDirectory(prefix="sandcade-") as folder:
        path = Path(folder) / "card.img"
        with path.open("wb") as file:
            subprocess.run(["xz", "--decompress", "--stdout", published], stdout=file, check=True)
        yield path


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="sandcade-") as name:
        yield Path(name)


@pytest.fixture
def write_card(unpacked, folder):
    def write():
        subprocess.run(["cp", "--sparse=always", unpacked, folder], check=True)
        return Card(folder / unpacked.name)
    return write


@pytest.fixture
def card(write_card):
    return write_card()


@pytest.fixture
def evidence(request):
    path = request.config.getoption("evidence") / request.node.name
    path.mkdir(parents=True, exist_ok=True)
    return path


def lend(board, request, evidence):
    failures = request.session.testsfailed
    yield board
    try:
        if request.session.testsfailed > failures and board.hardware and board.agent.ready:
            board.shot().save(evidence / "screen.png")
            journal = board.sh("journalctl --no-pager --output=short-monotonic")
            (evidence / "journal.log").write_text(journal)
    finally:
        board.cut()


@pytest.fixture
def virt(card, folder, request, evidence):
    yield from lend(Virt(card, folder), request, evidence)


@pytest.fixture
def pi3(card, folder, request, evidence):
    yield from lend(Pi3(card, folder), request, evidence)
