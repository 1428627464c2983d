# A game that is lost. `explain` names the push that lost it.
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
moves: dlUrrrdLullddrUUdrr
expect: {status: unsolvable}
