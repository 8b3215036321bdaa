"""Knock 'm Down: tokens on dice totals, against the optimum."""
