package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// readOrders carries out a request for the orders on standard input. Text on
// standard output follows each order at once; a file holds them all.
func (s *session) readOrders(r *option.Values) error {
	if isTerminal(os.Stdin) {
		return s.prompt(r)
	}
	if err := s.files.ReserveStdin(); err != nil {
		return err
	}
	words := bufio.NewScanner(decode.NewReader(os.Stdin, r.InputEncoding()))
	words.Split(bufio.ScanWords)
	var held []string
	count := 0
	for ; words.Scan() && !isQuit(words.Text()); count++ {
		if !r.IsText() {
			held = append(held, words.Text())
			if len(held) > maxHeldOrders {
				return &option.Refusal{Cause: message.New("limit.orders", message.Int(maxHeldOrders)),
					Tip: message.Key("fix.less")}
			}
			continue
		}
		if err := s.forOrders(r, count > 0, words.Text()); err != nil {
			return err
		}
	}
	if words.Err() != nil {
		return &option.Refusal{Cause: message.Key("input.not-orders"), Tip: message.Key("fix.pipe-orders")}
	}
	if count == 0 || len(held) > 0 {
		return s.forOrders(r, false, held...)
	}
	return nil
}

const maxHeldOrders = 10000

func (s *session) forOrders(r *option.Values, follows bool, orders ...string) error {
	r, err := r.WithOrders(follows, orders...)
	if err != nil {
		return err
	}
	return s.checkFixes(s.carryOut(r), orders)
}

// prompt asks for orders until q or the end of input, or for one if the output is a file.
func (s *session) prompt(r *option.Values) error {
	for lines := bufio.NewScanner(os.Stdin); ; {
		fmt.Fprint(os.Stderr, "Order (1, or 3 and up; q to quit): ")
		if !lines.Scan() {
			fmt.Fprintln(os.Stderr)
			return lines.Err()
		}
		order := strings.TrimSpace(lines.Text())
		if isQuit(order) {
			return nil
		}
		if order == "" {
			continue
		}
		err := s.forOrders(r, false, order)
		// Another order may mend these, but not a flag that is wrong in itself.
		refusal, ok := errors.AsType[*option.Refusal](err)
		byOrder := ok && (refusal.Option == option.Order || refusal.Reason == option.Unmet ||
			refusal.Reason == option.NoFit)
		switch {
		case byOrder:
			complain(err)
		case err != nil || !r.IsText():
			return err
		}
	}
}

func isQuit(word string) bool {
	return strings.EqualFold(word, "q") || strings.EqualFold(word, "quit")
}
