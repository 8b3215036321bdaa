"""The write path, the log's rows, and the text that is stored with them."""
