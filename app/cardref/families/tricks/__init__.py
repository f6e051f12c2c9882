"""What trick-taking games share."""
