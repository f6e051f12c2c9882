"""JSON to values and back, and its JSON Schema."""
