"""Advice on a move, and the review of a deal, judged on what one seat could know."""
