"""The Your progress page."""
