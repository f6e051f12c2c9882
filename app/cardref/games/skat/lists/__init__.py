"""Lists, and the standings of a tournament."""
