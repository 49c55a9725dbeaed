"""Runs a learner's code: in a copy of its folder, under a guard, with dice that we control."""
