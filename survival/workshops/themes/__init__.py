"""Grouping written answers into named themes, and voting for those that matter most."""
