# David W. Skinner's Microban, with the fewest pushes as published in
# github.com/martin-t/sokoban-solver, which has no figure for levels 93, 144 and 153.
kind: sokoban
name: microban#1
expect: {pushes: 8}
level: |
  ####
  # .#
  #  ###
  #*@  #
  #  $ #
  #  ###
  ####
---
kind: sokoban
name: microban#2
expect: {pushes: 3}
level: |
  ######
  #    #
  # #@ #
  # $* #
  # .* #
  #    #
  ######
---
kind: sokoban
name: microban#3
expect: {pushes: 13}
level: |2
    ####
  ###  ####
  #     $ #
  # #  #$ #
  # . .#@ #
  #########
---
kind: sokoban
name: microban#4
expect: {pushes: 7}
level: |
  ########
  #      #
  # .**$@#
  #      #
  #####  #
      ####
---
kind: sokoban
name: microban#5
expect: {pushes: 6}
level: |2
   #######
   #     #
   # .$. #
  ## $@$ #
  #  .$. #
  #      #
  ########
---
kind: sokoban
name: microban#6
expect: {pushes: 29}
level: |
  ###### #####
  #    ###   #
  # $$     #@#
  # $ #...   #
  #   ########
  #####
---
kind: sokoban
name: microban#7
expect: {pushes: 6}
level: |
  #######
  #     #
  # .$. #
  # $.$ #
  # .$. #
  # $.$ #
  #  @  #
  #######
---
kind: sokoban
name: microban#8
expect: {pushes: 32}
level: |2
    ######
    # ..@#
    # $$ #
    ## ###
     # #
     # #
  #### #
  #    ##
  # #   #
  #   # #
  ###   #
    #####
---
kind: sokoban
name: microban#9
expect: {pushes: 10}
level: |
  #####
  #.  ##
  #@$$ #
  ##   #
   ##  #
    ##.#
     ###
---
kind: sokoban
name: microban#10
expect: {pushes: 21}
level: |2
        #####
        #.  #
        #.# #
  #######.# #
  # @ $ $ $ #
  # # # # ###
  #       #
  #########
---
kind: sokoban
name: microban#11
expect: {pushes: 16}
level: |2
    ######
    #    #
    # ##@##
  ### # $ #
  # ..# $ #
  #       #
  #  ######
  ####
---
kind: sokoban
name: microban#12
expect: {pushes: 11}
level: |
  #####
  #   ##
  # $  #
  ## $ ####
   ###@.  #
    #  .# #
    #     #
    #######
---
kind: sokoban
name: microban#13
expect: {pushes: 21}
level: |
  ####
  #. ##
  #.@ #
  #. $#
  ##$ ###
   # $  #
   #    #
   #  ###
   ####
---
kind: sokoban
name: microban#14
expect: {pushes: 10}
level: |
  #######
  #     #
  # # # #
  #. $*@#
  #   ###
  #####
---
kind: sokoban
name: microban#15
expect: {pushes: 12}
level: |2
       ###
  ######@##
  #    .* #
  #   #   #
  #####$# #
      #   #
      #####
---
kind: sokoban
name: microban#16
expect: {pushes: 39}
level: |2
   ####
   #  ####
   #     ##
  ## ##   #
  #. .# @$##
  #   # $$ #
  #  .#    #
  ##########
---
kind: sokoban
name: microban#17
expect: {pushes: 9}
level: |
  #####
  # @ #
  #...#
  #$$$##
  #    #
  #    #
  ######
---
kind: sokoban
name: microban#18
expect: {pushes: 13}
level: |
  #######
  #     #
  #. .  #
  # ## ##
  #  $ #
  ###$ #
    #@ #
    #  #
    ####
---
kind: sokoban
name: microban#19
expect: {pushes: 20}
level: |
  ########
  #   .. #
  #  @$$ #
  ##### ##
     #  #
     #  #
     #  #
     ####
---
kind: sokoban
name: microban#20
expect: {pushes: 16}
level: |
  #######
  #     ###
  #  @$$..#
  #### ## #
    #     #
    #  ####
    #  #
    ####
---
kind: sokoban
name: microban#21
expect: {pushes: 5}
level: |
  ####
  #  ####
  # . . #
  # $$#@#
  ##    #
   ######
---
kind: sokoban
name: microban#22
expect: {pushes: 15}
level: |
  #####
  #   ###
  #. .  #
  #   # #
  ## #  #
   #@$$ #
   #    #
   #  ###
   ####
---
kind: sokoban
name: microban#23
expect: {pushes: 10}
level: |
  #######
  #  *  #
  #     #
  ## # ##
   #$@.#
   #   #
   #####
---
kind: sokoban
name: microban#24
expect: {pushes: 9}
level: |
  # #####
    #   #
  ###$$@#
  #   ###
  #     #
  # . . #
  #######
---
kind: sokoban
name: microban#25
expect: {pushes: 7}
level: |2
   ####
   #  ###
   # $$ #
  ##... #
  #  @$ #
  #   ###
  #####
---
kind: sokoban
name: microban#26
expect: {pushes: 10}
level: |2
   #####
   # @ #
   #   #
  ###$ #
  # ...#
  # $$ #
  ###  #
    ####
---
kind: sokoban
name: microban#27
expect: {pushes: 10}
level: |
  ######
  #   .#
  # ## ##
  #  $$@#
  # #   #
  #.  ###
  #####
---
kind: sokoban
name: microban#28
expect: {pushes: 9}
level: |
  #####
  #   #
  # @ #
  # $$###
  ##. . #
   #    #
   ######
---
kind: sokoban
name: microban#29
expect: {pushes: 22}
level: |2
       #####
       #   ##
       #    #
   ######   #
  ##     #. #
  # $ $ @  ##
  # ######.#
  #        #
  ##########
---
kind: sokoban
name: microban#30
expect: {pushes: 5}
level: |
  ####
  #  ###
  # $$ #
  #... #
  # @$ #
  #   ##
  #####
---
kind: sokoban
name: microban#31
expect: {pushes: 6}
level: |2
    ####
   ##  #
  ##@$.##
  # $$  #
  # . . #
  ###   #
    #####
---
kind: sokoban
name: microban#32
expect: {pushes: 9}
level: |2
   ####
  ##  ###
  #     #
  #.**$@#
  #   ###
  ##  #
   ####
---
kind: sokoban
name: microban#33
expect: {pushes: 10}
level: |
  #######
  #. #  #
  #  $  #
  #. $#@#
  #  $  #
  #. #  #
  #######
---
kind: sokoban
name: microban#34
expect: {pushes: 8}
level: |2
    ####
  ###  ####
  #       #
  #@$***. #
  #       #
  #########
---
kind: sokoban
name: microban#35
expect: {pushes: 31}
level: |2
   ####
  ##  #
  #. $#
  #.$ #
  #.$ #
  #.$ #
  #. $##
  #   @#
  ##   #
   #####
---
kind: sokoban
name: microban#36
expect: {pushes: 59}
level: |
  ####
  #  ############
  # $ $ $ $ $ @ #
  # .....       #
  ###############
---
kind: sokoban
name: microban#37
expect: {pushes: 23}
level: |2
        ###
  ##### #.#
  #   ###.#
  #   $ #.#
  # $  $  #
  #####@# #
      #   #
      #####
---
kind: sokoban
name: microban#38
expect: {pushes: 8}
level: |
  ##########
  #        #
  # ##.### #
  # # $$ . #
  # . @$## #
  #####    #
      ######
---
kind: sokoban
name: microban#39
expect: {pushes: 27}
level: |
  #####
  #   ####
  # # # .#
  #    $ ###
  ### #$.  #
  #   #@   #
  # # ######
  #   #
  #####
---
kind: sokoban
name: microban#40
expect: {pushes: 7}
level: |2
   #####
   #   #
  ##   ##
  # $$$ #
  # .+. #
  #######
---
kind: sokoban
name: microban#41
expect: {pushes: 13}
level: |
  #######
  #     #
  #@$$$ ##
  #  #...#
  ##    ##
   ######
---
kind: sokoban
name: microban#42
expect: {pushes: 15}
level: |2
     ####
     #  #
     #@ #
  ####$.#
  #   $.#
  # # $.#
  #    ##
  ######
---
kind: sokoban
name: microban#43
expect: {pushes: 22}
level: |2
       ####
       # @#
       #  #
  ###### .#
  #   $  .#
  #  $$# .#
  #    ####
  ###  #
    ####
---
kind: sokoban
name: microban#44
expect: {pushes: 1}
level: |
  #####
  #@$.#
  #####
---
kind: sokoban
name: microban#45
expect: {pushes: 11}
level: |
  ######
  #... #
  #  $ #
  # #$##
  #  $ #
  #  @ #
  ######
---
kind: sokoban
name: microban#46
expect: {pushes: 8}
level: |2
   ######
  ##    #
  #  ## #
  # # $ #
  #  * .#
  ## #@##
   #   #
   #####
---
kind: sokoban
name: microban#47
expect: {pushes: 22}
level: |2
    #######
  ###     #
  # $ $   #
  # ### #####
  # @ . .   #
  #   ###   #
  ##### #####
---
kind: sokoban
name: microban#48
expect: {pushes: 14}
level: |
  ######
  #  @ #
  #  # ##
  # .#  ##
  # .$$$ #
  # .#   #
  ####   #
     #####
---
kind: sokoban
name: microban#49
expect: {pushes: 21}
level: |
  ######
  # @  #
  # $# #
  # $  #
  # $ ##
  ### ####
   #  #  #
   #...  #
   #     #
   #######
---
kind: sokoban
name: microban#50
expect: {pushes: 17}
level: |2
    ####
  ###  #####
  #  $  @..#
  # $    # #
  ### #### #
    #      #
    ########
---
kind: sokoban
name: microban#51
expect: {pushes: 8}
level: |
  ####
  #  ###
  #    ###
  #  $*@ #
  ### .# #
    #    #
    ######
---
kind: sokoban
name: microban#52
expect: {pushes: 8}
level: |2
    ####
  ### @#
  #  $ #
  #  *.#
  #  *.#
  #  $ #
  ###  #
    ####
---
kind: sokoban
name: microban#53
expect: {pushes: 12}
level: |2
   #####
  ##. .##
  # * * #
  #  #  #
  # $ $ #
  ## @ ##
   #####
---
kind: sokoban
name: microban#54
expect: {pushes: 30}
level: |2
        ######
        #    #
    ##### .  #
  ###  ###.  #
  # $  $  . ##
  # @$$ # . #
  ##    #####
   ######
---
kind: sokoban
name: microban#55
expect: {pushes: 27}
level: |
  ########
  # @ #  #
  #      #
  #####$ #
      #  ###
   ## #$ ..#
   ## #  ###
      ####
---
kind: sokoban
name: microban#56
expect: {pushes: 6}
level: |
  #####
  #   ###
  #  $  #
  ##* . #
   #   @#
   ######
---
kind: sokoban
name: microban#57
expect: {pushes: 23}
level: |2
    ####
    #  #
    #@ #
    #  #
  ### ####
  #    * #
  #  $   #
  #####. #
      ####
---
kind: sokoban
name: microban#58
expect: {pushes: 11}
level: |
  ####
  #  ####
  #.*$  #
  # .$# #
  ## @  #
   #   ##
   #####
---
kind: sokoban
name: microban#59
expect: {pushes: 50}
level: |
  ############
  #          #
  # ####### @##
  # #         #
  # #  $   #  #
  # $$ #####  #
  ###  # # ...#
    #### #    #
         ######
---
kind: sokoban
name: microban#60
expect: {pushes: 44}
level: |2
   #########
   #       #
  ##@##### #
  #  #   # #
  #  #   $.#
  #  ##$##.#
  ##$##  #.#
  #   $  #.#
  #   #  ###
  ########
---
kind: sokoban
name: microban#61
expect: {pushes: 21}
level: |
  ########
  #      #
  # #### #
  # #...@#
  # ###$###
  # #     #
  #  $$ $ #
  ####   ##
     #.###
     ###
---
kind: sokoban
name: microban#62
expect: {pushes: 30}
level: |2
     ##########
  ####    ##  #
  #  $$$....$@#
  #      ###  #
  #   #### ####
  #####
---
kind: sokoban
name: microban#63
expect: {pushes: 50}
level: |
  #####   ####
  #   ##### .#
  #       $  ########
  ###  #### .$    @ #
    #  #  #  ####   #
    ####  ####  #####
---
kind: sokoban
name: microban#64
expect: {pushes: 30}
level: |2
   ######
  ##    #
  #   $ #
  #  $$ #
  ### .#####
    ##.# @ #
     #.  $ #
     #. ####
     ####
---
kind: sokoban
name: microban#65
expect: {pushes: 41}
level: |2
    ######
    #    #
    #  $ #
   ####$ #
  ## $ $ #
  #....# ##
  #     @ #
  ##  #   #
   ########
---
kind: sokoban
name: microban#66
expect: {pushes: 15}
level: |2
     ###
     #@#
   ###$###
  ##  .  ##
  #  # #  #
  # #   # #
  # #   # #
  # #   # #
  #  # #  #
  ## $ $ ##
   ##. .##
    #   #
    #   #
    #####
---
kind: sokoban
name: microban#67
expect: {pushes: 8}
level: |
  #####
  #   ##
  # #  #
  #@$*.##
  ##  . #
   # $# #
   ##   #
    #####
---
kind: sokoban
name: microban#68
expect: {pushes: 28}
level: |2
   ####
   #  ######
  ##    $  #
  # .# $   #
  # .#$#####
  # .@ #
  ######
---
kind: sokoban
name: microban#69
expect: {pushes: 37}
level: |
  ####  ####
  #  ####  #
  #  #  #  #
  #  #    $##
  #  . .#$  #
  #@ ## # $ #
  #   . #   #
  ###########
---
kind: sokoban
name: microban#70
expect: {pushes: 26}
level: |
  #####
  # @ ####
  #      #
  # $ $$ #
  ##$##  #
  #   ####
  # ..  #
  ##..  #
   ###  #
     ####
---
kind: sokoban
name: microban#71
expect: {pushes: 21}
level: |
  ###########
  #     #   ###
  # $@$ # .  .#
  # ## ### ## #
  # #       # #
  # #   #   # #
  # ######### #
  #           #
  #############
---
kind: sokoban
name: microban#72
expect: {pushes: 40}
level: |2
    ####
   ##  #####
   #  $  @ #
   #  $#   #
  #### #####
  #  #   #
  #    $ #
  # ..#  #
  #  .####
  #  ##
  ####
---
kind: sokoban
name: microban#73
expect: {pushes: 25}
level: |
  ####
  #  #####
  # $$ $ #
  #      #
  ## ## ##
  #...#@#
  # ### ##
  #      #
  #  #   #
  ########
---
kind: sokoban
name: microban#74
expect: {pushes: 34}
level: |2
   ####
   #  #######
   #$ @#   .#
  ## #$$   .#
  #  $  ##..#
  #   # #####
  ###   #
    #####
---
kind: sokoban
name: microban#75
expect: {pushes: 34}
level: |2
   #######
  ## ....##
  #   ######
  #   $ $ @#
  ###  $ $ #
    ###    #
      ######
---
kind: sokoban
name: microban#76
expect: {pushes: 56}
level: |2
   #####
  ##   #
  #    #####
  #  #.#   #
  #@ #.# $ #
  #  #.#  ##
  #    #  #
  ##  ##$$#
   ##     #
    #  ####
    ####
---
kind: sokoban
name: microban#77
expect: {pushes: 55}
level: |
  ##########
  # @ .... #
  #   ####$##
  ## #  $ $ #
   # $      #
   #   ######
   #####
---
kind: sokoban
name: microban#78
expect: {pushes: 33}
level: |2
   #######
  ##     ##
  #  $ $  #
  # $ $ $ #
  ## ### ####
   #@  .....#
   ##     ###
    #######
---
kind: sokoban
name: microban#79
expect: {pushes: 18}
level: |2
   #########
   #    #  #
  ## $#$#  #
  #  .$.@  #
  #  .#    #
  ##########
---
kind: sokoban
name: microban#80
expect: {pushes: 38}
level: |
  ####
  #  #######
  #  . ## .#
  # $#    .#
  ## ## # .#
   #    #  #
   #### #  #
    # @$ ###
    # $$ #
    #    #
    ######
---
kind: sokoban
name: microban#81
expect: {pushes: 12}
level: |2
   #####
   #   #
   # . #
  ## * #
  #  *##
  #  @##
  ## $ #
   #   #
   #####
---
kind: sokoban
name: microban#82
expect: {pushes: 14}
level: |
  #####
  #   ###
  # .   ##
  ##*#$  #
  # .# $ #
  # @## ##
  #     #
  #######
---
kind: sokoban
name: microban#83
expect: {pushes: 47}
level: |
  ######
  #    ##
  # $ $ ##
  ## $$  #
   # #   #
   # ## ##
   #  . .#
   # @. .#
   #  ####
   ####
---
kind: sokoban
name: microban#84
expect: {pushes: 68}
level: |
  ########
  #  ... #
  #  ### ##
  #  # $  #
  ## #@$  #
   # # $  #
   # ### #####
   #         #
   #   ###   #
   ##### #####
---
kind: sokoban
name: microban#85
expect: {pushes: 51}
level: |2
         ####
   #######  #
   # $      #
   #   $ $  #
   # ########
  ## # .  #
  #  # #  #
  #  @ . ##
  ## # # #
   #   . #
   #######
---
kind: sokoban
name: microban#86
expect: {pushes: 25}
level: |2
      ####
    ###  ##
   ## $   #
  ## $  # #
  # @#$$  #
  # ..  ###
  # ..###
  #####
---
kind: sokoban
name: microban#87
expect: {pushes: 53}
level: |2
       ####
  ######  #
  #       #
  #  ... .#
  ##$######
  # $  #
  #   $###
  ##  $  #
   ## @  #
    ######
---
kind: sokoban
name: microban#88
expect: {pushes: 63}
level: |2
       ####
   # ###  #
   # #    #
   # #  # #
   # #$ #.#
   # #  # # #
   # #$ #.# #
     #  # # #
  ####$ #.# #
  # @     # #
  #   #  ## #
  ########
---
kind: sokoban
name: microban#89
expect: {pushes: 35}
level: |
  ##########
  #   ##   #
  # $  $@# #
  #### # $ #
     #.#  ##
   # #.# $#
   # #.   #
   # #.   #
     ######
---
kind: sokoban
name: microban#90
expect: {pushes: 16}
level: |2
   ########
   #  @   #
   # $  $ #
  ### ## ###
  #  $..$  #
  #   ..   #
  ##########
---
kind: sokoban
name: microban#91
expect: {pushes: 14}
level: |
  ###########
  #    .##  #
  # $$@..$$ #
  #   ##.   #
  ###########
---
kind: sokoban
name: microban#92
expect: {pushes: 48}
level: |2
    ####
    #  #    #####
    #  #    #   #
    #  ######.# #
  ####  $    .  #
  #   $$# ###.# #
  #   #   # #   #
  ######### #@ ##
            #  #
            ####
---
kind: sokoban
name: microban#93
level: |2
   #########
  ##   #   ##
  #    #    #
  #  $ # $  #
  #   *.*   #
  ####.@.####
  #   *.*   #
  #  $ # $  #
  #    #    #
  ##   #   ##
   #########
---
kind: sokoban
name: microban#94
expect: {pushes: 29}
level: |
  #########
  # @ #   #
  # $ $   #
  ##$### ##
  #  ...  #
  #   #   #
  ######  #
       ####
---
kind: sokoban
name: microban#95
expect: {pushes: 8}
level: |
  ########
  #@     #
  # .$$. #
  # $..$ #
  # $..$ #
  # .$$. #
  #      #
  ########
---
kind: sokoban
name: microban#96
expect: {pushes: 37}
level: |2
    ######
    #    #
    #    #
  #####  #
  #   #.#####
  #   $@$   #
  #####.#   #
     ## ## ##
     #   $.#
     #   ###
     #####
---
kind: sokoban
name: microban#97
expect: {pushes: 41}
level: |2
     ####
     #  ########
  #### $ $.....#
  #   $   ######
  #@### ###
  #  $  #
  # $ # #
  ## #  #
   #    #
   ######
---
kind: sokoban
name: microban#98
expect: {pushes: 110}
level: |
  #####
  #   ## ####
  #  $ ### .#
  # $   $  .#
  ## $#####.# ####
  # $  # # .###  #
  #    # # .#  @ #
  ###  # #       #
    #### ##     ##
          #######
---
kind: sokoban
name: microban#99
expect: {pushes: 131}
level: |2
                 #####
                 #   #
  #######  ####### # #
  #     #  #  #      #
  #  @  ####  #     ####
  #  #    ....## ####  #
  #    ##### ## $$ $ $ #
  ######   #           #
           #  ##########
           ####
---
kind: sokoban
name: microban#100
expect: {pushes: 52}
level: |
  #######
  # @#  #
  #.$   #
  #. # $##
  #.$#   #
  #. # $ #
  #  #   #
  ########
---
kind: sokoban
name: microban#101
expect: {pushes: 15}
level: |2
    #####
    #   #
    # # #######
    #  *  #   #
    ## ##   # #
    #     #*  #
  ### # # # ###
  #  *#$+   #
  # #   ## ##
  #   #  *  #
  ####### # #
        #   #
        #####
---
kind: sokoban
name: microban#102
expect: {pushes: 44}
level: |
  ###########
  #....#    #
  #  #   $$ #
  #  @  ##  #
  #     ##$ #
  ######  $ #
       #    #
       ######
---
kind: sokoban
name: microban#103
expect: {pushes: 12}
level: |2
    #####
    # . ##
  ### $  #
  # . $#@#
  # #$ . #
  #  $ ###
  ## . #
   #####
---
kind: sokoban
name: microban#104
expect: {pushes: 27}
level: |2
      #####
  #####   #
  #    $  #
  #  $#$#@#
  ### #   #
    # ... #
    ###  ##
      #  #
      ####
---
kind: sokoban
name: microban#105
expect: {pushes: 24}
level: |2
   #### ####
  ##  ###  ##
  #   # #   #
  #  *. .*  #
  ###$   $###
   #   @   #
  ###$   $###
  #  *. .*  #
  #   # #   #
  ##  ###  ##
   #### ####
---
kind: sokoban
name: microban#106
expect: {pushes: 50}
level: |2
   ########
   #      #
   #@   $ #
  ## ###$ #
  # .....###
  # $ $ $  #
  ###### # #
       #   #
       #####
---
kind: sokoban
name: microban#107
expect: {pushes: 10}
level: |
  ########
  #      #
  # $*** #
  # *  * #
  # *  * #
  # ***. #
  #     @#
  ########
---
kind: sokoban
name: microban#108
expect: {pushes: 68}
level: |
  ####     #####
  #  ###   #   ##
  #    #   #$ $ #
  #..# ##### #  #
  #  @    # $ $ #
  #..#         ##
  ##   #########
   #####
---
kind: sokoban
name: microban#109
expect: {pushes: 42}
level: |2
    #######
  # #     #
  # # # # #
    # @ $ #
  ### ### #
  #   ### #
  # $  ##.#
  ## $  #.#
   ## $  .#
  # ## $#.#
  ## ## #.#
  ### #   #
  ### #####
---
kind: sokoban
name: microban#110
expect: {pushes: 14}
level: |2
    ####
    #  #
    # $####
  ###. .  #
  # $ # $ #
  #  . .###
  ####$ #
     # @#
     ####
---
kind: sokoban
name: microban#111
expect: {pushes: 61}
level: |
  ######
  #    ####
  #    ...#
  #    ...#
  ######  #
    #  #  #
    # $$ ##
    # @$  #
    # $$  #
    ## $# #
     #    #
     ######
---
kind: sokoban
name: microban#112
expect: {pushes: 94}
level: |2
   #####
  ##   ####
  #  $$$  #
  # #   $ #
  #   $## ##
  ###  #.  #
    #  #   #
   ##### ###
   #   # ##
   # @....#
   #      #
   #   #  #
   ########
---
kind: sokoban
name: microban#113
expect: {pushes: 51}
level: |2
     #####
    ##   #
  ###  # #
  #    . #
  #  ## #####
  #  . . #  ##
  #  # @ $   ###
  #####. #  $  #
      ####  $  #
         ## $ ##
          #  ##
          #  #
          ####
---
kind: sokoban
name: microban#114
expect: {pushes: 60}
level: |
  ######
  #    ###
  #  # $ #
  #  $ @ #
  ## ## #####
  #  #......#
  # $ $ $ $ #
  ##   ######
   #####
---
kind: sokoban
name: microban#115
expect: {pushes: 29}
level: |2
      #####
  #####   ####
  #     #    #
  #  #.....  #
  ##  ## # ###
   #$$@$$$ #
   #     ###
   #######
---
kind: sokoban
name: microban#116
expect: {pushes: 14}
level: |2
       #####
     ###   #
  ####.....#
  # @$$$$$ #
  #     # ##
  #####   #
      #####
---
kind: sokoban
name: microban#117
expect: {pushes: 47}
level: |2
   #### ####
   #  ###  ##
   #      @ #
  ##..###   #
  #      #  #
  #...#$  # #
  # ## $$ $ #
  #  $    ###
  ####  ###
     ####
---
kind: sokoban
name: microban#118
expect: {pushes: 44}
level: |2
   #####
  ##   ##
  #  $  ##
  # $ $  ##
  ###$# . ##
    # # .  #
   ## ##.  #
   # @  . ##
   #   #  #
   ########
---
kind: sokoban
name: microban#119
expect: {pushes: 18}
level: |2
    ######
    #    ##
   ## ##  #
   # $$ # #
   # @$ # #
   #    # #
  #### #  #
  #  ... ##
  #     ##
  #######
---
kind: sokoban
name: microban#120
expect: {pushes: 64}
level: |2
        ####
  #######  #
  # $      ##
  # $#####  #
  #  @#  #  #
  ## ##..   #
  #  # ..####
  # $  ###
  # $###
  #  #
  ####
---
kind: sokoban
name: microban#121
expect: {pushes: 47}
level: |2
   ######
   # .  #
  ##$.# #
  #  *  #
  # ..###
  ##$ # #####
  ## ## #   #
  #  #### # #
  #   @ $ $ #
  ##  #     #
   ##########
---
kind: sokoban
name: microban#122
expect: {pushes: 90}
level: |
  #####
  #   ###
  # #$  #
  # $   #
  # $ $ #
  # $#  #
  #  @###
  ## ########
  #      ...#
  #         #
  ########..#
         ####
---
kind: sokoban
name: microban#123
expect: {pushes: 101}
level: |
  ########
  #      #
  # $ $$ ########
  ##### @##. .  #
      #$  # .   #
      #   #. . ##
      #$# ## # #
      #        #
      #  ###  ##
      #  # ####
      ####
---
kind: sokoban
name: microban#124
expect: {pushes: 39}
level: |
  ##############
  #      #     #
  # $@$$ # . ..#
  ## ## ### ## #
   # #       # #
   # #   #   # #
   # ######### #
   #           #
   #############
---
kind: sokoban
name: microban#125
expect: {pushes: 38}
level: |2
        #####
        #   ##
        # $  #
  ######## #@##
  # .  # $ $  #
  #        $# #
  #...#####   #
  #####   #####
---
kind: sokoban
name: microban#126
expect: {pushes: 23}
level: |2
   ###########
  ##.......  #
  # $$$$$$$@ #
  #   # # # ##
  # # #     #
  #   #######
  #####
---
kind: sokoban
name: microban#127
expect: {pushes: 32}
level: |
  ## ####
  ####  ####
   # $ $.  #
  ## #  .$ #
  #   ##.###
  #  $  . #
  # @ #   #
  #  ######
  ####
---
kind: sokoban
name: microban#128
expect: {pushes: 19}
level: |2
    #########
  ###   #   #
  # * $ . . #
  #   $ ## ##
  ####*#   #
   #  @  ###
   #   ###
   #####
---
kind: sokoban
name: microban#129
expect: {pushes: 22}
level: |2
    #########
  ### @ #   #
  # * $ *.. #
  #   $ #   #
  ####*#  ###
   #     ##
   #   ###
   #####
---
kind: sokoban
name: microban#130
expect: {pushes: 36}
level: |
  #####  #####
  #   ####.. #
  # $$$      #
  #   $#  .. #
  ### @#  ## #
    #  ##    #
    ##########
---
kind: sokoban
name: microban#131
expect: {pushes: 31}
level: |
  #####
  #   #
  # . #
  #.@.###
  ##.#  #
  #  $  #
  # $   #
  ##$$  #
   #  ###
   #  #
   ####
---
kind: sokoban
name: microban#132
expect: {pushes: 37}
level: |
  ####
  # @###
  #.*  #####
  #..#$$ $ #
  ##       #
   # # ##  #
   #   #####
   #####
---
kind: sokoban
name: microban#133
expect: {pushes: 39}
level: |2
   #######
   #  . .###
   # . . . #
  ### #### #
  #  @$  $ #
  #  $$  $ #
  ####   ###
     #####
---
kind: sokoban
name: microban#134
expect: {pushes: 76}
level: |2
          ####
  #########  #
  #   ## $   #
  #  $   ##  #
  ### #. .# ##
    # #. .#$##
    # #   #  #
    # @ $    #
    #  #######
    ####
---
kind: sokoban
name: microban#135
expect: {pushes: 36}
level: |
  #######
  #     #####
  # $$#@##..#
  # #       #
  #  $ # #  #
  #### $  ..#
     ########
---
kind: sokoban
name: microban#136
expect: {pushes: 25}
level: |2
   #######
   #     #
  ## ###$##
  #.$   @ #
  # .. #$ #
  #.##  $ #
  #    ####
  ######
---
kind: sokoban
name: microban#137
expect: {pushes: 46}
level: |2
         ####
        ##  ###
  ####  #  $  #
  #  #### $ $ #
  #   ..# #$  #
  #  #   @  ###
  ## #..# ###
   # ## # #
   #      #
   ########
---
kind: sokoban
name: microban#138
expect: {pushes: 54}
level: |2
    ####
  ###  #
  #    ###
  # # . .#
  # @ ...####
  # # # #   ##
  #   # $$   #
  #####  $ $ #
      ##$ # ##
       #    #
       ######
---
kind: sokoban
name: microban#139
expect: {pushes: 106}
level: |2
   ####
  ##  ####
  #   ...#
  #   ...#
  #   # ##
  #   #@ #### ####
  ##### $   ###  #
      #  ##$ $   #
     ###     $$  #
     # $  ##   ###
     #    ######
     ######
---
kind: sokoban
name: microban#140
expect: {pushes: 80}
level: |
  ######## #####
  #  #   ###   #
  #      ## $  #
  #.# @ ## $  ##
  #.#   # $  ##
  #.#    $  ##
  #. ## #####
  ##    #
   ######
---
kind: sokoban
name: microban#141
expect: {pushes: 52}
level: |2
    ########
    #  # . #
    #   .*.#
    #  # * #
  ####$##.##
  #      $ #
  # $ ## $ #
  #   @#   #
  ##########
---
kind: sokoban
name: microban#142
expect: {pushes: 20}
level: |2
    ####
    #  #
    #  ####
  ###$.$  #
  #  .@.  #
  #  $.$###
  ####  #
     #  #
     ####
---
kind: sokoban
name: microban#143
expect: {pushes: 65}
level: |
  ####
  #  ####
  # $   #
  # .#  #
  # $# ##
  # .  #
  #### #
     # #
   ### ###
   #  $  #
  ## #$# ##
  # $ @ $ #
  # ..#.. #
  ###   ###
    #####
---
kind: sokoban
name: microban#144
level: |2
     ####
   ###  #####
   # $$ #   #
   # $ . .$$##
   # .. #. $ #
  ### #** .  #
  #  . **# ###
  # $ .# .. #
  ##$$.@. $ #
   #   # $$ #
   #####  ###
       ####
---
kind: sokoban
name: microban#145
expect: {pushes: 18}
level: |2
     #####
     # @ #
    ##   ##
  ###.$$$.###
  #  $...$  #
  #  $.#.$  #
  #  $...$  #
  ###.$$$.###
    ##   ##
     #   #
     #####
---
kind: sokoban
name: microban#146
expect: {pushes: 14}
level: |2
   #######
  ##  .  ##
  # .$$$. #
  # $. .$ #
  #.$ @ $.#
  # $. .$ #
  # .$$$. #
  ##  .  ##
   #######
---
kind: sokoban
name: microban#147
expect: {pushes: 50}
level: |2
         #####
  ########   #
  #.   .  @#.#
  #  ###     #
  ## $  #    #
   # $   #####
   # $#  #
   ## #  #
    #   ##
    #####
---
kind: sokoban
name: microban#148
expect: {pushes: 49}
level: |
  ###########
  #  .  #   #
  # #.  @   #
  #  #..# #######
  ##  ## $$ $ $ #
   ##           #
    #############
---
kind: sokoban
name: microban#149
expect: {pushes: 35}
level: |2
   ####
  ##  ###
  #@$   #
  ### $ #
   #  ######
   #  $....#
   #  # ####
   ## # #
   # $# #
   #    #
   #  ###
   ####
---
kind: sokoban
name: microban#150
expect: {pushes: 43}
level: |2
       ####
   #####  #
   #     $#######
  ## ## ..#  ...#
  # $ $$#$  @   #
  #        ###  #
  #######  # ####
        ####
---
kind: sokoban
name: microban#151
expect: {pushes: 50}
level: |2
     ####
     #  #
   ###  #
  ##  $ #
  #   # #
  # #$$ ######
  # #   #   .#
  #  $  @   .#
  ###  ####..#
    ####  ####
---
kind: sokoban
name: microban#152
expect: {pushes: 35}
level: |
  ###### ####
  #     #    #
  #.##  #$##  #
  #   #     #  #
  #$  # ###  #  #
  # #      #  # #
  # # ####  # # #
  #. @    $ * . #
  ###############
---
kind: sokoban
name: microban#153
level: |
  #############
  #.# @#  #   #
  #.#$$   # $ #
  #.#  # $#   #
  #.# $#  # $##
  #.#  # $#  #
  #.# $#  # $#
  #..  # $   #
  #..  #  #  #
  ############
---
kind: sokoban
name: microban#154
expect: {pushes: 2}
level: |2
   ############################
   #                          #
   # ######################## #
   # #                      # #
   # # #################### # #
   # # #                  # # #
   # # # ################ # # #
   # # # #              # # # #
   # # # # ############ # # # #
   # # # # #            # # # #
   # # # # # ############ # # #
   # # # # #              # # #
   # # # # ################ # #
   # # # #                  # #
  ##$# # #################### #
  #. @ #                      #
  #############################
---
kind: sokoban
name: microban#155
expect: {pushes: 175}
level: |2
      ######               ####
  #####*#  #################  ##
  #   ###                      #
  #        ########  ####  ##  #
  ### ####     #  ####  ####  ##
  #*# # .# # # #     #     #   #
  #*# #  #     # ##  # ##  ##  #
  ###    ### ###  # ##  # ##  ##
   #   # #*#      #     # #    #
   #   # ###  #####  #### #    #
   #####   #####  ####### ######
   #   # # #**#               #
  ## # #   #**#  #######  ##  #
  #    #########  #    ##### ###
  # #             # $        #*#
  #   #########  ### @#####  #*#
  #####       #### ####   ######
