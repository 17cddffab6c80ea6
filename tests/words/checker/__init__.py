"""Checks what the product claims against plain facts.

Nothing here imports the product. Cards are text such as "10H", and the rules are a dict of
settings, so that a wrong idea in the product cannot also be the checker's idea.
"""
