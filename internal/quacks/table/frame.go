package table

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// frame draws one moment.
type frame struct {
	painter
	t    *Table
	plan plan
	page page
	seat game.Seat
	// moving is true during a beat, which has got as far as progress.
	moving   bool
	event    *quacks.Event
	progress float64
	// choices are the answers on offer, once nothing moves.
	choices []quacks.Action
	// buying is the chips under the shop's cursor.
	buying []quacks.Chip
	// bagAt is where on the screen a chip leaves the bag.
	bagAt image.Point
}

func (t *Table) frame() *frame {
	f := &frame{t: t, plan: planFor(t.env.W, t.env.Rows(), t.view.Seats()), page: t.page(), seat: t.decider()}
	pic := t.shown
	if beat, progress, playing := t.beats.Current(); playing {
		pic, f.page, f.seat = beat.pic, t.pageOf(beat.pic), beat.seat
		f.moving, f.event, f.progress = true, beat.event, progress
	} else {
		f.choices = t.choices()
	}
	if f.page == pageShop {
		f.buying = bought(t.purchase())
	}
	if f.page == pageColumns {
		pic = t.inLanes(pic)
	}
	f.painter = newPainter(t.env.Theme, t.scene.Narrator.Printer, pic)
	return f
}

// inLanes is a picture in which each pot is only as far as its own animation has got.
func (t *Table) inLanes(pic *picture) *picture {
	whole := pic
	for seat, lane := range t.lanes {
		if beat, _, playing := lane.Current(); playing {
			if pic == whole {
				pic = new(*whole)
			}
			pic.Players[seat], pic.pots[seat] = beat.pic.Players[seat], beat.pic.pots[seat]
		}
	}
	return pic
}

// View is the page. It is a canvas, since chips fly across it.
func (t *Table) View() string {
	f, body := t.frame(), t.env.Canvas(t.env.W, t.env.Rows())
	middle := body.Middle(f.plan.page, largeBody.Y)
	switch f.page {
	case pageFortune:
		f.drawFortune(f.overTrack(middle))
	case pagePot:
		f.drawBrewing(body)
	case pageColumns:
		f.drawColumns(body)
	case pageSheet:
		f.drawSheet(f.overTrack(middle))
	case pageShop:
		f.drawShop(middle)
	case pageEnd:
		f.drawEnding(middle)
	}
	return body.View()
}

// Chrome is the text round the page.
func (t *Table) Chrome() ui.Chrome {
	f := t.frame()
	return ui.Chrome{Left: f.heading(), Right: f.rounds(), Status: f.status()}
}

// during returns the event being animated, if it is of that kind and concerns the seat.
func (f *frame) during(kind quacks.EventKind, seat game.Seat) (quacks.Event, bool) {
	if f.event == nil || f.event.Kind != kind || seat != game.NoSeat && f.event.Seat != seat {
		return quacks.Event{}, false
	}
	return *f.event, true
}

// settled reports whether the picture is the latest view, at rest.
func (f *frame) settled() bool { return !f.moving && f.pic == f.t.latest }

// score is the seat's score, which counts up as its marker moves.
func (f *frame) score(seat game.Seat) int {
	score := f.pic.Players[seat].Score
	if e, gaining := f.during(quacks.GainedVP, seat); gaining {
		score -= int((1 - f.progress) * float64(e.N))
	}
	return score
}

func (f *frame) heading() string {
	title := func(id string) string { return theme.Lit.Bold().Render(f.word("heading." + id)) }
	switch {
	case f.page == pagePot:
		return f.holdings(f.seat) + "  " + cmp.Or(f.seatNote(f.seat), f.dieNote())
	case f.page == pageShop && f.pic.Step != quacks.StepE:
		return f.purse(f.seat) + "  " + theme.Lit.Bold().Render(f.topic(f.seat))
	case f.page == pageShop:
		return f.purse(f.seat) + "  " + title("shop") + f.queue()
	case len(f.choices) > 0 && f.page == pageSheet:
		return f.holdings(f.seat) + "  " + title("sheet")
	case len(f.choices) > 0:
		return f.holdings(f.seat)
	case f.page == pageColumns && !f.t.inSecret(f.pic):
		return " " + title("together")
	case f.page == pageColumns:
		return " " + title("last-round") + " " + f.word("heading.secret")
	case f.page == pageFortune:
		return " " + title("fortune")
	case f.pic.Over:
		return " " + title("over")
	}
	return " " + title("sheet")
}

// purse is whose turn it is, with their points and rubies.
func (f *frame) purse(seat game.Seat) string {
	return f.badge(seat) + "  " + f.points(f.score(seat)) + " " + f.pointed("rubies", f.rubies(f.pic.Players[seat].Rubies)) +
		f.pointed("pennies", f.pennies(seat)) + f.final(seat)
}

// final is the score that the seat would end with, if that is more than it shows.
func (f *frame) final(seat game.Seat) string {
	if banked := words.Banked(&f.pic.View, seat); banked > 0 {
		return theme.Quiet.Paint(" " + f.G(theme.GlyphArrowRight) + f.count(f.score(seat)+banked, theme.GlyphPoint))
	}
	return ""
}

// wealth is a seat's points, rubies and flask, spread over a width if it has one.
func (f *frame) wealth(seat game.Seat, width int) string {
	purse, flask := f.points(f.score(seat))+" "+f.rubies(f.pic.Players[seat].Rubies)+f.pennies(seat), ansi.Truncate(f.flask(seat), 1, "")
	if width == 0 {
		return purse + f.final(seat) + " " + flask
	}
	// The score track has it in any case.
	if final := f.final(seat); lipgloss.Width(purse+final+flask) < width-1 {
		purse += final
	}
	return f.Ends(width, purse, flask)
}

// dieNote is how the pot on screen stands in the race for the bonus die.
func (f *frame) dieNote() string {
	switch spaces := f.pic.behind(f.seat); {
	case f.pic.leads(f.seat):
		return f.dieMark()
	case spaces > 0 && f.pic.Step == quacks.StepBrew && f.pic.Players[f.seat].Drawn:
		return theme.Quiet.Paint(f.word("die-behind", "N", spaces))
	}
	return ""
}

// holdings is the purse and the flask.
func (f *frame) holdings(seat game.Seat) string {
	flask := f.flask(seat)
	if f.t.env.W < widestSmall {
		flask = ansi.Truncate(flask, 1, "")
	}
	return f.purse(seat) + "  " + f.pointed("flask", theme.Quiet.Paint(f.word("flask"))+" "+flask)
}

// queue names the next person to shop, if there is one.
func (f *frame) queue() string {
	people := f.t.people()
	for _, seat := range people[slices.Index(people, f.seat)+1:] {
		if f.pic.Players[seat].Coins > 0 {
			return "  " + theme.Quiet.Paint(f.word("heading.then", "Who", f.name(seat)))
		}
	}
	return ""
}

// seatNote names a bot's character and level, and is empty for a person.
func (f *frame) seatNote(seat game.Seat) string {
	level := f.t.scene.Players[seat].Bot
	if level == game.Person {
		return ""
	}
	return theme.Quiet.Paint(strings.TrimPrefix(f.character(seat)+", ", ", ") + f.say.T("common.level."+level.String()))
}

func (f *frame) character(seat game.Seat) string {
	if character, has := bot.CharacterOf(f.t.scene.Players[seat].Bot, seat); has {
		return theme.Quiet.Paint(f.say.Say(character.Name()))
	}
	return ""
}

// about tells how a bot plays.
func (f *frame) about(seat game.Seat) string {
	if character, has := bot.CharacterOf(f.t.scene.Players[seat].Bot, seat); has {
		return f.say.Say(character.About())
	}
	return ""
}

func (f *frame) rounds() string {
	if f.page == pagePot && f.t.env.W < widestSmall {
		// The pot's own heading needs the room.
		return f.pointed("round", f.word("round", "Round", theme.Text.Bold().Render(strconv.Itoa(f.pic.Round)), "Rounds", quacks.Rounds))
	}
	dots := theme.Lit.Paint(strings.Repeat(f.G(theme.GlyphFull), f.pic.Round)) +
		strings.Repeat(f.G(theme.GlyphEmpty), quacks.Rounds-f.pic.Round)
	round := f.word("round", "Round", theme.Text.Bold().Render(strconv.Itoa(f.pic.Round)), "Rounds", quacks.Rounds)
	return f.pointed("round", round+"  "+dots)
}

// pointed marks text in the top bar while the coach points at it.
func (f *frame) pointed(name, text string) string {
	if !slices.Contains(f.t.scene.Points, name) {
		return text
	}
	style := f.Picked(theme.Lit)
	return style.Render(f.G(theme.GlyphRight)) + text + style.Render(f.G(theme.GlyphLeft))
}

// overCoach gives the coach, if there is one, the bottom of a canvas, and
// returns the rest.
func (f *frame) overCoach(c canvas.Canvas) canvas.Canvas {
	rows := min(f.t.scene.CoachRows(c.W), c.H)
	if !f.t.scene.Coached() {
		return c
	}
	f.t.scene.Side(c.Below(c.H - rows))
	return c.Sub(0, 0, c.W, c.H-rows)
}

// drawNews tells the latest of the round's events from a step on, newest last.
// Unlike the log, it never runs ahead of the picture.
func (f *frame) drawNews(c canvas.Canvas, from quacks.Step, skip ...quacks.EventKind) {
	var rows []string
	for _, e := range slices.Backward(f.pic.told) {
		if len(rows) >= c.H-1 || e.Step < from {
			break
		}
		if _, rolling := f.during(quacks.Rolled, e.Seat); slices.Contains(skip, e.Kind) || rolling && len(rows) == 0 && e.Kind == quacks.Rolled {
			continue
		}
		ink := theme.Quiet
		if len(rows) == 0 {
			ink = theme.Text
		}
		lines := theme.Wrap(f.say.Event(e), c.W-1)
		if len(rows) > 0 && len(rows)+len(lines) >= c.H {
			break
		}
		for i, row := range slices.Backward(lines) {
			rows = append(rows, ink.Paint(strings.Repeat(" ", min(i, 1))+row))
		}
	}
	if c.H < 2 {
		return
	}
	c.Section(0, f.word("section.news"), "")
	ui.Button(c, "l")
	rows = rows[:min(len(rows), c.H-1)]
	for y, row := range rows {
		c.Text(0, len(rows)-y, row)
	}
}
