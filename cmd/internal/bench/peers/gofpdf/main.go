// Gofpdf sets saved 4×4 puzzles six to a page with gofpdf's CellFormat.
// Its arguments are the puzzles, a font and the file to write.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

type puzzle struct {
	ID    string
	Rules struct{ Sum int }
	Cells [][]*int
}

func main() {
	var saved struct{ Puzzles []puzzle }
	if err := json.Unmarshal(read(os.Args[1]), &saved); err != nil {
		log.Fatal(err)
	}
	pdf := gofpdf.New("P", "pt", "A4", "")
	pdf.AddUTF8FontFromBytes("text", "", read(os.Args[2]))
	pdf.SetAutoPageBreak(false, 0)
	for i, p := range saved.Puzzles {
		if i%6 == 0 {
			pdf.AddPage()
			pdf.SetFont("text", "", 20)
			pdf.Text(50, 55, "Magic squares")
			pdf.SetFontSize(11)
			pdf.Text(50, 82, "Name ______________________   Class __________   Date __________")
			pdf.Text(50, 106, "Fill in the gaps so that every row, column and diagonal has the same total.")
		}
		p.draw(pdf, i+1, float64(80+260*(i%2)), float64(145+225*(i%6/2)))
	}
	if err := pdf.OutputFileAndClose(os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func read(name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		log.Fatal(err)
	}
	return data
}

func (p puzzle) draw(pdf *gofpdf.Fpdf, number int, x, y float64) {
	const cell = 44
	pdf.SetFontSize(11)
	pdf.Text(x, y-8, fmt.Sprintf("%d.  Total %d", number, p.Rules.Sum))
	pdf.SetFontSize(7)
	pdf.Text(x, y+4*cell+12, p.ID)
	pdf.SetFontSize(22)
	for r, row := range p.Cells {
		pdf.SetXY(x, y+float64(r)*cell)
		for _, clue := range row {
			text := ""
			if clue != nil {
				text = strconv.Itoa(*clue)
			}
			pdf.CellFormat(cell, cell, text, "1", 0, "CM", false, 0, "")
		}
	}
}
