"""Who traded with whom by group, or by table in silos, against what chance alone would give."""
