package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/magicsquare.git/cmd/internal/request"
)

// readOrders carries out a request for the orders on standard input. Text on
// standard output follows each order at once; a file holds them all.
func (s *session) readOrders(r *request.Request) error {
	if isTerminal(os.Stdin) {
		return s.prompt(r)
	}
	if err := s.files.ReserveStdin(); err != nil {
		return err
	}
	words := bufio.NewScanner(transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop)))
	words.Split(bufio.ScanWords)
	var held []string
	count := 0
	for ; words.Scan() && !isQuit(words.Text()); count++ {
		if !r.IsText() {
			if held = append(held, words.Text()); len(held) > maxHeldOrders {
				return &request.Error{Cause: fmt.Sprintf("standard input is past the limit of %d orders for one output", maxHeldOrders), Advice: "give fewer"}
			}
			continue
		}
		if err := s.forOrders(r, count > 0, words.Text()); err != nil {
			return err
		}
	}
	if err := words.Err(); err != nil {
		return &request.Error{Cause: "standard input is not a list of orders: " + err.Error(), Advice: "give whole numbers, as in: echo 3 5 | magicsquare"}
	}
	if count == 0 || len(held) > 0 {
		return s.forOrders(r, false, held...)
	}
	return nil
}

const maxHeldOrders = 10000

func (s *session) forOrders(r *request.Request, follows bool, orders ...string) error {
	r, err := r.WithOrders(follows, orders...)
	if err != nil {
		return err
	}
	return s.carryOut(r)
}

// prompt asks for orders until q or the end of input, or for one if the output is a file.
func (s *session) prompt(r *request.Request) error {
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
		refusal, ok := errors.AsType[*request.Error](err)
		switch {
		case ok && (refusal.Option == request.OptOrder || refusal.Reason == request.Unmet || refusal.Reason == request.NoFit):
			complain(err)
		case err != nil || !r.IsText():
			return err
		}
	}
}

func isQuit(word string) bool {
	return strings.EqualFold(word, "q") || strings.EqualFold(word, "quit")
}
