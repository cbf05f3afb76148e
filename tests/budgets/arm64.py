"""Usage: arm64.py STAGE, the folder in which the arm64 package was built."""

import re
import subprocess
import sys
from pathlib import Path

from budget import check_size

# The files whose loops run over most of a frame's pixels, cells or samples.
HOT_FILES = ["gfx/scaler", "gfx/scaler_lines", "gfx/canvas", "sand/field_step",
             "games/wizard/draw/ground", "games/sandtris/draw/field", "synth/voice",
             "synth/oscillator"]
VECTOR = re.compile(r"\bv\d+\.(16b|8h|4s|2d)\b|\bq\d+\b")
BRANCH = re.compile(r"(?:b\.\w+|b|[ct]bn?z)\s.*?\b([0-9a-f]+) <")


def functions(path):
    """Each function's name, and its instructions by address."""
    listing = subprocess.check_output(
        ["packaging/in-chroot", "trixie", "aarch64-linux-gnu-objdump", "--disassemble",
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


def main():
    stage = Path(sys.argv[1])
    results = [check_size("arm64-stripped-binary-kb", stage / "debian/sandcade/usr/bin/sandcade"),
               *(check_vectors(stage, file) for file in HOT_FILES)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
