"""A stand-in for the scenes, with a clock that the test turns."""

from crownmarch.host.door import Door
from crownmarch.host.settings import Settings

FLAG = {"type": "PostFlag", "kind": "explore", "reward": 50, "x": 60, "y": 60}


class Scenes:
    """Stands where Godot does."""

    def __init__(self, home):
        self.home = home
        self.now = 0.0
        self.door = Door(home, Settings(home), clock=lambda: self.now)
        self.signals = []

    def ask(self, do, **fields):
        served = self.door.serve({"do": do, **fields})
        self.signals += served["signals"]
        self.advance()
        return served["reply"]

    def advance(self, wants_frame=True):
        advanced = self.door.advance(wants_frame=wants_frame)
        self.signals += advanced["signals"]
        return advanced["wait"]

    def wait(self, seconds, wants_frame=True):
        """Call again whenever the door asks to be called, as the worker does."""
        end = self.now + seconds + 0.001
        while (wait := self.advance(wants_frame)) is not None and self.now + wait < end:
            self.now += wait + 1e-9
        self.now = end

    def take(self, name):
        taken = [signal[1:] for signal in self.signals if signal[0] == name]
        self.signals = [signal for signal in self.signals if signal[0] != name]
        return taken

    def saved(self):
        return [saved["name"] for saved in self.ask("saves")["saves"]]

    @property
    def record(self):
        return self.ask("record")
