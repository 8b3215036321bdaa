"""Any number of rooms as four sheets of plain cells, in a zip that describes them."""
