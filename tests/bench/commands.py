"""Processor time of every command, its compilers and emulator included: ./run exec python tests/bench/commands.py"""

import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from scaling import chain, run


@dataclass(frozen=True)
class Input:
    label: str
    states: int
    hidden: str
    iterations: int = 0


INPUTS = [
    Input("2 states, 4x4", 2, "4x4"),
    Input("48 states, 64x64", 48, "64x64"),
    Input("2 states, a million iterations", 2, "4x4", 1_000_000),
]


def lengthen(run_file: Path, iterations: int) -> None:
    """Repeats the run's iterations, which spares hours of search."""
    with closing(sqlite3.connect(run_file)) as database, database:
        records = database.execute("SELECT record FROM iterations").fetchall()
        more = islice(cycle(records), max(0, iterations - len(records)))
        database.executemany("INSERT INTO iterations (record) VALUES (?)", more)


def commands(given: Input, folder: Path) -> Iterator[tuple[str, list[str]]]:
    """In an order in which each finds its files."""
    project = ["chain.toml", "--set", f"policy.hidden=[{given.hidden.replace('x', ',')}]"]
    one = ["--threads", "1"]
    short = [*one, "--max-steps", "2e6"]
    verify = ["verify", *project, *one, "--policy"]
    yield "check", ["check", *project]
    yield "synthesize, 2e7 steps", ["synthesize", *project, *one, "--max-steps", "2e7"]
    lengthen(folder / "chain.smces", given.iterations)
    yield "resume, 2e6 steps", ["resume", "chain.smces", *short]
    yield "sweep, 2 x 2e6 steps", ["sweep", *project, *short, "--sizes", f"linear,{given.hidden}"]
    yield "verify", [*verify, "chain.smces"]
    yield "verify, refuted", [*verify, "chain.smces", "--set", "certificate.return_floor=0", "--out", "bad.smces"]
    yield "verify --replay", ["verify", "chain.smces", "--replay", *one]
    yield "simulate", ["simulate", *project, "--policy", "chain.smces"]
    yield "replay", ["replay", "bad.smces"]
    yield "show", ["show", "chain.smces"]
    yield "margins", ["margins", "chain.smces", *one]
    for form in ["c", "onnx", "report", "nrf54l15dk", "zephyr"]:
        yield f"export {form}", ["export", "chain.smces", "--format", form, "--out", form]
    yield "verify, ONNX, epsilon 0.01", [*verify, "onnx/smces_policy.onnx", "--set", "certificate.epsilon=0.01"]
    yield "estimate", ["estimate", "chain.smces"]
    yield "flash, emulator", ["flash", "chain.smces", "--target", "emulator"]
    yield "flash --in-the-loop", ["flash", "chain.smces", "--target", "emulator", "--in-the-loop"]


def column(given: Input) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "chain.toml").write_text(chain(given.states, given.states))
        cells = {label: f"{run(folder, *arguments).seconds:.2f}" for label, arguments in commands(given, folder)}
        emulate = ["smces-emulator", next((folder / "nrf54l15dk").rglob("*.hex")).as_posix()]
        with subprocess.Popen(emulate, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as board:
            assert board.stdout is not None
            port = board.stdout.readline().split()[1]
            cells["board"] = f"{run(folder, 'board', '--port', port).seconds:.2f}"
        cells["Run file, MB"] = f"{(folder / 'chain.smces').stat().st_size / 1e6:.1f}"
    return cells


def main() -> None:
    columns = [column(given) for given in INPUTS]
    print("| Processor seconds |", " | ".join(given.label for given in INPUTS), "|")
    print("|---" * (1 + len(INPUTS)) + "|")
    for label in columns[0]:
        print(f"| {label} |", " | ".join(cells[label] for cells in columns), "|")


if __name__ == "__main__":
    main()
