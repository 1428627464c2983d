"""The searches of Sokoban, over what the kernel derives from `encodings/sokoban/`."""
