package bot

import "caravan/internal/desert"

// rater rates positions. It holds the scratch space that doing so needs.
type rater struct {
	survey survey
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
	return thumb(v, &r.survey)
}

func (r *rater) rateState(s *desert.State) chance { return r.rate(&s.View) }
