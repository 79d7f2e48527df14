% Completes a magic square of 1..n². A clue of 0 is a gap.
include "alldifferent.mzn";

int: n;
array[1..n * n] of int: clues;
int: total = n * (n * n + 1) div 2;
array[1..n, 1..n] of var 1..n * n: cell;

constraint forall(i in 1..n * n where clues[i] > 0)(array1d(cell)[i] = clues[i]);
constraint alldifferent(array1d(cell));
constraint forall(r in 1..n)(sum(c in 1..n)(cell[r, c]) = total);
constraint forall(c in 1..n)(sum(r in 1..n)(cell[r, c]) = total);
constraint sum(i in 1..n)(cell[i, i]) = total;
constraint sum(i in 1..n)(cell[i, n + 1 - i]) = total;

solve :: int_search(array1d(cell), first_fail, indomain_min) satisfy;
output [show(array1d(cell))];
