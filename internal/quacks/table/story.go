package table

import (
	"slices"
	"time"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/table"
)

// hold is a result that waits for Enter. Its value ends the id of that key's label.
type hold string

const (
	noHold    hold = ""
	holdCard  hold = "brew"
	holdPots  hold = "score"
	holdShop  hold = "shop"
	holdRound hold = "round"
	holdStory hold = "story"
	holdEnd   hold = "end"
)

// cue is the next thing to tell: a picture, the event that led to it if there is
// one to animate, and whether to wait for Enter afterwards.
type cue struct {
	pic   *picture
	event *quacks.Event
	hold  hold
}

// beat is a moment of the animation. Without an event it is a pause.
type beat struct {
	pic   *picture
	event *quacks.Event
	seat  game.Seat
}

const (
	flightTime    = 200 * time.Millisecond
	hopTime       = 60 * time.Millisecond
	gaugeTime     = 150 * time.Millisecond
	flaskTime     = 300 * time.Millisecond
	tailTime      = 80 * time.Millisecond
	pointTime     = 60 * time.Millisecond
	lineTime      = 160 * time.Millisecond
	turnTime      = 600 * time.Millisecond
	explosionTime = 700 * time.Millisecond
	// glanceTime stands in for Enter on a table that only shows.
	glanceTime = 900 * time.Millisecond
	// mostHops bounds how long a chip, a rat or a marker travels.
	mostHops = 8
)

// play queues the story of a step.
func (t *Table) play(step table.Step) {
	after := step.After.(*quacks.View)
	if step.Move.Seat != game.NoSeat {
		t.afterMoveOf(step.Move.Seat)
	}
	pic := t.latest
	if step.Before == nil {
		pic = pictureOf(after, nil)
	}
	for i, event := range step.Events {
		e := event.(quacks.Event)
		if hold := holdBefore(pic, e); hold != noHold && (step.Before != nil || hold != holdCard || pic.Fortune != quacks.NoFortune) {
			t.cues = append(t.cues, cue{pic: cardOf(pic, after), hold: hold})
		}
		t.hear(e)
		pic = pic.after(e)
		next := cue{pic: pic, event: &e}
		// Secret choices are turned over together, on the last of them.
		if i+1 < len(step.Events) && opens(e) && opens(step.Events[i+1].(quacks.Event)) {
			next.event = nil
		}
		t.cues = append(t.cues, next)
	}
	t.view, t.latest = after, pictureOf(after, pic.told)
	last := cue{pic: t.latest}
	switch {
	case after.Over:
		t.cues, last.hold = append(t.cues, cue{pic: t.latest, hold: holdStory}), holdEnd
	case t.shopper() != game.NoSeat && after.Step == quacks.StepE && t.shopped != after.Round:
		last.hold, t.shopped = holdShop, after.Round
	}
	t.cues = append(t.cues, last)
	t.tell()
}

func holdBefore(pic *picture, e quacks.Event) hold {
	switch {
	case e.Kind == quacks.StepBegan && e.Step == quacks.StepBrew:
		return holdCard
	case pic.Step == quacks.StepBrew && e.Kind != quacks.RoundBegan && (e.Kind == quacks.Finished || e.Step >= quacks.StepA):
		return holdPots
	case e.Kind == quacks.RoundBegan && len(pic.told) > 0:
		return holdRound
	}
	return noHold
}

// cardOf is the picture to wait on. Before a brew that is still to come, the view
// knows more than the events do, such as a limit that the card has raised.
func cardOf(pic *picture, view *quacks.View) *picture {
	if pic.Step == quacks.StepBrew && view.Round == pic.Round {
		// What a pot pays depends on its last chips, which the events keep in pots alone.
		for seat := range view.Seats() {
			pic.Players[seat].Pot = view.Players[seat].Pot
		}
	}
	if pic.Step != quacks.StepFortune || view.Step != quacks.StepBrew || view.Round != pic.Round {
		return pic
	}
	pic.Players = view.Players
	return pic
}

func opens(e quacks.Event) bool { return e.Kind == quacks.ChoseDraw || e.Kind == quacks.ChoseStop }

// tell goes through the cues as far as the next hold.
func (t *Table) tell() {
	for len(t.cues) > 0 && t.hold == noHold {
		next := t.cues[0]
		t.cues = t.cues[1:]
		if next.pic.Step != t.shown.Step && (next.pic.Step <= quacks.StepA) {
			t.peeking, t.inspecting = false, false
		}
		t.shown = next.pic
		if e := next.event; e != nil {
			t.follow(*e)
			t.animate(beat{pic: next.pic, event: e, seat: t.seat})
		}
		switch {
		case !t.scene.ReadOnly:
			t.hold = next.hold
		case next.hold != noHold && len(t.cues) > 0:
			t.beats.Add(beat{pic: next.pic, seat: t.seat}, glanceTime)
		}
	}
}

// animate queues a beat. Pots that stand side by side each move by themselves,
// but for the last round's, which move in step.
func (t *Table) animate(b beat) {
	e := *b.event
	if t.pageOf(b.pic) != pageColumns || t.inSecret(b.pic) || e.Seat == game.NoSeat {
		t.beats.Add(b, t.hasten(e, t.lasts(e)))
		return
	}
	if lane := t.lanes[e.Seat]; e.Kind == quacks.Exploded {
		lane.Add(b, explosionTime)
	} else if stirs(e) {
		lane.Add(b, t.hasten(e, flaskTime))
	}
}

// stirs reports whether a chip comes or goes.
func stirs(e quacks.Event) bool {
	return slices.Contains([]quacks.EventKind{quacks.Placed, quacks.SetAside, quacks.Returned, quacks.Overflowed}, e.Kind)
}

// hasten shortens the beats of chips that nobody had to decide on.
func (t *Table) hasten(e quacks.Event, lasts time.Duration) time.Duration {
	switch {
	case !t.brisk || e.Step != quacks.StepBrew || e.Kind == quacks.Exploded:
		return lasts
	case opens(e):
		return 0
	case t.pageOf(t.shown) == pageColumns && t.inSecret(t.shown):
		return lasts / time.Duration(t.view.Seats())
	}
	return lasts / 2
}

// dismiss is Enter on a result.
func (t *Table) dismiss() {
	t.closed = t.closed || t.hold == holdStory
	t.hold, t.peeking, t.inspecting = noHold, false, false
	t.tell()
}

// follow turns to the pot that an event calls for. While people play, only the
// start of a brew does: a bot never takes the screen.
func (t *Table) follow(e quacks.Event) {
	switch {
	case e.Kind == quacks.StepBegan && e.Step == quacks.StepBrew:
		t.turnTo(t.firstPerson(&t.shown.View))
	case t.spectating() && e.Step == quacks.StepBrew && e.Seat != game.NoSeat && !t.peeking:
		t.seat = e.Seat
	}
}

// lasts is how long an event takes on the page that is showing: no time at all
// if it happens out of sight.
func (t *Table) lasts(e quacks.Event) time.Duration {
	switch page := t.pageOf(t.shown); {
	case opens(e) && page == pageColumns && t.brewers() < 2 && !t.spectating():
		return 0
	case opens(e) && page == pageColumns:
		return turnTime
	case page == pagePot:
		return t.potTime(e)
	case e.Step == quacks.StepE && t.shopper() != game.NoSeat && e.Seat != game.NoSeat && t.isPerson(e.Seat):
		// The shop passes to the next person without a flash of the sheet.
		return 0
	case e.Kind == quacks.Exploded:
		return explosionTime
	case page == pageColumns && slices.Contains([]quacks.EventKind{quacks.Placed, quacks.SetAside, quacks.Stopped}, e.Kind):
		return lineTime
	case page == pageColumns:
		return 0
	case e.Kind == quacks.Rolled, e.Kind == quacks.FortuneTurned, e.Kind == quacks.Won:
		return turnTime
	case e.Kind == quacks.GainedVP:
		return lineTime + pointTime*time.Duration(min(e.N, mostHops))
	case e.Kind == quacks.Finished, e.Kind == quacks.Passed, e.Kind == quacks.GainedCoins, e.Kind == quacks.RoundBegan:
		return 0
	}
	return lineTime
}

// brewers counts the people who have yet to stop, as far as the story has got.
func (t *Table) brewers() int {
	return len(slices.DeleteFunc(t.people(), func(seat game.Seat) bool { return t.shown.Players[seat].Stopped }))
}

func (t *Table) potTime(e quacks.Event) time.Duration {
	if e.Kind == quacks.StepBegan && e.Step == quacks.StepBrew {
		return tailTime * time.Duration(min(t.shown.Players[t.seat].Rat, mostHops))
	}
	if e.Seat != t.seat && e.Kind == quacks.Placed && t.brewers() == 0 && !t.spectating() {
		// The bots that are still brewing finish in sight.
		return t.env.Settings.Pace.Delay() / 4
	}
	if e.Seat != t.seat {
		return 0
	}
	switch e.Kind {
	case quacks.Placed:
		flight, hops, gauge := journey(e)
		return flight + hops + gauge
	case quacks.Exploded:
		return explosionTime
	case quacks.Returned, quacks.SetAside, quacks.Restarted, quacks.Overflowed:
		return flaskTime
	case quacks.GainedVP:
		return pointTime * time.Duration(e.N)
	}
	return 0
}

// journey is how long a placed chip takes to reach the pot, to hop along it, and
// to move the gauge.
func journey(e quacks.Event) (flight, hops, gauge time.Duration) {
	if e.Chip.Colour() == quacks.White {
		gauge = gaugeTime
	}
	return flightTime, hopTime * time.Duration(min(max(e.At-e.From, 1), mostHops)), gauge
}
