"""States, and the checks that every gate makes."""
