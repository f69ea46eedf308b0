package words

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Prompt tells whose decision it is and how they stand.
func (Words) Prompt(p text.Printer, view game.View) []string {
	v := view.(*desert.View)
	who := Adventurer(p, v, v.Turn)
	var lines []string
	switch {
	case v.Over():
		return nil
	case v.Peeking > 0:
		return []string{p.T("desert.prompt.peek", "Who", who, "Cards", each(v.Peeked(), Card))}
	case v.Guided != game.NoSeat:
		at := v.Players[v.Guided].At.String()
		return []string{p.T("desert.prompt.guide", "Who", who, "Other", v.Guided, "Cell", at, "Count", v.StepsLeft)}
	case v.Phase == desert.StormPhase:
		lines = []string{p.T("desert.prompt.storm", "Who", who, "Count", v.CardsLeft)}
	default:
		player := v.Players[v.Turn]
		lines = []string{
			p.T("desert.prompt.actions", "Who", who, "Count", v.ActionsLeft, "Water", player.Water, "Buried", v.Buried(v.Turn)),
			tileLine(p, v, player.At),
		}
	}
	if v.PartsCollected() == int(desert.NumParts) {
		lines = append(lines, p.T("desert.prompt.escape"))
	}
	return append(lines, warning(p, v)...)
}

// Progress gives the turn and the parts collected.
func (Words) Progress(p text.Printer, view game.View) string {
	v := view.(*desert.View)
	return p.T("desert.say.progress", "Number", v.TurnNumber, "Parts", v.PartsCollected(), "All", int(desert.NumParts))
}

// Outcome tells how the expedition ended.
func (Words) Outcome(p text.Printer, view game.View) []string {
	v := view.(*desert.View)
	if !v.Over() {
		return nil
	}
	id := "desert.outcome." + v.Outcome.String()
	return []string{
		p.T(id + ".headline"),
		p.T(id+".why", "Dry", v.Parched(), "Away", v.Skull()-int(v.Tick), "Supply", v.Supply),
		p.T("desert.outcome.tally", "Count", v.TurnNumber, "Parts", v.PartsCollected(), "All", int(desert.NumParts)),
	}
}
