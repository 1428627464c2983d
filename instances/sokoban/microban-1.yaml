kind: sokoban
source: Microban, level 1, by David W. Skinner
level: |
  ####
  # .#
  #  ###
  #*@  #
  #  $ #
  #  ###
  ####
expect: {status: solved, pushes: 8}
