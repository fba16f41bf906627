import json
import subprocess
import sys


def sim(*arguments):
    command = [
        sys.executable,
        "-m",
        "crownmarch",
        "sim",
        "first-tithe",
        "--seed",
        str(2**62 + 1),
        "--ticks",
        "900",
    ]
    return json.loads(
        subprocess.run([*command, "--json", *arguments], capture_output=True, check=True).stdout
    )


def test_a_game_inside_godot_ends_on_the_same_digest():
    inside, outside = sim("--in-godot"), sim()
    assert (inside["digest"], inside["tick"], inside["recap"]) == (outside["digest"], 900, outside["recap"])
