package option

import (
	"cmp"
	"errors"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
)

// A Reason is the kind of thing that is wrong with a request.
type Reason uint8

// The reasons.
const (
	Unreadable   Reason = iota // a value or an input cannot be understood
	Missing                    // something needed was not given
	Inapplicable               // the option can have no effect here
	Conflict                   // it disagrees with another
	PastLimit                  // it is too large or too small
	Unmet                      // no such square or puzzle exists, or none was found
	NoFit                      // it cannot be laid out legibly
	Unprintable                // a character cannot be drawn
)

// A Refusal says what is wrong with a request, and what would work. It is
// worded only when it is shown, by the command or by the page.
type Refusal struct {
	Option Name // at fault, if one is
	Reason Reason
	Cause  message.Value
	Also   []message.Value // further causes, which the fix answers too

	Try []Setting     // each of which would work; for an Unreadable value, they only show its syntax
	Or  message.Value // a last thing to try, as a phrase

	// Where there is nothing to try, one of these says what to do.
	Advice message.Value // holds on the page too
	Tip    message.Value // speaks of the command line

	Section    int       // of a book, from 1, if one is at fault
	SectionTry []Setting // each of which would work in it
}

// LeaveOut refuses an option that can have no effect, and that the request can do without.
func LeaveOut(name Name, cause message.Value) *Refusal {
	return &Refusal{Option: name, Reason: Inapplicable, Cause: cause, Tip: message.Key("fix.leave-out")}
}

// In words the cause.
func (r *Refusal) In(language string) string { return r.Cause.In(language) }

func (r *Refusal) Error() string { return r.In(message.English) }

// Unwrap returns the cause, which may be or hold an error of the library.
func (r *Refusal) Unwrap() error { return unblamed(r.Cause) }

func unblamed(cause message.Value) error {
	if b, ok := cause.(Blamed); ok {
		return unblamed(b.Cause)
	}
	err, _ := cause.(error)
	return err
}

// Fix says how to mend the request on the command line. It is nil if the cause says so itself.
func (r *Refusal) Fix() message.Value {
	var fixes []message.Value
	for _, s := range r.Try {
		fixes = append(fixes, s)
	}
	if r.Or != nil {
		fixes = append(fixes, r.Or)
	}
	if len(fixes) > 0 {
		return message.New("fix.try", message.Either(fixes...))
	}
	return cmp.Or(r.Tip, r.Advice)
}

// Complaint words any error as the command reports it: the cause, and under it the fix.
func Complaint(err error, l words.Language) string {
	text := "magicsquare: " + message.Of(err).In(l.String())
	if r, ok := errors.AsType[*Refusal](err); ok && r.Fix() != nil {
		for _, cause := range r.Also {
			text += "\n  " + message.New("fix.also", cause).In(l.String())
		}
		text += "\n  " + r.Fix().In(l.String())
	}
	return text
}

// Blamed is a cause after the name of the option or the input that has it.
type Blamed struct{ Name, Cause message.Value }

// In words both.
func (b Blamed) In(language string) string {
	return message.New("flag.at-fault", b.Name, b.Cause).In(language)
}

// Blame puts an option's name before a cause.
func (n Name) Blame(cause message.Value) Blamed { return Blamed{n, cause} }

// SeeHelp points to the help that has all the command's flags.
func (c Command) SeeHelp() message.Value {
	name := strings.TrimPrefix(c.Invocation(), Make.Invocation())
	return message.New("fix.help", message.Text("magicsquare help"+name+" all"))
}

// refuse blames the option for a value that it could not take.
func (o Option) refuse(in Command, err error) *Refusal {
	r, ok := errors.AsType[*Refusal](err)
	if !ok {
		r = &Refusal{Cause: message.Of(err)}
	}
	r.Option = o.Name
	for i := range r.Try {
		r.Try[i].Name = o.Name
	}
	if o.Name != Order { // which may have been typed with no flag
		r.Cause = o.Name.Blame(r.Cause)
	}
	if r.Fix() == nil {
		r.Tip = in.SeeHelp()
	}
	return r
}

// misplaced refuses the option in a command that does not take it.
func (o Option) misplaced(in Command) *Refusal {
	var homes []message.Text
	for _, c := range Commands() {
		if o.Commands&c != 0 {
			homes = append(homes, message.Text("`"+c.Invocation()+"`"))
		}
	}
	return &Refusal{Option: o.Name, Reason: Inapplicable,
		Cause: message.New("flag.misplaced", o.Name, message.Text(in.Invocation())),
		Tip:   message.New("fix.other-command", message.Either(homes...))}
}

// Unknown refuses a flag that is no option's, and suggests the nearest.
func Unknown(in Command, flag string) *Refusal {
	names := []string{"help", "version"}
	for _, o := range in.Options() {
		names = append(names, string(o.Name))
	}
	r := &Refusal{Cause: message.New("flag.unknown", message.Quote(flag)), Tip: in.SeeHelp()}
	if near, ok := nearest(strings.TrimLeft(flag, "-"), names); ok {
		r.Tip = message.New("fix.meant", Name(near))
	}
	return r
}
