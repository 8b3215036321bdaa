"""What only a link's teacher sees and does."""
