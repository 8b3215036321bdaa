"""Trust, measured: who went without a domino for the group, and what became of the promises."""
