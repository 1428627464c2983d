kind: latin
name: latin-5-unique-seed1-1
expect: {count: 1}
order: 5
grid: |
  5 . . . .
  . 3 . . 4
  . . 2 . .
  . . 4 . .
  2 1 . . .
---
kind: tiles
name: tiles-3-halves-seed1-1
board: 3x3
match:
  halves: [head, tail]
tiles:
- [1 head, 1 tail, 3 head, 1 tail]
- [3 tail, 3 tail, 1 tail, 3 head]
- [2 head, 3 head, 3 tail, 2 head]
- [3 head, 1 head, 3 tail, 1 tail]
- [1 tail, 1 tail, 1 head, 2 tail]
- [1 tail, 3 tail, 1 head, 1 head]
- [2 tail, 3 head, 1 head, 1 tail]
- [1 tail, 1 head, 2 tail, 3 tail]
- [1 head, 3 head, 3 tail, 1 head]
---
kind: cube
name: cube-6-seed1-1
scramble: F R' B D' B' R'
---
kind: latin
name: knuth-5
source: Donald E. Knuth, "Quadrata Obscura", in Selected Papers on Fun and Games
expect: {count: 1}
order: 5
grid: |
  p . . . .
  . . . x .
  . . i . .
  . m . p .
  m . . . p
words:
- row: 5
  from: [jumps, mixup]
---
kind: tiles
name: drive-ya-nuts
source: github.com/andyjrosenbaum/DriveYaNuts (MIT)
expect: {count: 6, up_to_symmetry: 1}
shape: hexagon
board: hexagon 2
match: equal
direction: anticlockwise
tiles:
- ['1', '2', '3', '4', '5', '6']
- ['1', '2', '5', '6', '3', '4']
- ['1', '3', '5', '2', '4', '6']
- ['1', '3', '5', '4', '2', '6']
- ['1', '4', '2', '3', '5', '6']
- ['1', '5', '3', '2', '6', '4']
- ['1', '6', '5', '4', '3', '2']
---
kind: packing
name: dominoes
source: the 36 domino tilings of a 4x4 board
expect: {count: 36, up_to_symmetry: 9}
board: |
  ####
  ####
  ####
  ####
pieces:
  D: |
    ##
copies: 8
---
kind: sokoban
name: microban-1
source: Microban, level 1, by David W. Skinner
expect: {status: solved, pushes: 8}
level: |
  ####
  # .#
  #  ###
  #*@  #
  #  $ #
  #  ###
  ####
---
kind: reversi
name: last-three
source: written for this project; a search whose table forgets the side to move gets +20
expect: {score: -20}
board: |-
  OOOOOOOX
  XOXXOOXX
  -XXXXXXX
  -XXOXXXX
  XXXOOXXX
  XOXOXOXX
  X-OXXXXX
  XXXXXXXX
to_move: white
---
kind: tictactoe
name: noughts-and-crosses
source: the empty board
expect: {score: 0, count: 255168}
---
kind: tree
name: three-by-three
source: written for this project; alpha-beta leaves two leaves unseen
expect: {score: 5}
tree:
- [3, 12, 8]
- [2, 4, 6]
- [14, 5, 7]
---
kind: cube
name: as-seen
source: written for this project
expect: {length: 7, count: 1}
faces: |2
     OB
     RY
  BG YG OR YW
  OB RY BW RG
     WO
     WG
