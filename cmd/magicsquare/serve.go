package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web"
	"example.com/magicsquare.git/internal/message"
)

// serve runs the page until it is interrupted.
func serve(listen string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait

	listener, moved, err := web.Listen(listen)
	if err != nil {
		return &option.Refusal{Option: option.Listen, Tip: message.Key("fix.listen"),
			Cause: option.Listen.Blame(message.New("flag.listen", message.Of(err)))}
	}
	defer listener.Close()
	url := web.URL(listener)
	if _, err := fmt.Println(url); err != nil {
		return err
	}
	l := web.FirstLanguage(systemLanguages()) // a double click gives no flags
	if moved {
		fmt.Fprintln(os.Stderr, l.Say("web.serve.moved"))
	}
	if !web.IsLoopback(listener) {
		fmt.Fprintln(os.Stderr, l.Say("web.serve.exposed", listener.Addr().String()))
	}
	if isTerminal(os.Stdout) {
		fmt.Fprintln(os.Stderr, l.Say("web.serve.running"))
		go openBrowser(url)
	}
	return web.Serve(ctx, listener)
}
