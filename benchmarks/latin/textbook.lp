% The encoding of ASP courses, as a baseline. It takes our facts and shows cell/3.

#defined given/3.

index(1..N) :- order(N).

{ cell(R,C,S) : index(S) } = 1 :- index(R), index(C).
:- index(R), index(S), not { cell(R,C,S) : index(C) } = 1.
:- index(C), index(S), not { cell(R,C,S) : index(R) } = 1.
:- given(R,C,S), not cell(R,C,S).

#show cell/3.
