"""Our own card art, as SVG. It serves the table, notebook output and printouts."""
