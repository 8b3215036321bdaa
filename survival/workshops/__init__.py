"""What makes a room a workshop: slides, questions and the agenda that orders them."""
