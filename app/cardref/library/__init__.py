"""The operations as Python methods."""
