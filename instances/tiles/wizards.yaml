# Scramble Squares: red, green, blue and white wizards, each in a top and a bottom half.
kind: tiles
name: wizards
source: github.com/roadfoodr/scramble-squares-solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  halves: [T, B]
tiles:
- [R/B, G/B, B/T, W/T]
- [W/T, R/T, G/T, B/B]
- [B/T, R/T, G/B, W/T]
- [R/T, G/T, W/B, B/T]
- [R/B, W/B, G/T, B/B]
- [R/T, B/B, W/B, G/T]
- [G/T, R/T, B/T, W/T]
- [W/T, B/T, G/B, R/T]
- [G/T, R/B, B/T, W/T]
