"""Calls a learner's function with a board of ours, which is much quicker than playing up to it."""

from .caller import Caller
from .form import Form
from .way import Role, Way

__all__ = ["Caller", "Form", "Role", "Way"]
