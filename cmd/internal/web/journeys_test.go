package web

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/simplifiedchinese"

	"example.com/magicsquare.git/cmd/internal/web/internal/board"
	"example.com/magicsquare.git/square/puzzle"
)

func TestInABrowser(t *testing.T) {
	for _, visit := range []struct {
		name string
		run  func(visitor)
	}{
		{"class set", makeAClassSet}, {"names", nameThePupils},
		{"bookmark", returnByBookmark}, {"error", mendAnError},
		{"book", editABook}, {"keyboard", workByKeyboard},
		{"every state", seeEveryState},
	} {
		t.Run(visit.name, func(t *testing.T) { inBoth(t, visit.run) })
	}
}

func (v visitor) pdfPages(path string) []string {
	v.Helper()
	text, err := exec.Command(need(v.T, "pdftotext"), "-layout", path, "-").Output()
	if err != nil {
		v.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func makeAClassSet(v visitor) {
	v.open("/")
	v.click("#preset-class")
	path := v.download("#download", "magic-square-4x4-medium.pdf")
	pages := v.pdfPages(path)
	if len(pages) <= 30 || len(pages) > 35 || pages[0] == pages[1] {
		v.Fatalf("%d pages, the first:\n%s", len(pages), pages[0])
	}
	// The sheet holds the puzzles that the page's settings give, and its ID brings up the key.
	saved, err := puzzle.Read(v.Context(),
		send("/make?order=4&level=medium&count=6&copies=30&format=json&seed="+v.read("#make-seed"), "").Body.Bytes())
	if err != nil {
		v.Fatal(err)
	}
	for _, p := range saved {
		if !strings.Contains(pages[p.Copy-1], p.ID()) {
			v.Fatalf("no %s on page %d:\n%s", p.ID(), p.Copy, pages[p.Copy-1])
		}
	}
	v.want("#pages", fmt.Sprint("of ", len(pages)))
	v.click("#part-sheets")
	if sheets := v.pdfPages(v.download("#download", "*-sheets.pdf")); !slices.Equal(sheets, pages[:30]) {
		v.Errorf("the sheets alone have %d pages, and are not those of the set", len(sheets))
	}
	v.click("#part-key")
	key := v.pdfPages(v.download("#download", "magic-square-4x4-medium-key.pdf"))
	if len(key) != len(pages)-30 || key[0] != pages[30] {
		v.Errorf("the key alone has %d pages, and is not the key of the set", len(key))
	}
	v.click("#tab-check")
	v.enter("#check-id", saved[0].ID()+kb.Enter)
	v.want("#board input", strings.Join(board.CellTexts(saved[0].Clues, ""), " "))
	v.want("#answers td", strings.Join(board.CellTexts(saved[0].Answer, ""), " "))
}

func nameThePupils(v visitor) {
	v.open("/?preset=class")
	list, _ := simplifiedchinese.GBK.NewEncoder().String("小明\r\n小红\r\n")
	path := filepath.Join(v.TempDir(), "names.csv")
	if err := os.WriteFile(path, []byte(list), 0o600); err != nil {
		v.Fatal(err)
	}
	v.do(chromedp.SetUploadFiles(chromedp.CSS("#names-file"), []string{path}),
		chromedp.WaitVisible(chromedp.CSS(".problem button")))
	v.want(".problem button:first-of-type", "小明 · 小红")
	v.click(".problem button")
	v.enter("#make-title", `<b>5B & "co"`)
	v.reload()
	pages := v.pdfPages(v.download("#download", "b-5B-co.pdf"))
	if len(pages) != 3 || !strings.Contains(pages[1], "小红") || !strings.Contains(pages[1], `<b>5B & "co"`) {
		v.Errorf("%q", pages)
	}
	if address := v.address(); strings.Contains(address, "names") {
		v.Error(address)
	}
}

func returnByBookmark(v visitor) {
	v.open("/?preset=first")
	v.choose("#make-order", "4")
	before := v.picture()
	v.click("#reroll")
	bookmark, picture := v.address(), v.picture()
	v.click("#next")
	if picture == before || picture == v.picture() {
		v.Error("new puzzles, or the next page, look the same")
	}
	v.open("/?preset=figure")
	if v.open(bookmark); v.picture() != picture {
		v.Errorf("%s brings back another sheet", bookmark)
	}
	v.speak("zh-Hant")
	if v.want("#download", "下載"); v.address() != strings.Replace(bookmark, "lang=en", "lang=zh-Hant", 1) {
		v.Errorf("%s became %s", bookmark, v.address())
	}
}

func mendAnError(v visitor) {
	v.open("/?preset=first")
	v.click("#settings summary")
	v.enter("#make-sum", "25")
	v.want(".row:has(#make-sum) .problem", "its centre would be 25/3")
	v.want("#make-sum[aria-invalid]", "25")
	v.want("#download:disabled", "Download")
	v.click(".problem button")
	v.want("#make-sum:not([aria-invalid])", "24")
	v.want("#make .command code", "--sum 24")
	v.want("#download:enabled", "Download")
}

func editABook(v visitor) {
	v.open("/?preset=book&section=4:easy:2&section=3:expert:2")
	v.want(".problem", "Section 2")
	v.click(".problem button")
	v.click("#add-section")
	v.click(".remove-section")
	if address := v.address(); v.read(".problem") != "" || strings.Count(address, "section=3:") != 2 ||
		strings.Contains(address, "4:easy") {
		v.Error(address, v.read(".problem"))
	}
}

func workByKeyboard(v visitor) {
	v.open("/")
	v.press(strings.Repeat(kb.Tab, 3) + kb.ArrowRight + kb.ArrowRight) // past the tabs and the language
	v.press(kb.Tab + kb.Tab + kb.Enter)                                // past the age
	v.want("#make-kind", "integer")
	v.press(strings.Repeat(kb.Tab, 6) + kb.ArrowDown) // past the buttons round the preview
	v.want("#make .command code", "--order 4")
	v.do(chromedp.Focus(chromedp.CSS("#tab-make")))
	v.press(kb.ArrowRight + strings.Repeat(kb.Tab, 4) + strings.Join(strings.Split("816357492", ""), kb.Enter))
	v.want("#verdict.right", "15")
}

// seeEveryState holds each state to the window's width and each control to a label.
func seeEveryState(v visitor) {
	const unlabelled = `[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button")].filter(e =>
		!e.labels.length && !e.ariaLabel && !e.hasAttribute("aria-labelledby") &&
		!(e.matches("button") && (e.textContent || e.hidden))).map(e => e.outerHTML)`
	look := func(state string) {
		if got := v.eval(unlabelled); got != "" {
			v.Errorf("%s: no label for %s", state, got)
		}
		for width, size := range map[string][2]int64{"phone": {360, 740}, "desktop": {1280, 800}} {
			v.do(chromedp.EmulateViewport(size[0], size[1]))
			if v.eval("document.documentElement.scrollWidth > innerWidth") == "true" {
				v.Errorf("%s is too wide for a %s", state, width)
			}
			if *screenshots != "" {
				v.shoot(width + "-" + state)
			}
		}
	}
	v.open("/")
	look("gallery")
	for _, name := range []string{"class", "terms", "figure", "steps", "book"} {
		v.open("/?seed=1&preset=" + name)
		if name == "class" {
			v.enter("#make-names", "Name"+kb.Enter+"Ann Lee"+kb.Enter+"Bo Wu")
		}
		if look(name); v.read(".problem") != "" || v.eval(`document.querySelector("#preview").alt`) == "" {
			v.Errorf("%s has no described preview: %s", name, v.read(".problem"))
		}
	}
	v.open("/?sum=25&lang=zh-Hans")
	look("error")
	v.click("#tab-check")
	v.paste("4 3 8; 9 5 3; 2 7 6")
	look("check")
}
