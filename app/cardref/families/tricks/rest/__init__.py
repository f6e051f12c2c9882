"""The rest are mine: a claim that a referee tests, and a hand that a player lays down."""
