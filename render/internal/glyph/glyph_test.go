package glyph

import (
	"bytes"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/fontfile"
	"example.com/magicsquare.git/render/internal/scene"
)

func TestAContourOfOneControlPointIsLeftOut(t *testing.T) {
	sound, err := fonts.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	all, _ := fontfile.Read(bytes.Clone(goregular.TTF))
	start := 2 * all[0]["loca"].Uint16(2*int(sound.Glyph('B').Index))
	// Two contours, a box, their last points, no instructions; the flags; the steps in x and then in y.
	data := append(fontfile.Short(nil, 2, 0, 0, 900, 900, 0, 3, 0), 0, 1, 1, 1)
	copy(all[0]["glyf"][start:], fontfile.Short(data, 0, 0, 900, 0, 0, 0, 0, 900))
	face, err := fonts.Parse(all[0].File())
	if err != nil {
		t.Fatal(err)
	}
	path := Path(scene.Text{Ink: scene.Ink{Face: face, Size: 9}, Text: "B"})
	if len(path.Segments) != 4 || path.Segments[0].Verb != scene.Move {
		t.Errorf("got %v, want a triangle", path.Segments)
	}
}
