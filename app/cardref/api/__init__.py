"""The HTTP API. It parses, asks the referee and replies; it knows no rule."""
