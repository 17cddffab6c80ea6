"""Playing tricks in positions that a lesson sets out."""
