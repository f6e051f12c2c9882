"""Records of the International Skat Server, and their audit."""
