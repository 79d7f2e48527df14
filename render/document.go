package render

import (
	"slices"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// A Document is laid-out pages, ready to write. A figure is a document of one
// page. Pages are made as they are written, so a long one takes little memory.
type Document struct{ scene scene.Document }

// newDocument publishes what an inner package has laid out, or its refusal.
func newDocument(pages scene.Document, err error) (*Document, error) {
	if err != nil {
		return nil, publicError(err)
	}
	return &Document{pages}, nil
}

// Pages returns the number of pages.
func (d *Document) Pages() int { return d.scene.Pages }

// Notes tells, in the document's language, what its layout left out or added unasked.
func (d *Document) Notes() []string { return slices.Clone(d.scene.Notes) }

// Page returns page i alone, counting from 0. Out of range, it has no pages.
func (d *Document) Page(i int) *Document {
	one := d.scene
	one.Pages, one.Description = 0, ""
	if i >= 0 && i < d.scene.Pages {
		one.Pages = 1
	}
	one.Page = func(int) scene.Page {
		page := d.scene.Page(i)
		page.Links, page.Bookmarks = nil, nil
		return page
	}
	return &Document{one}
}

// Join returns all the pages of the documents as one, without links or bookmarks.
// It has the title, language and scale of the first.
func Join(docs ...*Document) *Document {
	var all scene.Document
	var pages []*Document
	for _, d := range docs {
		if d == nil {
			continue
		}
		if len(pages) == 0 {
			all = d.scene
		}
		for i := range d.Pages() {
			pages = append(pages, d.Page(i))
		}
	}
	all.Pages, all.Page = len(pages), func(i int) scene.Page { return pages[i].scene.Page(0) }
	return &Document{all}
}

// Alt describes an animation, or else the first page, for those who cannot see it.
func (d *Document) Alt() string {
	if d.scene.Pages == 0 || d.scene.Description != "" {
		return d.scene.Description
	}
	return d.scene.Page(0).Description
}

// Size returns the width and height in pixels of the first page, as a picture.
func (d *Document) Size() (width, height int) {
	if d.scene.Pages == 0 {
		return 0, 0
	}
	size := pixel.Scale(d.scene.Scale).Size(d.scene.Page(0))
	return size.X, size.Y
}
