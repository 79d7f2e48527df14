package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/scene"
)

// Content is what a picture shows between its title and its caption.
type Content struct {
	Name        string // the document's title, when the picture has none
	Summary     string // describes the pages of an animation together
	Instruction string // a sentence of the program's under the drawing
	Counterpart string // the instruction of a picture that is to have the same size
	// Draw lays out every page, all of one size, with cells of the given side.
	Draw func(pitch float64) []Drawing
	// Usual is the side of a cell when no size is given, and Least the
	// smallest that can be read.
	Usual, Least float64
	// Uneven lets cells differ by a pixel where equal ones would leave much of the width empty.
	Uneven   bool
	Describe func(page int) (alt string, delay time.Duration)
}

// Document fits the content to the size that the look asks for.
func (l Look) Document(content Content) (scene.Document, error) {
	a, err := canvas{l, content}.fit()
	if err != nil {
		return scene.Document{}, err
	}
	return scene.Document{
		Title:    cmp.Or(a.numbered("1–"+strconv.Itoa(len(a.pages))), content.Name),
		Language: l.String(), Description: content.Summary,
		Scale: l.Scale, Pages: len(a.pages), Page: a.page,
	}, nil
}

// Pitch returns the side of the largest cell at which the content fits the width and height asked for.
func (l Look) Pitch(content Content) float64 { return canvas{l, content}.fillingPitch() }

type canvas struct {
	Look
	Content
}

// An arrangement is a canvas at one size of cell.
type arrangement struct {
	canvas
	pitch        float64
	pages        []Drawing
	above, below []Drawing
	title        func(page int) Drawing
	gap          float64 // between the drawing and the words
	spare        float64 // of the instruction's room
	w, h, pad    float64 // w and h leave the padding out
}

func (c canvas) arrange(pitch float64) arrangement {
	const narrowestText = 200 // unless a width is given
	a := arrangement{canvas: c, pitch: pitch, pages: c.Draw(pitch)}
	a.w, a.h = a.pages[0].W, a.pages[0].H
	a.pad = math.Floor(min(max(pitch/4, a.w/32), (pitch-1)*8, a.w/8))
	if c.Title == "" && c.Caption == "" && c.Instruction == "" {
		return a
	}
	measure := max(a.w, narrowestText)
	size := max(11, min(measure/24, 14+measure/70+max(0, measure-1000)/50))
	a.pad, a.gap = max(a.pad, math.Round(size*1.2)), math.Round(size*0.8)
	if c.Width > 0 {
		measure = max(min(float64(c.Width)-2*a.pad, measure*2), size)
	}
	a.title = func(page int) Drawing {
		return Tight(SetTitle(c.Style(size*1.5, c.Ink).Bold(), a.numbered(strconv.Itoa(page+1)), measure))
	}
	if c.Title != "" {
		a.above = append(a.above, a.title(len(a.pages)-1)) // the longest
	}
	if c.Instruction != "" {
		a.below = append(a.below, SetInstruction(c.Prose(size), c.Instruction, measure))
	}
	if c.Caption != "" {
		a.below = append(a.below, Tight(SetClauses(c.Style(size, c.Muted), c.Caption, measure)))
	}
	for _, text := range slices.Concat(a.above, a.below) {
		a.w, a.h = max(a.w, text.W), a.h+text.H+a.gap
	}
	if c.Counterpart != "" {
		other := SetInstruction(c.Prose(size), c.Counterpart, measure)
		a.spare = max(0, other.H-a.below[0].H)
		a.w, a.h = max(a.w, other.W), a.h+a.spare
	}
	return a
}

// numbered returns the title with a number for %d, if there are several pages.
func (a arrangement) numbered(number string) string {
	if len(a.pages) == 1 {
		return a.Title
	}
	return strings.ReplaceAll(a.Title, "%d", number)
}

// fits reports whether the width and height asked for, if any, have room.
func (a arrangement) fits() bool {
	return (a.Width == 0 || a.w+2*a.pad <= float64(a.Width)) && (a.Height == 0 || a.h+2*a.pad <= float64(a.Height))
}

// size returns that of the picture. A side that was not given has the same padding as the other.
func (a arrangement) size() (w, h float64) {
	w, h = float64(a.Width), float64(a.Height)
	switch {
	case w > 0 && h > 0:
		return w, h
	case w > 0:
		return w, a.h + 2*math.Floor((w-a.w)/2)
	case h > 0:
		return a.w + 2*math.Floor((h-a.h)/2), h
	}
	return a.w + 2*a.pad, a.h + 2*a.pad
}

func (a arrangement) withinLimit() bool {
	w, h := a.size()
	return math.Ceil(w*a.Scale)*math.Ceil(h*a.Scale) <= fit.MaxPixels
}

// page centres a drawing and its words.
func (a arrangement) page(i int) scene.Page {
	page := scene.Page{Background: a.Background}
	page.Width, page.Height = a.size()
	page.Description, page.Delay = a.Describe(i)
	y := math.Floor((page.Height - a.h) / 2)
	for _, text := range a.above {
		title := a.title(i)
		page.Add(title.At(scene.Pt((page.Width-title.W)/2, y))...)
		y += text.H + a.gap
	}
	page.Add(a.pages[i].At(scene.Pt(math.Floor((page.Width-a.pages[i].W)/2), y))...)
	y += a.pages[i].H
	for _, text := range a.below {
		page.Add(text.At(scene.Pt((page.Width-text.W)/2, y+a.gap))...)
		y += text.H + a.gap + a.spare // only a caption follows the instruction
	}
	return page
}

// fit chooses the size of the cells.
func (c canvas) fit() (arrangement, error) {
	c.Least = math.Ceil(c.Least / min(c.Scale, 1))
	pitch := float64(c.Cell)
	switch {
	case c.Cell > 0:
	case c.Width > 0 || c.Height > 0:
		pitch = c.fillingPitch()
	default:
		pitch = max(c.Usual, c.Least)
		if !c.arrange(pitch).withinLimit() {
			pitch = max(c.largestPitch(pitch, arrangement.withinLimit), c.Least)
		}
	}
	if pitch < c.Least {
		return arrangement{}, c.tooSmall()
	}
	switch a := c.arrange(pitch); {
	case !a.fits():
		w, h := a.w+2*a.pad, a.h+2*a.pad
		return a, offerWidth(w, "draw.cells.large", pixels(pitch), pixels(w), pixels(h))
	case !a.withinLimit():
		return a, a.tooLarge()
	default:
		return a, nil
	}
}

// largestPitch returns the largest whole side of a cell, up to most, that
// passes a test that every smaller one passes too; 0 if there is none.
func (c canvas) largestPitch(most float64, passes func(arrangement) bool) float64 {
	return float64(sort.Search(int(min(most, 1<<20)), func(i int) bool { return !passes(c.arrange(float64(i + 1))) }))
}

// fillingPitch returns the side of a cell that fills the size asked for.
func (c canvas) fillingPitch() float64 {
	pitch := c.largestPitch(float64(max(c.Width, c.Height)), arrangement.fits)
	if !c.Uneven || pitch < 1 || pitch > 16 {
		return pitch
	}
	const parts = 256
	spare := sort.Search(parts, func(i int) bool { return !c.arrange(pitch + float64(i+1)/parts).fits() })
	if extra := float64(spare) / parts; extra >= pitch/16 {
		return pitch + extra
	}
	return pitch
}

func (c canvas) withoutSize() canvas {
	c.Width, c.Height = 0, 0
	return c
}

func (c canvas) tooSmall() error {
	if c.Cell > 0 {
		err := fit.Refuse(fit.AboutSize, "draw.cells.small", message.Int(c.Cell))
		err.Cell = int(c.Least)
		return err
	}
	smallest := c.withoutSize().arrange(c.Least)
	w, h := smallest.size()
	switch {
	case !smallest.withinLimit():
		return smallest.tooLarge()
	case c.Height > 0:
		return offerWidth(w, "draw.canvas", pixels(w), pixels(h))
	}
	return offerWidth(w, "draw.width", message.Int(c.Width))
}

func (a arrangement) tooLarge() error {
	w, h := a.size()
	err := fit.Refuse(fit.AboutSize, "draw.pixels", pixels(w*a.Scale), pixels(h*a.Scale), pixels(fit.MaxPixels))
	switch pitch := a.withoutSize().largestPitch(a.pitch, arrangement.withinLimit); {
	case pitch < a.Least:
	case a.Width > 0:
		w, _ = a.withoutSize().arrange(pitch).size()
		err.Size = int(w)
	default:
		err.Cell = int(pitch)
	}
	return err
}

func offerWidth(width float64, key message.Key, values ...message.Value) error {
	err := fit.Refuse(fit.AboutSize, key, values...)
	err.Size = int(width)
	return err
}

func pixels(count float64) message.Text { return message.Text(fmt.Sprintf("%.0f", count)) }
