"""The options and presets of Spades."""
