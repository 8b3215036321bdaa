"""The pages and HTTP calls of a room: joining, leading, and the same for programs."""
