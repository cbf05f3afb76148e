"""Usage: arm64.py STAGE PLUGIN SANDCADE WORD

STAGE is the folder in which Debian 12's arm64 package was built, PLUGIN is count_instructions.so,
and SANDCADE is this machine's own build.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from budget import check_size
from frames import check_scenes, script_of, simulate

PLAY_SECONDS = int(os.environ.get("PLAY_SECONDS") or 900)
# Debian 13's qemu-user is linked statically, and so takes no plugins.
IN_CHROOT = ["packaging/in-chroot", "bookworm"]

# The files whose loops run over most of a frame's pixels, cells or samples.
HOT_FILES = ["gfx/scaler", "gfx/scaler_lines", "gfx/canvas", "gfx/lettering", "sand/field_step",
             "games/wizard/draw/ground", "games/sandtris/draw/field", "synth/voice",
             "synth/oscillator"]
VECTOR = re.compile(r"\bv\d+\.(16b|8h|4s|2d)\b|\bq\d+\b")
BRANCH = re.compile(r"(?:b\.\w+|b|[ct]bn?z)\s.*?\b([0-9a-f]+) <")


def functions(path):
    """Each function's name, and its instructions by address."""
    listing = subprocess.check_output(
        [*IN_CHROOT, "aarch64-linux-gnu-objdump", "--disassemble",
         "--no-show-raw-insn", path], text=True)
    for name, body in re.findall(r"(?m)^[0-9a-f]+ <([^>.]+).*>:\n((?:.+\n)+)", listing):
        yield name, {int(at, 16): text for at, text in re.findall(r"([0-9a-f]+):\t(.+)", body)}


def has_vector_loop(code):
    """Whether a loop works on whole 128-bit registers."""
    jumps = [(int(to[1], 16), at) for at, text in code.items() if (to := BRANCH.match(text))]
    return any(VECTOR.search(code[at])
               for top, foot in jumps if top in code for at in range(top, foot, 4))


def check_vectors(stage, file):
    names = [name for name, code in functions(stage / f"build/obj/src/{file}.o")
             if has_vector_loop(code)]
    print(f"arm64-vector-loops {file}: {' '.join(names) or 'NONE'}")
    return bool(names)


def count_frames(stage, plugin, native, folder, scene):
    counts = folder / f"{scene.name}.counts"
    subprocess.run(
        [*IN_CHROOT, "qemu-aarch64", "-plugin", plugin, "-d", "plugin", "-D", counts,
         stage / "build/sandcade", *simulate(folder, scene)],
        input=script_of(native, folder, scene, PLAY_SECONDS), text=True, check=True,
        stdout=subprocess.DEVNULL)
    return [tuple(map(int, line.split())) for line in counts.read_text().splitlines()]


def main():
    stage, plugin, native, word = Path(sys.argv[1]), *sys.argv[2:]
    results = []
    if word in "size":
        results.append(check_size("arm64-stripped-binary-kb",
                                  stage / "debian/sandcade/usr/bin/sandcade"))
    if word in "vector-loops":
        results += [check_vectors(stage, file) for file in HOT_FILES]
    # Only the checkout can be seen from inside the chroot.
    with tempfile.TemporaryDirectory(dir=stage) as name:
        folder = stage / Path(name).name
        results += check_scenes("arm64-", word,
                                lambda scene: count_frames(stage, plugin, native, folder, scene))
    sys.exit(not all(results) if results else f"no budget is called {word}")


if __name__ == "__main__":
    main()
