"""What the sponsor's report could lead with. It is drawn from what a shared screen may show."""
