package web

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (v visitor) is(selector, text string) {
	v.Helper()
	if got := v.read(selector); got != text {
		v.Errorf("%s has %q, not %q", selector, got, text)
	}
}

// await waits for a script to hold.
func (v visitor) await(script string) {
	v.Helper()
	for v.eval("Boolean(%s)", script) != "true" {
		time.Sleep(10 * time.Millisecond)
	}
}

func (v visitor) switchTo(preset string) {
	v.Helper()
	v.click("#to-gallery")
	v.click("#preset-" + preset)
}

func (v visitor) upload(selector, path string) {
	v.Helper()
	path, _ = filepath.Abs(path) // the upload fails without it
	v.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
	v.settle()
}

func TestTheGallerySiftsByTopicAndAge(t *testing.T) {
	inBoth(t, func(v visitor) {
		const shown = "#cards button:not([hidden])"
		v.open("/")
		v.click("#shelf-algebra")
		v.is(shown+" strong", "Find the unknown Solve equations Collect like terms")
		v.await(`[...document.querySelectorAll("[data-topic=algebra] img")].every(e => e.naturalWidth)`)
		v.choose("#age", "16")
		v.is(shown+" strong", "Collect like terms")
		v.click("#preset-expressions")
		v.is("#make-kind", "algebra")
		v.back()
		v.is(shown+" strong", "Collect like terms")
	})
}

func TestNothingTypedIsLost(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/")
		v.click("#preset-first")
		v.enter("#make-title", "Monday")
		before := v.picture()
		v.click("#reroll")
		after := v.picture()
		v.switchTo("fractions")
		v.is("#make-title", "")
		v.switchTo("first")
		if v.is("#make-title", "Monday"); v.picture() != after || after == before {
			v.Error("the preset has not kept its puzzles")
		}
		for range 5 { // two galleries, the fractions, and the new puzzles
			v.back()
		}
		if v.picture() != before || !strings.HasPrefix(v.eval("document.title"), "Monday · 3 × 3") {
			v.Errorf("Back has not undone the new puzzles: %s", v.eval("document.title"))
		}
		v.back() // all the letters of a field are one step
		v.is("#make-title", "")
		v.forward()
		v.is("#make-title", "Monday")

		v.do(chromedp.Focus(chromedp.CSS("#make-title")), chromedp.KeyEvent(kb.End+"!"))
		v.reload()
		v.is("#make-title", "Monday!")
		v.click("#restart")
		v.is("#make-title", "")
	})
}

func TestTextsStayAsTheyWereTyped(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=compare&label=%0ASecond")
		v.is("#make-label", "\nSecond")
		v.open("/?preset=book&section=3:easy:2")
		v.enter("[data-piece=name]", "Up to 1,000,vary")
		v.want("#make .command code", "name=Up to 1,000, vary")
	})
}

func TestBackToTheGalleryLosesNothing(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/")
		v.click("#preset-class")
		v.enter("#make-names", "Ann"+kb.Enter+"Bo")
		v.enter("#make-title", "Room 5")
		for range 3 {
			v.back()
		}
		v.click("#preset-class")
		v.is("#make-title", "Room 5")
		v.is("#roll-lines span", "Ann Bo")

		v.enter("#make-title", "Oops")
		v.back() // which undoes it, since she leaves from here
		v.switchTo("class")
		v.is("#make-title", "Room 5")
	})
}

func TestTicksAndLevelsStayWithTheirPupils(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=class&count=1")
		v.enter("#make-names", "First name,Last name"+kb.Enter+"Ann,Lee"+kb.Enter+"Bob,Rey")
		v.click(`[data-key="1 Ann Lee"] input`)
		v.want("#roll-notes", "have other puzzles")
		v.choose(`[data-key="1 Bob Rey"] select`, "expert")
		v.do(chromedp.Focus(chromedp.CSS("#make-names")))
		v.press(kb.End + "es")
		v.is("#roll-lines select:not([hidden])", "expert")
		v.choose("#names-column", "/2")
		v.reload()
		v.is("#roll-lines :checked + span, #roll-lines select:not([hidden])", "Reyes expert")

		v.switchTo("first")
		v.is(".problem button:first-of-type", "Pupils on Expert: Hard")
		v.click(".problem button")
		v.is(".problem, #roll-lines select:not([hidden])", "hard")
		v.click(`[data-key="1 Reyes"] input`)
		v.want(".problem", "No name is ticked")
	})
}

func TestTheClassListFollowsButJoinsNoBookmark(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=class&copies=3&title=6A")
		bookmark := v.address()
		v.enter("#make-names", "Ann"+kb.Enter+"Bo")
		v.switchTo("figure")
		v.switchTo("negative")
		v.is("#roll-lines span", "Ann Bo")
		v.speak("zh-Hans")
		v.is("#roll-count", "2 个姓名")
		v.open(bookmark)
		v.is("#make-names, #roll-lines span", "")
		v.is("#make-copies", "3")
		v.switchTo("negative")
		v.is("#make-names, #roll-lines span", "")
	})
}

func TestNamesAreStruckRestoredAndLevelled(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=class&title=5B&part=sheets")
		v.upload("#names-file", "../roster/testdata/levels.xlsx")
		v.is(".roll-head p", "3 names · 2 left out · levels.xlsx")
		v.is("#roll-lines small:not(:empty)", "a title or remark a header")
		v.is("#roll-lines select:not([hidden])", "easy hard medium")
		v.choose("#names-column", "/2")
		v.enter("#make-names", "Group 2"+kb.Enter+"Di"+kb.Enter+"Ed")
		for _, name := range []string{"Mathéo", "Group 2", "Ed"} {
			v.click(`[data-key="1 ` + name + `"] input`)
		}
		v.choose(`[data-key="1 Di"] select`, "hard")
		v.reload()
		var got []string
		heading := regexp.MustCompile(`(?s)(Ann|Mathéo|Cara|Group 2|Di|Ed)\b.*?(Easy|Medium|Hard)`)
		for _, text := range v.pdfPages(v.download("#download", "5B-sheets.pdf")) {
			m := heading.FindStringSubmatch(text)
			got = append(got, strings.Join(m[min(len(m), 1):], " "))
		}
		if all := strings.Join(got, ", "); all != "Ann Easy, Cara Medium, Group 2 Medium, Di Hard" {
			v.Error(all)
		}

		v.click("#forget-names")
		v.enter("#make-names", "Table 1;Ann;Bo;Cy"+kb.Enter+"Table 2;Di;Ed;Flo")
		v.is(".problem button:first-of-type", "Every cell: Table 1 · Ann · Bo")
		v.click(".problem button")
		v.is("#roll-count", "8 names")
	})
}

// inked returns the pages of a PDF as coarse pictures in grey.
func (v visitor) inked(path string) (pages [][]byte) {
	v.Helper()
	all, err := exec.Command(need(v.T, "pdftoppm"), "-gray", "-scale-to-x", "60", "-scale-to-y", "80", path).Output()
	if err != nil {
		v.Fatal(err)
	}
	return bytes.Split(all, []byte("P5\n60 80\n255\n"))[1:]
}

func TestPrintPrintsTheRealPages(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=class&copies=3&paper=letter&title=Set")
		v.eval("window.print = () => window.printed = true")
		v.click("#print")
		v.await("window.printed")
		result, err := chromedp.Call(v.tab, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
		path := filepath.Join(v.TempDir(), "printed.pdf")
		if err != nil || os.WriteFile(path, result.Data, 0o600) != nil {
			v.Fatal(err)
		}
		info, _ := exec.Command(need(v.T, "pdfinfo"), path).Output()
		printed, downloaded := v.inked(path), v.inked(v.download("#download", "Set.pdf"))
		if len(printed) != len(downloaded) || !bytes.Contains(info, []byte("(letter)")) {
			v.Fatalf("%d pages were downloaded, and these printed:\n%s", len(downloaded), info)
		}
		for i, got := range printed {
			distance := func(other []byte) (sum int) {
				for k := range got {
					sum += max(int(got[k])-int(other[k]), int(other[k])-int(got[k]))
				}
				return sum
			}
			for k, other := range downloaded {
				if k != i && distance(other) <= distance(downloaded[i]) {
					v.Errorf("printed page %d is more like page %d", i+1, k+1)
				}
			}
		}
	})
}

func TestABookIsSavedAndFollowed(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=book&section=3:easy:4&title=One")
		saved := v.download("#other-downloads button:last-child", "One-puzzles.json")
		v.click("#next-volume")
		v.is("#volumes li", "Puzzles 1–4×")
		v.want("#make .command code", "--exclude volume-1.json --first-number 5")
		v.upload("#make-exclude", saved)
		v.await(`document.querySelectorAll("#volumes li").length == 2`)
		v.click("#volumes .remove")
		v.is("#volumes li", "One-puzzles.json×")
		v.want("#make .command code", "--first-number 5")
		v.click("#part-cover")
		v.enter("#make-blurb", "Four more")
		if cover := v.pdfPages(v.download("#download", "One-5-cover.pdf")); !strings.Contains(cover[0], "Four more") {
			v.Errorf("%q", cover)
		}
		v.open("/?preset=book&section=3:easy:4&first-number=5")
		v.want("#notes", "No earlier volume is chosen")
	})
}

func TestCellsAreHighlightedByClicking(t *testing.T) {
	inBoth(t, func(v visitor) {
		v.open("/?preset=figure&order=5&highlight=&title=T&theme=dark&background=transparent")
		for _, cell := range []int{8, 25, 1, 25} {
			v.click("#picks span:nth-child(" + strconv.Itoa(cell) + ")")
		}
		v.is("#make-picked", "r2c3,r1c1")
		// The picture is tinted under the corner of a cell that was clicked, and clear under the next.
		const ink = `cell => {
			const img = document.querySelector("#preview"), c = document.createElement("canvas").getContext("2d");
			const at = document.querySelectorAll("#picks span")[cell].getBoundingClientRect();
			const all = img.getBoundingClientRect();
			c.drawImage(img, all.x - at.x - 10, all.y - at.y - 10, all.width, all.height);
			return c.getImageData(0, 0, 1, 1).data[3] }`
		if got := v.eval("[7, 8].map(cell => (%s)(cell))", ink); got != "255,0" {
			v.Errorf("the cells are as opaque as %s", got)
		}
		v.want("#desk.dark", "Enlarge")
	})
}

func TestAnAmericanBrowserStartsOnLetter(t *testing.T) {
	inBoth(t, func(v visitor) {
		for tag, want := range map[string]string{"en-US": "letter", "en-GB": "a4"} {
			v.open("/")
			v.eval(`Object.defineProperty(navigator, "language", {value: %q}), sessionStorage.clear()`, tag)
			v.click("#preset-first")
			v.is("#make-paper", want)
		}
	})
}
