kind: futoshiki
source: Made for this project from a random square
grid: |
  . > .   .   .   .
  v           v
  .   .   .   .   .
          ^
  .   .   3   . > .
  v
  .   .   .   . < .
                  ^
  .   4   .   .   .
expect: {count: 1}
