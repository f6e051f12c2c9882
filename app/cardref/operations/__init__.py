"""Each operation, once: its body, its call to the referee, and its reply."""
