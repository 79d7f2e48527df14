package raster

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"example.com/magicsquare.git/render/internal/inorder"
	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// MaxGIFSide is the most pixels that a GIF can have across or down.
const MaxGIFSide = 1<<16 - 1

// WriteGIF writes the pages as an animation that loops. It has the size and, if
// that is transparent, the background of the first page.
func WriteGIF(ctx context.Context, w io.Writer, doc scene.Document) error {
	scale, glyphs, first := pixel.ScaleOf(doc), newGlyphCache(), doc.Page(0)
	s := screen{shown: image.NewNRGBA(image.Rectangle{Max: scale.Size(first)}), seeThrough: first.Background.A < 255}
	s.changed = make([]bool, len(s.shown.Pix)/4)
	film := gif.GIF{Config: image.Config{Width: s.shown.Rect.Dx(), Height: s.shown.Rect.Dy()}}
	for i := range doc.Pages {
		page := first
		if i > 0 {
			page = doc.Page(i)
		}
		page.Width, page.Height = first.Width, first.Height
		disposal := byte(gif.DisposalBackground)
		if !s.seeThrough {
			page.Background, disposal = over(page.Background, 255, scene.Grey(255)), gif.DisposalNone
		}
		pic, err := newPicture(page, scale, model{kind: rgba}, glyphs)
		if err != nil {
			return err
		}
		area, err := s.show(ctx, pic)
		if err != nil {
			return err
		}
		film.Image = append(film.Image, s.frame(area))
		film.Delay = append(film.Delay, hundredths(page.Delay))
		film.Disposal = append(film.Disposal, disposal)
	}
	return gif.EncodeAll(w, &film)
}

// hundredths converts a delay. Browsers stretch one of less than two to ten.
func hundredths(delay time.Duration) int {
	if delay <= 0 {
		delay = time.Second
	}
	return int(max(2, min((delay+5*time.Millisecond)/(10*time.Millisecond), 1<<16-1)))
}

// A screen is what the animation shows so far.
type screen struct {
	shown   *image.NRGBA
	changed []bool // by the last picture, for each pixel
	// A frame cannot make a pixel transparent again, so on a see-through
	// background each is whole, and is wiped before the next.
	seeThrough bool
}

// show paints the next picture, and returns the area that its frame must cover.
func (s *screen) show(ctx context.Context, pic *picture) (image.Rectangle, error) {
	var area image.Rectangle
	err := inorder.Run(ctx, pic.bands(), func() func(int) image.Rectangle {
		painter := newPainter(ctx, pic)
		return func(i int) image.Rectangle {
			painter.paint(i)
			return s.update(&painter.canvas)
		}
	}, func(changed image.Rectangle) error {
		area = area.Union(changed)
		return nil
	})
	switch {
	case s.seeThrough:
		area = s.shown.Rect
	case area.Empty():
		area = image.Rect(0, 0, 1, 1)
	}
	return area, err
}

// update copies a band to the screen, and returns the area that changed.
func (s *screen) update(band *canvas) image.Rectangle {
	var area image.Rectangle
	for y := band.area.Min.Y; y < band.area.Max.Y; y++ {
		next := band.span(band.area, y)
		shown, changed := s.shown.Pix[y*s.shown.Stride:][:len(next)], s.changed[y*band.area.Dx():][:band.area.Dx()]
		left, right := len(changed), 0
		for x := range changed {
			if s.seeThrough {
				changed[x] = next[4*x+3] >= 128
			} else {
				changed[x] = [4]byte(next[4*x:]) != [4]byte(shown[4*x:])
			}
			if changed[x] {
				left, right = min(left, x), x+1
			}
		}
		copy(shown, next)
		area = area.Union(image.Rectangle{image.Pt(left, y), image.Pt(right, y+1)})
	}
	return area
}

// frame returns the changed pixels of an area, with the others transparent.
func (s *screen) frame(area image.Rectangle) *image.Paletted {
	var tones histogram
	s.eachChanged(area, func(_ int, c scene.Color) { tones.count(c) })
	palette := color.Palette{color.Transparent}
	for _, c := range tones.reduce(255) {
		palette = append(palette, c)
	}
	frame := image.NewPaletted(area, palette)
	s.eachChanged(area, func(at int, c scene.Color) { frame.Pix[at] = 1 + tones.find(c).entry })
	return frame
}

// eachChanged gives the place of each changed pixel in the area, and its colour.
func (s *screen) eachChanged(area image.Rectangle, do func(at int, c scene.Color)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := y*s.shown.Rect.Dx() + area.Min.X
		for x, changed := range s.changed[start : start+area.Dx()] {
			if changed {
				p := s.shown.Pix[4*(start+x):][:3]
				do((y-area.Min.Y)*area.Dx()+x, scene.Color{R: p[0], G: p[1], B: p[2], A: 255})
			}
		}
	}
}
