package drill

import (
	"slices"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// Reason tells why the best option is best, in facts that the table shows.
func (Coach) Reason(d *drill.Drill, start game.Position, _ []game.Move) []game.Message {
	v := start.View().(*quacks.View)
	options := optionsOf(d, v)
	r := reasoner{v: v, p: &v.Players[options[0].Seat], seat: options[0].Seat, best: options[0].Action}
	r.rival = options[slices.IndexFunc(options, func(o option) bool { return !o.good })].Action
	switch d.Theme {
	case buy:
		r.purchase()
	case pointsOrCoins:
		r.explosion()
	case rubies:
		r.rubies()
	case Witch:
		r.witch()
	case lastRound:
		r.race(d.Facts["lead"])
	default:
		r.brew()
	}
	return r.said
}

// reasoner words one decision. rival is the best of the wrong answers.
type reasoner struct {
	v           *quacks.View
	p           *quacks.Player
	seat        game.Seat
	best, rival quacks.Action
	said        []game.Message
}

func (r *reasoner) say(id string, args ...any) {
	r.said = append(r.said, game.Say("quacks.drill.why."+id, args...))
}

func (r *reasoner) roundsLeft() int { return quacks.Rounds - r.v.Round }

// risk tells the odds of the next chip.
func (r *reasoner) risk() bot.Odds {
	odds := bot.OddsFor(r.v, r.seat)
	r.say("risk", "Explode", odds.Explode, "Chips", odds.Chips)
	return odds
}

// stride is how far a chip that does not explode moves on average, to the nearest space.
func (r *reasoner) stride() int {
	spaces, safe := 0, 0
	for chip, count := range r.p.Bag.Kinds() {
		if !r.v.Explodes(r.seat, chip) {
			spaces, safe = spaces+count*r.v.Landing(r.seat, chip).Move, safe+count
		}
	}
	return (2*spaces + safe) / max(2*safe, 1)
}

// shortOfDie is how many more spaces would roll the bonus die.
func (r *reasoner) shortOfDie() (short int) {
	for seat := range r.v.Seats() {
		if other := &r.v.Players[seat]; !other.Exploded {
			short = max(short, other.Space-r.p.Space)
		}
	}
	return short
}

func (r *reasoner) brew() {
	if r.best.Verb == quacks.UseFlask {
		r.flask()
		return
	}
	odds, stride := r.risk(), r.stride()
	pay, further := odds.Payout, quacks.SpaceAt(min(r.p.Space+stride, quacks.Spoon))
	if r.best.Verb == quacks.Stop {
		r.say("stop", "Stride", stride, "Points", pay.VP, "Coins", pay.Coins)
		if held := r.held(pay); len(held) > 0 {
			r.say("held", "What", held)
		}
	} else {
		r.say("draw", "Stride", stride, "Richer", further.Coins > pay.Coins, "From", pay.Coins, "To", further.Coins, "More", further.VP-pay.VP)
		switch short := r.shortOfDie(); {
		case odds.Covered:
			r.say("covered")
		case short > 0 && short <= stride+1:
			r.say("die-near", "Count", short)
		case short > 0:
			r.say("no-die")
		}
		const slightRisk, fewPoints = 15, 4
		if odds.Percent() <= slightRisk {
			r.say("more-to-come")
		} else if !odds.Covered && pay.VP <= fewPoints {
			r.say("cheap", "Count", pay.VP)
		}
	}
	if r.v.CanFlask(r.seat) {
		r.say("keep-flask")
	}
}

// held lists what stopping has besides the space's points and coins.
func (r *reasoner) held(pay quacks.Payout) (held []game.Message) {
	add := func(id string, has bool) {
		if has {
			held = append(held, game.Say("quacks.drill.held."+id))
		}
	}
	green := r.v.Books[quacks.Green]
	add("die", pay.Furthest)
	add("ruby", pay.Rubies > 0)
	add("greens", green != quacks.G3 && r.p.Pot.LastGreens() > 0)
	add("seven", pay.Advance > 0 || r.v.Fortune.Rule().ExactBonus != quacks.Reward{} && r.p.White == quacks.BaseLimit)
	return held
}

func (r *reasoner) flask() {
	state := r.v.Deal(0)
	_ = state.Apply(r.best, nil) // it is legal
	before, after := bot.OddsFor(r.v, r.seat), bot.OddsFor(&state.View, r.seat)
	r.say("flask", "White", state.Players[r.seat].White, "Before", before.Percent(), "After", after.Percent())
	coloured := 0
	for chip, count := range r.p.Bag.Kinds() {
		if chip.Colour() != quacks.White {
			coloured += count
		}
	}
	r.say("flask-for", "Count", coloured)
	if r.v.Fortune.Rule().Refills {
		r.say("free-refill")
	}
}

func (r *reasoner) race(lead int) {
	switch {
	case lead > 0:
		r.say("ahead", "Count", lead)
	case lead < 0:
		r.say("behind", "Count", -lead)
	default:
		r.say("level")
	}
	if r.best.Verb == quacks.UseFlask {
		r.flask()
		return
	}
	r.risk()
	switch {
	case r.best.Verb == quacks.Draw:
		r.say("race-draw")
	case lead > 0:
		r.say("race-stop")
	default:
		r.say("race-hope")
	}
}

func (r *reasoner) explosion() {
	space := quacks.SpaceAt(r.p.Space)
	if r.best.Verb == quacks.ChooseVP {
		r.say("points", "Points", space.VP, "Coins", space.Coins, "Count", r.roundsLeft())
		return
	}
	r.say("coins", "Points", space.VP, "Coins", space.Coins, "Count", r.roundsLeft())
	if r.p.Score < r.v.HighScore() {
		r.say("rats")
	}
}

func (r *reasoner) rubies() {
	worth := quacks.RubyPrice / r.v.RubiesPerVP()
	switch r.best.Verb {
	case quacks.ChooseDroplet:
		r.say("droplet", "Count", r.roundsLeft(), "Worth", worth)
	case quacks.ChooseFlask:
		r.say("refill", "Count", r.p.Bag.Len()+r.p.Pot.Len(), "Worth", worth)
	case quacks.ChooseTube:
		reward := quacks.TubeReward(r.p.Tube + 1)
		var chip any
		if gift := reward.Chips[0]; gift != quacks.NoChip {
			chip = game.Say("quacks.drill.chip", "Colour", game.Say("quacks.colour."+gift.Colour().String()), "Value", gift.Value())
		}
		r.say("tube", "Worth", worth, "Points", reward.VP, "Rubies", reward.Rubies, "Chip", chip)
	default:
		r.say("keep", "Count", worth)
		r.say("droplet-late", "Count", r.roundsLeft())
	}
}

// witch sets what she gives now against the penny and her later use.
func (r *reasoner) witch() {
	witch := witchOf(r.v, r.seat)
	gives, pay := r.v.Gives(r.seat, witch), r.v.Payout(r.seat)
	if r.p.Prompt == quacks.NoPrompt {
		r.risk()
	}
	r.say("witch."+witch.String(), "Points", gives.Gain.VP, "Rubies", gives.Gain.Rubies, "Coins", gives.Coins,
		"SpacePoints", pay.VP, "SpaceCoins", pay.Coins, "Held", r.p.Rubies, "Bag", r.p.Bag.Len())
	if r.best.Verb == quacks.CallWitch || r.best.Verb == quacks.ChooseWitch {
		r.say("call", "Count", r.roundsLeft())
	} else {
		r.say("wait", "Count", r.roundsLeft())
	}
}

// purchase tells what the best basket does for this bag, and has over the next best.
func (r *reasoner) purchase() {
	owned := r.p.Owned()
	blacks := func(seat game.Seat) int { return int(r.v.Players[seat].Owned()[quacks.Black1]) }
	count := func(colour quacks.Colour) (chips int) {
		for chip, copies := range owned.Kinds() {
			if chip.Colour() == colour {
				chips += copies
			}
		}
		return chips
	}
	if r.best.Verb != quacks.Buy {
		r.say("buy-nothing")
		return
	}
	for _, chip := range chipsOf(r.best) {
		if chip == quacks.Orange1 && len(chipsOf(r.best)) > 1 {
			continue
		}
		r.say("book."+r.v.Books[chip.Colour()].String(), "Value", chip.Value(), "Owned", count(chip.Colour()), "Oranges", count(quacks.Orange),
			"Ones", int(owned[quacks.White1]), "Left", blacks(r.v.Left(r.seat)), "Right", blacks(r.v.Right(r.seat)))
	}
	switch mine, theirs := spaces(r.best), spaces(r.rival); {
	case mine > theirs:
		r.say("further", "Mine", mine, "Theirs", theirs)
	case len(chipsOf(r.best)) > len(chipsOf(r.rival)):
		r.say("two-chips")
	case r.roundsLeft() == 1:
		r.say("last-buy")
	case mine < theirs:
		r.say("pays-for", "Count", r.roundsLeft())
	}
}
