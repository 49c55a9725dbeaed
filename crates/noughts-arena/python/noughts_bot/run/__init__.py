"""Runs a learner's code: in a copy of its folder, under a guard, with dice that we control."""

from .chance import dice
from .desk import Action, Device
from .guard import Limits
from .program import Callee
from .source import Function
from .stop import Stop, Why

__all__ = ["Action", "Callee", "Device", "Function", "Limits", "Stop", "Why", "dice"]
