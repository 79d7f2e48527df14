package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A motif is what a picture shows between its title and its caption.
type motif struct {
	name        string // the document's title, when the figure has none
	summary     string // describes the pages of an animation together
	instruction string // a sentence of the program's under the motif
	// draw lays out every page, all of one size, with cells of the given side.
	draw func(pitch float64) []drawing
	// usual is the side of a cell when no size is given, and least the
	// smallest that can be read.
	usual, least float64
	// elastic lets cells differ by a pixel where equal ones would leave much of the width empty.
	elastic bool
	tell    func(page int) (description string, delay time.Duration)
}

// A plate is a motif at one size, with the words around it.
type plate struct {
	pitch        float64
	pages        []drawing
	above, below []typeset.Paragraph
	gap          float64 // between the motif and the words
	w, h, pad    float64 // w and h leave the padding out
}

// narrowestText is the least width of a picture with words, unless it is given.
const narrowestText = 200

func (s studio) plate(m motif, pitch float64) plate {
	p := plate{pitch: pitch, pages: m.draw(pitch)}
	p.w, p.h = p.pages[0].w, p.pages[0].h
	p.pad = math.Floor(min(max(pitch/4, p.w/32), (pitch-1)*8, p.w/8))
	if s.Title == "" && s.Caption == "" && m.instruction == "" {
		return p
	}
	measure := max(p.w, narrowestText)
	size := max(11, min(measure/24, 14+measure/70+max(0, measure-1000)/50))
	p.pad, p.gap = max(p.pad, math.Round(size*1.2)), math.Round(size*0.8)
	if s.Size > 0 {
		measure = max(min(float64(s.Size)-2*p.pad, measure*2), size)
	}
	if s.Title != "" {
		p.above = append(p.above, setTitle(s.style(size*1.5, s.ink).Bold(), s.Title, measure))
	}
	if m.instruction != "" {
		p.below = append(p.below, setClauses(s.prose(size), m.instruction, measure))
	}
	if s.Caption != "" {
		p.below = append(p.below, s.style(size, s.muted).Balance(s.Caption, measure))
	}
	for _, text := range slices.Concat(p.above, p.below) {
		p.w, p.h = max(p.w, math.Ceil(text.Width())), p.h+math.Ceil(text.Height())+p.gap
	}
	return p
}

// holds reports whether the width and height asked for, if any, have room for p.
func (s studio) holds(p plate) bool {
	return (s.Size == 0 || p.w+2*p.pad <= float64(s.Size)) && (s.Height == 0 || p.h+2*p.pad <= float64(s.Height))
}

// canvas returns the size of p's picture. A side that was not given has the
// same padding as the other.
func (s studio) canvas(p plate) (w, h float64) {
	w, h = float64(s.Size), float64(s.Height)
	switch {
	case s.Size > 0 && s.Height > 0:
		return w, h
	case s.Size > 0:
		return w, p.h + 2*math.Floor((w-p.w)/2)
	case s.Height > 0:
		return p.w + 2*math.Floor((h-p.h)/2), h
	}
	return p.w + 2*p.pad, p.h + 2*p.pad
}

func (s studio) withinLimit(p plate) bool {
	w, h := s.canvas(p)
	return math.Ceil(w*s.Scale)*math.Ceil(h*s.Scale) <= MaxPixels
}

// largestPitch returns the largest whole side of a cell, up to most, whose
// plate passes a test that every smaller one passes too; 0 if there is none.
func (s studio) largestPitch(m motif, most float64, passes func(plate) bool) float64 {
	return float64(sort.Search(int(min(most, 1<<20)), func(i int) bool { return !passes(s.plate(m, float64(i+1))) }))
}

// fit chooses the size of the cells.
func (s studio) fit(m motif) (plate, error) {
	least := math.Ceil(m.least / min(s.Scale, 1))
	pitch := float64(s.Cell)
	switch {
	case s.Cell > 0:
	case s.Size > 0 || s.Height > 0:
		pitch = s.fillingPitch(m)
	default:
		if pitch = max(m.usual, least); !s.withinLimit(s.plate(m, pitch)) {
			pitch = max(s.largestPitch(m, pitch, s.withinLimit), least)
		}
	}
	if pitch < least {
		return plate{}, s.tooSmall(m, least)
	}
	p := s.plate(m, pitch)
	switch {
	case !s.holds(p):
		return p, &FitError{About: AboutSize, Size: int(p.w + 2*p.pad),
			Cause: fmt.Sprintf("with cells of %v pixels the figure needs %v×%v pixels", pitch, p.w+2*p.pad, p.h+2*p.pad)}
	case !s.withinLimit(p):
		return p, s.tooLarge(m, p, least)
	}
	return p, nil
}

// fillingPitch returns the side of a cell that fills the size asked for.
func (s studio) fillingPitch(m motif) float64 {
	pitch := s.largestPitch(m, float64(max(s.Size, s.Height)), s.holds)
	if !m.elastic || pitch < 1 || pitch > 16 {
		return pitch
	}
	const parts = 256
	extra := float64(sort.Search(parts, func(i int) bool { return !s.holds(s.plate(m, pitch+float64(i+1)/parts)) })) / parts
	if extra < pitch/16 {
		return pitch
	}
	return pitch + extra
}

func (s studio) tooSmall(m motif, least float64) error {
	if s.Cell > 0 {
		return &FitError{About: AboutSize, Cell: int(least), Cause: fmt.Sprintf("cells of %d pixels are too small to read", s.Cell)}
	}
	free := s
	free.Size, free.Height = 0, 0
	p := free.plate(m, least)
	w, h := free.canvas(p)
	if !free.withinLimit(p) {
		return free.tooLarge(m, p, least)
	}
	if s.Height > 0 {
		return &FitError{About: AboutSize, Size: int(w), Cause: fmt.Sprintf("the canvas is too small: to be read, this figure needs %v×%v pixels", w, h)}
	}
	return &FitError{About: AboutSize, Size: int(w), Cause: fmt.Sprintf("at %d pixels wide this figure is too small to read", s.Size)}
}

func (s studio) tooLarge(m motif, p plate, least float64) error {
	w, h := s.canvas(p)
	err := &FitError{About: AboutSize, Cause: fmt.Sprintf("a picture of %.0f×%.0f pixels is past the limit of %d pixels", w*s.Scale, h*s.Scale, MaxPixels)}
	free := s
	free.Size, free.Height = 0, 0
	switch pitch := free.largestPitch(m, p.pitch, free.withinLimit); {
	case pitch < least:
	case s.Size > 0:
		w, _ = free.canvas(free.plate(m, pitch))
		err.Size = int(w)
	default:
		err.Cell = int(pitch)
	}
	return err
}

// picture makes the document of a motif.
func (s studio) picture(m motif) (*Document, error) {
	p, err := s.fit(m)
	if err != nil {
		return nil, err
	}
	return &Document{scene.Document{
		Title: cmp.Or(s.Title, m.name), Language: s.Language.String(), Scale: s.Scale, Pages: len(p.pages), Description: m.summary,
		Page: func(i int) scene.Page {
			page := s.mount(p, p.pages[i])
			page.Description, page.Delay = m.tell(i)
			return page
		},
	}}, nil
}

// mount centres a drawing and its words on the canvas.
func (s studio) mount(p plate, d drawing) scene.Page {
	page := scene.Page{Background: s.background()}
	page.Width, page.Height = s.canvas(p)
	y := math.Floor((page.Height - p.h) / 2)
	for _, text := range p.above {
		page.Add(text.At(0, y, page.Width, typeset.Centre)...)
		y += math.Ceil(text.Height()) + p.gap
	}
	page.Add(d.at(scene.Point{X: math.Floor((page.Width - d.w) / 2), Y: y})...)
	y += d.h
	for _, text := range p.below {
		page.Add(text.At(0, y+p.gap, page.Width, typeset.Centre)...)
		y += math.Ceil(text.Height()) + p.gap
	}
	return page
}
