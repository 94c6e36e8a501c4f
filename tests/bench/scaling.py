"""Time and peak memory at the usual size and at ten times it: ./run exec python tests/bench/scaling.py"""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Usage:
    result: dict[str, Any]
    seconds: float
    megabytes: float


def chain(states: int, constraints: int) -> str:
    """A row of leaky tanks, each of which drains into the next."""
    lines = ["format = 1", "plant = { rate_hz = 10, steps = 200, substeps = 1 }"]
    lines += ['action = [{ name = "u", range = [-1, 1] }]', 'objective = { reward = "-x0^2" }']
    lines += ["region = { radii = { " + ", ".join(f"x{i} = 1" for i in range(states)) + " } }"]
    lines += ["search = { patience = 1000000 }"]
    for i in range(states):
        lines += ["[[state]]", f'name = "x{i}"', f'derivative = "{f"x{i - 1}" if i else "u"} - x{i}"']
    for i in range(constraints):
        lines += ["[[constraint]]", f'name = "c{i}"', f'require = "abs(x{i % states}) < {3 + i / 100}"']
    return "\n".join(lines) + "\n"


def run(folder: Path, *arguments: str) -> Usage:
    command = ["smces", *arguments, "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        result = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    if "error" in result:
        raise RuntimeError(f"{' '.join(command)}: {result['error']}")
    return Usage(result, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(label: str, folder: Path, *arguments: str) -> None:
    usage = run(folder, *arguments)
    print(f"{label:<28} {usage.result['control_steps']:>12} steps {usage.seconds:8.2f} s {usage.megabytes:6.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        common = ["--threads", "1", "--force"]
        for label, states, constraints, steps in [
            ("usual", 12, 6, "5e7"),
            ("120 states", 120, 6, "5e7"),
            ("60 constraints", 12, 60, "5e7"),
            ("ten times the iterations", 12, 6, "5e8"),
        ]:
            (folder / "chain.toml").write_text(chain(states, constraints))
            measure(label, folder, "synthesize", "chain.toml", "--max-steps", steps, *common)
        for epsilon in ["2e-5", "2e-6"]:
            setting = f"certificate.epsilon={epsilon}"
            arguments = ["verify", "chain.toml", "--policy", "chain.smces", "--set", setting, *common]
            measure(f"verify, epsilon {epsilon}", folder, *arguments)


if __name__ == "__main__":
    main()
