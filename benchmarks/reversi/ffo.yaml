# Endgame problems from FForum, the magazine of the French Othello Federation.
kind: reversi
name: ffo-1
board: |
  --XXXXX- -OOOXX-O -OOOXXOX -OXOXOXX OXXXOXXX --XOXOXX -XXXOOO- -OOOOO--
to_move: black
expect: {score: 18}
---
kind: reversi
name: ffo-2
board: |
  -XXXXXX- --XOOOO- -XOXXOOX -OOOOOOO OOOOXXOO OOOXXOOX --XXOO-- --XXXXX-
to_move: black
expect: {score: 10}
---
kind: reversi
name: ffo-3
board: |
  ----OX-- --OOXX-- -OOOXX-X OOXXOOOO OXXOXXOO OXXXOOOO OXXXXOXO --OOOOOX
to_move: black
expect: {score: 2}
---
kind: reversi
name: ffo-4
board: |
  -XXXXXX- X-XXXOO- XOXXXOOX XXOXOOOX -OXOOXXX --OOOXXX --OOXX-- --XOXXO-
to_move: black
expect: {score: 0}
---
kind: reversi
name: ffo-5
board: |
  -OOOOO-- --OXXO-X XXOXOXX- XXOXOXXO XXOOXOOO XXXXOO-O X-XOOO-- -XXXXX--
to_move: black
expect: {score: 32}
---
kind: reversi
name: ffo-6
board: |
  --OXXX-- OOOXXX-- OOOXOXO- OOXOOOX- OOXXXXXX XOOXXOX- -OOOOX-- -XXXXXX-
to_move: black
expect: {score: 14}
---
kind: reversi
name: ffo-7
board: |
  --OXXO-- XOXXXX-- XOOOXXXX XOOXXXXX XOOOOXXX -XXXXXXX --XXOOO- ---XXOO-
to_move: black
expect: {score: 8}
---
kind: reversi
name: ffo-8
board: |
  ---X-X-- X-XXXX-- XXXXOXXX XXXOOOOO XXOXXXO- XOXXXXO- XOOXXX-- XOOXXO--
to_move: white
expect: {score: 8}
---
kind: reversi
name: ffo-9
board: |
  --XOXX-- O-OOXXXX -OOOXXXX -XOXXXOX XXOXOOOX OXXOXOXX --OXOO-- --OOOO--
to_move: white
expect: {score: -8}
---
kind: reversi
name: ffo-10
board: |
  -XXXX--- --OXXX-- XOXOXOXX OXOXXOXX OXXOXOOO XXXOXOOX --OXXO-- -OOOOO--
to_move: white
expect: {score: 10}
---
kind: reversi
name: ffo-11
board: |
  ---O-XOX ----XXOX ---XXOOX O-XXOXOX XXXOOXOX -XOOXXXX XOOOXX-X OOOOOOO-
to_move: white
expect: {score: 30}
---
kind: reversi
name: ffo-12
board: |
  --O--O-- X-OOOOX- XXOOOXOO XXOXOXOO XXOXXOOO XXXXOOOO --OXXX-- -XXXXX--
to_move: white
expect: {score: -8}
---
kind: reversi
name: ffo-13
board: |
  --XXXXX- -OOOXX-- -OOOXXXX -OXOXOXX OXXXOXXX --XOXOXX --OXOOO- -OOOOO--
to_move: black
expect: {score: 14}
---
kind: reversi
name: ffo-14
board: |
  --XXXXX- --OOOX-- -XOOXXXX -OOOOOOO OOOXXXOO OOOXXOOX --XXOO-- --XXXXX-
to_move: black
expect: {score: 18}
---
kind: reversi
name: ffo-15
board: |
  ----O--- ---OOX-- -OOOXX-X OOOXOOOO OXXOXXOO OXXXOOOO OXXXOOXO --OOOOOX
to_move: black
expect: {score: 4}
---
kind: reversi
name: ffo-16
board: |
  -XXXXXX- X-XXXOO- XOXXXOOX XOOXXXOX -OOOXXXX --OOXXXX ---OOO-- --XOX-O-
to_move: black
expect: {score: 24}
---
kind: reversi
name: ffo-17
board: |
  -OOOOO-- --OXXO-X XXOOOXX- XXOXOXXO XXOOXOOO XXXXOO-O X-XOO--- -XXXX---
to_move: black
expect: {score: 8}
---
kind: reversi
name: ffo-18
board: |
  -XXX---- --OOOX-- XOOOOOXX OXOXOOXX OXXOOOOO XXXOXOOX --OXXO-- -OOOOO--
to_move: black
expect: {score: -2}
---
kind: reversi
name: ffo-19
board: |
  --OXXO-- XOXXXX-- XOOOOXXX XOOOXXXX X-OOOXXX --OOOOXX --XXOOO- ---XXOO-
to_move: black
expect: {score: 8}
---
kind: reversi
name: ffo-40
board: |
  O--OOOOX -OOOOOOX OOXXOOOX OOXOOOXX OOOOOOXX ---OOOOX ----O--X --------
to_move: black
expect: {score: 38}
---
kind: reversi
name: ffo-41
board: |
  -OOOOO-- --OOOOX- -OOOOOO- XXXXXOO- -XXOOX-- OOXOXX-- --OXXO-- -OOO--O-
to_move: black
expect: {score: 0}
---
kind: reversi
name: ffo-42
board: |
  --OOO--- ----XX-O OOOOOXOO -OOOOXOO X-OOOXXO ---OOXOO ---OOOXO --OOOO--
to_move: black
expect: {score: 6}
---
kind: reversi
name: ffo-43
board: |
  --XXXXX- --XXXX-- -OOOXX-- -OOXXXX- -OOXXXO- OOOOXOO- ---XOX-- --XXXXX-
to_move: white
expect: {score: -12}
---
kind: reversi
name: ffo-44
board: |
  --O-X-O- --O-XO-O -OOXXXOO OOOOXXXO OOOOXX-- XXOOXO-- --XXXX-- ---XXX--
to_move: white
expect: {score: -14}
