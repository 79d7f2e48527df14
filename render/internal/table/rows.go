package table

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/rivo/uniseg"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/square"
)

// A formatter writes rows of one grid. Each goroutine needs its own.
type formatter struct {
	Layout
	grid  *square.Grid
	terms *terms // if they serve

	ints    []int64
	numbers []square.Number
	text    []byte
}

// appendRows appends the rows from first up to end, with the head before the
// grid's first row and the tail after its last.
func (f *formatter) appendRows(dst []byte, first, end int) []byte {
	for r := first; r < end; r++ {
		if r == 0 {
			dst = append(dst, f.head...)
		} else {
			dst = append(dst, f.betweenRows...)
		}
		if f.rowHead != nil {
			dst = append(dst, f.rowHead(r)...)
		}
		dst = f.appendCells(append(dst, f.rowStart...), r)
		dst = append(dst[:len(dst)-len(f.betweenCells)], f.rowEnd...)
	}
	if end == f.grid.Order() {
		dst = append(dst, f.tail...)
	}
	return dst
}

// appendCells appends the cells of a row, each followed by the separator.
func (f *formatter) appendCells(dst []byte, r int) []byte {
	if f.terms != nil {
		f.ints, _ = f.terms.ranks.AppendInts(f.ints[:0], r)
		for rest := f.ints; len(rest) > 0; {
			if dst, rest = f.appendTerms(dst, rest); len(rest) > 0 {
				cell := square.Cell{Row: r, Col: len(f.ints) - len(rest)}
				dst, rest = f.appendCell(dst, f.grid.At(cell), f.grid.NotationAt(cell)), rest[1:]
			}
		}
		return dst
	}
	var whole bool
	f.ints, whole = f.grid.AppendInts(f.ints[:0], r)
	if !whole || f.width > shortDigits || len(f.betweenCells) > 8 || !face.BareWholes(f.grid.Notation()) {
		f.numbers = f.grid.AppendRow(f.numbers[:0], r)
		dst = slices.Grow(dst, len(f.numbers)*(max(f.width, shortDigits)+len(f.betweenCells)))
		for c, x := range f.numbers {
			cell := square.Cell{Row: r, Col: c}
			if label := f.grid.Label(cell); label != "" && f.label != nil {
				label = f.label(label)
				dst = append(dst, strings.Repeat(" ", max(0, f.width-uniseg.StringWidth(label)))...)
				dst = append(append(dst, label...), f.betweenCells...)
			} else {
				dst = f.appendCell(dst, x, f.grid.NotationAt(cell))
			}
		}
		return dst
	}
	for rest := f.ints; len(rest) > 0; {
		dst, rest = f.appendShort(dst, rest)
		for ; len(rest) > 0 && uint64(rest[0]) >= shortNumbers; rest = rest[1:] {
			dst = f.appendCell(dst, square.Int(rest[0]), square.Fractions)
		}
	}
	return dst
}

func (f *formatter) appendCell(dst []byte, x square.Number, in square.Notation) []byte {
	if x.IsBlank() {
		f.text = append(f.text[:0], f.blank...)
	} else {
		f.text = f.number(x, f.text[:0], in)
	}
	for range f.width - len(f.text) {
		dst = append(dst, ' ')
	}
	return append(append(dst, f.text...), f.betweenCells...)
}

// Natural numbers of up to shortDigits digits are written a word at a time.
const (
	shortDigits  = 12
	shortNumbers = 1e12

	zeros  = 0x3030303030303030 // eight times '0'
	spaces = 0x2020202020202020
)

// quads holds the four digits of each number below 10,000, the first in the lowest byte.
var quads = sync.OnceValue(func() *[1e4]uint32 {
	var table [1e4]uint32
	for v := range uint32(len(table)) {
		table[v] = v/1000 | v/100%10<<8 | v/10%10<<16 | v%10<<24
	}
	return &table
})

func eightDigits(quads *[1e4]uint32, v uint32) uint64 {
	return uint64(quads[v/1e4]) | uint64(quads[v%1e4])<<32
}

// appendShort appends cells while they are short, and returns those left.
// Each store writes eight bytes, and the next overwrites what was too much.
func (f *formatter) appendShort(dst []byte, cells []int64) (out []byte, rest []int64) {
	const room = 48 // for any one cell's stores
	var separator [8]byte
	gap := copy(separator[:], f.betweenCells)
	between, digits, width := binary.LittleEndian.Uint64(separator[:]), quads(), f.width
	at := len(dst)
	dst = slices.Grow(dst, len(cells)*(shortDigits+gap)+room)
	dst = dst[:cap(dst)]
	for i, cell := range cells {
		v := uint64(cell)
		if v >= shortNumbers {
			return dst[:at], cells[i:]
		}
		to := (*[room]byte)(dst[at:])
		binary.LittleEndian.PutUint64(to[:], spaces)
		binary.LittleEndian.PutUint64(to[8:], spaces)
		var end int
		if v < 1e8 {
			low := eightDigits(digits, uint32(v))
			unused := bits.TrailingZeros64(low|1<<56) / 8
			end = max(8-unused, width)
			binary.LittleEndian.PutUint64(to[(end-8+unused)&15:], (low|zeros)>>(8*unused&63))
		} else {
			high, v := digits[v/1e8], uint32(v%1e8)
			unused := bits.TrailingZeros32(high) / 8
			end = max(12-unused, width)
			binary.LittleEndian.PutUint64(to[(end-12+unused)&15:], (uint64(high)|zeros)>>(8*unused&63))
			binary.LittleEndian.PutUint64(to[(end-8)&15:], eightDigits(digits, v)|zeros)
		}
		binary.LittleEndian.PutUint64(to[end&15:], between)
		at += end + gap
	}
	return dst[:at], nil
}
