"""`make check-wheels`: on each laptop and Python, the pinned versions install with no compiler."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Django 5.2 and Channels support no later one.
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "an Intel Mac": "x86_64-apple-darwin",
    "an Apple Mac": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
}
OLDEST_MACOS = "11.0"


def main() -> None:
    with ThreadPoolExecutor(4) as pool:
        faults = list(filter(None, pool.map(fault_on, product(SYSTEMS, PYTHONS))))
    if faults:
        sys.exit("\n".join(faults))
    print(f"Wheels alone serve Python {PYTHONS[0]} to {PYTHONS[-1]} on {', '.join(SYSTEMS)}.")


def fault_on(laptop: tuple[str, str]) -> str | None:
    system, python = laptop
    # pip cannot do this: it reads a requirement's markers as of the machine that it runs on.
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-header"]
    command += ["--constraints", "constraints.txt", "--only-binary", ":all:", "--all-extras"]
    command += ["--python-platform", SYSTEMS[system], "--python-version", python]
    command += ["--annotation-style", "line", "--python", sys.executable, "--no-python-downloads"]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        return f"Python {python} on {system} lacks a wheel:\n{done.stderr}"
    # Left to choose, pip would take the newest release, whether it has a wheel or not.
    lines = done.stdout.splitlines()
    if loose := [line.split()[0] for line in lines if "-c constraints.txt" not in line]:
        return f"For Python {python} on {system}, constraints.txt must pin {', '.join(loose)}."
    return None


if __name__ == "__main__":
    main()
