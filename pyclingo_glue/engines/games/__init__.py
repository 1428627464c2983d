"""The game-tree search, on any rules that the kernel can lift."""
