package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A question is what the check-and-solve tab asks about its grid.
type question string

const (
	askHint   question = "hint"
	askAnswer question = "answer"
	askKey    question = "key" // of the ID, whose clues replace the grid
)

// A judgement is all that the tab shows.
type judgement struct {
	Cells     []string    `json:"cells"`
	Clues     []string    `json:"clues"` // that an answer starts from
	ID        string      `json:"id"`    // of the printed puzzle that the grid is an attempt at
	Rules     string      `json:"rules"` // of that puzzle
	Totals    []lineTotal `json:"totals"`
	Marks     []mark      `json:"marks,omitempty"`
	Standing  standing    `json:"standing"`
	Sentences []string    `json:"sentences,omitempty"`
	Steps     []string    `json:"steps,omitempty"`
	Answers   [][]string  `json:"answers,omitempty"`
	Command   string      `json:"command"`
}

// A mark points out a cell that is likely to be wrong.
type mark struct {
	Row    int      `json:"row"` // from 1
	Column int      `json:"column"`
	Should spelling `json:"should,omitempty"`
}

// A spelling is a number of the command's JSON, as the page shows it.
type spelling string

func (s *spelling) UnmarshalJSON(data []byte) error {
	*s = spelling(strings.Replace(strings.Trim(string(data), `"`), "-", "−", 1))
	return nil
}

// A hearing is one question being answered, by running check or solve.
type hearing struct {
	judgement
	language words.Language
	grid     *square.Grid
	rules    []request.Setting
	printed  *puzzle.Puzzle // that the ID brought back
	goal     square.Number  // the total that the lines are held to, or a blank
}

func (s *server) sendJudgement(w http.ResponseWriter, in input) error {
	h := hearing{language: in.language()}
	err := s.gate.work(in.Context(), func(ctx context.Context) error { return h.hear(ctx, in.posted) })
	if err == nil {
		sendJSON(w, http.StatusOK, h.judgement)
	}
	return err
}

func (h *hearing) hear(ctx context.Context, fields url.Values) (err error) {
	asked := question(fields.Get("ask"))
	h.Standing = open
	if err := h.readRules(ctx, fields); err != nil {
		return err
	}
	switch {
	case asked == askKey && h.printed == nil:
		return &request.Error{Option: request.OptID, Reason: request.Unreadable, Cause: "there is no ID"}
	case asked == askKey:
		h.grid = h.printed.Clues
	case fields.Has(string(request.OptGrid)):
		h.grid, err = pastedGrid(fields.Get(string(request.OptGrid)))
	default:
		h.grid, err = typedGrid(fields["cell"])
	}
	if err != nil {
		return err
	}
	// A pupil's answer is pasted over its puzzle, but a grid of another size is a new one.
	if h.printed != nil && h.printed.Clues.Order() != h.grid.Order() {
		fields.Del(string(request.OptID))
		*h = hearing{language: h.language}
		return h.hear(ctx, fields)
	}
	if h.goal.IsBlank() {
		h.goal = commonTotal(h.grid)
	}
	switch asked {
	case askHint:
		err = h.solve(ctx, request.OptHint)
	case askAnswer, askKey:
		err = h.solve(ctx, request.OptExplain)
	default:
		err = h.check(ctx)
	}
	h.Cells, h.Totals = cellTexts(h.grid), totalsOf(h.grid, h.goal, h.language)
	if h.Clues = h.Cells; h.printed != nil {
		h.Clues, h.ID, h.Rules = cellTexts(h.printed.Clues), h.printed.ID(), h.language.Instruction(*h.printed)
	}
	return err
}

// readRules takes the rules of the ID's puzzle or, without one, those typed.
func (h *hearing) readRules(ctx context.Context, fields url.Values) error {
	h.goal = square.Blank()
	id := strings.TrimSpace(fields.Get(string(request.OptID)))
	if id == "" {
		typed := form{preset: preset{product: product{rows: ruleRows()}}, language: words.English, values: fields}
		h.rules = typed.call().settings
		h.goal, _, _ = square.ParseNumber(typed.text(request.OptSum)) // a blank if there is none
		_, err := request.Parse(request.Check, h.rules)
		return err
	}
	p, err := puzzle.FromID(ctx, id)
	if err != nil {
		return &request.Error{Option: request.OptID, Reason: request.Unreadable, Cause: err.Error()}
	}
	h.printed, h.rules = &p, ruleSettings(p.Rules, p.Clues.Notation())
	if p.Answer != nil {
		h.goal = p.Answer.Sum()
	}
	return nil
}

// ruleSettings states a puzzle's rules as the options of solve.
func ruleSettings(rules puzzle.Rules, in square.Notation) []request.Setting {
	var c call
	for i, x := range []*square.Number{rules.Sum, rules.Min, rules.Max} {
		if x != nil {
			c = c.with([]request.Name{request.OptSum, request.OptMin, request.OptMax}[i], x.Text(in))
		}
	}
	var list []string
	for _, x := range rules.Numbers {
		list = append(list, x.Text(in))
	}
	if len(list) > 0 {
		c = c.with(request.OptNumbers, strings.Join(list, " "))
	}
	if rules.Kind != puzzle.AnyKind {
		c = c.with(request.OptKind, rules.Kind.String())
	}
	if rules.Distinct {
		c = c.with(request.OptDistinct, "true")
	}
	return c.settings
}

// call starts a run of a command on the ID's puzzle, or else on the rules.
func (h *hearing) call(command request.Command, byID bool) call {
	c := call{command: command, settings: h.rules}
	if byID {
		c.settings = []request.Setting{{Name: request.OptID, Value: h.printed.ID()}}
	}
	if !byID || command == request.Check {
		c = c.with(request.OptGrid, gridText(h.grid))
	}
	if h.language != words.English {
		c = c.with(request.OptLang, h.language.String())
	}
	return c
}

func (h *hearing) check(ctx context.Context) error {
	blanks := h.grid.Blanks()
	if h.printed == nil && blanks > 0 {
		if blanks < len(h.grid.Cells()) {
			h.Sentences = []string{h.language.Say("web.check.gaps", strconv.Itoa(blanks))}
		}
		return nil
	}
	c := h.call(request.Check, h.printed != nil)
	prose, err := c.run(ctx)
	if err != nil {
		return err
	}
	data, err := c.in(render.JSON).run(ctx)
	if err != nil {
		return err
	}
	var report struct {
		Sum                          spelling
		Suspects, Changed, Incorrect []mark
	}
	if err := json.Unmarshal(data.data, &report); err != nil {
		return err
	}
	h.Command, h.Sentences = c.commandLine(), strings.Split(strings.TrimSpace(string(prose.data)), "\n")
	if h.Marks = slices.Concat(report.Changed, report.Incorrect); h.printed == nil {
		h.Marks = report.Suspects
		h.goal, _, _ = square.ParseNumber(string(report.Sum))
	}
	switch {
	case !prose.No:
		h.Standing = right
	case blanks == 0 || len(h.Marks) > 0:
		h.Standing = wrong
	default: // unfinished, with nothing wrong so far
		h.Sentences = []string{h.language.Say("web.check.gaps", strconv.Itoa(blanks))}
	}
	return nil
}

// solve answers a printed puzzle as it was printed, but hints from where the solver has got to.
func (h *hearing) solve(ctx context.Context, detail request.Name) error {
	byID := h.printed != nil && (detail == request.OptExplain || slices.Equal(h.grid.Cells(), h.printed.Clues.Cells()))
	if !byID && h.grid.Blanks() == 0 {
		return h.check(ctx)
	}
	c := h.call(request.Solve, byID).with(detail, "true")
	out, err := c.in(render.JSON).run(ctx)
	if err != nil {
		return err
	}
	var solved struct {
		Summary, Steps []string
		Answers        [][][]spelling
	}
	if err := json.Unmarshal(out.data, &solved); err != nil {
		return err
	}
	h.Command, h.Sentences, h.Steps = c.commandLine(), solved.Summary, solved.Steps
	if detail == request.OptHint {
		h.Sentences, h.Steps = slices.Concat(solved.Steps, solved.Summary), nil
	}
	for _, rows := range solved.Answers {
		var cells []string
		for _, x := range slices.Concat(rows...) {
			cells = append(cells, string(x))
		}
		h.Answers = append(h.Answers, cells)
	}
	if out.No {
		h.Standing = wrong
	}
	return nil
}
