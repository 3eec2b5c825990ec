"""Coaches, the seam that a sport plugs into, and the coordinator who calls on them."""

from cornerman.crew.coach import Coach
from cornerman.crew.sport import Check, Health, Sport, Starter
from cornerman.crew.turn import Turn

__all__ = ["Check", "Coach", "Health", "Sport", "Starter", "Turn"]
