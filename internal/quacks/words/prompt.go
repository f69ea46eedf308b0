package words

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Topic is the heading of a prompt: the card, the ingredient, the witch or the step.
func (s Speaker) Topic(prompt quacks.Prompt) string {
	switch {
	case prompt.Book() != quacks.NoBook:
		return s.Ingredient(prompt.Book().Colour())
	case prompt.Fortune() != quacks.NoFortune:
		return s.Fortune(prompt.Fortune())
	case prompt.Witch() != quacks.NoWitch:
		return s.Witch(prompt.Witch())
	}
	return s.T("quacks.topic." + prompt.Asker())
}

// Question is what the seat's prompt asks.
func (s Speaker) Question(seat game.Seat) string {
	player := &s.View.Players[seat]
	id := "quacks.question." + player.Prompt.Asker()
	if player.Prompt == quacks.PromptRubies && s.View.Round == quacks.Rounds {
		id += "-last"
	}
	return s.T(id, "Coins", s.Amount(player.Coins, Coins), "Rubies", s.Amount(player.Rubies, Rubies),
		"Tails", s.count("tails", player.Rat), "Showing", s.handful(player.Showing), "Aside", s.heap(player.Aside),
		"Offer", s.Offer(seat, player.Prompt.Witch()))
}

// Standings lists the seats from first place to last, with the tie-break.
func (s Speaker) Standings() []game.Seat {
	seats := s.View.TurnOrder()
	slices.SortStableFunc(seats, func(a, b game.Seat) int {
		first, second := &s.View.Players[a], &s.View.Players[b]
		if !s.View.Over {
			return second.Score - first.Score
		}
		return cmp.Or(second.Score-first.Score, second.Space-first.Space)
	})
	return seats
}

// Verdict is the headline of a finished game and, after a tie, how it was settled.
func (s Speaker) Verdict() []string {
	winners, standings := s.View.Winners(), s.Standings()
	if len(winners) == 0 {
		return nil
	}
	best := s.View.HighScore()
	score := s.Amount(best, Points)
	if len(winners) > 1 {
		return []string{s.T("quacks.outcome.shared", "Who", winners, "Score", score), s.T("quacks.outcome.still-tied")}
	}
	headline := s.T("quacks.outcome.wins", "Who", winners[0], "Score", score)
	lead := best - s.View.Players[standings[1]].Score
	if lead == 0 {
		return []string{headline, s.T("quacks.outcome.tie-break", "Who", winners[0])}
	}
	return []string{headline, s.T("quacks.outcome.lead", "Other", standings[1], "Lead", s.Amount(lead, Points))}
}

func (s Speaker) prompt() []string {
	var lines []string
	for _, seat := range s.View.TurnOrder() {
		player := &s.View.Players[seat]
		switch {
		case !s.View.CanAct(seat):
		case player.Prompt == quacks.NoPrompt:
			lines = append(lines, sentences(s.T("quacks.say.brewing", "Who", seat), s.standing(seat)))
		default:
			lines = append(lines, s.T("quacks.say.asked", "Who", seat, "Topic", s.Topic(player.Prompt), "Question", s.Question(seat)))
			if s.View.Step == quacks.StepBrew {
				lines = append(lines, s.standing(seat))
			} else if player.Prompt.Asks() == quacks.AskShop {
				lines = append(lines, s.T("quacks.say.shop-help"))
			}
		}
	}
	if s.View.Lockstep() && !slices.ContainsFunc(s.View.TurnOrder(), s.asked) {
		lines = append(lines, s.T("quacks.say.secret"))
	}
	return lines
}

func (s Speaker) asked(seat game.Seat) bool { return s.View.Players[seat].Prompt != quacks.NoPrompt }

// standing is what a player weighs before the next draw.
func (s Speaker) standing(seat game.Seat) string {
	player := &s.View.Players[seat]
	if player.Pot.Len() == 0 && !player.Drawn {
		return s.T("quacks.say.first-draw", "Chips", s.count("chips", player.Bag.Len()))
	}
	return sentences(s.T("quacks.say.whites", "White", player.White, "Limit", player.Limit),
		s.T("quacks.say.space", "Pays", s.Space(player.Space)))
}

func (s Speaker) progress() string {
	standings := s.Standings()
	score := s.Amount(s.View.HighScore(), Points)
	switch {
	case s.View.Over:
		return s.T("quacks.progress.over", "Who", s.View.Winners(), "Score", score)
	case s.View.Players[standings[1]].Score == s.View.HighScore():
		return s.T("quacks.progress.level", "Round", s.View.Round, "Rounds", quacks.Rounds)
	}
	return s.T("quacks.progress.lead", "Round", s.View.Round, "Rounds", quacks.Rounds, "Who", standings[0], "Score", score)
}

func (s Speaker) outcome() []string {
	if !s.View.Over {
		return nil
	}
	lines := s.Verdict()
	for _, seat := range s.Standings() {
		player := &s.View.Players[seat]
		lines = append(lines, s.T("quacks.outcome.place", "Who", seat, "Score", s.Amount(player.Score, Points),
			"Explosions", s.count("explosions", player.Explosions)))
	}
	return lines
}
