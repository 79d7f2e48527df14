package input

import (
	"errors"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/terms"
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
)

// Terms reads the list of --questions, whose texts must be printable if they are to be drawn.
func (r Reader) Terms(drawn bool) (*terms.List, error) {
	name := r.Text(option.Questions)
	data, err := r.Open(option.Questions, name)
	if err != nil {
		return nil, err
	}
	list, err := terms.Read(data, r.listEncoding(data))
	if err != nil {
		return nil, unreadable(option.Questions, name, err, "fix.terms")
	}
	texts := slices.Clone(list.Spare)
	for _, pair := range list.Pairs {
		texts = append(texts, pair.Term, pair.Definition)
	}
	for i := 0; drawn && i < len(texts); i++ {
		_, err := fonts.Set{Own: r.Figure.Font}.Runs(texts[i], fonts.Regular)
		if e, ok := errors.AsType[*fonts.CharacterError](err); ok {
			cause := message.New("terms.in", message.Quote(texts[i]), e)
			refusal := unreadable(option.Questions, name, cause, "fix.rewrite")
			if refusal.Reason = option.Unprintable; FontWouldHelp(e) {
				refusal.Tip = message.Key("fix.font")
			}
			return nil, refusal
		}
	}
	return list, nil
}
