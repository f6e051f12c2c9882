"""What an operation is, and what it is made from. A game may add operations of its own."""
