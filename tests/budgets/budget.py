"""What the native and the arm64 checks share."""

BINARY_KB = 900


def check(name, figure, budget):
    """Prints the figure beside its budget, and says whether it is within it."""
    print(f"{name} {figure:,} budget={budget:,}{' OVER' * (figure > budget)}", flush=True)
    return figure <= budget


def check_size(name, stripped):
    return check(name, stripped.stat().st_size // 1000, BINARY_KB)
