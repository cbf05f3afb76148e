"""Lists the one-line faults that could be put into a C file."""
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

SWAPS = {" < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != ",
         " != ": " == ", " && ": " || ", " || ": " && ", " + ": " - ", " - ": " + ",
         " += ": " -= ", " -= ": " += ", "true": "false", "false": "true",
         "min_int": "max_int", "max_int": "min_int"}
SWAPPABLE = re.compile("|".join(re.escape(text) if " " in text else rf"\b{text}\b"
                                for text in SWAPS))
# A whole statement on one line that assigns, counts or calls, and declares nothing.
STATEMENT = re.compile(r"\s+[*\w.\[\]>-]+( [-+|&]?= .*|\+\+|--|\(.*\));")
# A fault in a loop's bounds only crashes, and one in a message changes no outcome. Leaks are left
# to the sanitizers, which the trials run without.
PASSED_OVER = re.compile(r"\s*(for |static_assert|log_|free\()")
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|"(\\.|[^"\\])*"', re.DOTALL)


@dataclass(frozen=True)
class Fault:
    path: Path
    index: int
    before: str
    after: str

    def rank(self, seed):
        """Depends on the line and not its number, so an edit elsewhere keeps the sample."""
        return hashlib.sha256(f"{seed} {self.path} {self.before} {self.after}".encode()).digest()

    def source(self):
        lines = self.path.read_text().split("\n")
        lines[self.index] = self.after
        return "\n".join(lines)

    def __str__(self):
        return (f"{self.path}:{self.index + 1}\n"
                f"    - {self.before.strip()}\n    + {self.after.strip()}")


def faults_in(path):
    text = path.read_text()
    code = COMMENT_OR_STRING.sub(lambda found: re.sub(r"[^\n]", "_", found[0]), text)
    for index, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n"))):
        if not line.startswith(" ") or PASSED_OVER.match(line):
            continue
        for found in SWAPPABLE.finditer(bare):
            changed = line[:found.start()] + SWAPS[found[0]] + line[found.end():]
            yield Fault(path, index, line, changed)
        if STATEMENT.fullmatch(bare):
            yield Fault(path, index, line, ";")
