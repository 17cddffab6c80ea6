"""Players that see one seat only, and an arena for them."""

from .arena import arena
from .bot import Bot

__all__ = ["Bot", "arena"]
