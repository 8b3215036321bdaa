"""Preparing a workshop: the agendas that Survival ships, a facilitator's own, and logos."""
