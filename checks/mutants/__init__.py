"""Mutation testing: mutmut makes small faults in the rules, and the tests must find them."""
