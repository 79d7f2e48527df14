package pdf

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"github.com/jung-kurt/gofpdf"

	"example.com/magicsquare.git/fonts"
)

// A font is a face as the file has it.
type font struct {
	given string // the name that gofpdf gives it
	name  string // among the resources
	tag   string // marks it as a subset
}

// fontName keeps well within the length that PDF allows a name.
func fontName(face *fonts.Face) string { return face.Name()[:min(len(face.Name()), 63)] }

// embed gives gofpdf the faces that the letters are of, and no others.
func embed(file *gofpdf.Fpdf, letters []letter) ([]font, error) {
	faces, chars := map[string]*fonts.Face{}, map[string][]rune{}
	for _, l := range letters {
		name := fontName(l.face)
		if other := faces[name]; other != nil && other != l.face {
			return nil, fmt.Errorf("two fonts are both named %s", name)
		}
		faces[name], chars[name] = l.face, append(chars[name], l.char)
	}
	var embedded []font
	for i, name := range slices.Sorted(maps.Keys(faces)) {
		used := slices.Compact(slices.Sorted(slices.Values(chars[name])))
		family := fmt.Sprintf("face%03d", i)
		file.AddUTF8FontFromBytes(family, "", trueType(faces[name], used))
		// gofpdf keeps only glyphs that pass through Text. This lands after the
		// last page's deflated stream, where the finisher drops it.
		file.SetFont(family, "", 1)
		file.Text(0, 0, string(used))
		embedded = append(embedded, font{given: "utf8" + family, name: name, tag: subsetTag(name, used)})
	}
	return embedded, file.Error()
}

// subsetTag returns six capitals that tell one subset of a font from another.
func subsetTag(name string, chars []rune) string {
	hash := fnv.New64a()
	hash.Write([]byte(name + string(chars)))
	tag := make([]byte, 6)
	for i, v := 0, hash.Sum64(); i < len(tag); i, v = i+1, v/26 {
		tag[i] = 'A' + byte(v%26)
	}
	return string(tag)
}
