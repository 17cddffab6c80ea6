"""The teacher's table."""
