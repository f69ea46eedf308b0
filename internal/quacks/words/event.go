package words

import (
	"cmp"
	"strings"

	"caravan/internal/quacks"
)

// Event tells what happened, or is empty for an event not worth a line.
func (s Speaker) Event(e quacks.Event) string {
	say := func(variant string, args ...any) string {
		return s.T("quacks.event."+e.Kind.String()+variant, append(args, "Who", e.Seat)...)
	}
	switch e.Kind {
	case quacks.RoundBegan:
		return say("", "Round", e.Round, "Rounds", quacks.Rounds)
	case quacks.Unlocked:
		return say("", "Colour", s.Colour(e.Chip.Colour()), "Effect", s.Effect(e.Chip.Colour()))
	case quacks.FortuneTurned:
		if e.Fortune == quacks.NoFortune {
			return ""
		}
		return say("", "Card", s.Fortune(e.Fortune), "Effect", s.FortuneText(e.Fortune))
	case quacks.RatPlaced:
		return say(when(e.N == 0, "-none"), "Tails", s.count("tails", e.N))
	case quacks.StepBegan:
		return s.step(e)
	case quacks.Placed:
		return s.placed(e)
	case quacks.Showed:
		return say(when(e.Source == quacks.FromFortune && e.Fortune.Asks() == quacks.NoQuestion, "-sum"), "Chips", s.handful(e.Chips), "Sum", e.N)
	case quacks.Returned:
		return sentences(say(when(e.Source == quacks.FromFlask, "-flask"), "Chip", s.Chip(e.Chip)),
			when(e.Witch == quacks.LateFlask, s.T("quacks.event.safe-again")), s.whitesAfter(e))
	case quacks.Overflowed, quacks.Kept:
		return sentences(say("", "Chip", s.Chip(e.Chip)), when(e.Kind == quacks.Overflowed, s.whitesAfter(e)))
	case quacks.CalledWitch:
		return say("", "Metal", s.Metal(e.Witch.Metal()), "Witch", s.Witch(e.Witch))
	case quacks.LimitRaised, quacks.Spared:
		return say("", "White", e.White, "Limit", e.Limit)
	case quacks.Exploded:
		return say(when(e.Covered, "-covered"), "White", e.White, "Limit", e.Limit)
	case quacks.Stopped:
		if e.Forced == quacks.PotExploded {
			return ""
		}
		return say(when(e.Forced != quacks.Allowed, "-"+e.Forced.String()), "Pays", s.Space(e.At))
	case quacks.Finished:
		return say(when(e.Burst, "-exploded"), "Pays", s.Space(e.At))
	case quacks.Rolled:
		return say(when(e.Source == quacks.FromSpace, "-furthest"), "What", s.Reward(e.Face.Reward()))
	case quacks.Advanced:
		if e.Step == quacks.StepBrew {
			return s.T("quacks.event.moved-on", "Who", e.Seat, "Chip", s.Chip(e.Chip), "Spaces", s.count("spaces", e.N))
		}
		return say("", "Chip", s.Chip(e.Chip), "Spaces", s.count("spaces", e.N), "Pays", s.Space(e.At+1))
	case quacks.GainedVP, quacks.GainedRubies, quacks.GainedChip:
		return s.gained(e)
	case quacks.GainedCoins:
		variant := when(e.Source == quacks.FromWitch, "-more") + when(e.Source == quacks.FromBook, "-book")
		return say(variant, "What", s.Amount(e.N, Coins), "Total", e.Total, "Source", s.Source(e.Cause))
	case quacks.ForwentCoins:
		return say("", "What", s.Amount(e.N, Coins))
	case quacks.ForwentVP:
		return say("", "What", s.Amount(e.N, Points))
	case quacks.PaidRubies:
		return say("", "What", s.Amount(e.N, Rubies), "Total", e.Total)
	case quacks.MissedChip:
		return say("-"+e.Forced.String(), "Chip", s.Chip(e.Chip))
	case quacks.SetAside:
		return say(when(e.Book == quacks.G5 || e.Witch == quacks.SixChips, "-waiting"), "Chip", s.Chip(e.Chip))
	case quacks.GaveUpChip:
		return sentences(say("", "Chip", s.Chip(e.Chip)), when(e.N > 0, s.T("quacks.event.pick-lost")))
	case quacks.Bought:
		return sentences(say("", "Chip", s.Chip(e.Chip), "Price", s.Amount(e.Paid, Coins)), s.given(e))
	case quacks.DropletMoved:
		return say(when(e.From == e.At, "-stuck"), "Moves", s.count("spaces", e.At-e.From),
			"Source", s.Source(e.Cause), "Sourced", e.Source != quacks.NoSource)
	case quacks.GainedMoves:
		return s.T("quacks.event.gained-chip", "Who", e.Seat, "What", s.count("moves", e.N), "Source", s.Source(e.Cause))
	case quacks.TubeMoved:
		return say("", "At", e.At)
	case quacks.Passed:
		return s.T("quacks.event.passed", "Who", e.Seat, "What", s.T("quacks.declined."+declined(e.Prompt)))
	case quacks.Won:
		return say(when(e.N > 1, "-shared"), "Score", s.Amount(e.Total, Points))
	}
	return say("")
}

// Source names the rule behind an event.
func (s Speaker) Source(cause quacks.Cause) string {
	switch cause.Source {
	case quacks.FromBook:
		return s.T("quacks.source.book", "Name", strings.ToLower(s.Ingredient(cause.Book.Colour())))
	case quacks.FromWitch:
		return s.T("quacks.source.witch", "Metal", s.Metal(cause.Witch.Metal()))
	case quacks.NoSource, quacks.FromDraw:
		return s.T("quacks.source.round")
	}
	return s.T("quacks.source." + cause.Source.String())
}

func (s Speaker) step(e quacks.Event) string {
	last := e.Round == quacks.Rounds && (e.Step == quacks.StepBrew || e.Step >= quacks.StepE)
	return s.T("quacks.event.step." + e.Step.String() + when(last, "-last"))
}

func (s Speaker) placed(e quacks.Event) string {
	var helpers []string
	if e.Doubled {
		helpers = append(helpers, s.T("quacks.boost."+quacks.Y2.String()))
	}
	if e.Extra > 0 {
		helpers = append(helpers, s.T("quacks.boost."+cmp.Or(e.Boost.String(), "fortune")))
	}
	moved := ""
	if len(helpers) > 0 {
		moved = s.T("quacks.event.boosted", "N", e.N, "Source", helpers)
	}
	if e.As != quacks.NoChip {
		moved = sentences(s.T("quacks.event.copies", "Chip", s.Chip(e.As)), moved)
	}
	id := "quacks.event.placed" + when(e.Source == quacks.FromDraw, "-drawn")
	return sentences(s.T(id, "Who", e.Seat, "Chip", s.Chip(e.Chip)), moved, s.whitesAfter(e))
}

// given tells of a black that went to the neighbour (K5).
func (s Speaker) given(e quacks.Event) string {
	if !e.Given {
		return ""
	}
	return s.T("quacks.event.given", "Other", e.To)
}

func (s Speaker) whitesAfter(e quacks.Event) string {
	if e.Chip.Colour() != quacks.White {
		return ""
	}
	return s.T("quacks.say.whites", "White", e.White, "Limit", e.Limit)
}

func (s Speaker) gained(e quacks.Event) string {
	say := func(id, what string, args ...any) string {
		return s.T("quacks.event."+id, append(args, "Who", e.Seat, "What", what, "Source", s.Source(e.Cause), "Total", e.Total)...)
	}
	switch {
	case e.Kind == quacks.GainedVP && e.N == 0:
		return ""
	case e.Kind == quacks.GainedChip:
		return sentences(say("gained-chip", s.Chip(e.Chip)), s.given(e))
	case e.Kind == quacks.GainedRubies:
		return say("gained-rubies", s.Amount(e.N, Rubies))
	case e.Source == quacks.FromPenny:
		return say("converted", s.Amount(e.N, Points), "Paid", s.count("pennies", e.Paid))
	case e.Source == quacks.FromCoins:
		return say("converted", s.Amount(e.N, Points), "Paid", s.Amount(e.Paid, Coins))
	case e.Source == quacks.FromRubies:
		return say("converted", s.Amount(e.N, Points), "Paid", s.Amount(e.Paid, Rubies))
	}
	return say("gained-vp", s.Amount(e.N, Points))
}

// passes names the questions whose pass has words of its own.
var passes = map[quacks.Question]string{
	quacks.AskPlace: "place", quacks.AskWhiteBack: "return", quacks.AskRestart: "restart", quacks.AskAside: "aside",
	quacks.AskShop: "shop", quacks.AskRubies: "rubies", quacks.AskTails: "tails", quacks.AskSix: "six", quacks.AskDraw: "draw",
	quacks.AskStarter: "starter", quacks.AskWitch: "witch", quacks.AskRaise: "witch", quacks.AskCopy: "witch",
}

func declined(prompt quacks.Prompt) string { return cmp.Or(passes[prompt.Asks()], "offer") }

func when(holds bool, suffix string) string {
	if holds {
		return suffix
	}
	return ""
}
