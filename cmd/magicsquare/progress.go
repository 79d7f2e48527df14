package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// A progress is one line at a terminal, which appears once a run has taken a second.
type progress struct {
	mu          sync.Mutex
	timer       *time.Timer
	started     time.Time
	what        string
	done, total int
	width       int // of what is on the screen
}

func (p *progress) show(what string, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.what, p.done, p.total = what, done, total
	if p.timer == nil {
		p.started, p.timer = time.Now(), time.AfterFunc(time.Second, p.draw)
	}
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil || !isTerminal(os.Stderr) {
		return
	}
	line := p.what
	if p.total > 1 {
		line += fmt.Sprintf(": %d of %d", p.done, p.total)
	}
	line += fmt.Sprintf(" (%.0f s)", time.Since(p.started).Seconds())
	p.width = max(p.width, len(line))
	fmt.Fprintf(os.Stderr, "\r%-*s", p.width, line)
	p.timer.Reset(200 * time.Millisecond)
}

// stop wipes the line.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.width > 0 {
		fmt.Fprint(os.Stderr, "\r"+strings.Repeat(" ", p.width+len("^C"))+"\r") // which the terminal may have echoed
	}
	p.timer, p.width = nil, 0
}
