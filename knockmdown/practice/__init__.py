"""Practising alone, from a link that a teacher has made. A pupil's own device rolls the dice."""
