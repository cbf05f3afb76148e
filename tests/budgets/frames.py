"""The scenes whose frames are counted, and the budgets for their instructions."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from budget import check

GAME_MEAN = 800_000
SELECT_MEAN = 1_200_000
WORST = 2_000_000

# A unit test holds the shipped config's list to the table of games.
GAMES = re.findall(r'"([^"]+)"', re.search(r"(?m)^ +games = \[([^]]*)",
                                           Path("config/sandcade.conf").read_text())[1])
INTRODUCTION_TICKS = 8 * 60
LEAST_DRAWING = 10_000  # no canvas can be painted in fewer instructions
SEED = int(os.environ.get("SEED") or 77)
LANDSCAPE, PORTRAIT = (400, 225), (225, 400)


class Scene(NamedTuple):
    name: str
    script: str = ""  # empty for a bot's game
    game: str = ""  # the only one on offer
    screen: tuple = LANDSCAPE
    mean_budget: int = 0


def play(seconds):
    return f"press p1-start\nautoplay {INTRODUCTION_TICKS + 60 * seconds}\n"


def in_both_shapes(scene):
    return scene, scene._replace(name=f"{scene.name}-portrait", screen=PORTRAIT)


SCENES = [
    *(scene for game in GAMES for scene in in_both_shapes(Scene(game, "", game, LANDSCAPE,
                                                                GAME_MEAN))),
    *in_both_shapes(Scene("select", "press p1-start\n" + "wait 150\npress p1-right\n" * len(GAMES),
                          mean_budget=SELECT_MEAN)),
    *in_both_shapes(Scene("attract", "wait 7200\n")),
    Scene("ending", play(10) + "wait 1500\n" + "press p1-a\nwait 60\n" * 6, "sand-wizard"),
    Scene("operator", Path("tests/scripts/operator-tests.script").read_text()),
]


def simulate(folder, scene):
    """The arguments that play a scene's script, which goes to standard input."""
    config = folder / f"{scene.name}.conf"
    config.write_text(f'cabinet = {{ games = ["{scene.game}"]; }};\n' if scene.game else "")
    return ["simulate", "-", f"--config={config}", f"--seed={SEED}",
            "--screen={}x{}".format(*scene.screen)]


def script_of(program, folder, scene, most_seconds):
    """A bot's game is first played without being drawn, to find out how long it lasts."""
    if scene.script:
        return re.sub(r"(?m)^shot .*", "", scene.script)
    reports = subprocess.check_output([program, *simulate(folder, scene)[:-1]], text=True,
                                      input=play(0) + "autoplay 60\nreport\n" * most_seconds)
    screens = re.findall(r"screen=(\S+)", reports) + ["end"]
    return play(next(second for second, name in enumerate(screens) if name != "play"))


def check_frames(name, scene, frames):
    """Each frame is the instructions in its tick and drawing, and those in the panel's bot."""
    assert min(frames)[0] > LEAST_DRAWING, "the drawing was not counted"
    assert scene.script or any(bot for _, bot in frames), "the bot was not counted"
    played = [own for own, _ in frames[INTRODUCTION_TICKS if scene.game else 0:]]
    mean = sum(played) // len(played)
    if scene.mean_budget:
        yield check(f"{name}-mean-instructions", mean, scene.mean_budget)
    else:
        print(f"{name}-mean-instructions {mean:,}")
    worst = max(range(len(frames)), key=lambda tick: sum(frames[tick]))
    if not check(f"{name}-worst-instructions", sum(frames[worst]), WORST):
        print(f"  that was tick {worst} of {len(frames)}")
    yield sum(frames[worst]) <= WORST


def check_scenes(prefix, word, count_frames):
    """Checks the scenes with that word in their name. count_frames(scene) gives one's frames."""
    scenes = [scene for scene in SCENES if word in f"{scene.name}-instructions"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for scene, frames in zip(scenes, pool.map(count_frames, scenes)):
            yield from check_frames(prefix + scene.name, scene, frames)
