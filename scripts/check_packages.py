"""Builds what is committed, and tries each way of installing it in an environment of its own.

    python scripts/check_packages.py [PYTHON...]

Each PYTHON is an interpreter to try. It needs the `dev` extra, git and a package index.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("bot/", "cardroom/", "cogs/", "engine/")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, cwd):
    """A command's output. If it fails, so does the script."""
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8", errors="replace"
    )
    expect(done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(holds, complaint):
    if not holds:
        sys.exit(f"Failed: {complaint}")


def build(clone):
    """Build the wheel and the sdist, amid a working folder's litter, which neither may hold."""
    for litter in (".env", "railbird.db", "notes.txt", "backups/railbird.db.format-1"):
        (clone / litter).parent.mkdir(exist_ok=True)
        (clone / litter).touch()
    run(sys.executable, "-m", "build", cwd=clone)
    (wheel,), (sdist,) = clone.glob("dist/*.whl"), clone.glob("dist/*.tar.gz")

    tracked = set(run("git", "ls-files", cwd=clone).splitlines())
    with zipfile.ZipFile(wheel) as archive:
        in_wheel = {name for name in archive.namelist() if ".dist-info/" not in name}
    with tarfile.open(sdist) as archive:
        in_sdist = {name.partition("/")[2] for name in archive.getnames()}
    packaged = (name for name in tracked if name.startswith(PACKAGES))
    odd = in_wheel ^ {re.sub(r"\.po$", ".mo", name) for name in packaged}
    expect(not odd, f"the wheel and the source differ in {odd}")
    junk = in_sdist - tracked - {"PKG-INFO"}
    expect(not junk, f"the sdist holds {junk}")
    return wheel, sdist


def try_install(python, source, clone, folder):
    """Install `source` in a new environment in `folder`, and use it there."""
    run(python, "-m", "venv", "venv", cwd=folder)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, railbird = programs / "python", programs / "railbird"
    pip = (python, "-m", "pip", "install", "--no-compile", "-c", clone / "constraints.txt")
    run(*pip, source, cwd=folder)

    # Another bot's folder: it must still find its own cogs, and Railbird must not load them.
    (folder / "cogs").mkdir()
    (folder / "cogs/gateway.py").write_text("OWNER = 'someone else'\n", "utf-8")
    run(python, "-c", "from cogs.gateway import OWNER", cwd=folder)

    expect("Commands:" in run(railbird, "--help", cwd=folder), "--help lists no commands")
    version = tomllib.loads((clone / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    printed = run(railbird, "--version", cwd=folder)
    expect(printed.split()[-1] == version, f"--version printed {printed}")
    watched = run(railbird, "play", "--watch", "--hands", "3", "--seed", "1", cwd=folder)
    expect("hand 3" in watched, f"play --watch printed {watched}")
    odds = json.loads(run(railbird, "odds", "AhKh", "QsQd", "--json", cwd=folder))
    expect(round(odds["equities"][0], 3) == 0.462, f"odds printed {odds}")

    run(*pip, "simcord", cwd=folder)
    trial = folder / "trial"
    shutil.copytree(clone / "tests/support", trial / "tests/support")
    run(python, shutil.copy(clone / "scripts/installed_hand.py", trial), cwd=folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pythons", metavar="PYTHON", nargs="*", default=[sys.executable])
    pythons = parser.parse_args().pythons
    with TemporaryDirectory() as scratch:
        clone = Path(scratch, "clone")
        run("git", "clone", ROOT, clone, cwd=scratch)
        wheel, sdist = build(clone)
        sources = {"wheel": wheel, "sdist": sdist, "git": f"git+{clone.as_uri()}"}
        for python in pythons:
            version = run(python, "--version", cwd=scratch).strip()
            for kind, source in sources.items():
                with TemporaryDirectory() as folder:
                    try_install(python, source, clone, Path(folder))
                print(f"ok  {version}, {kind}", flush=True)


if __name__ == "__main__":
    main()
