//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// startPage runs the real server. Its stop interrupts it, and returns its standard error.
func startPage(t *testing.T, listen string) (address string, stop func() string) {
	t.Helper()
	server := exec.CommandContext(t.Context(), filepath.Join(bin, "magicsquare"), "web", "--listen", listen)
	var stderr strings.Builder
	server.Stderr = &stderr
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err == nil {
		address, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil || !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("first line %q: %v", address, err)
	}
	return strings.TrimSuffix(address, "/\n"), func() string {
		_ = server.Process.Signal(os.Interrupt) // Wait tells if it had ended already
		if err := server.Wait(); err != nil {
			t.Errorf("after Ctrl-C: %v", err)
		}
		return stderr.String()
	}
}

func fetch(t *testing.T, address string, posted url.Values) string {
	t.Helper()
	get := func() (*http.Response, error) { return http.Get(address) }
	if posted != nil {
		get = func() (*http.Response, error) { return http.PostForm(address, posted) }
	}
	reply, err := get()
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v: %s", address, reply.Status, err, body)
	}
	return string(body)
}

func TestPageServesTheCommandsBytes(t *testing.T) {
	address, stop := startPage(t, "127.0.0.1:0")
	for query, script := range map[string]string{
		"order=5&format=png": "magicsquare 5 -f png",
		"order=4&highlight=r1&highlight=c2&sums&format=svg": "magicsquare 4 " +
			"--highlight r1 --highlight c2 --sums -f svg",
		"order=4&level=hard&copies=2&seed=7&format=pdf&part=key": "magicsquare 4 " +
			"--level hard --copies 2 --seed 7 -o a.pdf --key-output b.pdf; cat b.pdf",
		"order=3&blanks=4&seed=7&format=csv&part=key&lang=zh-Hant": "magicsquare 3 " +
			"--blanks 4 --seed 7 -o a.csv --key-output b.csv; cat b.csv",
	} {
		if fetch(t, address+"/make?"+query, nil) != succeed(t, t.TempDir(), script) {
			t.Errorf("%s differs from: %s", query, script)
		}
	}
	if stderr := stop(); stderr != "" {
		t.Error(stderr)
	}
}

func TestPageShowsTheCommandOfItsDownload(t *testing.T) {
	address, stop := startPage(t, "127.0.0.1:0")
	defer stop()
	const title = `--it's $HOME "%d" \ 幻方`
	for _, form := range []url.Values{
		{"preset": {"class"}, "names": {"Ann\nZoë\n"}, "title": {title}, "lang": {"zh-Hans"}},
		{"preset": {"negative"}, "min": {"-20"}, "same": {"true"}},
		{"preset": {"figure"}, "grid": {"-1 4 -3\n-2 0 2\n3 -4 _"}, "caption": {title}},
		{"preset": {"steps"}, "view": {"animation"}, "order": {"3"}},
		{"preset": {"book"}, "section": {"3:easy:2", "4:hard:2"}, "copyright": {"One line\nand another"}},
	} {
		var plan struct {
			Command   string
			Texts     [][2]string
			Downloads []struct{ URL, Name string }
		}
		if err := json.Unmarshal([]byte(fetch(t, address+"/page/plan", form)), &plan); err != nil {
			t.Fatal(err)
		}
		folder, texts := t.TempDir(), url.Values{}
		for _, text := range plan.Texts {
			texts.Add(text[0], text[1])
		}
		if err := os.WriteFile(filepath.Join(folder, "names.txt"), []byte(form.Get("names")), 0o600); err != nil {
			t.Fatal(err)
		}
		succeed(t, folder, plan.Command)
		if first := plan.Downloads[0]; fetch(t, address+first.URL, texts) != read(t, folder, first.Name) {
			t.Errorf("%s differs from: %s", first.URL, plan.Command)
		}
	}
}

func TestPageAnswersTheRequestsOfItsManual(t *testing.T) {
	need(t, "curl")
	address, stop := startPage(t, "127.0.0.1:0")
	defer stop()
	script := "echo Ann > class.csv\n"
	for line := range strings.Lines(read(t, "../../docs/web.md")) {
		if arguments, ok := strings.CutPrefix(line, "    curl "); ok {
			script += "curl -fsS --noproxy '*' " +
				regexp.MustCompile(`http://[^/]+`).ReplaceAllString(arguments, address)
		}
	}
	folder := t.TempDir()
	wantAll(t, "solve", succeed(t, folder, script), "8 1 6")
	wantAll(t, "files", read(t, folder, "five.png")[:4]+read(t, folder, "class.pdf")[:4], "PNG%PDF")
}

func TestPageWarnsOffLoopbackAndRefusesABadAddress(t *testing.T) {
	for locale, want := range map[string]string{"C.UTF-8": "not loopback", "de_AT.UTF-8": "keine Loopback-Adresse"} {
		t.Setenv("LC_ALL", locale)
		_, stop := startPage(t, "0.0.0.0:0")
		wantAll(t, "off loopback", stop(), want)
	}
	t.Setenv("LC_ALL", "C")
	if got := shell(t, t.TempDir(), "magicsquare web --listen 127.0.0.1"); got.code != exitFailed ||
		!strings.Contains(got.stderr, "127.0.0.1:8080") {
		t.Errorf("%+v", got)
	}
}
