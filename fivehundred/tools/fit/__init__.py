"""Fitting the bots' bidding to deals that were played out. It needs numpy."""
