"""The next round's tables, from the sheets of those that have been played."""
