"""Reruns rows of the locomotion table in docs/results.md, from random weights to a certificate.

    ./run exec python tests/bench/locomotion.py hopper safety-ant-noisy

With no names it runs every row. Runs are kept in build/locomotion, and one that was interrupted goes on where it was.
A noisy row starts from its parent's policy, so that is run first.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BENCHMARKS = ROOT / "projects" / "benchmarks"

# The SMC-ES paper's certified bounds, without noise and with it: Tables II to IV, and section VI-B1 for the pendulums.
PAPER = {
    "inverted-pendulum": (1000.0, 1000.0),
    "inverted-double-pendulum": (9358.94, 9358.77),
    "hopper": (3763.0, 3272.11),
    "walker2d": (6482.0, 4722.14),
    "ant": (6505.0, 5765.87),
    "humanoid": (12240.0, 10977.80),
    "safety-hopper": (1573.76, 1644.24),
    "safety-swimmer": (157.55, 93.74),
    "safety-half-cheetah": (2955.51, 2811.36),
    "safety-walker2d": (3098.57, 3001.56),
    "safety-ant": (3016.29, 2987.82),
    "safety-humanoid": (6288.22, 6336.23),
}
ROWS = [*PAPER, *(f"{name}-noisy" for name in PAPER)]


def smces(*arguments: str | Path) -> Any:
    done = subprocess.run(["smces", *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    if done.returncode not in (0, 1):
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def finish(name: str, folder: Path, threads: int) -> Any:
    run = folder / f"{name}.smces"
    if run.exists():
        return smces("resume", run, f"--threads={threads}")
    start = []
    if (parent := name.removesuffix("-noisy")) != name:
        finish(parent, folder, threads)
        start = [f"--from={folder / parent}.smces"]
    return smces("synthesize", BENCHMARKS / f"{name}.toml", *start, "--out", run, f"--threads={threads}")


def row(name: str, result: Any, threads: int) -> str:
    network = "-".join(map(str, smces("check", BENCHMARKS / f"{name}.toml")["network"]))
    paper = PAPER[name.removesuffix("-noisy")][name.endswith("-noisy")]
    bound = f"{int(100 * result['return_bound']) / 100:.2f}" if result["certified"] else "not certified"
    search = threads * result["search_seconds"] / 3600
    verification = threads * result["seconds"] / 3600 - search
    millions = result["search_steps"] / 1e6
    return f"| `{name}` | {paper:.7g} | {bound} | {network} | {millions:,.0f} | {search:.3f} | {verification:.3f} |"


def keep_policy(name: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        smces("export", folder / f"{name}.smces", "--format=onnx", "--out", scratch)
        shutil.copy(Path(scratch) / "smces_policy.onnx", BENCHMARKS / f"{name}.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", choices=ROWS, metavar="NAME", help=", ".join(ROWS))
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "locomotion", help="where the runs are kept")
    parser.add_argument("--threads", type=int, default=1, help="the result is the same for any number")
    parser.add_argument("--keep-policies", action="store_true", help="replace projects/benchmarks/NAME.onnx")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    print("| Task | Paper | Ours | Network | Million steps | Search, core-hours | Verification, core-hours |")
    for name in options.names or ROWS:
        result = finish(name, options.folder, options.threads)
        print(row(name, result, options.threads), flush=True)
        if options.keep_policies and result["certified"]:
            keep_policy(name, options.folder)


if __name__ == "__main__":
    main()
