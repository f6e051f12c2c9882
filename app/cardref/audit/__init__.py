"""The command `cardref audit`. The audit itself is in `formats`."""
