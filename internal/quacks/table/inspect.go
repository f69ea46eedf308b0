package table

import (
	"image"
	"strings"

	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

func (t *Table) inspect(index int) { t.inspecting, t.looked = true, index }

func (t *Table) inspectKeys() ui.Keys {
	return ui.Keys{
		{Keys: ui.Arrows(), Label: t.env.T("quacks-table.key.aim"), Do: func(key ui.Key) {
			if index := indexAt(spiral[t.looked].Add(image.Pt(key.Delta()))); index >= 0 {
				t.looked = index
			}
		}},
		{
			Keys: ui.On(ui.Enter), Also: ui.On(ui.Esc, keyInspect, "i"), Label: t.env.T("ui.close"), Lit: true,
			Do: func(ui.Key) { t.inspecting = false },
		},
	}
}

// inspected tells what lies under the cursor.
func (f *frame) inspected() (title, text string) {
	index, b := f.t.looked, f.brewOf(f.seat)
	switch chip := b.chips[index]; {
	case chip != quacks.NoChip:
		return chipLabel(chip) + " " + f.say.Ingredient(chip.Colour()), f.say.Effect(chip.Colour())
	case index == b.rat:
		return f.word("about.rat-title"), f.word("about.rat", "Count", f.pic.Players[f.seat].Rat)
	case index == b.droplet:
		return f.word("about.droplet-title"), f.word("about.droplet")
	case index == b.level+1:
		return f.word("about.scoring-title"), f.word("about.scoring", "Pays", f.inWords().Space(index))
	case index <= b.level:
		return f.word("about.space-title"), f.word("about.skipped")
	}
	return f.word("about.space-title"), f.word("about.space", "Count", index-b.level-1, "Pays", f.inWords().Space(index))
}

// inWords spells amounts out, for the places that explain the glyphs.
func (p painter) inWords() words.Speaker {
	say := p.say
	say.Marks = nil
	return say
}

// explain opens a chip's book.
func (t *Table) explain(chip quacks.Chip) {
	p := t.painter()
	t.env.Dialog(p.say.Ingredient(chip.Colour()), p.prices(chip.Colour())+"\n"+p.say.Effect(chip.Colour()))
}

func (p painter) prices(colour quacks.Colour) string {
	var prices []string
	for _, chip := range p.pic.ChipsOf(colour) {
		price := p.Chip(chip)
		if colour != quacks.White {
			price += " " + p.coins(p.pic.Price(chip))
		}
		prices = append(prices, price)
	}
	if !p.pic.Unlocked(colour) {
		prices = append(prices, theme.Quiet.Paint(p.word("shop.locked", "Round", colour.FirstRound())))
	}
	return strings.Join(prices, "  ")
}

// openBooks shows the fortune card and every book in full, with the die, the
// tubes and what the glyphs mean.
func (t *Table) openBooks() {
	p := t.painter()
	entry := func(heading, text string) string { return heading + "\n" + theme.Quiet.Paint(text) }
	entries := []string{entry(theme.Luck.Paint(p.fortuneName()), p.say.FortuneText(p.pic.Fortune))}
	if witches := p.aboutWitches(p.say.WitchText, "\n"); witches != "" {
		entries = append(entries, witches)
	}
	for _, colour := range p.pic.Colours() {
		entries = append(entries, entry(theme.Strong(p.say.Ingredient(colour))+"  "+p.prices(colour), p.say.Effect(colour)))
	}
	var faces, tubes []string
	for _, face := range quacks.Die() {
		faces = append(faces, p.say.Reward(face.Reward()))
	}
	entries = append(entries, entry(theme.Strong(p.word("step.A")), strings.Join(faces, ", ")))
	if p.pic.Tubes {
		for tube := 1; tube <= quacks.LastTube; tube++ {
			tubes = append(tubes, p.tubeReward(tube))
		}
		entries = append(entries, entry(theme.Strong(p.say.T("quacks.option.tubes")), p.word("about.tubes")+"\n"+strings.Join(tubes, " ")))
	}
	legend := p.word("about.legend", "C", p.coins(1), "P", p.points(1), "R", p.rubies(1), "Tail", p.tails(1))
	t.env.Dialog(p.word("heading.books"), strings.Join(append(entries, legend), "\n"))
}
