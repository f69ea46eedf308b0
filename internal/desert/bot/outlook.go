package bot

import (
	"math"
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Calibration turns a rating into how often the expert goes on to win. The network
// learns from quicker, weaker play, so it rates a game too low, and the more so
// the more is left to do. Each number is added to the logit, times its term.
// No decision depends on it.
type Calibration [4]float64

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
	return Sighting{logit, 1, left, logit * left}
}

// outlook is the chance of escape that a rating stands for, in or just after a position.
func (p *planner) outlook(v *desert.View, rating chance) float64 {
	if rating <= 0 || rating >= certain {
		return rating.float()
	}
	return p.network.calibration.Chance(p.sight(v, rating))
}

// surveyEffort is for rating the many positions of a review.
var surveyEffort = effort{width: 4, gearWidth: 1, endWidth: 20, peeks: 4, gifts: true}

// appraise rates a position by its best plan, which sees more than the network alone.
func (p *planner) appraise(v *desert.View) chance {
	if v.Over() {
		return p.rate(v)
	}
	s := v.Deal(0)
	everyone.shareAll(&s)
	if v.Phase == desert.StormPhase {
		return p.rateState(&s)
	}
	p.effort = surveyEffort
	return p.search(&s)[0].value
}

// Chances estimates the team's chance of escaping, which is every seat's.
func (Bots) Chances(view game.View) []float64 {
	v, p := view.(*desert.View), borrowPlanner(game.Expert, everyone)
	defer p.release()
	return slices.Repeat([]float64{p.outlook(v, p.appraise(v))}, v.Seats())
}

// Watch has experts play a game with a network. It returns how the game stood as
// each phase began, and how it ended.
func (n *Network) Watch(s desert.State) (sightings []Sighting, outcome desert.Outcome) {
	player, watcher := borrowPlanner(game.Expert, everyone), borrowPlanner(game.Expert, everyone)
	defer player.release()
	defer watcher.release()
	player.network, watcher.network = n, n
	for began := true; !s.Over(); {
		if began {
			if rating := watcher.appraise(&s.View); rating > 0 && rating < certain {
				sightings = append(sightings, watcher.sight(&s.View, rating))
			}
		}
		best, _ := player.choose(&s.View)
		phase := s.Phase
		s.Do(best.action)
		began = s.Phase != phase
	}
	return sightings, s.Outcome
}
