% In which order the shortcuts are tried for a first solution, so that no heuristic is a cliff.
% One fact of each input predicate is enough to decide it.
%
% attempt(Step,Proves,Conflicts,File,Constant,Value,Round): ground the square with that file of this
% folder and -c Constant=Value, and search for that many conflicts: not seconds, so that a run can
% be repeated. The outcome counts if it is what the attempt Proves: solvable, unsolvable or either.
% From round 2 on, an attempt resumes the beliefs of the one before.

#const glance = 5000.
#const patience = 30000.

#defined order/1.  #defined given/3.  #defined squares/1.  #defined mate_given/4.
#defined rule/1.   #defined boxes/2.  #defined word_in/3.

varied :- 1 { rule(_); squares(_); word_in(_,_,_) }.
clued  :- 1 { given(_,_,_); mate_given(_,_,_,_) }.

% 1. Blank orthogonal squares: guess a symmetry.
attempt((1,I,0),solvable,patience,cyclic,fixed,F,0) :-
    squares(_), order(N), N > 6, not clued, (I,F) = (1,1; 2,0; 3,3).

% 2. A large plain square: short searches on ever sharper beliefs. 4. Again, with lower boosts.
% anneal(Step,Boost,First,Last): the beliefs of these rounds are sharp enough to search on.
anneal(2,200,1,2; 2,110,3,5; 4,80,4,8; 4,55,7,12) :- order(N), N > 20, not varied, not boxes(_,_).
attempt((S,-B,R),either,0,belief,boost,B,R)      :- anneal(S,B,First,_), R = 1..First-1.
attempt((S,-B,R),either,glance,belief,boost,B,R) :- anneal(S,B,First,Last), R = First..Last.

% 3. A longer search, in which conflicts may overrule the advice.
attempt((3,0,0),either,patience,bare,advice,soft,0).

% 5. Clues spoil the normal form, and so hide that the rules alone may have no solution. Drop them.
attempt((5,0,0),unsolvable,patience,normal_form,advice,none,0) :- varied, clued.

% 6. To the end, with pigeonhole arguments.
attempt((6,0,0),either,umax,hall,advice,none,0).

#show attempt/7.
