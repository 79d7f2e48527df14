package job

import (
	"math"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
)

// settleOrders works out the order where other inputs imply it, and holds it to the limit.
func (j *Job) settleOrders(implied []int) error {
	listed, source := len(j.Numbers.List), j.FirstOf(option.Famous, option.Grid, option.ID, option.Questions)
	switch {
	case source != "" && len(j.Orders) > 1:
		return &option.Refusal{Option: source, Reason: option.Conflict, Tip: message.New("fix.without", source),
			Cause: message.New("conflict.several-orders", source)}
	case len(implied) > 0:
		if i := slices.IndexFunc(implied, func(n int) bool { return len(j.Orders) > 0 && n != j.Orders[0] }); i >= 0 {
			return &option.Refusal{Option: option.Order, Reason: option.Conflict, Tip: message.Key("fix.no-order"),
				Cause: message.New("conflict.order", message.Int(j.Orders[0]), message.Int(implied[i]))}
		}
		j.Orders = implied
	case len(j.Orders) > 0:
	case j.Has(option.Date):
		j.Orders = []int{4}
	case listed > 0:
		side := int(math.Sqrt(float64(listed)))
		if side*side != listed {
			return &option.Refusal{Option: option.Numbers, Reason: option.Conflict,
				Cause:  message.New("conflict.not-square", message.Int(listed)),
				Advice: message.New("fix.square-count", message.Int(side*side), message.Int((side+1)*(side+1)))}
		}
		j.Orders = []int{side}
	default:
		return &option.Refusal{Option: option.Order, Reason: option.Missing, Cause: message.Key("missing.order"),
			Tip: message.New("fix.give-order", message.Text(j.Command.Invocation()))}
	}
	return PastLimit(option.Order, "limit.order", slices.Max(j.Orders), j.Env.Limits.Order)
}
