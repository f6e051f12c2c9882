"""Each game's own fields on the wire."""
