% Completes a square under any of the rules. A product is a sum in the exponents of each prime.
include "alldifferent.mzn";
include "global_cardinality_closed.mzn";

int: n;
array[int, 1..n] of int: lines;    % the cells of each
array[int] of int: places;         % the cells that have clues
array[int] of int: clues;
array[int] of int: values;         % what a cell may hold, rising
array[int] of int: counts;         % how often each stands, if the numbers are listed
bool: distinct;
bool: multiply;
array[int, int] of int: weights;   % for each prime, its exponent in each value; for sums, the values
array[int] of int: totals;         % for each row of weights, if the total is known

set of int: Cells = 1..n * n;
set of int: Parts = index_set_1of2(weights);
array[Cells] of var array2set(values): cell;
array[Cells] of var index_set(values): slot;
array[Parts, Cells] of var int: weight = array2d(Parts, Cells,
  [if multiply then weights[p, slot[c]] else cell[c] endif | p in Parts, c in Cells]);
array[Parts] of var n * min(weights)..n * max(weights): total;

constraint forall(c in Cells)(if multiply then cell[c] = values[slot[c]] else slot[c] = 1 endif);
constraint forall(i in index_set(places))(cell[places[i]] = clues[i]);
constraint forall(p in index_set(totals))(total[p] = totals[p]);
constraint forall(p in Parts, l in index_set_1of2(lines))(sum(k in 1..n)(weight[p, lines[l, k]]) = total[p]);
constraint forall(p in Parts)(sum(c in Cells)(weight[p, c]) = n * total[p]);
constraint if distinct \/ max([0] ++ counts) = 1 then alldifferent(cell) :: bounds else true endif;
constraint if max([0] ++ counts) > 1 then global_cardinality_closed(cell, values, counts) else true endif;

solve :: int_search(cell, dom_w_deg, indomain_random) satisfy;
output [show(cell)];
