package deserttable

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/text/deserttext"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
)

// risk is what the coming storm cards may do. It takes too long to work out for
// every frame, so it is kept with the view that it is about.
type risk struct {
	view   *desert.View
	odds   bot.Odds
	danger bot.Danger
}

func (t *tabletop) assess() *risk {
	if t.risk.view != t.v {
		t.risk = risk{view: t.v, odds: bot.OddsFor(t.v)}
		if t.v.Phase == desert.StormPhase {
			t.risk.danger, _ = bot.Peril(t.v)
		}
	}
	return &t.risk
}

// rescue is a person's free play that could keep the next card from killing.
func (t *tabletop) rescue() (desert.Action, bool) {
	saves := t.assess().danger.Saves
	if i := slices.IndexFunc(saves, func(a desert.Action) bool { return !t.isBot(a.Seat) }); i >= 0 {
		return saves[i], true
	}
	return desert.Action{}, false
}

// peril warns of a death that a person could prevent, from the longest way to
// the shortest. There is always one, which is empty if there is no such danger.
func (t *tabletop) peril() []string {
	save, found := t.rescue()
	if !found {
		return []string{""}
	}
	danger, thing := t.assess().danger, t.T("desert-table.peril.water")
	if save.Verb != desert.GiveWater {
		thing = t.T("desert-table.gear." + save.Gear.String())
	}
	var dry []string
	for _, seat := range danger.Seats {
		dry = append(dry, t.name(seat))
	}
	alarm := theme.Danger.Bold().Paint
	who, someone := alarm(t.T("desert-table.peril.who", "Who", dry)), alarm(t.T("desert-table.peril.someone"))
	chance := t.T("desert-table.peril.chance", "Chance", deserttext.Percent(danger.Chance))
	help := t.T("desert-table.peril.help", "Key", t.env.Cap(keyItems), "Who", t.name(save.Seat), "Thing", thing)
	brief := t.T("desert-table.peril.brief", "Key", t.env.Cap(keyItems), "Thing", thing)
	return []string{spaced(" ", who, chance, help), spaced(" ", who, chance, brief), spaced(" ", who, brief), spaced(" ", someone, brief), someone}
}

// drawOdds gives the chances of this turn's cards, while the odds are on.
func (f *frame) drawOdds(c canvas.Canvas) {
	if !f.scene.Odds || f.v.Over() || f.held || f.now.playing && f.now.beat.secret {
		return
	}
	odds := f.assess().odds
	chance := func(name string, chance float64, colour theme.Colour) string {
		if chance == 0 {
			colour = theme.Quiet
		}
		return name + " " + colour.Bold().Paint(deserttext.Percent(chance))
	}
	sun := chance(theme.Lit.Paint(f.env.G(theme.GlyphSun)), odds.Sun, theme.Lit)
	rise := chance(theme.Danger.Paint(f.env.G(theme.GlyphUp)), odds.Rise, theme.Lit)
	thirst := chance(theme.Quiet.Paint(f.T("desert-table.odds.thirst")), odds.Thirst, theme.Danger)
	title := theme.Quiet.Paint(f.T("desert-table.odds.title"))
	c.Text(0, 0, fitting(c.W, spaced("  ", title, sun, rise, thirst), spaced("  ", sun, rise, thirst), spaced(" ", sun, rise, thirst)))
	table.Part(c, "odds")
}
