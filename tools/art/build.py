"""Render the game's sprites: `python3 tools/art/build.py [ID ...]`.

Blender's wheel is large and wants its own numpy, so it lives in an environment of its own in the
user's cache. This file makes that environment with the standard library alone, then hands over.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
REQUIREMENTS = HERE / "requirements.txt"
BLENDER_PYTHON = (3, 11)


def base_interpreter() -> str:
    """The one Python version that the bpy wheel is built for."""
    if sys.version_info[:2] == BLENDER_PYTHON:
        return sys.executable
    name = "python{}.{}".format(*BLENDER_PYTHON)
    return shutil.which(name) or sys.exit(f"Blender's wheel needs {name}, which is not on the PATH.")


def prepared_interpreter() -> Path:
    """Make the environment unless it is complete. Its stamp is written last, so a broken run resumes."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "crownmarch" / "art-env"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = home / REQUIREMENTS.name
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == REQUIREMENTS.read_bytes()):
        print(f"Installing Blender (about 900 MB) into {home}", flush=True)
        try:
            subprocess.run([base_interpreter(), "-m", "venv", home], check=True)
            subprocess.run([python, "-m", "pip", "install", "-r", REQUIREMENTS], check=True)
        except subprocess.CalledProcessError:
            sys.exit("Blender could not be installed; the cause is printed above.")
        shutil.copyfile(REQUIREMENTS, stamp)
    return python


if __name__ == "__main__":
    command = [str(prepared_interpreter()), "-m", "spritegen", *sys.argv[1:]]
    environment = os.environ | {"PYTHONPATH": str(HERE), "OPENBLAS_NUM_THREADS": "1"}
    sys.exit(subprocess.call(command, env=environment))
