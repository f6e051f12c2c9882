"""What is said to players, kept as a key and its values until a reply is written."""
