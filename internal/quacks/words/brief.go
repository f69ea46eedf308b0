package words

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/text"
)

var _ text.Briefer = Words{}

// Situation tells each person who can act their whites, what stopping pays and the risk, or their question.
func (Words) Situation(p text.Printer, view game.View, people []game.Seat, odds bool) []text.Note {
	s := speak(p, view)
	var notes []text.Note
	for _, seat := range s.View.TurnOrder() {
		if !slices.Contains(people, seat) || !s.View.CanAct(seat) {
			continue
		}
		own := s.weighs(seat, odds)
		if len(people) > 1 {
			// A name must head whatever is said, so the seat's notes change as one.
			var lines []string
			for _, note := range own {
				lines = append(lines, note.Line)
			}
			own = []text.Note{{Topic: seat.String(), Line: s.T("quacks.brief.named", "Who", seat, "What", sentences(lines...))}}
		}
		notes = append(notes, own...)
	}
	if len(people) > 1 && s.View.Lockstep() && !slices.ContainsFunc(s.View.TurnOrder(), s.asked) {
		notes = append(notes, text.Note{Topic: "secret", Line: s.T("quacks.say.secret")})
	}
	return notes
}

func (s Speaker) weighs(seat game.Seat, odds bool) []text.Note {
	player := &s.View.Players[seat]
	var notes []text.Note
	note := func(topic, line string) { notes = append(notes, text.Note{Topic: topic, Line: line}) }
	if s.View.Step == quacks.StepBrew && player.Drawn {
		note("whites", s.T("quacks.brief.whites", "White", player.White, "Limit", player.Limit))
		note("pays", s.T("quacks.brief.pays", "Pays", s.Payout(seat)))
	}
	if player.Bowl.Len() > 0 && s.View.Brewing() {
		note("bowl", s.T("quacks.brief.bowl", "Points", s.Amount(player.Bowl.VP(), Points)))
	}
	switch {
	case s.asked(seat):
		note("question", s.T("quacks.brief.asked", "Topic", s.Topic(player.Prompt), "Question", s.Question(seat)))
	case player.Starters.Len() > 0:
		note("starters", s.T("quacks.tell.starters", "Chips", s.chips(player.Starters.Chips())))
	case !player.Drawn:
		note("bag", s.T("quacks.brief.ready", "Chips", s.count("chips", player.Bag.Len()), "First", s.View.Round == 1))
	case odds:
		chances := bot.OddsFor(s.View, seat)
		note("risk", s.T("quacks.brief.risk", "Bad", chances.Explode, "All", chances.Chips))
	}
	return notes
}

// Recap tells the standings, the fortune card and each person's things.
func (Words) Recap(p text.Printer, view game.View, people []game.Seat) []string {
	s := speak(p, view)
	lines := append(s.board(), s.introductions()...)
	for _, seat := range people {
		lines = append(lines, s.player(seat)...)
	}
	return lines
}

// Phrase names the moves of brewing. Any other answers a question.
func (Words) Phrase(p text.Printer, view game.View, move game.Move) text.Phrase {
	action, err := quacks.ActionOf(move)
	if err != nil || action.Verb.IsAnswer() {
		return text.Phrase{}
	}
	if action.Verb == quacks.Place {
		whole := p.T("quacks.word.place-chip", "Chip", speak(p, view).Chip(action.Chip))
		return text.Phrase{Verb: whole, Whole: whole}
	}
	word := p.T("quacks.word." + move.Action)
	return text.Phrase{Verb: word, Whole: word}
}

// Hear takes the verbs in the printer's language, first or last, and chips as
// they are spoken: "buy green 2".
func (Words) Hear(p text.Printer, view game.View, words []string) ([]string, error) {
	s, known := speak(p, view), text.Vocabulary{}
	verbs := []string{"draw", "stop", "flask", "place", "witch", "buy", "pass", "choose"}
	for _, verb := range verbs {
		known.Add(verb, p.T("quacks.word."+verb))
	}
	for _, chip := range game.Span(quacks.NoChip+1, quacks.NumChips) {
		known.Add(chip.String(), chip.String(), chip.Colour().Letter()+strconv.Itoa(chip.Value()), s.Chip(chip),
			strings.Replace(s.Chip(chip), p.T("quacks.word.colour"), "", 1))
	}
	words = known.Spell(words)
	if last := len(words) - 1; last > 0 && !slices.Contains(verbs, words[0]) && slices.Contains(verbs, words[last]) {
		words = append(words[last:], words[:last]...)
	}
	// In the shop, chips alone are a purchase.
	if asked := s.View.Asked(); len(words) > 0 && asked != game.NoSeat && s.View.Players[asked].Prompt.Asks() == quacks.AskShop &&
		slices.ContainsFunc(quacks.Coloured, func(chip quacks.Chip) bool { return chip.String() == words[0] }) {
		words = slices.Insert(words, 0, "buy")
	}
	return words, nil
}
