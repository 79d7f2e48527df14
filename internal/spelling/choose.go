package spelling

import "slices"

// Of returns a notation that writes each of the numbers as typed[i] does,
// and any other in the manner that suits most of them.
func Of[X Number[X, N], N ~uint64](numbers []X, typed []N) N {
	shared := sharedDenominator(numbers)
	if !slices.ContainsFunc(typed, func(in N) bool { return in != Fractions }) && shared == 0 {
		return Fractions
	}
	var manners []N
	// Programs print 8.0 for 8, so that alone asks for no places.
	floats, onePlace := true, Sized[N](Decimals, 1)
	for i, x := range numbers[:min(len(numbers), Most)] {
		own := At(typed[i], x, i)
		floats = floats && (x.IsBlank() || x.IsInt() && (own == onePlace || own <= Decimals))
		if !x.IsBlank() && (own != Fractions || !x.IsInt()) && !slices.Contains(manners, own) {
			manners = append(manners, own)
		}
	}
	if floats && slices.Contains(manners, onePlace) {
		return Decimals
	}
	best, fewest := N(Fractions), Most+1
	for _, in := range rivals(shared, manners) {
		if misses := len(exceptions(in, numbers, typed)); misses < fewest {
			best, fewest = in, misses
		}
	}
	return Keep(best, numbers, typed)
}

// rivals lists the manners to choose from, given any shared denominator and those that were typed. Of two
// that suit as many numbers the first is better: 8/12 shows a wish for twelfths, and 1/12 none for lowest terms.
func rivals[N ~uint64](shared int64, typed []N) (all []N) {
	const most = 8
	slices.SortFunc(typed, func(a, b N) int { return int(b>>styleBits) - int(a>>styleBits) })
	mixed := slices.ContainsFunc(typed, func(in N) bool { return in&Mixed != 0 })
	if !mixed && shared > 0 {
		all = append(all, Sized[N](Fractions, shared))
	}
	for _, in := range typed[:min(len(typed), most)] {
		if mixed && in&Decimals == 0 {
			all = append(all, in|Mixed)
		}
		all = append(all, in)
	}
	for _, plain := range []N{Mixed, Fractions, Decimals} {
		if slices.ContainsFunc(typed, func(in N) bool { return in&styles == plain }) {
			all = append(slices.DeleteFunc(all, func(in N) bool { return in == plain }), plain)
		}
	}
	return all
}

// sharedDenominator returns 0 unless there are three numbers or more, all fractions over one denominator.
func sharedDenominator[X Number[X, N], N ~uint64](numbers []X) (shared int64) {
	count := 0
	for _, x := range numbers {
		if x.IsBlank() {
			continue
		}
		den, fits := x.Denominator().Int64()
		if !fits || den < 2 || shared != 0 && den != shared {
			return 0
		}
		count, shared = count+1, den
	}
	if count < 3 {
		return 0
	}
	return shared
}
