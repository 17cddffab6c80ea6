"""Why a move is good or bad. A reason is data, and `wording` alone puts it into words."""
