"""Dice codes: what they say, which faces the forum showed, and by which scheme."""

from fightcheck.dice.calibration import Calibration, Sample, calibrate
from fightcheck.dice.code import parse_code
from fightcheck.dice.drawn import Drawn
from fightcheck.dice.model import SCHEMES, Code, Scheme
from fightcheck.dice.samples import read_samples
from fightcheck.dice.schemes import shown_faces

__all__ = [
    "SCHEMES",
    "Calibration",
    "Code",
    "Drawn",
    "Sample",
    "Scheme",
    "calibrate",
    "parse_code",
    "read_samples",
    "shown_faces",
]
