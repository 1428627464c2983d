% For the kernel, where a user's rules are in play: whether any deadlock rule fires at all.

dead(P) :- deadlock(P,Rule,B).
