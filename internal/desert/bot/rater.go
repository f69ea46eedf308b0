package bot

import "caravan/internal/desert"

// rater rates positions. It holds the scratch space that doing so needs.
type rater struct {
	reader
	// network is nil for the rules of thumb.
	network *Network
	// thumbs is how many parts in 100 of a rating come from the rules of thumb all the same.
	thumbs int64
	spare  desert.State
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
	if r.thumbs > 0 {
		logit += (thumb(v, &r.survey) - logit) * r.thumbs / 100
	}
	return logistic(logit)
}

func (r *rater) rateState(s *desert.State) chance { return r.rate(&s.View) }
