"""The expert, who tries its moves on imagined layouts."""
