package raster

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"slices"

	"github.com/klauspost/compress/flate"
)

// Each band is deflated alone and ends on a whole byte, so bands are packed side
// by side and then joined into one zlib stream.
const (
	zlibHeader = "\x78\x5e"
	lastBlock  = "\x03\x00" // an empty one
	packLevel  = 5
)

// PNG's filters.
const (
	filterNone = 0
	filterUp   = 2
)

type packedBand struct {
	data []byte
	sum  checksum
}

// A packer filters and deflates the bands of one picture, on one goroutine.
type packer struct {
	deflater *flate.Writer
	out      bytes.Buffer
	sum      checksum
	open     bool           // the deflater has bytes to flush
	changes  []byte         // a filtered row
	repeats  map[int][]byte // so many rows that repeat the one above, deflated
}

func newPacker() *packer {
	deflater, _ := flate.NewWriter(nil, packLevel) // the level is valid
	return &packer{deflater: deflater, repeats: map[int][]byte{}}
}

// pack leaves rows with soft edges unfiltered, since a glyph repeats exactly
// along its row. Rows of flat colours differ little from the row above.
func (p *packer) pack(c *canvas) packedBand {
	p.out.Reset()
	p.sum, p.changes = checksum{}, slices.Grow(p.changes[:0], c.stride)[:c.stride]
	row := func(y int) []byte { return c.pix[y*c.stride:][:c.stride] }
	for y := 0; y < len(c.soft); {
		filtered := row(y)
		filtered[0] = filterNone
		switch {
		case c.area.Min.X > 0: // the rest of a row
			filtered = filtered[1:]
		case y > 0 && !c.soft[y] && !c.soft[y-1]:
			filtered = p.changes
			subtract(filtered, row(y), row(y-1))
			filtered[0] = filterUp
		}
		p.write(filtered)
		p.sum.extend(checksumOf(filtered))
		first := y
		for y++; y < len(c.soft) && bytes.Equal(row(y)[1:], row(first)[1:]); {
			y++
		}
		p.repeat(y - first - 1)
	}
	p.flush()
	return packedBand{bytes.Clone(p.out.Bytes()), p.sum}
}

// repeat adds rows that are the same as the one above, as most rows of a grid
// are. A stretch of them longer than deflate can look back is deflated only once.
func (p *packer) repeat(rows int) {
	const window = 32 << 10
	if rows == 0 {
		return
	}
	length := uint64(len(p.changes))
	for range rows {
		p.sum.extend(checksum{filterUp, filterUp * length, length})
	}
	long := rows*len(p.changes) >= window
	if long {
		p.flush()
	}
	if known := p.repeats[rows]; known != nil {
		p.out.Write(known)
		return
	}
	start := p.out.Len()
	clear(p.changes)
	p.changes[0] = filterUp
	for range rows {
		p.write(p.changes)
	}
	if long {
		p.flush()
		p.repeats[rows] = bytes.Clone(p.out.Bytes()[start:])
	}
}

// write and flush cannot fail, since the output is a buffer.
func (p *packer) write(data []byte) {
	if !p.open {
		p.deflater.Reset(&p.out)
		p.open = true
	}
	_, _ = p.deflater.Write(data)
}

// flush ends on a whole byte. What follows makes no reference to what came before.
func (p *packer) flush() {
	if p.open {
		p.deflater.Flush()
		p.open = false
	}
}

// subtract sets each byte of to to that of a less that of b, eight at a time.
func subtract(to, a, b []byte) {
	const tops = 0x8080808080808080 // set in x and clear in y, so that no byte borrows from the next
	i := 0
	for ; i+8 <= len(to); i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:])
		binary.LittleEndian.PutUint64(to[i:], ((x|tops)-(y&^tops))^((x^^y)&tops))
	}
	for ; i < len(to); i++ {
		to[i] = a[i] - b[i]
	}
}

// A checksum is the two sums of Adler-32 over a stretch of bytes, from 0 rather
// than from 1, in a form that can be joined to that of the next stretch.
type checksum struct{ low, high, length uint64 }

const adlerPrime = 65521

func checksumOf(data []byte) checksum {
	sum, length := uint64(adler32.Checksum(data)), uint64(len(data))
	return checksum{sum&0xFFFF + adlerPrime - 1, sum>>16 + adlerPrime - length%adlerPrime, length}
}

func (c *checksum) extend(next checksum) {
	c.high = (c.high + next.high + c.low*next.length) % adlerPrime
	c.low = (c.low + next.low) % adlerPrime
	c.length += next.length
}

func (c checksum) value() uint32 { return uint32(c.high<<16 | c.low) }
