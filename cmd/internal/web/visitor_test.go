package web

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the page in its main states")

// A visitor uses the page in a browser tab. An uncaught exception or a breach
// of the security policy fails its test.
type visitor struct {
	*testing.T
	tab       context.Context
	site      string
	downloads string
	watching  *sync.WaitGroup // ends with the tab
}

func newVisitor(ctx context.Context, t *testing.T, site string) visitor {
	t.Helper()
	tab, closeTab := chromedp.NewContext(ctx)
	tab, cancel := context.WithTimeout(tab, 3*time.Minute)
	v := visitor{t, tab, site, t.TempDir(), new(sync.WaitGroup)}
	t.Cleanup(func() { closeTab(); cancel(); v.watching.Wait() })
	messages := chromedp.Console(tab)
	v.watching.Go(func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				t.Errorf("in the browser: %v", m)
			}
		}
	})
	if _, err := chromedp.CallBrowser(tab, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: v.downloads}); err != nil {
		t.Fatal(err)
	}
	v.do(chromedp.EmulateViewport(1280, 800))
	return v
}

func (v visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	if err := chromedp.Do(v.tab, steps...); err != nil {
		v.Fatal(err)
	}
}

// eval returns the value of an expression as text, once it is settled if it is a promise.
func (v visitor) eval(script string, values ...any) string {
	v.Helper()
	text, err := chromedp.Run(v.tab, chromedp.Evaluate[string](
		"Promise.resolve(("+fmt.Sprintf(script, values...)+")).then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		v.Fatal(err)
	}
	return text
}

// idle holds once the page has started, and has no work in hand.
const idle = `document.querySelector("#desk[aria-busy]") && !document.querySelector("[aria-busy=true]")`

// settle waits until the page has dealt with all that was done.
func (v visitor) settle() {
	v.Helper()
	for v.eval("Boolean(%s)", idle) != "true" {
		time.Sleep(10 * time.Millisecond)
	}
}

func (v visitor) open(address string) {
	v.Helper()
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.site+address)) // a new fragment alone loads nothing
	v.settle()
}

// loading does something that loads the page anew, and waits for that.
func (v visitor) loading(act func()) {
	v.Helper()
	v.eval("window.stale = true")
	act()
	for v.tab.Err() == nil { // no script can run between two documents
		if fresh, err := chromedp.Run(v.tab, chromedp.Evaluate[bool]("!window.stale")); err == nil && fresh {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	v.settle()
}

// speak chooses the page's language.
func (v visitor) speak(language string) {
	v.Helper()
	v.loading(func() {
		v.eval(`setTimeout(() => Object.assign(document.querySelector("#language"), {value: %q})
			.dispatchEvent(new Event("change")))`, language)
	})
}

func (v visitor) reload() {
	v.Helper()
	v.loading(func() { v.do(chromedp.Reload()) })
}

func (v visitor) back()    { v.Helper(); v.travel(-1) }
func (v visitor) forward() { v.Helper(); v.travel(1) }

// travel steps through the history, and waits until the page has heard of it or has loaded anew.
func (v visitor) travel(steps int) {
	v.Helper()
	v.loading(func() {
		v.eval(`addEventListener("popstate", () => setTimeout(() => delete window.stale), {once: true}),
			setTimeout(() => history.go(%d))`, steps)
	})
}

func (v visitor) click(selector string) {
	v.Helper()
	v.do(chromedp.Click(chromedp.CSS(selector)))
	v.settle()
}

func (v visitor) press(keys string) {
	v.Helper()
	v.do(chromedp.KeyEvent(keys))
	v.settle()
}

// enter types over what a field holds.
func (v visitor) enter(selector, text string) {
	v.Helper()
	v.do(chromedp.Focus(chromedp.CSS(selector)))
	v.eval("document.activeElement.select()")
	v.press(text)
}

func (v visitor) choose(selector, value string) {
	v.Helper()
	v.eval(`Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event("input", {bubbles: true}))`,
		selector, value)
	v.settle()
}

func (v visitor) paste(text string) {
	v.Helper()
	v.do(chromedp.Focus(chromedp.CSS("#board input")))
	v.eval(`(data => (data.setData("text", %q), document.activeElement.dispatchEvent(
		new ClipboardEvent("paste", {clipboardData: data, bubbles: true}))))(new DataTransfer())`, text)
	v.settle()
}

// read returns the values or the texts of all that a selector finds, with spaces between.
func (v visitor) read(selector string) string {
	v.Helper()
	return v.eval(`[...document.querySelectorAll(%q)]
		.map(e => e.matches("input, select, textarea") ? e.value : e.textContent).join(" ")`, selector)
}

func (v visitor) want(selector, text string) {
	v.Helper()
	if got := v.read(selector); !strings.Contains(got, text) {
		v.Errorf("%s has %q, and no %q", selector, got, text)
	}
}

// address returns the path and query in force, as the server spells them.
func (v visitor) address() string {
	address, _, _ := strings.Cut(strings.TrimPrefix(v.eval("location.href"), v.site), "#")
	return address
}

// picture returns a fingerprint of the preview's pixels.
func (v visitor) picture() string {
	return v.eval(`(c => (c.getContext("2d").drawImage(document.querySelector("#preview"), 0, 0, 300, 150),
		c.toDataURL()))(document.createElement("canvas"))`)
}

// download clicks a button, and returns the path of the file once it has come. Its name must fit a pattern.
func (v visitor) download(selector, name string) string {
	v.Helper()
	v.click(selector)
	for ; v.tab.Err() == nil; time.Sleep(10 * time.Millisecond) {
		entries, _ := os.ReadDir(v.downloads)
		for _, entry := range entries {
			unfinished := filepath.Ext(entry.Name()) == ".crdownload" || entry.Name()[0] == '.'
			if info, err := entry.Info(); err != nil || info.Size() == 0 || unfinished {
				continue
			}
			if fits, _ := filepath.Match(name, entry.Name()); !fits {
				v.Errorf("the download is %s, not %s", entry.Name(), name)
			}
			path := filepath.Join(v.TempDir(), entry.Name()) // out of the next one's way
			if err := os.Rename(filepath.Join(v.downloads, entry.Name()), path); err != nil {
				v.Fatal(err)
			}
			return path
		}
	}
	v.Fatalf("%s never came", name)
	return ""
}

func (v visitor) shoot(name string) {
	v.Helper()
	time.Sleep(300 * time.Millisecond) // for the preview to fade in
	picture, err := chromedp.Run(v.tab, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644)
	}
	if err != nil {
		v.Fatal(err)
	}
}
