"""Usage: native.py SANDCADE WORD. Prints each figure beside its budget; fails if one is over."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from budget import check, check_size
from frames import GAMES, LANDSCAPE, Scene, check_scenes, script_of, simulate

MEMORY_KB = 12_000
GROWTH_KB = 64
IDLE_WAKES_A_SECOND = 100
IDLE_PROCESSOR_PER_CENT = 5

COUNTED = ["autoplay_tick", "cabinet_tick", "cabinet_draw"]
# Callgrind is slow, so whole games are left to the arm64 count.
PLAY_SECONDS = int(os.environ.get("PLAY_SECONDS") or 60)


def count_frames(program, folder, scene):
    counts = folder / f"{scene.name}.callgrind"
    subprocess.run(
        ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={counts}",
         *(f"--toggle-collect={name}" for name in COUNTED),
         "--combine-dumps=yes", "--dump-before=runner_tick", "--dump-before=scaler_draw",
         program, *simulate(folder, scene)],
        input=script_of(program, folder, scene, PLAY_SECONDS), text=True, check=True,
        stdout=subprocess.DEVNULL)
    summaries = subprocess.check_output(["grep", "^summary:", counts], text=True)
    counts.unlink()
    parts = [int(word) for word in summaries.split()[1::2]]
    return list(zip(parts[1::2], parts[::2]))


def own_memory_kb(process, program):
    """Resident: all that it has written to, and its own code. Not the two screen buffers."""
    total = 0
    for mapping in re.split(r"(?m)^(?=[0-9a-f]+-)", Path(f"/proc/{process}/smaps").read_text()):
        field = "Rss" if str(program) in mapping else "Anonymous"
        total += sum(map(int, re.findall(rf"(?m)^{field}: +(\d+)", mapping)))
    return total - 2 * LANDSCAPE[0] * LANDSCAPE[1] * 4 // 1024


def check_memory(program, folder):
    """Rounds of visits to every game, with sound and saving. The first two touch most pages."""
    visits = "".join("wait 3000\npress p1-start\nwait 30\n" + "press p1-right\n" * game +
                     "press p1-start\nautoplay 1200\nwait 9000\n" for game in range(len(GAMES)))
    # A shot into a pipe holds the program still until the pipe is read.
    pipe = folder / "pause"
    os.mkfifo(pipe)
    command = [program, *simulate(folder, Scene("memory")), "--wav=/dev/null",
               f"--state-dir={folder}/state"]
    sizes = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        run.stdin.write(f"{visits * 2}shot {folder}/warm-up.png\nreport\nshot {pipe}\n" * 2)
        run.stdin.close()
        for _ in range(2):
            assert run.stdout.readline(), "simulate stopped"
            sizes.append(own_memory_kb(run.pid, program))
            pipe.read_bytes()
    yield check("memory-kb", sizes[1], MEMORY_KB)
    yield check("memory-growth-kb", sizes[1] - sizes[0], GROWTH_KB)


def activity(process):
    """The time, how often its threads have gone to sleep, and the seconds that they have run."""
    folder = Path(f"/proc/{process}")
    # A thread may end at any moment, which grep -s passes over.
    lines = subprocess.run(["grep", "-hs", "^voluntary_ctxt", *folder.glob("task/*/status")],
                           stdout=subprocess.PIPE, check=False).stdout
    user, system = map(int, (folder / "stat").read_text().split()[13:15])
    return (time.monotonic(), sum(map(int, lines.split()[1::2])),
            (user + system) / os.sysconf("SC_CLK_TCK"))


def check_idling(program, folder):
    """The real frame loop and its threads, with this machine's devices hidden from them."""
    config = folder / "idle.conf"
    config.touch()
    command = ["bwrap", "--bind", "/", "/", "--dev", "/dev", "--tmpfs", "/run", "--clearenv",
               "sh", "-c", 'echo $$ && exec "$@"', "-", program, f"--config={config}",
               f"--state-dir={folder}/idle"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as run:
        process = int(run.stdout.readline())
        try:
            time.sleep(2)
            before = activity(process)
            time.sleep(5)
            seconds, sleeps, running = (new - old for new, old in zip(activity(process), before))
        finally:
            os.kill(process, signal.SIGTERM)
    yield check("idle-wakes-a-second", round(sleeps / seconds), IDLE_WAKES_A_SECOND)
    yield check("idle-processor-per-cent", round(100 * running / seconds, 1),
                IDLE_PROCESSOR_PER_CENT)


def check_stripped_size(program, folder):
    subprocess.run(["strip", "-o", folder / "stripped", program], check=True)
    yield check_size("stripped-binary-kb", folder / "stripped")


def main():
    program, word = Path(sys.argv[1]).resolve(), sys.argv[2]
    groups = {"size": check_stripped_size, "memory": check_memory, "idle": check_idling}
    results = []
    with tempfile.TemporaryDirectory(prefix="sandcade-") as name:
        for group in filter(lambda group: word in group, groups):
            results += groups[group](program, Path(name))
        results += check_scenes("", word, lambda scene: count_frames(program, Path(name), scene))
    sys.exit(not all(results) if results else f"no budget is called {word}")


if __name__ == "__main__":
    main()
