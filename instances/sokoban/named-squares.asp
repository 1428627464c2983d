% The level #@$ .# in the facts of the ASP Competition; see encodings/sokoban/potassco.lp.
player(player_01).  at(player_01,pos_2_2).
stone(stone_01).    at(stone_01,pos_3_2).  goal(stone_01).
isgoal(pos_5_2).
movedir(pos_2_2,pos_3_2,dir_right).  movedir(pos_3_2,pos_2_2,dir_left).
movedir(pos_3_2,pos_4_2,dir_right).  movedir(pos_4_2,pos_3_2,dir_left).
movedir(pos_4_2,pos_5_2,dir_right).  movedir(pos_5_2,pos_4_2,dir_left).
