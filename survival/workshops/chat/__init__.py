"""What players type to each other, in a chat or with an offer, and the facilitator's say in it."""
