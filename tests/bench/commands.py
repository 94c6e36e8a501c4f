"""Processor time of every command, its compilers and emulator included: ./run exec python tests/bench/commands.py"""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scaling import chain, run


@dataclass(frozen=True)
class Input:
    label: str
    states: int
    hidden: str
    horizon: int
    steps: str


INPUTS = [
    Input("2 states, 4x4", 2, "4x4", 200, "2e7"),
    Input("48 states, 64x64", 48, "64x64", 200, "2e7"),
    Input("Long run", 2, "4x4", 5, "1e8"),
]


def commands(given: Input) -> Iterator[tuple[str, list[str]]]:
    """In an order in which each finds its files."""
    project = ["chain.toml", "--set", f"policy.hidden=[{given.hidden.replace('x', ',')}]"]
    project += ["--set", f"plant.steps={given.horizon}"]
    one = ["--threads", "1"]
    short = [*one, "--max-steps", "2e6"]
    verify = ["verify", *project, *one, "--policy"]
    yield "check", ["check", *project]
    yield "synthesize", ["synthesize", *project, *one, "--max-steps", given.steps]
    yield "resume, 2e6 steps", ["resume", "chain.smces", *short]
    yield "sweep, 2 x 2e6 steps", ["sweep", *project, *short, "--sizes", f"linear,{given.hidden}"]
    yield "verify", [*verify, "chain.smces"]
    yield "verify, refuted", [*verify, "chain.smces", "--set", "constraint.c0.require=x0 > 9", "--out", "bad.smces"]
    yield "verify --replay", ["verify", "chain.smces", "--replay", *one]
    yield "simulate", ["simulate", *project, "--policy", "chain.smces"]
    yield "replay", ["replay", "bad.smces"]
    yield "show", ["show", "chain.smces"]
    yield "margins", ["margins", "chain.smces", *one]
    for form in ["c", "onnx", "report", "nrf54l15dk", "zephyr"]:
        yield f"export {form}", ["export", "chain.smces", "--format", form, "--out", form]
    yield "verify, ONNX", [*verify, "onnx/smces_policy.onnx", "--set", "certificate.epsilon=0.01"]
    yield "estimate", ["estimate", "chain.smces"]
    yield "flash, emulator", ["flash", "chain.smces", "--target", "emulator"]
    yield "flash --in-the-loop", ["flash", "chain.smces", "--target", "emulator", "--in-the-loop"]


def column(given: Input) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "chain.toml").write_text(chain(given.states, given.states))
        cells = {label: f"{run(folder, *arguments).seconds:.2f}" for label, arguments in commands(given)}
        emulate = ["smces-emulator", next((folder / "nrf54l15dk").rglob("*.hex")).as_posix()]
        with subprocess.Popen(emulate, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as board:
            assert board.stdout is not None
            port = board.stdout.readline().split()[1]
            cells["board"] = f"{run(folder, 'board', '--port', port).seconds:.2f}"
        shown = run(folder, "show", "chain.smces").result
        cells["Control steps of the run"] = f"{shown['control_steps']:.2g}"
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
