kind: reversi
name: game 1
source: 'black engine:depth=1, white squares: 53-11'
moves: e6d6c3f4d7c5c6e3c4d8f5f6d3b3b4a3b6a6c7c8a4a5d2c1c2d1f7f8e2f3b5e7e8b7f2f1g3h3e1a8a7a2b2b8a1b1g8g6h7h5g7h8h6g5g4h4g2h1h2g1
size: 8
---
kind: reversi
name: game 2
source: 'black squares, white engine:depth=1: 50-14'
moves: e6d6c3f4d7c5c6c7f6f5f3f7f8e3d3c4c8d8e8g6h6e7g8h8g7g5b6a6b5a5h5h4g4h3g3f2b4a3a4b3h2h1g2f1e2d1d2c1c2b1b2a1a2h7a7a8b8b7g1e1
size: 8
