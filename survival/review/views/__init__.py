"""The pages and downloads of a room that has been played."""
