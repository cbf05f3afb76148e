"""Runs the unit tests against seeded faults. It fails if they catch less than nine in ten."""
import argparse
import os
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from faults import faults_in

LEAST_CAUGHT = 0.9
# A game's bot, sound and decoration decide nothing in a player's game.
NOT_RULES = {"bot", "plan", "planner", "music", "sounds", "effects", "feedback", "colours",
             "sandtris", "wizard"}
RECORDED = "cabinet/test_recorded_visits.c"
# test_lockstep is linked in a way of its own, and checks src/sand.
NOT_RUN = {"test_lockstep"}


def cabinet(*names):
    return [f"cabinet/{name}.c" for name in names]


# Each subject has patterns for its files under src, and for the tests under tests/unit to try.
SUBJECTS = {
    "credits": (cabinet("credits", "audits", "coin_door", "takings", "price"),
                ["cabinet/**/test_*.c", "cli/test_*.c"]),
    "scores": (cabinet("scores", "records", "result", "standings", "visit", "contests"),
               ["cabinet/test_*.c"]),
    "store": (["store/*.c"], ["store/test_*.c", "cli/test_*.c"]),
    "sandtris": (["games/sandtris/*.c"], ["games/sandtris/test_*.c", RECORDED]),
    "wizard": (["games/wizard/*.c"], ["games/wizard/test_*.c", RECORDED]),
}


def matching(folder, patterns, left_out):
    return sorted({path for pattern in patterns for path in Path(folder).glob(pattern)
                   if path.stem not in left_out})


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Trials:
    def __init__(self, options, folder):
        self.options = options
        self.folder = Path(folder)

    def compile(self, source):
        """Gives the object's bytes, or None if the source does not compile."""
        (self.folder / "mutant.c").write_text(source)
        done = subprocess.run([*shlex.split(self.options.compile), "-c", self.folder / "mutant.c",
                               "-o", self.folder / "mutant.o"], capture_output=True)
        return (self.folder / "mutant.o").read_bytes() if done.returncode == 0 else None

    def passes(self, test, seconds):
        """Runs a test with the last object compiled. A hang, busy or asleep, counts as failing."""
        program = self.folder / "test"
        subprocess.run([*shlex.split(self.options.link), "-o", program,
                        self.options.build / "obj" / test.with_suffix(".o"),
                        self.folder / "mutant.o", *shlex.split(self.options.libraries)], check=True)
        child = subprocess.Popen(
            ["prlimit", f"--cpu={int(seconds)}", "--core=0", program], stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL, start_new_session=True,
            env={**os.environ, "CMOCKA_TEST_ABORT": "1", "TMPDIR": str(self.folder)})
        try:
            return child.wait(10 * seconds) == 0
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, signal.SIGKILL)
            child.wait()
            return False

    def time_limits(self, tests):
        """Gives each test's limit, quickest first, after seeing it pass with no fault."""
        self.compile("")
        limits = {}
        for test in tests:
            before = children_seconds()
            if not self.passes(test, 600):
                sys.exit(f"{test} fails with no fault in it")
            limits[test] = 3 * (children_seconds() - before) + 5
        return sorted(limits.items(), key=lambda pair: pair[1])

    def try_subject(self, name):
        """Prints the faults that no test catches, and gives how many were caught and tried."""
        sources, tests = SUBJECTS[name]
        limits = self.time_limits(matching("tests/unit", tests, NOT_RUN))
        faults = [fault for path in matching("src", sources, NOT_RULES)
                  for fault in faults_in(path)]
        sound_objects = {}
        caught = tried = 0
        for fault in sorted(faults, key=lambda fault: fault.rank(self.options.seed)):
            if tried == self.options.each:
                break
            if fault.path not in sound_objects:
                sound_objects[fault.path] = self.compile(fault.path.read_text())
            if self.compile(fault.source()) in (None, sound_objects[fault.path]):
                continue
            tried += 1
            if all(self.passes(test, seconds) for test, seconds in limits):
                print(fault, flush=True)
            else:
                caught += 1
        print(f"{name}: {caught} of {tried} caught\n", flush=True)
        return caught, tried


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in [("seed", int), ("each", int), ("only", str), ("build", Path),
                       ("compile", str), ("link", str), ("libraries", str)]:
        parser.add_argument(f"--{name}", type=kind, required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(options, folder)
        counts = [trials.try_subject(name) for name in SUBJECTS if options.only in name]
    if not counts:
        sys.exit(f"no subject is called {options.only}: there are {', '.join(SUBJECTS)}")
    caught, tried = map(sum, zip(*counts))
    print(f"In all: {caught} of {tried} caught, {caught / tried:.0%}")
    sys.exit(caught < LEAST_CAUGHT * tried)


if __name__ == "__main__":
    main()
