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

// peril warns that the next card could kill, and says what a person could do
// about it, from the longest way to the shortest. There is always one, which is
// empty if there is no such danger.
func (t *tabletop) peril() []string {
	danger := t.assess().danger
	if len(danger.Seats) == 0 {
		return []string{""}
	}
	who, someone := t.wouldDie(danger.Seats), theme.Danger.Bold().Render(t.T("desert-table.peril.someone"))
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

// perilAhead warns that this turn's cards could kill, while actions may still
// prevent it. It is empty if a sun would find nobody dry.
func (t *tabletop) perilAhead() string {
	dry, sun := t.v.Parched(), t.assess().odds.Sun
	if len(dry) == 0 || sun == 0 {
		return ""
	}
	return spaced(" ", t.wouldDie(dry), t.chance("desert-table.peril.this-turn", sun))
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
	if !f.scene.Odds || f.v.Over() || f.held || f.now.playing && f.now.beat.secret {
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
	table.Part(c, "odds")
}
