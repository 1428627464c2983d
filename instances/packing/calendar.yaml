kind: packing
source: the calendar puzzle, sold as A-Puzzle-A-Day, for 25 January
board: |
  ######.
  ######.
  #######
  #######
  #######
  #######
  ###....
labels: |
  jan feb mar apr may jun .
  jul aug sep oct nov dec .
    1   2   3   4   5   6   7
    8   9  10  11  12  13  14
   15  16  17  18  19  20  21
   22  23  24  25  26  27  28
   29  30  31   .   .   .   .
pieces:
  L: "####/#..."
  N: "###./..##"
  O: 2x3
  P: "###/##."
  U: "#.#/###"
  V: "###/#../#.."
  Y: "####/.#.."
  Z: "##./.#./.##"
leave: [jan, 25]
expect: {count: 216}
