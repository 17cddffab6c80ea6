"""The club player, who makes every move by a rule of thumb. Its card play is in C, in c/."""

from .player import club_move, played_out, states_between_clubs

__all__ = ["club_move", "played_out", "states_between_clubs"]
