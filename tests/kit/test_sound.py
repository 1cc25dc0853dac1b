import subprocess
import sys

_PLAY = """
from PySide6.QtCore import QCoreApplication
from tabletop.kit import sound
app = QCoreApplication([])
sound.set_volume(0.01)
sound.play("chime")
"""


def test_a_sound_needs_no_device_and_complains_of_none():
    done = subprocess.run([sys.executable, "-c", _PLAY], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
