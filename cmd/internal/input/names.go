package input

import (
	"errors"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/puzzle"
)

// Names reads the class list, whose names must be printable if they are for pages.
func (r Reader) Names(forPages bool) (*roster.List, error) {
	data, err := r.Open(option.Names, r.Text(option.Names))
	if err != nil {
		return nil, err
	}
	list, err := roster.Read(data, roster.Options{
		Encoding: r.listEncoding(data), NameColumns: r.Texts(option.NameColumn),
		LevelColumn: r.Text(option.LevelColumn),
	})
	if err != nil {
		return nil, r.unreadableList(err)
	}
	count := len(list.Pupils)
	if r.Has(option.Copies) && r.Copies != count {
		return nil, &option.Refusal{Option: option.Copies, Reason: option.Conflict, Or: message.Key("fix.leave-out"),
			Cause: message.New("conflict.names", option.Copies, message.Int(r.Copies), message.Int(count)),
			Try:   []option.Setting{{Name: option.Copies, Value: strconv.Itoa(count)}}}
	}
	if !forPages {
		return list, nil
	}
	return list, r.checkPrintable(list.Pupils)
}

// refuseList blames the file of names.
func (r Reader) refuseList(cause message.Value) *option.Refusal {
	blamed := option.Blamed{Name: option.Input(r.Text(option.Names)), Cause: cause}
	return &option.Refusal{Option: option.Names, Cause: blamed}
}

// unreadableList offers the options that settle an unclear list. Other causes end with their own fix.
func (r Reader) unreadableList(err error) error {
	refusal := r.refuseList(message.Of(err))
	unclear, ok := errors.AsType[*roster.UnclearError](err)
	switch {
	case !ok:
	case len(unclear.Choices) == 0:
		refusal.Advice, refusal.Tip = message.Key("fix.name-heading"), message.Key("fix.name-column")
	case unclear.Choices[0].Encoding != r.Encoding:
		refusal.Or = message.Key("or.encoding")
		for _, choice := range unclear.Choices {
			refusal.Try = append(refusal.Try, option.Setting{Name: option.Encoding, Value: choice.Encoding.String()})
		}
	default:
		var fixes []message.Value
		for _, choice := range unclear.Choices {
			fixes = append(fixes, columnsFix(choice.NameColumns))
		}
		refusal.Advice, refusal.Tip = message.Key("fix.name-heading"), message.New("fix.try", message.Either(fixes...))
	}
	return refusal
}

func columnsFix(columns []string) message.Value {
	var flags message.Text
	for _, column := range columns {
		flags += message.Text(" " + option.Setting{Name: option.NameColumn, Value: column}.String())
	}
	if columns[0] == roster.EveryCell {
		return message.New("or.every-cell", flags[1:])
	}
	if len(columns) > 1 {
		return message.New("or.joined", flags[1:])
	}
	return flags[1:]
}

// refusePupils lists the faults of several pupils under a heading, so that one edit mends them all.
func (r Reader) refusePupils(heading message.Value, faults []message.Value) *option.Refusal {
	const shown = 20
	for _, fault := range faults[:min(len(faults), shown)] {
		heading = roster.Below(heading, fault)
	}
	if len(faults) > shown {
		heading = roster.Below(heading, message.New("pupil.more", message.Int(len(faults)-shown)))
	}
	return r.refuseList(heading)
}

func pupilFault(p roster.Pupil, fault message.Value) message.Value {
	return message.New("pupil.fault", message.Int(p.Line), message.Quote(p.Name), fault)
}

// checkPrintable refuses the names that the fonts cannot print.
func (r Reader) checkPrintable(pupils []roster.Pupil) error {
	var faults []message.Value
	var tip message.Value
	for _, p := range pupils {
		_, err := fonts.Set{Own: r.Figure.Font}.Runs(p.Name, fonts.Regular)
		if e, ok := errors.AsType[*fonts.CharacterError](err); ok {
			faults = append(faults, pupilFault(p, e))
			if FontWouldHelp(e) {
				tip = message.Key("fix.name-font")
			}
		}
	}
	if len(faults) == 0 {
		return nil
	}
	refusal := r.refusePupils(message.Key("pupil.unprintable"), faults)
	refusal.Reason, refusal.Advice, refusal.Tip = option.Unprintable, message.Key("fix.respell"), tip
	return refusal
}

// BlamePupil puts the list, the line and the pupil's name before a cause.
func (r Reader) BlamePupil(p roster.Pupil, cause message.Value) message.Value {
	return r.refuseList(pupilFault(p, cause)).Cause
}

// Levels reads each pupil's level, in any language of the catalogue.
func (r Reader) Levels(pupils []roster.Pupil) ([]puzzle.Level, error) {
	var names []message.Key
	for _, level := range puzzle.Levels() {
		names = append(names, message.Key("level."+level.String()))
	}
	var levels []puzzle.Level
	var faults []message.Value
	var groups []string
	for _, p := range pupils {
		level, known := roster.LevelOf(p.Level)
		switch {
		case p.Level == "":
			faults = append(faults, pupilFault(p, message.Key("pupil.no-level")))
		case !known:
			faults = append(faults, pupilFault(p, message.New("pupil.bad-level", message.Quote(p.Level))))
			groups = append(groups, p.Level)
		}
		levels = append(levels, level)
	}
	if len(faults) > 0 {
		refusal := r.refusePupils(message.Key("pupil.levels"), faults)
		refusal.Advice = message.New("fix.pupil-level", message.Either(names...))
		if form, ok := r.groupsForm(groups); ok {
			refusal.Tip = message.New("fix.group-levels", refusal.Advice, form)
		}
		return nil, refusal
	}
	return levels, nil
}

// groupsForm spells the option that gives these groups levels, for the teacher to
// fill in. Many different cells are marks or names, and get none.
func (r Reader) groupsForm(cells []string) (form option.Setting, ok bool) {
	const mostGroups = 8
	form = option.Setting{Name: option.LevelColumn, Value: r.Text(option.LevelColumn)}
	seen := map[string]bool{}
	for _, cell := range cells {
		if name := strings.ToLower(cell); !seen[name] {
			seen[name], form.Value = true, form.Value+","+cell+"=…"
		}
		if len(seen) > mostGroups || strings.ContainsAny(cell, ",=") {
			return form, false
		}
	}
	return form, len(seen) > 0
}
