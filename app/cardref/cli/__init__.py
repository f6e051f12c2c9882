"""The `cardref` command."""
