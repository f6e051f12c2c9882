"""`cardref audit`."""
