% Minimal deadlock patterns, written by
% pyclingo-glue sokoban patterns 4x4 5x3 --walls --facts F.lp

% -#/#$
pattern(1,wall,1,2). pattern(1,wall,2,1). pattern(1,box,2,2).
% -#/$$/#-
pattern(2,wall,1,2). pattern(2,box,2,1). pattern(2,box,2,2). pattern(2,wall,3,1).
% -$$/$-$/$$-
pattern(3,box,1,2). pattern(3,box,1,3). pattern(3,box,2,1). pattern(3,box,2,3). pattern(3,box,3,1). pattern(3,box,3,2).
% -$$/#-$/-#-
pattern(4,box,1,2). pattern(4,box,1,3). pattern(4,wall,2,1). pattern(4,box,2,3). pattern(4,wall,3,2).
% --#/-$$/#$-
pattern(5,wall,1,3). pattern(5,box,2,2). pattern(5,box,2,3). pattern(5,wall,3,1). pattern(5,box,3,2).
% -$$/#-#/-$$
pattern(6,box,1,2). pattern(6,box,1,3). pattern(6,wall,2,1). pattern(6,wall,2,3). pattern(6,box,3,2). pattern(6,box,3,3).
% -$$/#-$/-$#
pattern(7,box,1,2). pattern(7,box,1,3). pattern(7,wall,2,1). pattern(7,box,2,3). pattern(7,box,3,2). pattern(7,wall,3,3).
% -$$/$-$/$-$/-$$
pattern(8,box,1,2). pattern(8,box,1,3). pattern(8,box,2,1). pattern(8,box,2,3). pattern(8,box,3,1). pattern(8,box,3,3). pattern(8,box,4,2). pattern(8,box,4,3).
% --#/-$$/$$-/#--
pattern(9,wall,1,3). pattern(9,box,2,2). pattern(9,box,2,3). pattern(9,box,3,1). pattern(9,box,3,2). pattern(9,wall,4,1).
% --$$/-$-$/$-$-/$$--
pattern(10,box,1,3). pattern(10,box,1,4). pattern(10,box,2,2). pattern(10,box,2,4). pattern(10,box,3,1). pattern(10,box,3,3). pattern(10,box,4,1). pattern(10,box,4,2).
% -#-/$-$/$$$/-#-
pattern(11,wall,1,2). pattern(11,box,2,1). pattern(11,box,2,3). pattern(11,box,3,1). pattern(11,box,3,2). pattern(11,box,3,3). pattern(11,wall,4,2).
% -#-/$-$/$-#/-#-
pattern(12,wall,1,2). pattern(12,box,2,1). pattern(12,box,2,3). pattern(12,box,3,1). pattern(12,wall,3,3). pattern(12,wall,4,2).
% -$$/$-#/$-$/-#-
pattern(13,box,1,2). pattern(13,box,1,3). pattern(13,box,2,1). pattern(13,wall,2,3). pattern(13,box,3,1). pattern(13,box,3,3). pattern(13,wall,4,2).
% -$$/$-$/$-#/-#-
pattern(14,box,1,2). pattern(14,box,1,3). pattern(14,box,2,1). pattern(14,box,2,3). pattern(14,box,3,1). pattern(14,wall,3,3). pattern(14,wall,4,2).
% -$$-/$--$/$-$$/-$$-
pattern(15,box,1,2). pattern(15,box,1,3). pattern(15,box,2,1). pattern(15,box,2,4). pattern(15,box,3,1). pattern(15,box,3,3). pattern(15,box,3,4). pattern(15,box,4,2). pattern(15,box,4,3).
% --#/-$$/#-$/-$$
pattern(16,wall,1,3). pattern(16,box,2,2). pattern(16,box,2,3). pattern(16,wall,3,1). pattern(16,box,3,3). pattern(16,box,4,2). pattern(16,box,4,3).
% --$$/-$-$/#-$-/-#--
pattern(17,box,1,3). pattern(17,box,1,4). pattern(17,box,2,2). pattern(17,box,2,4). pattern(17,wall,3,1). pattern(17,box,3,3). pattern(17,wall,4,2).
% ---#/--$$/-$$-/#$--
pattern(18,wall,1,4). pattern(18,box,2,3). pattern(18,box,2,4). pattern(18,box,3,2). pattern(18,box,3,3). pattern(18,wall,4,1). pattern(18,box,4,2).
% -#-/$-$/$-$/$#$
pattern(19,wall,1,2). pattern(19,box,2,1). pattern(19,box,2,3). pattern(19,box,3,1). pattern(19,box,3,3). pattern(19,box,4,1). pattern(19,wall,4,2). pattern(19,box,4,3).
% -$#/#-$/$-$/-#-
pattern(20,box,1,2). pattern(20,wall,1,3). pattern(20,wall,2,1). pattern(20,box,2,3). pattern(20,box,3,1). pattern(20,box,3,3). pattern(20,wall,4,2).
% -$#/$-$/#-$/-#-
pattern(21,box,1,2). pattern(21,wall,1,3). pattern(21,box,2,1). pattern(21,box,2,3). pattern(21,wall,3,1). pattern(21,box,3,3). pattern(21,wall,4,2).
% -$$/#-$/$-#/$$-
pattern(22,box,1,2). pattern(22,box,1,3). pattern(22,wall,2,1). pattern(22,box,2,3). pattern(22,box,3,1). pattern(22,wall,3,3). pattern(22,box,4,1). pattern(22,box,4,2).
% -$$/$-#/#-$/$$-
pattern(23,box,1,2). pattern(23,box,1,3). pattern(23,box,2,1). pattern(23,wall,2,3). pattern(23,wall,3,1). pattern(23,box,3,3). pattern(23,box,4,1). pattern(23,box,4,2).
% -$$/$-#/$-$/#$-
pattern(24,box,1,2). pattern(24,box,1,3). pattern(24,box,2,1). pattern(24,wall,2,3). pattern(24,box,3,1). pattern(24,box,3,3). pattern(24,wall,4,1). pattern(24,box,4,2).
% -$$/$-$/#-#/$$-
pattern(25,box,1,2). pattern(25,box,1,3). pattern(25,box,2,1). pattern(25,box,2,3). pattern(25,wall,3,1). pattern(25,wall,3,3). pattern(25,box,4,1). pattern(25,box,4,2).
% -$$/$-$/$-#/#$-
pattern(26,box,1,2). pattern(26,box,1,3). pattern(26,box,2,1). pattern(26,box,2,3). pattern(26,box,3,1). pattern(26,wall,3,3). pattern(26,wall,4,1). pattern(26,box,4,2).
% --#-/$#-$/$--$/-$$-
pattern(27,wall,1,3). pattern(27,box,2,1). pattern(27,wall,2,2). pattern(27,box,2,4). pattern(27,box,3,1). pattern(27,box,3,4). pattern(27,box,4,2). pattern(27,box,4,3).
% --#-/-#-$/#--$/-$$-
pattern(28,wall,1,3). pattern(28,wall,2,2). pattern(28,box,2,4). pattern(28,wall,3,1). pattern(28,box,3,4). pattern(28,box,4,2). pattern(28,box,4,3).
% --#-/-$-#/#-$-/-#--
pattern(29,wall,1,3). pattern(29,box,2,2). pattern(29,wall,2,4). pattern(29,wall,3,1). pattern(29,box,3,3). pattern(29,wall,4,2).
% --#-/-$-$/#$-$/-$$-
pattern(30,wall,1,3). pattern(30,box,2,2). pattern(30,box,2,4). pattern(30,wall,3,1). pattern(30,box,3,2). pattern(30,box,3,4). pattern(30,box,4,2). pattern(30,box,4,3).
% --#-/-$-$/#-$$/-$$-
pattern(31,wall,1,3). pattern(31,box,2,2). pattern(31,box,2,4). pattern(31,wall,3,1). pattern(31,box,3,3). pattern(31,box,3,4). pattern(31,box,4,2). pattern(31,box,4,3).
% --$$/-$-$/#-#-/-$$-
pattern(32,box,1,3). pattern(32,box,1,4). pattern(32,box,2,2). pattern(32,box,2,4). pattern(32,wall,3,1). pattern(32,wall,3,3). pattern(32,box,4,2). pattern(32,box,4,3).
% --$$/-$-$/#-$-/-$#-
pattern(33,box,1,3). pattern(33,box,1,4). pattern(33,box,2,2). pattern(33,box,2,4). pattern(33,wall,3,1). pattern(33,box,3,3). pattern(33,box,4,2). pattern(33,wall,4,3).
% --$$/-$-$/$--$/$$$$
pattern(34,box,1,3). pattern(34,box,1,4). pattern(34,box,2,2). pattern(34,box,2,4). pattern(34,box,3,1). pattern(34,box,3,4). pattern(34,box,4,1). pattern(34,box,4,2). pattern(34,box,4,3). pattern(34,box,4,4).
% ---#/$$$$/$-$-/-#--
pattern(35,wall,1,4). pattern(35,box,2,1). pattern(35,box,2,2). pattern(35,box,2,3). pattern(35,box,2,4). pattern(35,box,3,1). pattern(35,box,3,3). pattern(35,wall,4,2).
% --#-/-$$-/#--#/$$$-
pattern(36,wall,1,3). pattern(36,box,2,2). pattern(36,box,2,3). pattern(36,wall,3,1). pattern(36,wall,3,4). pattern(36,box,4,1). pattern(36,box,4,2). pattern(36,box,4,3).
% --#-/-$-#/#--$/-#$-
pattern(37,wall,1,3). pattern(37,box,2,2). pattern(37,wall,2,4). pattern(37,wall,3,1). pattern(37,box,3,4). pattern(37,wall,4,2). pattern(37,box,4,3).
% --#-/-$-$/#-#$/-#--
pattern(38,wall,1,3). pattern(38,box,2,2). pattern(38,box,2,4). pattern(38,wall,3,1). pattern(38,wall,3,3). pattern(38,box,3,4). pattern(38,wall,4,2).
% --#-/-$-$/#-$#/-#--
pattern(39,wall,1,3). pattern(39,box,2,2). pattern(39,box,2,4). pattern(39,wall,3,1). pattern(39,box,3,3). pattern(39,wall,3,4). pattern(39,wall,4,2).
% --#-/-$-$/#--#/-#$-
pattern(40,wall,1,3). pattern(40,box,2,2). pattern(40,box,2,4). pattern(40,wall,3,1). pattern(40,wall,3,4). pattern(40,wall,4,2). pattern(40,box,4,3).
% --#-/-$-$/#--#/-$#-
pattern(41,wall,1,3). pattern(41,box,2,2). pattern(41,box,2,4). pattern(41,wall,3,1). pattern(41,wall,3,4). pattern(41,box,4,2). pattern(41,wall,4,3).
% --$#/$#-$/$--$/-$$-
pattern(42,box,1,3). pattern(42,wall,1,4). pattern(42,box,2,1). pattern(42,wall,2,2). pattern(42,box,2,4). pattern(42,box,3,1). pattern(42,box,3,4). pattern(42,box,4,2). pattern(42,box,4,3).
% --$#/-#-$/#--$/-$$-
pattern(43,box,1,3). pattern(43,wall,1,4). pattern(43,wall,2,2). pattern(43,box,2,4). pattern(43,wall,3,1). pattern(43,box,3,4). pattern(43,box,4,2). pattern(43,box,4,3).
% --$#/-$-$/#$-$/-$$-
pattern(44,box,1,3). pattern(44,wall,1,4). pattern(44,box,2,2). pattern(44,box,2,4). pattern(44,wall,3,1). pattern(44,box,3,2). pattern(44,box,3,4). pattern(44,box,4,2). pattern(44,box,4,3).
% --$#/-$-$/#-$$/-$$-
pattern(45,box,1,3). pattern(45,wall,1,4). pattern(45,box,2,2). pattern(45,box,2,4). pattern(45,wall,3,1). pattern(45,box,3,3). pattern(45,box,3,4). pattern(45,box,4,2). pattern(45,box,4,3).
% --$$/$#-#/$--$/-$$-
pattern(46,box,1,3). pattern(46,box,1,4). pattern(46,box,2,1). pattern(46,wall,2,2). pattern(46,wall,2,4). pattern(46,box,3,1). pattern(46,box,3,4). pattern(46,box,4,2). pattern(46,box,4,3).
% --$$/$#-$/$--#/-$$-
pattern(47,box,1,3). pattern(47,box,1,4). pattern(47,box,2,1). pattern(47,wall,2,2). pattern(47,box,2,4). pattern(47,box,3,1). pattern(47,wall,3,4). pattern(47,box,4,2). pattern(47,box,4,3).
% --$$/-#-#/#--$/-$$-
pattern(48,box,1,3). pattern(48,box,1,4). pattern(48,wall,2,2). pattern(48,wall,2,4). pattern(48,wall,3,1). pattern(48,box,3,4). pattern(48,box,4,2). pattern(48,box,4,3).
% --$$/-#-$/#--#/-$$-
pattern(49,box,1,3). pattern(49,box,1,4). pattern(49,wall,2,2). pattern(49,box,2,4). pattern(49,wall,3,1). pattern(49,wall,3,4). pattern(49,box,4,2). pattern(49,box,4,3).
% --$$/-$-#/#$-$/-$$-
pattern(50,box,1,3). pattern(50,box,1,4). pattern(50,box,2,2). pattern(50,wall,2,4). pattern(50,wall,3,1). pattern(50,box,3,2). pattern(50,box,3,4). pattern(50,box,4,2). pattern(50,box,4,3).
% --$$/-$-#/#-$$/-$$-
pattern(51,box,1,3). pattern(51,box,1,4). pattern(51,box,2,2). pattern(51,wall,2,4). pattern(51,wall,3,1). pattern(51,box,3,3). pattern(51,box,3,4). pattern(51,box,4,2). pattern(51,box,4,3).
% --$$/-$-#/#--$/-#$-
pattern(52,box,1,3). pattern(52,box,1,4). pattern(52,box,2,2). pattern(52,wall,2,4). pattern(52,wall,3,1). pattern(52,box,3,4). pattern(52,wall,4,2). pattern(52,box,4,3).
% --$$/-$-#/#--$/-$#-
pattern(53,box,1,3). pattern(53,box,1,4). pattern(53,box,2,2). pattern(53,wall,2,4). pattern(53,wall,3,1). pattern(53,box,3,4). pattern(53,box,4,2). pattern(53,wall,4,3).
% --$$/-$-#/$--$/$#$-
pattern(54,box,1,3). pattern(54,box,1,4). pattern(54,box,2,2). pattern(54,wall,2,4). pattern(54,box,3,1). pattern(54,box,3,4). pattern(54,box,4,1). pattern(54,wall,4,2). pattern(54,box,4,3).
% --$$/-$-$/#$-#/-$$-
pattern(55,box,1,3). pattern(55,box,1,4). pattern(55,box,2,2). pattern(55,box,2,4). pattern(55,wall,3,1). pattern(55,box,3,2). pattern(55,wall,3,4). pattern(55,box,4,2). pattern(55,box,4,3).
% --$$/-$-$/#-$#/-$$-
pattern(56,box,1,3). pattern(56,box,1,4). pattern(56,box,2,2). pattern(56,box,2,4). pattern(56,wall,3,1). pattern(56,box,3,3). pattern(56,wall,3,4). pattern(56,box,4,2). pattern(56,box,4,3).
% --$$/-$-$/#--#/-#$-
pattern(57,box,1,3). pattern(57,box,1,4). pattern(57,box,2,2). pattern(57,box,2,4). pattern(57,wall,3,1). pattern(57,wall,3,4). pattern(57,wall,4,2). pattern(57,box,4,3).
% --$$/-$-$/#--#/-$#-
pattern(58,box,1,3). pattern(58,box,1,4). pattern(58,box,2,2). pattern(58,box,2,4). pattern(58,wall,3,1). pattern(58,wall,3,4). pattern(58,box,4,2). pattern(58,wall,4,3).
% --$$/-$-$/#--$/-#$$
pattern(59,box,1,3). pattern(59,box,1,4). pattern(59,box,2,2). pattern(59,box,2,4). pattern(59,wall,3,1). pattern(59,box,3,4). pattern(59,wall,4,2). pattern(59,box,4,3). pattern(59,box,4,4).
% --$$/-$-$/#--$/-$#$
pattern(60,box,1,3). pattern(60,box,1,4). pattern(60,box,2,2). pattern(60,box,2,4). pattern(60,wall,3,1). pattern(60,box,3,4). pattern(60,box,4,2). pattern(60,wall,4,3). pattern(60,box,4,4).
% --$$/-$-$/$--#/$#$-
pattern(61,box,1,3). pattern(61,box,1,4). pattern(61,box,2,2). pattern(61,box,2,4). pattern(61,box,3,1). pattern(61,wall,3,4). pattern(61,box,4,1). pattern(61,wall,4,2). pattern(61,box,4,3).
% --$$/-$-$/$--#/$$#-
pattern(62,box,1,3). pattern(62,box,1,4). pattern(62,box,2,2). pattern(62,box,2,4). pattern(62,box,3,1). pattern(62,wall,3,4). pattern(62,box,4,1). pattern(62,box,4,2). pattern(62,wall,4,3).
% $$$$/$--$/$--$/$$$$
pattern(63,box,1,1). pattern(63,box,1,2). pattern(63,box,1,3). pattern(63,box,1,4). pattern(63,box,2,1). pattern(63,box,2,4). pattern(63,box,3,1). pattern(63,box,3,4). pattern(63,box,4,1). pattern(63,box,4,2). pattern(63,box,4,3). pattern(63,box,4,4).
% -$#-/#--$/$--#/-#$-
pattern(64,box,1,2). pattern(64,wall,1,3). pattern(64,wall,2,1). pattern(64,box,2,4). pattern(64,box,3,1). pattern(64,wall,3,4). pattern(64,wall,4,2). pattern(64,box,4,3).
% -$#-/$--#/#--$/-#$-
pattern(65,box,1,2). pattern(65,wall,1,3). pattern(65,box,2,1). pattern(65,wall,2,4). pattern(65,wall,3,1). pattern(65,box,3,4). pattern(65,wall,4,2). pattern(65,box,4,3).
% -$#-/$--$/#--#/-#$-
pattern(66,box,1,2). pattern(66,wall,1,3). pattern(66,box,2,1). pattern(66,box,2,4). pattern(66,wall,3,1). pattern(66,wall,3,4). pattern(66,wall,4,2). pattern(66,box,4,3).
% -$#-/$--$/#--#/-$#-
pattern(67,box,1,2). pattern(67,wall,1,3). pattern(67,box,2,1). pattern(67,box,2,4). pattern(67,wall,3,1). pattern(67,wall,3,4). pattern(67,box,4,2). pattern(67,wall,4,3).
% --#-/#$-#/$--$/-#$-
pattern(68,wall,1,3). pattern(68,wall,2,1). pattern(68,box,2,2). pattern(68,wall,2,4). pattern(68,box,3,1). pattern(68,box,3,4). pattern(68,wall,4,2). pattern(68,box,4,3).
% --#-/#$-#/$--$/-$#-
pattern(69,wall,1,3). pattern(69,wall,2,1). pattern(69,box,2,2). pattern(69,wall,2,4). pattern(69,box,3,1). pattern(69,box,3,4). pattern(69,box,4,2). pattern(69,wall,4,3).
% --#-/#$-$/$-$#/-#--
pattern(70,wall,1,3). pattern(70,wall,2,1). pattern(70,box,2,2). pattern(70,box,2,4). pattern(70,box,3,1). pattern(70,box,3,3). pattern(70,wall,3,4). pattern(70,wall,4,2).
% --#-/#$-$/$--#/-#$-
pattern(71,wall,1,3). pattern(71,wall,2,1). pattern(71,box,2,2). pattern(71,box,2,4). pattern(71,box,3,1). pattern(71,wall,3,4). pattern(71,wall,4,2). pattern(71,box,4,3).
% --#-/#$-$/$--#/-$#-
pattern(72,wall,1,3). pattern(72,wall,2,1). pattern(72,box,2,2). pattern(72,box,2,4). pattern(72,box,3,1). pattern(72,wall,3,4). pattern(72,box,4,2). pattern(72,wall,4,3).
% --#-/#$-$/$--$/-$#$
pattern(73,wall,1,3). pattern(73,wall,2,1). pattern(73,box,2,2). pattern(73,box,2,4). pattern(73,box,3,1). pattern(73,box,3,4). pattern(73,box,4,2). pattern(73,wall,4,3). pattern(73,box,4,4).
% --#-/$$-#/#--$/$$$-
pattern(74,wall,1,3). pattern(74,box,2,1). pattern(74,box,2,2). pattern(74,wall,2,4). pattern(74,wall,3,1). pattern(74,box,3,4). pattern(74,box,4,1). pattern(74,box,4,2). pattern(74,box,4,3).
% --#-/$$-$/#--#/$$$-
pattern(75,wall,1,3). pattern(75,box,2,1). pattern(75,box,2,2). pattern(75,box,2,4). pattern(75,wall,3,1). pattern(75,wall,3,4). pattern(75,box,4,1). pattern(75,box,4,2). pattern(75,box,4,3).
% --#-/$$-$/#--$/-$#$
pattern(76,wall,1,3). pattern(76,box,2,1). pattern(76,box,2,2). pattern(76,box,2,4). pattern(76,wall,3,1). pattern(76,box,3,4). pattern(76,box,4,2). pattern(76,wall,4,3). pattern(76,box,4,4).
% --#-/$$-$/$--$/$$#$
pattern(77,wall,1,3). pattern(77,box,2,1). pattern(77,box,2,2). pattern(77,box,2,4). pattern(77,box,3,1). pattern(77,box,3,4). pattern(77,box,4,1). pattern(77,box,4,2). pattern(77,wall,4,3). pattern(77,box,4,4).
% --$#/-#-$/$--$/#$$-
pattern(78,box,1,3). pattern(78,wall,1,4). pattern(78,wall,2,2). pattern(78,box,2,4). pattern(78,box,3,1). pattern(78,box,3,4). pattern(78,wall,4,1). pattern(78,box,4,2). pattern(78,box,4,3).
% --$#/-$$-/#--#/$$$-
pattern(79,box,1,3). pattern(79,wall,1,4). pattern(79,box,2,2). pattern(79,box,2,3). pattern(79,wall,3,1). pattern(79,wall,3,4). pattern(79,box,4,1). pattern(79,box,4,2). pattern(79,box,4,3).
% --$$/#$-#/$--$/-#$-
pattern(80,box,1,3). pattern(80,box,1,4). pattern(80,wall,2,1). pattern(80,box,2,2). pattern(80,wall,2,4). pattern(80,box,3,1). pattern(80,box,3,4). pattern(80,wall,4,2). pattern(80,box,4,3).
% --$$/#$-#/$--$/-$#-
pattern(81,box,1,3). pattern(81,box,1,4). pattern(81,wall,2,1). pattern(81,box,2,2). pattern(81,wall,2,4). pattern(81,box,3,1). pattern(81,box,3,4). pattern(81,box,4,2). pattern(81,wall,4,3).
% --$$/#$-$/$--#/-#$-
pattern(82,box,1,3). pattern(82,box,1,4). pattern(82,wall,2,1). pattern(82,box,2,2). pattern(82,box,2,4). pattern(82,box,3,1). pattern(82,wall,3,4). pattern(82,wall,4,2). pattern(82,box,4,3).
% --$$/#$-$/$--#/-$#-
pattern(83,box,1,3). pattern(83,box,1,4). pattern(83,wall,2,1). pattern(83,box,2,2). pattern(83,box,2,4). pattern(83,box,3,1). pattern(83,wall,3,4). pattern(83,box,4,2). pattern(83,wall,4,3).
% --$$/#$-$/$--$/-#$$
pattern(84,box,1,3). pattern(84,box,1,4). pattern(84,wall,2,1). pattern(84,box,2,2). pattern(84,box,2,4). pattern(84,box,3,1). pattern(84,box,3,4). pattern(84,wall,4,2). pattern(84,box,4,3). pattern(84,box,4,4).
% --$$/#$-$/$--$/-$#$
pattern(85,box,1,3). pattern(85,box,1,4). pattern(85,wall,2,1). pattern(85,box,2,2). pattern(85,box,2,4). pattern(85,box,3,1). pattern(85,box,3,4). pattern(85,box,4,2). pattern(85,wall,4,3). pattern(85,box,4,4).
% --$$/$#-$/$--$/-#$$
pattern(86,box,1,3). pattern(86,box,1,4). pattern(86,box,2,1). pattern(86,wall,2,2). pattern(86,box,2,4). pattern(86,box,3,1). pattern(86,box,3,4). pattern(86,wall,4,2). pattern(86,box,4,3). pattern(86,box,4,4).
% --$$/$#-$/$--$/-$#$
pattern(87,box,1,3). pattern(87,box,1,4). pattern(87,box,2,1). pattern(87,wall,2,2). pattern(87,box,2,4). pattern(87,box,3,1). pattern(87,box,3,4). pattern(87,box,4,2). pattern(87,wall,4,3). pattern(87,box,4,4).
% --$$/$#-$/$--$/-$$#
pattern(88,box,1,3). pattern(88,box,1,4). pattern(88,box,2,1). pattern(88,wall,2,2). pattern(88,box,2,4). pattern(88,box,3,1). pattern(88,box,3,4). pattern(88,box,4,2). pattern(88,box,4,3). pattern(88,wall,4,4).
% --$$/$$-#/#--$/$$$-
pattern(89,box,1,3). pattern(89,box,1,4). pattern(89,box,2,1). pattern(89,box,2,2). pattern(89,wall,2,4). pattern(89,wall,3,1). pattern(89,box,3,4). pattern(89,box,4,1). pattern(89,box,4,2). pattern(89,box,4,3).
% --$$/$$-$/#--#/$$$-
pattern(90,box,1,3). pattern(90,box,1,4). pattern(90,box,2,1). pattern(90,box,2,2). pattern(90,box,2,4). pattern(90,wall,3,1). pattern(90,wall,3,4). pattern(90,box,4,1). pattern(90,box,4,2). pattern(90,box,4,3).
% --$$/-#-#/$--$/#$$-
pattern(91,box,1,3). pattern(91,box,1,4). pattern(91,wall,2,2). pattern(91,wall,2,4). pattern(91,box,3,1). pattern(91,box,3,4). pattern(91,wall,4,1). pattern(91,box,4,2). pattern(91,box,4,3).
% --$$/-#-$/#--$/-$$#
pattern(92,box,1,3). pattern(92,box,1,4). pattern(92,wall,2,2). pattern(92,box,2,4). pattern(92,wall,3,1). pattern(92,box,3,4). pattern(92,box,4,2). pattern(92,box,4,3). pattern(92,wall,4,4).
% --$$/-#-$/$--#/#$$-
pattern(93,box,1,3). pattern(93,box,1,4). pattern(93,wall,2,2). pattern(93,box,2,4). pattern(93,box,3,1). pattern(93,wall,3,4). pattern(93,wall,4,1). pattern(93,box,4,2). pattern(93,box,4,3).
% -#$$/#--$/$--$/$$$$
pattern(94,wall,1,2). pattern(94,box,1,3). pattern(94,box,1,4). pattern(94,wall,2,1). pattern(94,box,2,4). pattern(94,box,3,1). pattern(94,box,3,4). pattern(94,box,4,1). pattern(94,box,4,2). pattern(94,box,4,3). pattern(94,box,4,4).
% -$#$/#--$/$--$/$$$$
pattern(95,box,1,2). pattern(95,wall,1,3). pattern(95,box,1,4). pattern(95,wall,2,1). pattern(95,box,2,4). pattern(95,box,3,1). pattern(95,box,3,4). pattern(95,box,4,1). pattern(95,box,4,2). pattern(95,box,4,3). pattern(95,box,4,4).
% -$#$/$--$/#--$/$$$$
pattern(96,box,1,2). pattern(96,wall,1,3). pattern(96,box,1,4). pattern(96,box,2,1). pattern(96,box,2,4). pattern(96,wall,3,1). pattern(96,box,3,4). pattern(96,box,4,1). pattern(96,box,4,2). pattern(96,box,4,3). pattern(96,box,4,4).
% -$#-/#--#/$--$/$$$$
pattern(97,box,1,2). pattern(97,wall,1,3). pattern(97,wall,2,1). pattern(97,wall,2,4). pattern(97,box,3,1). pattern(97,box,3,4). pattern(97,box,4,1). pattern(97,box,4,2). pattern(97,box,4,3). pattern(97,box,4,4).
% -$#-/#--$/$--#/$$$$
pattern(98,box,1,2). pattern(98,wall,1,3). pattern(98,wall,2,1). pattern(98,box,2,4). pattern(98,box,3,1). pattern(98,wall,3,4). pattern(98,box,4,1). pattern(98,box,4,2). pattern(98,box,4,3). pattern(98,box,4,4).
% -$#-/$--#/#--$/$$$$
pattern(99,box,1,2). pattern(99,wall,1,3). pattern(99,box,2,1). pattern(99,wall,2,4). pattern(99,wall,3,1). pattern(99,box,3,4). pattern(99,box,4,1). pattern(99,box,4,2). pattern(99,box,4,3). pattern(99,box,4,4).
% -$#-/$--$/#--#/$$$$
pattern(100,box,1,2). pattern(100,wall,1,3). pattern(100,box,2,1). pattern(100,box,2,4). pattern(100,wall,3,1). pattern(100,wall,3,4). pattern(100,box,4,1). pattern(100,box,4,2). pattern(100,box,4,3). pattern(100,box,4,4).
% -#/#-/$$/#-/-#
pattern(101,wall,1,2). pattern(101,wall,2,1). pattern(101,box,3,1). pattern(101,box,3,2). pattern(101,wall,4,1). pattern(101,wall,5,2).
% -#-/--#/-$$/#--/-#-
pattern(102,wall,1,2). pattern(102,wall,2,3). pattern(102,box,3,2). pattern(102,box,3,3). pattern(102,wall,4,1). pattern(102,wall,5,2).
% -$$/$-$/$-$/$-$/$$-
pattern(103,box,1,2). pattern(103,box,1,3). pattern(103,box,2,1). pattern(103,box,2,3). pattern(103,box,3,1). pattern(103,box,3,3). pattern(103,box,4,1). pattern(103,box,4,3). pattern(103,box,5,1). pattern(103,box,5,2).
% -#-/$-$/$$$/$-$/-#-
pattern(104,wall,1,2). pattern(104,box,2,1). pattern(104,box,2,3). pattern(104,box,3,1). pattern(104,box,3,2). pattern(104,box,3,3). pattern(104,box,4,1). pattern(104,box,4,3). pattern(104,wall,5,2).
% -#-/$-$/$-$/$$$/-#-
pattern(105,wall,1,2). pattern(105,box,2,1). pattern(105,box,2,3). pattern(105,box,3,1). pattern(105,box,3,3). pattern(105,box,4,1). pattern(105,box,4,2). pattern(105,box,4,3). pattern(105,wall,5,2).
% -#-/--#/#$-/--#/-#-
pattern(106,wall,1,2). pattern(106,wall,2,3). pattern(106,wall,3,1). pattern(106,box,3,2). pattern(106,wall,4,3). pattern(106,wall,5,2).
% -$$/$-$/#-$/$-$/-#-
pattern(107,box,1,2). pattern(107,box,1,3). pattern(107,box,2,1). pattern(107,box,2,3). pattern(107,wall,3,1). pattern(107,box,3,3). pattern(107,box,4,1). pattern(107,box,4,3). pattern(107,wall,5,2).
% -$$/$-$/$-$/#-$/-#-
pattern(108,box,1,2). pattern(108,box,1,3). pattern(108,box,2,1). pattern(108,box,2,3). pattern(108,box,3,1). pattern(108,box,3,3). pattern(108,wall,4,1). pattern(108,box,4,3). pattern(108,wall,5,2).
% --#/-#-/#-$/-#-/--#
pattern(109,wall,1,3). pattern(109,wall,2,2). pattern(109,wall,3,1). pattern(109,box,3,3). pattern(109,wall,4,2). pattern(109,wall,5,3).
% --#/-#-/$-$/$#-/--#
pattern(110,wall,1,3). pattern(110,wall,2,2). pattern(110,box,3,1). pattern(110,box,3,3). pattern(110,box,4,1). pattern(110,wall,4,2). pattern(110,wall,5,3).
% --#/-$$/#-$/$-$/$$-
pattern(111,wall,1,3). pattern(111,box,2,2). pattern(111,box,2,3). pattern(111,wall,3,1). pattern(111,box,3,3). pattern(111,box,4,1). pattern(111,box,4,3). pattern(111,box,5,1). pattern(111,box,5,2).
% --#/-$$/#-$/$-$/-#-
pattern(112,wall,1,3). pattern(112,box,2,2). pattern(112,box,2,3). pattern(112,wall,3,1). pattern(112,box,3,3). pattern(112,box,4,1). pattern(112,box,4,3). pattern(112,wall,5,2).
% --#/-$$/$-$/#-$/$$-
pattern(113,wall,1,3). pattern(113,box,2,2). pattern(113,box,2,3). pattern(113,box,3,1). pattern(113,box,3,3). pattern(113,wall,4,1). pattern(113,box,4,3). pattern(113,box,5,1). pattern(113,box,5,2).
% --#/-$$/$-$/#-$/-#-
pattern(114,wall,1,3). pattern(114,box,2,2). pattern(114,box,2,3). pattern(114,box,3,1). pattern(114,box,3,3). pattern(114,wall,4,1). pattern(114,box,4,3). pattern(114,wall,5,2).
% -#-/$-#/$-$/#-$/-#-
pattern(115,wall,1,2). pattern(115,box,2,1). pattern(115,wall,2,3). pattern(115,box,3,1). pattern(115,box,3,3). pattern(115,wall,4,1). pattern(115,box,4,3). pattern(115,wall,5,2).
% -#-/$-#/$-$/$-#/-#-
pattern(116,wall,1,2). pattern(116,box,2,1). pattern(116,wall,2,3). pattern(116,box,3,1). pattern(116,box,3,3). pattern(116,box,4,1). pattern(116,wall,4,3). pattern(116,wall,5,2).
% -#-/$-$/#-#/$-$/-#-
pattern(117,wall,1,2). pattern(117,box,2,1). pattern(117,box,2,3). pattern(117,wall,3,1). pattern(117,wall,3,3). pattern(117,box,4,1). pattern(117,box,4,3). pattern(117,wall,5,2).
% -#-/$-$/$-#/#-$/-#-
pattern(118,wall,1,2). pattern(118,box,2,1). pattern(118,box,2,3). pattern(118,box,3,1). pattern(118,wall,3,3). pattern(118,wall,4,1). pattern(118,box,4,3). pattern(118,wall,5,2).
% -#-/$-$/$-$/#-#/-#-
pattern(119,wall,1,2). pattern(119,box,2,1). pattern(119,box,2,3). pattern(119,box,3,1). pattern(119,box,3,3). pattern(119,wall,4,1). pattern(119,wall,4,3). pattern(119,wall,5,2).
% -#-/$-$/$-$/$-#/$#-
pattern(120,wall,1,2). pattern(120,box,2,1). pattern(120,box,2,3). pattern(120,box,3,1). pattern(120,box,3,3). pattern(120,box,4,1). pattern(120,wall,4,3). pattern(120,box,5,1). pattern(120,wall,5,2).
% -#-/$-$/$-$/$-$/$#$
pattern(121,wall,1,2). pattern(121,box,2,1). pattern(121,box,2,3). pattern(121,box,3,1). pattern(121,box,3,3). pattern(121,box,4,1). pattern(121,box,4,3). pattern(121,box,5,1). pattern(121,wall,5,2). pattern(121,box,5,3).
% -$$/#-$/$-#/$-$/-#-
pattern(122,box,1,2). pattern(122,box,1,3). pattern(122,wall,2,1). pattern(122,box,2,3). pattern(122,box,3,1). pattern(122,wall,3,3). pattern(122,box,4,1). pattern(122,box,4,3). pattern(122,wall,5,2).
% -$$/#-$/$-$/$-#/-#-
pattern(123,box,1,2). pattern(123,box,1,3). pattern(123,wall,2,1). pattern(123,box,2,3). pattern(123,box,3,1). pattern(123,box,3,3). pattern(123,box,4,1). pattern(123,wall,4,3). pattern(123,wall,5,2).
% -$$/$-#/$-$/#-$/-$$
pattern(124,box,1,2). pattern(124,box,1,3). pattern(124,box,2,1). pattern(124,wall,2,3). pattern(124,box,3,1). pattern(124,box,3,3). pattern(124,wall,4,1). pattern(124,box,4,3). pattern(124,box,5,2). pattern(124,box,5,3).
% -$$/$-$/#-#/$-$/-$$
pattern(125,box,1,2). pattern(125,box,1,3). pattern(125,box,2,1). pattern(125,box,2,3). pattern(125,wall,3,1). pattern(125,wall,3,3). pattern(125,box,4,1). pattern(125,box,4,3). pattern(125,box,5,2). pattern(125,box,5,3).
% -$$/$-$/#-$/$-#/-$$
pattern(126,box,1,2). pattern(126,box,1,3). pattern(126,box,2,1). pattern(126,box,2,3). pattern(126,wall,3,1). pattern(126,box,3,3). pattern(126,box,4,1). pattern(126,wall,4,3). pattern(126,box,5,2). pattern(126,box,5,3).
% -$$/$-$/#-$/$-$/-$#
pattern(127,box,1,2). pattern(127,box,1,3). pattern(127,box,2,1). pattern(127,box,2,3). pattern(127,wall,3,1). pattern(127,box,3,3). pattern(127,box,4,1). pattern(127,box,4,3). pattern(127,box,5,2). pattern(127,wall,5,3).
% -$$/$-$/$-#/#-$/-$$
pattern(128,box,1,2). pattern(128,box,1,3). pattern(128,box,2,1). pattern(128,box,2,3). pattern(128,box,3,1). pattern(128,wall,3,3). pattern(128,wall,4,1). pattern(128,box,4,3). pattern(128,box,5,2). pattern(128,box,5,3).
% -$$/$-$/$-$/#-#/-$$
pattern(129,box,1,2). pattern(129,box,1,3). pattern(129,box,2,1). pattern(129,box,2,3). pattern(129,box,3,1). pattern(129,box,3,3). pattern(129,wall,4,1). pattern(129,wall,4,3). pattern(129,box,5,2). pattern(129,box,5,3).
% -$$/$-$/$-$/#-$/-$#
pattern(130,box,1,2). pattern(130,box,1,3). pattern(130,box,2,1). pattern(130,box,2,3). pattern(130,box,3,1). pattern(130,box,3,3). pattern(130,wall,4,1). pattern(130,box,4,3). pattern(130,box,5,2). pattern(130,wall,5,3).
% --#/-#-/-#$/#--/-##
pattern(131,wall,1,3). pattern(131,wall,2,2). pattern(131,wall,3,2). pattern(131,box,3,3). pattern(131,wall,4,1). pattern(131,wall,5,2). pattern(131,wall,5,3).
% #-#/-#-/$-$/-#-/#-#
pattern(132,wall,1,1). pattern(132,wall,1,3). pattern(132,wall,2,2). pattern(132,box,3,1). pattern(132,box,3,3). pattern(132,wall,4,2). pattern(132,wall,5,1). pattern(132,wall,5,3).
% -##/#--/-#$/#--/-##
pattern(133,wall,1,2). pattern(133,wall,1,3). pattern(133,wall,2,1). pattern(133,wall,3,2). pattern(133,box,3,3). pattern(133,wall,4,1). pattern(133,wall,5,2). pattern(133,wall,5,3).
