kind: futoshiki
source: Made for this project from a random square
grid: |
  . > 5   .   .   .   . > .

  5   . < .   .   .   . > .
      v               ^   v
  .   . < .   .   3   .   .

  .   .   . > .   . > . < .
              v
  .   .   .   .   2   . > .
      ^
  .   .   .   .   .   .   .
      ^
  .   . < .   .   .   .   .
expect: {count: 1}
