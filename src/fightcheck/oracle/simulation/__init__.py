"""Invents a thread for any system: a legal one, or one with a single planted mistake.

playing        a fight on random dice, as a `script`
mistakes       the ways to spoil a script
styles, page   a script in words
"""

from fightcheck.oracle.simulation.mistakes import MISTAKES
from fightcheck.oracle.simulation.simulating import STYLES, Planted, Simulation, simulate, suits

__all__ = ["MISTAKES", "STYLES", "Planted", "Simulation", "simulate", "suits"]
