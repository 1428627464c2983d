# The left box plugs the only entrance of the room, so it has to go in. Try `explain`.
kind: sokoban
source: written for this project
level: |
  #########
  ###     #
  #@$ $ ..#
  ###     #
  ###     #
  #########
expect: {status: unsolvable}
