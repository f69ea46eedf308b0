package bot

import "caravan/internal/desert"

// rater rates positions. It holds the scratch space that doing so needs.
type rater struct {
	reader
	// network is nil for the rules of thumb.
	network *Network
	// fair takes most of a rating from the rules of thumb all the same.
	fair  bool
	spare desert.State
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
		return logistic(thumb(v, &r.survey))
	}
	r.read(v)
	logit := r.network.logit(&r.readings)
	if r.fair {
		logit += (thumb(v, &r.survey) - logit) * fairThumbs[v.NumSeats] / 100
	}
	return logistic(logit)
}

func (r *rater) rateState(s *desert.State) chance { return r.rate(&s.View) }
