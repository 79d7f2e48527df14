package web

import (
	"context"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/board"
	"example.com/magicsquare.git/cmd/internal/web/internal/names"
)

// pageRoutes returns the routes that the page's script posts to.
func pageRoutes() map[string]handler {
	return map[string]handler{
		"/page/plan":      asJSON(planFor),
		"/page/preview":   asJSON(previewFor),
		"/page/thumbnail": asJSON(thumbnailFor),
		"/page/names":     asJSON(readNames),
		"/page/judge":     asJSON(judgeGrid),
	}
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
