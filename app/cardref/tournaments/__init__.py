"""What tournaments have in any game: entrants, results, standings, and who plays whom."""
