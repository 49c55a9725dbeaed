"""Runs a learner's Python program. A call is observed or declared, never invented."""
