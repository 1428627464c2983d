% clingo encodings/queens/queens.lp eight-queens.lp --project=auto

size(8).
