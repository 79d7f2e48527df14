package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/radix"
)

var errNoPuzzle = errors.New("it holds no puzzle")

// FromID brings back the puzzle that an ID holds, solved and rated afresh. It
// ignores case, spaces and hyphens, and takes O for 0, I and L for 1, Z for 2,
// S for 5, B for 8 and U for V.
func FromID(ctx context.Context, id string) (Puzzle, error) {
	p, err := decodeID(id)
	if err == nil {
		p, err = new(restorer).restore(ctx, p)
	}
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("that is not a puzzle ID: %w", err)
	}
	return p, err
}

// decodeID returns a puzzle with no Level, and an Answer only for Arrange.
func decodeID(id string) (Puzzle, error) {
	reader, version, err := radix.Parse(id)
	if err != nil {
		return Puzzle{}, err
	}
	if version != idVersion {
		return Puzzle{}, errors.New("it is mistyped, or from a later version of the program")
	}
	r := idReader{Reader: reader}
	task := Task(r.Digit(3))
	if r.n = 3 + int(r.Digit(5)); r.n == 7 {
		r.n = 1 + int(r.Digit(20))
	}
	if r.Flag() {
		r.in = square.Decimals
	}
	r.limits()
	r.cells = make([]square.Number, r.n*r.n)
	if task == Fill || !r.Flag() {
		for i := range r.cells {
			if r.Flag() {
				r.cells[i] = square.Blank()
			}
		}
	}
	r.numbers()
	if !r.Done() || r.broken {
		return Puzzle{}, errNoPuzzle
	}
	p := Puzzle{Task: task, Rules: r.rules, Clues: gridOf(r.cells, r.in), Copy: 1}
	if task == Arrange && p.Clues.Blanks() == 0 {
		p.Answer, p.Clues = p.Clues, gridOf(emptyProblem(r.n, nil).cells, r.in)
	}
	return p, nil
}

// An idReader undoes an idWriter, method by method.
type idReader struct {
	*radix.Reader
	problem
	scale  scale
	size   int64
	broken bool
}

func (r *idReader) limits() {
	if !r.Flag() {
		return
	}
	r.rules.Kind = Kind(r.Digit(5))
	r.rules.Distinct = r.Flag()
	for _, bound := range []**square.Number{&r.rules.Min, &r.rules.Max} {
		if r.Flag() {
			*bound = new(r.spelt())
		}
	}
}

func (r *idReader) spelt() square.Number {
	negative, num, den := r.Flag(), r.Natural(), big.NewInt(1)
	if negative {
		num.Neg(num)
	}
	if r.Flag() {
		den = r.Natural()
	}
	if den.Sign() == 0 {
		r.broken = true
		return one
	}
	return square.FromRat(new(big.Rat).SetFrac(num, den))
}

func (r *idReader) numbers() {
	form := r.form()
	if r.Flag() {
		if r.rules.Sum = new(square.Progression{}.Sum(r.n)); form != formNormal {
			*r.rules.Sum = r.spelt()
		}
	}
	next := r.value
	if r.Flag() {
		if r.rules.Numbers = terms(square.Progression{}, len(r.cells)); form != formNormal {
			r.list(r.rules.Numbers)
		}
		if left := slices.Clone(r.rules.Numbers); r.Flag() {
			next = func() square.Number {
				at := int(r.Digit(int64(len(left))))
				x := left[at]
				left = slices.Delete(left, at, at+1)
				return x
			}
		}
	}
	for i, x := range r.cells {
		if !x.IsBlank() {
			r.cells[i] = next()
		}
	}
}

func (r *idReader) form() int64 {
	r.scale = scale{one, one}
	form := r.Digit(forms)
	switch form {
	case formNormal:
		r.size = int64(len(r.cells))
	case formScaled:
		if r.scale.origin = r.spelt(); r.Flag() {
			r.scale.unit = r.spelt()
		}
		size := r.Natural()
		if r.size = size.Int64(); !size.IsInt64() || r.size == 0 || r.scale.unit.Sign() <= 0 {
			r.size, r.broken = 1, true
		}
	}
	return form
}

func (r *idReader) value() square.Number {
	if r.size == 0 {
		return r.spelt()
	}
	return r.scale.number(r.Digit(r.size))
}

func (r *idReader) list(list []square.Number) {
	if !r.Flag() {
		for i := range list {
			list[i] = r.value()
		}
		r.broken = r.broken || !slices.IsSortedFunc(list, square.Number.Cmp)
		return
	}
	r.broken = r.broken || r.size < int64(len(list)) || r.size > maxSieve*int64(len(list))
	for k := int64(0); len(list) > 0 && !r.broken; k++ {
		if int64(len(list)) == r.size-k || r.Flag() {
			list[0], list = r.scale.number(k), list[1:]
		}
	}
}
