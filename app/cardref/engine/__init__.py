"""What every game is built on, and the referee that puts questions to one."""
