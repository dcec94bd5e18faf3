"""Measures of notes, of the classifiers and of the planner."""
