"""Reruns rows of the locomotion table in docs/results.md, from random weights to a certificate.

    ./run exec python tests/bench/locomotion.py hopper safety-hopper-noisy

With no names it runs every row. Runs are kept in build/locomotion, and one that was interrupted goes on where it was.
A noisy row starts from its parent's policy, so that is run first.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from decimal import ROUND_FLOOR, Decimal
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BENCHMARKS = ROOT / "projects" / "benchmarks"
ROWS: dict[str, Any] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def smces(*arguments: str | Path) -> Any:
    done = subprocess.run(["smces", *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    if done.returncode not in (0, 1):
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def stages_of(name: str) -> list[dict[str, Any]]:
    return list(ROWS[name].get("stages", [{}]))


def run_file(name: str, stage: int, folder: Path) -> Path:
    return folder / (f"{name}.smces" if stage == len(stages_of(name)) - 1 else f"{name}.{stage + 1}.smces")


def run_stage(name: str, stage: dict[str, Any], start: Path | None, run: Path, threads: int) -> Any:
    options = [f"--threads={threads}"]
    so_far = smces("show", run) if run.exists() else None
    if "stop_at" in stage:
        left = stage["stop_at"] - (so_far["control_steps"] if so_far else 0)
        if left <= 0:
            return so_far
        options.append(f"--max-steps={left}")
    if so_far:
        return smces("resume", run, *options)
    for section, fields in stage.get("set", {}).items():
        options += [f"--set={section}.{key}={value}" for key, value in fields.items()]
    if start:
        options.append(f"--from={start}")
    return smces("synthesize", BENCHMARKS / f"{name}.toml", "--out", run, *options)


def run_row(name: str, folder: Path, threads: int) -> list[Any]:
    """Each stage's result."""
    start = None
    if (parent := name.removesuffix("-noisy")) != name:
        run_row(parent, folder, threads)
        start = folder / f"{parent}.smces"
    results = []
    for number, stage in enumerate(stages_of(name)):
        run = run_file(name, number, folder)
        results.append(run_stage(name, stage, start, run, threads))
        start = run
    return results


def describe(name: str, results: list[Any], threads: int) -> str:
    network = "-".join(map(str, smces("check", BENCHMARKS / f"{name}.toml")["network"]))
    last = results[-1]
    bound = "not certified"
    if last["certified"]:
        bound = str(Decimal(str(last["return_bound"])).quantize(Decimal("0.01"), ROUND_FLOOR))
    millions = sum(result["search_steps"] for result in results) / 1e6
    search = threads * sum(result["search_seconds"] for result in results) / 3600
    verification = threads * sum(result["seconds"] for result in results) / 3600 - search
    cells = [
        f"`{name}`",
        ROWS[name]["paper"],
        bound,
        network,
        f"{millions:,.0f}",
        f"{search:.3f}",
        f"{verification:.3f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def keep_policy(name: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        smces("export", folder / f"{name}.smces", "--format=onnx", "--out", scratch)
        shutil.copy(Path(scratch) / "smces_policy.onnx", BENCHMARKS / f"{name}.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", choices=list(ROWS), metavar="NAME", help=", ".join(ROWS))
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "locomotion", help="where the runs are kept")
    parser.add_argument("--threads", type=int, default=1, help="the result is the same for any number")
    parser.add_argument("--keep-policies", action="store_true", help="replace projects/benchmarks/NAME.onnx")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    print("| Task | Paper | Ours | Network | Million steps | Search, core-hours | Verification, core-hours |")
    for name in options.names or ROWS:
        results = run_row(name, options.folder, options.threads)
        print(describe(name, results, options.threads), flush=True)
        if options.keep_policies and results[-1]["certified"]:
            keep_policy(name, options.folder)


if __name__ == "__main__":
    main()
