"""The page for a phone that lies beside real cards."""
