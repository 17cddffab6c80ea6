"""The auction and the kitty."""
