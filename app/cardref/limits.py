"""The most that one request may ask."""

BODY_BYTES = 2 * 1024 * 1024
# Parsed, an object or a list takes up to 230 bytes. A body full of real games has under 150,000.
BODY_BRACKETS = 200_000
NAME_LENGTH = 200
SEED_LENGTH = 1024
REPLAY_MOVES = 20_000
SHEET_ROWS = 1_000
DEALS = 1_000
LISTS = 1_000
MATCHES = 10_000
TEAMS = 1_000
WORKSHEET_ROWS = 50_000
WORKSHEET_COLUMNS = 200
# A pad is read in two ways at once, and may have a game in every few rows.
PAD_ROWS = 10_000
UNPACKED_BYTES = 50 * 1024 * 1024
# Of XML: in a worksheet, where a filled cell has two, and in a workbook's styles and the like.
WORKSHEET_ELEMENTS = 2_000_000
STYLE_ELEMENTS = 200_000
FILES = 50
TOURNAMENT_ROWS = 50_000
TOURNAMENT_NAMES = 10_000
# Standings of more rounds than these have no figure for each.
ROUNDS_SHOWN = 50
ENTRANTS = 2_000
ROUNDS = 200
COLUMNS_EXPLAINED = 200
RACE_ATTEMPTS = 100
# A count and not a time, so that a verdict on the remaining tricks is the same on any machine.
SEARCH_POSITIONS = 20_000
SAMPLES = 100
# The moves that an analysis plays out, by its effort.
EFFORTS = (0, 650, 4_000, 26_000)
# What it takes of a batch's room. Working out the layouts costs a little at any effort.
EFFORT_SHARES = (0, 1, 5, 36)
BATCH_EFFORT = 72
BATCH_ITEMS = 1_000
REPLY_MOVES = 100_000
REPLY_BYTES = 9 * 1024 * 1024
# More than the real records that fit in a body, so that they could all be damaged.
DAMAGED_RECORDS = 5_000
UNREADABLE_RUN = 50_000
