package search

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// In a square of products, the exponents of each prime make a square of sums.

// primesOf lists the primes in some numbers. It fails if one has two factors beyond trial division.
func primesOf(numbers []square.Number) (primes []*big.Int, ok bool) {
	const lastTrial = 1 << 16
	var trial, rest big.Int
	for _, x := range numbers {
		if x.Sign() == 0 {
			continue
		}
		left := new(big.Int).Mul(x.Rat().Num(), x.Rat().Denom())
		left.Abs(left)
		for _, prime := range primes {
			divideOut(left, prime)
		}
		for d := int64(2); d <= lastTrial && left.Cmp(trial.SetInt64(d*d)) >= 0; d += 1 + d%2 {
			if rest.Rem(left, trial.SetInt64(d)).Sign() == 0 {
				primes = append(primes, big.NewInt(d))
				divideOut(left, &trial)
			}
		}
		if left.BitLen() > 32 && !left.ProbablyPrime(0) {
			return nil, false
		}
		if left.BitLen() > 1 {
			primes = append(primes, left)
		}
	}
	return primes, true
}

// divideOut divides x, which is not 0, by a prime as often as it can, and returns how often.
func divideOut(x, prime *big.Int) (times int) {
	for quotient, rest := new(big.Int), new(big.Int); ; times++ {
		if quotient.QuoRem(x, prime, rest); rest.Sign() != 0 {
			return times
		}
		x.Set(quotient)
	}
}

// exponent returns that of a prime in a number other than 0.
func exponent(x square.Number, prime *big.Int) int {
	r := x.Rat()
	return divideOut(r.Num(), prime) - divideOut(r.Denom(), prime)
}

// exponents returns that of a prime in each number. A blank stays one.
func exponents(numbers []square.Number, prime *big.Int) []square.Number {
	all := slices.Clone(numbers)
	for i, x := range numbers {
		if !x.IsBlank() {
			all[i] = exact.Int(exponent(x, prime))
		}
	}
	return all
}

func asSums(p problem.Problem, cells []square.Number, rules problem.Rules) problem.Problem {
	rules.Lines = lines.Rule{NoDiagonals: p.Rules.Lines.NoDiagonals}
	p.Cells, p.Rules = cells, rules
	return p
}

// divisors lists, for each gap of a problem of integers, the sizes that its number may have. A gap is
// left out if they are too many. The problem is hopeless if the exponents of some prime are.
func divisors(p problem.Problem, product square.Number) (sizes map[int][]square.Number, hopeless bool) {
	known, most := append(slices.Clone(p.Cells), product), int64(1<<14)
	if slices.ContainsFunc(known, exact.IsLarge) {
		most = 1 << 8
	}
	primes, ok := primesOf(known)
	if !ok {
		return nil, false
	}
	sizes = map[int][]square.Number{}
	for _, cell := range p.Gaps() {
		sizes[cell] = []square.Number{exact.One}
	}
	// The first stands for every prime that no clue has, since it divides none of them.
	unseen := big.NewInt(1)
	for _, prime := range primes {
		unseen.Mul(unseen, prime)
	}
	for i, prime := range slices.Insert(primes, 0, unseen.Add(unseen, big.NewInt(1))) {
		powers, rules := exponents(known, prime), problem.Rules{Kind: problem.Whole}
		if !product.IsBlank() {
			rules.Sum = &powers[len(p.Cells)]
		}
		s := newRangeSearch(asSums(p, powers[:len(p.Cells)], rules))
		if s.hopeless {
			return nil, true
		}
		base := square.FromRat(new(big.Rat).SetInt(prime))
		for unknown, cell := range s.gaps {
			lo, _ := s.ranges[unknown].Lo.Int64()
			hi, finite := s.ranges[unknown].Hi.Int64()
			before := sizes[cell]
			if delete(sizes, cell); !finite || i == 0 && hi > 0 || int64(len(before))*(hi-lo+1) > most {
				continue
			}
			for power := lo; power <= hi; power++ {
				factor := exact.Pow(base, power)
				for _, x := range before {
					sizes[cell] = append(sizes[cell], x.Mul(factor))
				}
			}
		}
	}
	return sizes, false
}
