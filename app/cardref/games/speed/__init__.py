"""Speed: two players shed their cards onto two piles, without turns."""
