package bot

import (
	"cmp"
	"math"
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Calibration turns a rating into how often the expert goes on to win. The network
// learns from quicker, weaker play, so it rates a game too low, and the more so
// the more is left to do. Each number is added to the logit, times its term.
// No decision depends on it.
type Calibration [9]float64

// Sighting is a rated position, as a Calibration sees it. Its first term is the logit.
type Sighting [len(Calibration{})]float64

// Chance is the chance of escape.
func (c Calibration) Chance(s Sighting) float64 {
	logit := s[0]
	for i, term := range s {
		logit += c[i] * term
	}
	return 1 / (1 + math.Exp(-logit))
}

func (p *planner) sight(v *desert.View, rating chance) Sighting {
	p.survey.look(v)
	logit, left := math.Log(float64(rating)/float64(certain-rating)), float64(p.survey.todo(v))/mostTodo
	size := func(seats int) float64 { return left * one(v.Seats() == seats) }
	return Sighting{logit, 1, left, logit * left, left * left, size(2), size(4), size(5), left * float64(min(v.Tick, 8)-4) / 4}
}

// outlook is the chance of escape that a rating stands for, in or just after a position.
func (p *planner) outlook(v *desert.View, rating chance) float64 {
	if rating <= 0 || rating >= certain {
		return rating.float()
	}
	return p.network.calibration.Chance(p.sight(v, rating))
}

// surveyEffort is for rating the many positions of a review.
var surveyEffort = effort{width: 4, gearWidth: 1, endWidth: 20, peeks: 4, anywhere: true, gifts: true, counts: true, storms: 4}

// appraise rates a position by its best plan, which sees more than the network alone.
func (p *planner) appraise(v *desert.View) course {
	if v.Over() {
		return course{value: p.rate(v), ceiling: certain}
	}
	if v.Phase == desert.StormPhase {
		return slices.MaxFunc(p.stormCourses(v), func(a, b course) int { return cmp.Compare(a.value, b.value) })
	}
	s := v.Deal(0)
	everyone.pool(&s)
	p.effort = surveyEffort
	plans := p.search(&s)
	best := course{value: plans[0].value, ceiling: p.ceiling(plans[0])}
	if best.value < certain && reveals(plans[0].step.Action) && survival(v) <= certain/2 {
		// The storm that follows a reveal is counted only by looking past it.
		best.value = 0
		for _, last := range plans[:min(len(plans), mostCourses)] {
			if value := min(p.secondLook(last), certain-1); value > best.value {
				best = course{value: value, ceiling: p.ceiling(last)}
			}
		}
	}
	return best
}

// Chances estimates the team's chance of escaping, which is every seat's.
func (Bots) Chances(view game.View) []float64 {
	v, p := view.(*desert.View), borrowPlanner(game.Expert, everyone)
	defer p.release()
	return slices.Repeat([]float64{p.escape(v, new(p.appraise(v)))}, v.Seats())
}

// Record is how an expert game stood as each phase began, and how it ended.
type Record struct {
	Sightings []Sighting
	// Deserved is, for each sighting, 1 for an escape or 0, less all the luck that followed.
	Deserved []float64
	Outcome  desert.Outcome
}

// Watch has experts play a game with a network.
func (n *Network) Watch(s desert.State) (record Record) {
	player, watcher := borrowPlanner(game.Expert, everyone), borrowPlanner(game.Expert, everyone)
	defer player.release()
	defer watcher.release()
	player.network, watcher.network = n, n
	luck := 0.0
	for began := true; !s.Over(); {
		if began {
			if rating := watcher.appraise(&s.View).value; rating > 0 && rating < certain {
				record.Sightings, record.Deserved = append(record.Sightings, watcher.sight(&s.View, rating)), append(record.Deserved, luck)
			}
		}
		best, _ := player.choose(&s.View)
		if reveals(best.action) && best.action.Verb != desert.Peek {
			next := s
			everyone.take(&next, single(best.action))
			watcher.gearWeighed = false
			luck += watcher.rateState(&next).float() - watcher.expect(&s, best.action, watcher.rateState).float()
		}
		phase := s.Phase
		s.Do(best.action)
		began = s.Phase != phase
	}
	for i := range record.Deserved {
		record.Deserved[i] += one(s.Outcome == desert.Won) - luck
	}
	record.Outcome = s.Outcome
	return record
}
