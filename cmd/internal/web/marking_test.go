package web

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/magicsquare.git/cmd/internal/web/internal/board"
	"example.com/magicsquare.git/square/puzzle"
)

// pasteAt pastes into a cell of the board, counted from 1, and reports whether the page left that to the browser.
func (v visitor) pasteAt(cell int, text string) bool {
	v.Helper()
	v.do(chromedp.Focus(chromedp.CSS(cellInput(cell))))
	left := v.eval(`(data => (data.setData("text", %q), document.activeElement.dispatchEvent(
		new ClipboardEvent("paste", {clipboardData: data,
			bubbles: true, cancelable: true}))))(new DataTransfer())`, text)
	v.settle()
	return left == "true"
}

func cellInput(cell int) string { return "#board .cell:nth-child(" + strconv.Itoa(cell) + ") input" }

func (v visitor) board() string {
	return v.eval(`[...document.querySelectorAll("#board input")].map(e => e.value || "_").join(" ")`)
}

func TestAPastedSquareIsSolvedAndUndone(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/#check-and-solve")
		v.paste("8 _ _ = 18\n_ _ _ = 18\n_ 9 _ = 18")
		v.want("#as-read:not([hidden])", "taken for the totals of the rows")
		v.click("#ask-answer")
		v.is("#answers td", "8 3 7 5 6 7 5 9 4")
		v.paste("16\t3\t2\t13\n5\t\t11\t8\n9\t6\t\t12\n\t15\t14\t1\n")
		v.is("#check-order, #check-sum", "4 ")
		v.click("#ask-answer")
		v.is("#answers td.found", "10 7 4")
		v.click("#undo")
		v.is("#check-order, #check-sum", "3 18")
		v.click("#clear")
		v.paste("4 3 8; 9 5 3; 2 7 6")
		v.is(".total.wrong", "17 17")
		v.is(".marked input, .marked small", "3 1")
		v.enter(".marked input", "one")
		v.want("#attempt .problem", "Row 2, column 3")
		v.do(chromedp.Focus(chromedp.CSS("#board [aria-invalid]")))
		v.eval(`dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true}))`)
		v.reload()
		if got := v.board(); got != "4 3 8 9 5 3 2 7 6" {
			v.Error(got)
		}
	})
}

func TestAPasteFillsWhatItHolds(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/#check-and-solve")
		for _, text := range []string{"12", "1 1/2", "1,000,000", "0,5", "2x + 1", "7\r\n"} {
			if !v.pasteAt(1, text) {
				v.Errorf("%q is not one cell, but %s", text, v.board())
			}
		}
		for text, want := range map[string]string{
			"3 5 7":                   "_ _ _ 3 5 7 _ _ _",
			"100,200,300":             "_ _ _ 100 200 300 _ _ _",
			"x + 1\t\t1 1/2\r\n":      "_ _ _ x+1 _ 1 1/2 _ _ _",
			"5, -7":                   "_ _ _ _ 5 -7 _ _ _",
			"0,5; 1,5; 2,5":           "_ _ _ 0,5 1,5 2,5 _ _ _",
			"1\r\n5\r\n9\r\n":         "_ 1 _ _ 5 _ _ 9 _",
			"5 10 11 8":               "_ _ _ _ 5 10 11 8 _ _ _ _ _ _ _ _",
			"8 1 6 3 5 7 4 9 2":       "8 1 6 3 5 7 4 9 2",
			"1 2 3\n4 500 600\n7 8 9": "1 2 3 4 500 600 7 8 9",
		} {
			if v.pasteAt(5, text); v.board() != want {
				v.Errorf("%q gave %s", text, v.board())
			}
			v.click("#undo")
		}
		v.enter(cellInput(1), "x")
		v.want("#verdict", "counts as a gap")
		v.pasteAt(4, "1 2 3 4")
		v.want("#attempt .problem", "too long for a square of 3 × 3")
		if v.board() != "x _ _ _ _ _ _ _ _" {
			v.Errorf("a row that is too long left %s", v.board())
		}
	})
}

func TestAnAttemptIsMarkedAgainstTheIDInItsBox(t *testing.T) {
	saved, err := puzzle.Read(t.Context(), send("/make?order=4&level=easy&seed=1&format=json", "").Body.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	clues, answer := board.CellTexts(saved[0].Clues, ""), board.CellTexts(saved[0].Answer, "")
	gap := slices.Index(clues, "")
	inBoth(t, func(v visitor) {
		v.open("/#check-and-solve")
		v.enter("#check-id", saved[0].ID())
		v.is(".clue input",
			strings.Join(slices.DeleteFunc(slices.Clone(clues), func(c string) bool { return c == "" }), " "))
		v.is("#answers td", "")
		v.enter(cellInput(gap+1), "99")
		v.click("#ask-hint")
		v.is("#verdict p", "Look again at row "+strconv.Itoa(gap/4+1)+", column "+strconv.Itoa(gap%4+1)+
			": 99 does not belong there.")
		v.click("#ask-key")
		v.enter(cellInput(gap+1), "98")
		v.is(".marked:not(.clue) input", "98")
		v.is("#answers td", strings.Join(answer, " "))

		v.enter("#check-id", "NO"+kb.Enter)
		v.is(".clue input, #answers td, #printed-rules", "")
		v.click("#undo")
		v.is("#check-id, .marked input", "98 "+saved[0].ID())
		v.paste("8 1 6; 3 5 7; 4 9 2")
		v.is("#check-id, .clue input", "")
	})
}

func TestTheBoardSuitsAPhone(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.do(chromedp.EmulateViewport(360, 640))
		v.open("/#check-and-solve")
		for _, grid := range []string{
			"35 1 6 26 19 24; 3 32 7 21 23 25; 31 9 2 22 27 20; 8 28 33 17 10 15; 30 5 34 12 14 16; 4 36 29 13 18 11",
			"a+b a-b-c a+c; a-b+c a a+b-c; a-c a+b+c a-b",
		} {
			v.paste(grid)
			v.want("#glance.right", "Magic")
			faults := v.eval(`
				[...document.querySelectorAll("#check :is(button, input, select, summary), .sideways, #glance")]
				.filter(e => e.checkVisibility()).filter(e => {
					const box = (e.closest(".switch") ?? e).getBoundingClientRect();
					return Math.min(box.width, box.height) < 44 ||
						e.scrollWidth > e.clientWidth + 1 || box.right > innerWidth ||
						e.id == "glance" && (box.top < 0 || box.bottom > innerHeight);
				}).map(e => e.id || e.className || e.ariaLabel)`)
			if faults != "" {
				v.Errorf("%s: too small, clipped or out of view: %s", grid, faults)
			}
		}
	})
}
