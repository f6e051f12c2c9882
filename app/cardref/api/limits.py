"""The most that one request may ask."""

BODY_BYTES = 2 * 1024 * 1024
REPLAY_MOVES = 20_000
SHEET_ROWS = 1_000
LISTS = 1_000
RACE_ATTEMPTS = 100
