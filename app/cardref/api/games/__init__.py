"""What each game looks like on the wire."""
