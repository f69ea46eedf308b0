package words

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/text"
)

var _ text.Briefer = Words{}

// lowSand is the supply at which one turn's winds could use it up.
const lowSand = 12

// Situation tells the pawn to move where it stands, what is round it and which way the goals lie.
func (w Words) Situation(p text.Printer, view game.View, _ []game.Seat, odds bool) []text.Note {
	v := view.(*desert.View)
	if v.Over() {
		return nil
	}
	var notes []text.Note
	note := func(topic, line string) { notes = append(notes, text.Note{Topic: topic, Line: line}) }
	seat := v.Mover()
	here := v.Players[seat].At
	switch {
	case v.Peeking > 0:
		note("peek", strings.Join(w.Prompt(p, v), " "))
		return notes
	case v.Phase == desert.StormPhase:
		note("left", p.T("desert.brief.cards-left", "Count", v.CardsLeft))
	case v.Guided == game.NoSeat && v.ActionsLeft == 0:
		note("left", p.T("desert.brief.no-actions"))
	default:
		note("turn "+strconv.Itoa(v.Stage()), p.T("desert.brief.who", "Who", seat, "Water", v.Players[seat].Water, "Buried", v.Buried(seat)))
		note("here", p.T("desert.brief.underfoot", "Cell", here.String(), "Sight", glance(p, v, here)))
		note("around", around(p, v, seat))
		for _, goal := range goals(p, v) {
			if goal.cell != here && wayTo(p, here, goal.cell) == "" || !strings.Contains(notes[1].Line+notes[2].Line, goal.name) {
				note(goal.name, goal.seenFrom(p, here))
			}
		}
		if v.Guided != game.NoSeat {
			note("left", p.T("desert.brief.steps-left", "Count", v.StepsLeft))
		} else {
			note("left", p.T("desert.brief.actions-left", "Count", v.ActionsLeft))
		}
		if odds {
			chances := bot.OddsFor(v)
			note("sun", p.T("desert.brief.sun-odds", "Sun", Percent(chances.Sun)))
			if chances.Loss > 0 {
				note("loss", p.T("desert.brief.loss-odds", "Loss", Percent(chances.Loss)))
			}
		}
	}
	if v.Supply <= lowSand {
		note("sand", p.T("desert.brief.low-sand", "Supply", v.Supply))
	}
	note("warning", strings.Join(warning(p, v), " "))
	return notes
}

// Recap tells the team, the storm, the parts and the way to all that is known.
func (Words) Recap(p text.Printer, view game.View, people []game.Seat) []string {
	v := view.(*desert.View)
	return slices.Concat(team(p, v), Storm(p, v)[:2], Parts(p, v)[:desert.NumParts], where(p, v, listener(v, people)))
}

// listener is the pawn that bearings start from: the next person's to move.
func listener(v *desert.View, people []game.Seat) game.Seat {
	seat := v.Turn
	for len(people) > 0 && !slices.Contains(people, seat) {
		seat = v.Next(seat)
	}
	return seat
}

// Sum tells a person's moves one by one, but a bot's turn and a storm as a whole.
func (w Words) Sum(p text.Printer, beats []text.Beat, people []game.Seat) []string {
	var lines []string
	if len(beats) > 0 && beats[0].Move == (game.Move{}) {
		return setOut(p, beats[0].After.(*desert.View))
	}
	for len(beats) > 0 {
		kind := kindOf(beats[0])
		run := 1
		for run < len(beats) && kindOf(beats[run]) == kind {
			run++
		}
		switch {
		case kind.storm:
			lines = append(lines, sumStorm(p, beats[:run])...)
		case kind.bot:
			lines = append(lines, sumTurn(p, beats[:run], people)...)
		default:
			lines = append(lines, w.ownMoves(p, beats[:run], people)...)
		}
		beats = beats[run:]
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// beatKind is equal for the moves that are summed up together.
type beatKind struct {
	storm, bot bool
	seat       game.Seat
	turn       int
}

func kindOf(beat text.Beat) beatKind {
	if beat.Move.Action == desert.Storm.String() {
		return beatKind{storm: true, turn: beat.Before.Stage()}
	}
	return beatKind{bot: beat.ByBot, seat: beat.Move.Seat, turn: beat.Before.Stage()}
}

// ownMoves leaves out what the Situation says next.
func (w Words) ownMoves(p text.Printer, beats []text.Beat, people []game.Seat) []string {
	var lines []string
	for _, beat := range beats {
		v := beat.After.(*desert.View)
		var said []string
		for _, event := range beat.Events {
			switch e := event.(desert.Event); e.Kind {
			case desert.TurnBegan, desert.ActionsEnded, desert.GuideEnded, desert.Peeked:
			case desert.Moved:
				said = append(said, p.T("desert.brief.moved", "Who", e.Seat, "Way", wayTo(p, e.From, e.Cell), "Other", e.Other, "Company", e.Other != game.NoSeat))
			default:
				said = append(said, news(p, v, e, people))
			}
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(said, " ")), " "))
	}
	return lines
}

// news tells an event in full, and the way to a part that has appeared.
func news(p text.Printer, v *desert.View, e desert.Event, people []game.Seat) string {
	if e.Kind == desert.PartAppeared {
		return p.T("desert.brief.appeared", "Part", Part(e.Part), "Cell", e.Cell.String(), "InHole", e.Cell == v.Hole,
			"Bearing", bearing(p, v.Players[listener(v, people)].At, e.Cell))
	}
	return Words{}.Event(p, v, e)
}

// setOut tells who is who, and where the water may be.
func setOut(p text.Printer, v *desert.View) []string {
	var team, water []string
	for seat := range game.Seat(v.NumSeats) {
		team = append(team, Adventurer(p, v, seat))
	}
	for cell := range v.Tiled().All() {
		if v.Board[cell].Tile == desert.WaterMark {
			water = append(water, cell.String())
		}
	}
	return []string{p.T("desert.brief.set-out", "Team", team, "Water", water)}
}
