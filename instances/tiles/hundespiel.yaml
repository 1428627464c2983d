# Das verflixte Hundespiel.
kind: tiles
name: hundespiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  halves: [head, tail]
tiles:
- [black head, beagle tail, spotted tail, beagle head]
- [brown head, spotted tail, beagle tail, beagle head]
- [black head, brown tail, spotted tail, beagle head]
- [black head, spotted tail, black tail, brown head]
- [spotted head, brown tail, black tail, beagle head]
- [beagle head, black tail, spotted tail, brown head]
- [beagle head, spotted tail, beagle tail, brown head]
- [spotted head, beagle tail, black tail, brown head]
- [spotted head, brown tail, black tail, brown head]
