package raster

import (
	"bytes"
	"hash/adler32"

	"github.com/klauspost/compress/flate"
)

// Each band is deflated alone and ends on a whole byte, so bands are packed side
// by side and then joined into one zlib stream.
const (
	zlibHeader = "\x78\x5e"
	lastBlock  = "\x03\x00" // an empty one
	packLevel  = 2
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

// A packer filters and deflates bands, on one goroutine.
type packer struct {
	deflater *flate.Writer
	out      bytes.Buffer
	repeat   []byte // a row that is the same as the one above, filtered
}

func newPacker() *packer {
	deflater, _ := flate.NewWriter(nil, packLevel) // the level is valid
	return &packer{deflater: deflater}
}

// pack leaves rows unfiltered, since glyphs and flat colours repeat exactly,
// but for a row that is the same as the one above.
func (p *packer) pack(c *canvas) packedBand {
	p.out.Reset()
	p.deflater.Reset(&p.out)
	if len(p.repeat) < c.stride {
		p.repeat = make([]byte, c.stride)
		p.repeat[0] = filterUp
	}
	var sum checksum
	for at := 0; at < len(c.pix); at += c.stride {
		row := c.pix[at : at+c.stride]
		row[0] = filterNone
		switch {
		case c.area.Min.X > 0: // the rest of a row
			row = row[1:]
		case at > 0 && bytes.Equal(row, c.pix[at-c.stride:at]):
			p.deflater.Write(p.repeat[:c.stride])
			sum.extend(checksum{filterUp, filterUp * uint64(c.stride), uint64(c.stride)})
			continue
		}
		p.deflater.Write(row)
		sum.extend(checksumOf(row))
	}
	p.deflater.Flush() // writing to a buffer cannot fail
	return packedBand{bytes.Clone(p.out.Bytes()), sum}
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
