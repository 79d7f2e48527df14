package web

import (
	"context"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/board"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/cmd/internal/web/internal/names"
)

type handler func(ctx context.Context, in submission) (Reply, error)

// workRoutes returns the routes of the page's script, and those of the commands.
func workRoutes() map[string]handler {
	all := map[string]handler{
		"/page/plan":      asJSON(planFor),
		"/page/preview":   asJSON(previewFor),
		"/page/thumbnail": asJSON(thumbnailFor),
		"/page/names":     asJSON(readNames),
		"/page/judge":     asJSON(judgeGrid),
	}
	for _, command := range option.Commands() {
		if command != option.Web {
			all[call.Route(command)] = outputOf(command)
		}
	}
	return all
}

func readNames(_ context.Context, in submission) (names.List, error) {
	return names.Read([]byte(in.posted.Get(string(option.Names))), in.language())
}

func judgeGrid(ctx context.Context, in submission) (board.Judgement, error) {
	rules := form{preset: preset{product: product{rows: ruleRows()}}, language: in.language(), values: in.posted}
	judgement, err := board.Judge(ctx, in.posted, rules.call().Without(option.Lang), rules.language)
	for i, note := range judgement.Notes {
		judgement.Notes[i] = withLabels(note, rules.language, nil)
	}
	return judgement, err
}
