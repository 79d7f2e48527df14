// Package idcode writes a puzzle as a short ID, and reads it back.
//
// # The text
//
// The characters are the base-29 digits 0123456789ACDEFGHJKMNPQRTVWXY; hyphens only group them. The first is the
// version: A for fill, mistake and arrange with numbers, added lines and diagonals, and C for all else. The last three
// make the whole, read as a number, leave 1 when divided by 24,379. Those between are one number, highest digit first.
//
// # The fields
//
// Each field in turn is the remainder of that number on division by its base, and the quotient goes on to the next,
// until 0 is left. A flag has the base 2. What stands after a flag and a colon is there only if the flag is 1.
//
//	Task       base 3; in C, 16. From 0: fill, mistake, arrange, judge, unknown, questions
//	Level      only in C: base 5. From 0: unrated, easy, medium, hard, expert. It is 0 for the first three tasks
//	Lines      only in C: a flag for no diagonals, and a flag for multiplying
//	Algebra    only in C: a flag
//	Order      base 5, for n−3. Its last value stands for any other order, and base 20 follows, for n−1
//	Decimals   a flag
//	Limits     flag: the kind in base 5 (any, whole, integer, decimal, fraction; any for algebra), a flag for
//	           no repeats, flag: the least number spelt, flag: the greatest spelt
//	Full       a flag that no cell is blank; not there for the task fill
//	Blanks     unless full, a flag for each cell in reading order, 1 for a blank
//	Numbers    without algebra: Form, Total, List, Clues. With it: Terms
//	Labels     only in C. Flag: for each blank, flag: its coefficient of x, flag: that of y, then its constant, all spelt
//
// The clues are the cells that are not blank, in reading order. For arrange and questions they are the answer, if known.
//
//	Form       base 3. 0: the scale is 1..n². 1: its least number spelt, flag: its step spelt (else 1), and its
//	           size as a natural. 2: there is no scale
//	Total      flag: the total spelt; but in form 0 nothing follows, and it is the total of 1..n²
//	List       flag: the n² numbers to use, then a flag that the clues are picked from them. In form 0 they are 1..n²
//	           and take no room. Otherwise a flag comes first. If 0, n² values follow in rising order. If 1, a flag
//	           for each step of the scale says whether it is listed, until the list is full or needs all that are left
//	Clues      if picked, each one's place from 0 among the listed numbers that are left, in the base of how many
//	           those are. Otherwise a value each
//	Terms      a flag that there is a total. Then for the constants, the coefficients of a, and those of b in
//	           turn: a Form, a value for each clue, and one for the total if there is one
//
// # Numbers
//
// A value is a place on the scale, from 0, in the base of the scale's size. With no scale it is spelt.
//
// A number is spelt as a flag for minus, its numerator as a natural, and flag: its denominator as a natural.
//
// A natural is its length in bits, as digits in base 8 from the lowest, each followed by a flag that another comes.
// If the length is 2 or more, the bits below the highest follow, as one field in base 2^(length−1).
package idcode
