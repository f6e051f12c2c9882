"""What games without turns share."""
