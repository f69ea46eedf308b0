package bot

import "caravan/internal/desert"

// rater rates positions. It holds the scratch space that doing so needs.
type rater struct {
	reader
	// network is nil for the rules of thumb.
	network *Network
	spare   desert.State
}

// rate estimates the team's chance of escaping. A quicker win rates a little higher.
func (r *rater) rate(v *desert.View) chance {
	switch {
	case v.Outcome == desert.Won:
		return certain + chance(v.ActionsLeft)
	case v.Over():
		return 0
	}
	r.survey.look(v)
	r.survey.pace(v)
	if r.network == nil {
		return thumb(v, &r.survey)
	}
	r.read(v)
	return r.network.rate(&r.readings)
}

func (r *rater) rateState(s *desert.State) chance { return r.rate(&s.View) }
