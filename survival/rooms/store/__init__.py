"""The write path, the log's rows, and the names and links beside them."""
