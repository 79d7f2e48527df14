package raster

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/inorder"
	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// WriteGIF writes the pages as an animation that loops. It has the size and
// the background of the first page.
func WriteGIF(ctx context.Context, w io.Writer, doc scene.Document) error {
	scale, glyphs, first := pixel.Scale(doc.Scale), newGlyphCache(), doc.Page(0)
	size := scale.Size(first)
	const longestSide = 1<<16 - 1
	switch width, height := message.Int(size.X), message.Int(size.Y); {
	case max(size.X, size.Y) > longestSide:
		return fit.Refuse(fit.AboutSize, "draw.gif.side", width, height, message.Int(longestSide))
	case size.X > fit.MaxGIFPixels/doc.Pages/size.Y:
		frames, limit := message.Int(doc.Pages), message.Int(fit.MaxGIFPixels)
		return fit.Refuse(fit.AboutSize, "draw.gif.pixels", width, height, frames, limit)
	}
	s := screen{image.NewNRGBA(image.Rectangle{Max: size}), make([]bool, size.X*size.Y), first.Background.A < 255}
	animation := gif.GIF{Config: image.Config{Width: size.X, Height: size.Y}}
	disposal := byte(gif.DisposalNone)
	if s.seeThrough {
		disposal = gif.DisposalBackground
	}
	for i := range doc.Pages {
		page := doc.Page(i)
		page.Width, page.Height, page.Background = first.Width, first.Height, first.Background
		area, err := s.show(ctx, newPicture(page, scale, model{kind: rgba}, glyphs))
		if err != nil {
			return err
		}
		animation.Image = append(animation.Image, s.frame(area))
		animation.Delay = append(animation.Delay, hundredths(page.Delay))
		animation.Disposal = append(animation.Disposal, disposal)
	}
	return gif.EncodeAll(w, &animation)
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
	err := inorder.Run(ctx, pic.bands(), bandBacklog, func() func(int) image.Rectangle {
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
		shown := s.shown.Pix[y*s.shown.Stride:][:len(next)]
		changed := s.changed[y*band.area.Dx():][:band.area.Dx()]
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
	counts := histogram{byColor: map[scene.Color]*colorCount{}}
	s.eachChanged(area, func(_ int, c scene.Color) { counts.find(c).pixels++ })
	palette := color.Palette{color.Transparent}
	for _, c := range counts.reduce(255) {
		palette = append(palette, c)
	}
	frame := image.NewPaletted(area, palette)
	s.eachChanged(area, func(at int, c scene.Color) { frame.Pix[at] = 1 + counts.find(c).entry })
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
