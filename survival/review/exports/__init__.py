"""A room as CSV, XLSX or an archive file."""
