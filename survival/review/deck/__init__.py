"""The sponsor's report as a PowerPoint deck."""
