"""Cards, lists of them, and the shuffle."""
