"""Loading a compiled program."""

import subprocess
import sys


def test_a_program_loads_when_asserts_are_turned_off():
    code = (
        "import sys; from fivehundred.bots.club.compiled import PLAYOUT;"
        "before = 'wasmtime' in sys.modules; PLAYOUT.load();"
        "print(before, 'wasmtime' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "True"], done.stderr
