"""A check passes only if everything in its input is accounted for, and can have happened."""
