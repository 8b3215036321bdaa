"""The guided rehearsal: a real room with bots, in which a guide sets up one drill at a time."""
