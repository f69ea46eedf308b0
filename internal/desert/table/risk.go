package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// risk is what the coming storm cards may do. It takes too long to work out for
// every frame, so it is kept with the view that it is about.
type risk struct {
	view   *desert.View
	odds   bot.Odds
	danger bot.Danger
	// drifts is the dearest, and waits until it is wanted.
	drifts *bot.Drifts
}

func (t *tabletop) assess() *risk {
	if t.risk.view != t.v {
		t.risk = risk{view: t.v, odds: bot.OddsFor(t.v)}
		if t.v.Phase == desert.StormPhase {
			thirst, canSave := bot.Peril(t.v)
			sand, canClear := bot.LastSand(t.v)
			if t.risk.danger = thirst; thirst.Chance == 0 || canClear && !canSave {
				t.risk.danger = sand
			}
		}
	}
	return &t.risk
}

func (t *tabletop) drifts() *bot.Drifts {
	if t.assess().drifts == nil {
		t.risk.drifts = new(bot.DriftsFor(t.v))
	}
	return t.risk.drifts
}

// rescue is a person's free play that could keep the next card from losing the game.
func (t *tabletop) rescue() (desert.Action, bool) {
	saves := t.assess().danger.Saves
	if i := slices.IndexFunc(saves, func(a desert.Action) bool { return !t.isBot(a.Seat) }); i >= 0 {
		return saves[i], true
	}
	return desert.Action{}, false
}

// peril warns that the next card could lose the game, and says what a person could do
// about it, from the longest way to the shortest. There is always one, which is
// empty if there is no such danger.
func (t *tabletop) peril() []string {
	danger := t.assess().danger
	if danger.Chance == 0 {
		return []string{""}
	}
	who, someone := t.wouldDie(danger.Seats), theme.Danger.Bold().Render(t.T("desert-table.peril.someone"))
	if len(danger.Seats) == 0 {
		who, someone = t.lastSand(), theme.Danger.Bold().Render(t.T("desert-table.peril.some-sand"))
	}
	chance := t.chance("desert-table.peril.chance", danger.Chance)
	save, found := t.rescue()
	if !found {
		return []string{spaced(" ", who, chance), spaced(" ", someone, chance), someone}
	}
	thing := t.T("desert-table.peril.water")
	if save.Verb != desert.GiveWater {
		thing = t.T("desert-table.gear." + save.Gear.String())
	}
	help := t.T("desert-table.peril.help", "Key", t.env.Cap(keyItems), "Who", t.name(save.Seat), "Thing", thing)
	brief := t.T("desert-table.peril.brief", "Key", t.env.Cap(keyItems), "Thing", thing)
	return []string{spaced(" ", who, chance, help), spaced(" ", who, chance, brief), spaced(" ", who, brief), spaced(" ", someone, brief), someone}
}

// perilAhead warns that this turn's cards could kill or use up the sand, while actions
// may still prevent it. It is empty if a sun would find nobody dry and the sand will last.
func (t *tabletop) perilAhead() string {
	dry, odds := t.v.Parched(), t.assess().odds
	switch {
	case len(dry) > 0 && odds.Sun > 0 && odds.Sun >= odds.Sand:
		return spaced(" ", t.wouldDie(dry), t.chance("desert-table.peril.this-turn", odds.Sun))
	case odds.Sand > 0:
		return spaced(" ", t.lastSand(), t.chance("desert-table.peril.this-turn", odds.Sand))
	}
	return ""
}

func (t *tabletop) lastSand() string {
	return theme.Danger.Bold().Render(t.T("desert-table.peril.sand", "Supply", t.v.Supply))
}

// chance words a probability, and is empty while the odds are off.
func (t *tabletop) chance(id string, chance float64) string {
	if !t.scene.Odds {
		return ""
	}
	return t.T(id, "Chance", words.Percent(chance))
}

func (t *tabletop) wouldDie(seats []game.Seat) string {
	var names []string
	for _, seat := range seats {
		names = append(names, t.name(seat))
	}
	return theme.Danger.Bold().Render(t.T("desert-table.peril.who", "Who", names))
}

// drawOdds gives the chances of this turn's cards, while the odds are on.
func (f *frame) drawOdds(c canvas.Canvas) {
	if !f.showsOdds() || f.v.Over() || f.held || f.now.playing && f.now.beat.secret {
		return
	}
	odds := f.assess().odds
	chance := func(name string, chance float64, colour theme.Colour) string {
		if chance == 0 {
			colour = theme.Quiet
		}
		return name + " " + colour.Bold().Render(words.Percent(chance))
	}
	sun := chance(theme.Lit.Paint(f.env.G(glyphSun)), odds.Sun, theme.Lit)
	rise := chance(theme.Danger.Paint(f.env.G(theme.GlyphUp)), odds.Rise, theme.Lit)
	thirst := chance(theme.Quiet.Paint(f.T("desert-table.odds.thirst")), odds.Thirst, theme.Danger)
	title := theme.Quiet.Paint(f.T("desert-table.odds.title"))
	c.Text(0, 0, fitting(c.W, spaced("  ", title, sun, rise, thirst), spaced("  ", sun, rise, thirst), spaced(" ", sun, rise, thirst)))
	sand := chance(theme.Quiet.Paint(f.T("desert-table.odds.sand")), odds.Sand, theme.Danger)
	if c.H > 1 && !f.running() {
		buried := chance(theme.Quiet.Paint(f.T("desert-table.odds.buried")), f.drifts().Buried, theme.Lit)
		c.Ends(1, fitting(c.W-2, spaced("  ", buried, sand), spaced(" ", buried, sand)), f.env.Cap(keyForecast))
	}
	table.Part(c, "odds")
	ui.OnClick(c, f.clickOdds)
}

func (t *tabletop) showsOdds() bool { return t.scene.Odds || t.forecast == forecastOdds }
