package web

import (
	"context"
	"errors"
	"net/http"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/cmd/internal/roster"
)

// A nameList is the names in a file: one reading, or several for the teacher
// to choose from where the encoding is in doubt.
type nameList struct {
	Readings [][]string `json:"readings"`
}

func (s *server) sendNames(w http.ResponseWriter, in input) error {
	var list nameList
	err := s.gate.work(in.Context(), func(context.Context) error {
		names, err := roster.Read([]byte(in.posted.Get(string(request.OptNames))), roster.Detect)
		if doubt, ok := errors.AsType[*roster.DoubtError](err); ok {
			for _, reading := range doubt.Readings {
				list.Readings = append(list.Readings, reading.Names)
			}
			return nil
		}
		if err != nil {
			return &request.Error{Option: request.OptNames, Reason: request.Unreadable, Cause: err.Error(), Err: err}
		}
		list.Readings = [][]string{names}
		return nil
	})
	if err == nil {
		sendJSON(w, http.StatusOK, list)
	}
	return err
}
