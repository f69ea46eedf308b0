package words

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// typedVerbs are the verbs of the notation that have a word in every language.
var typedVerbs = []string{"move", "dig", "excavate", "take", "refill", "calm", "peek", "guide", "pass", "end", "storm", "give"}

// Phrase is what to type for a move. A peek is answered from a list.
func (Words) Phrase(p text.Printer, view game.View, move game.Move) text.Phrase {
	v := view.(*desert.View)
	a, err := v.Action(move)
	if err != nil || v.Peeking > 0 {
		return text.Phrase{}
	}
	word := func(name string) string { return p.T("desert.word." + name) }
	here, verb, target, other := v.Players[v.Mover()].At, "", a.Cell.String(), ""
	if a.Other != game.NoSeat {
		other = p.Name(a.Other)
	}
	if a.Verb == desert.Play {
		verb = strings.ToLower(p.Say(Gear(a.Gear)))
	} else {
		verb = word(a.Verb.String())
	}
	kind := verb
	switch a.Verb {
	case desert.Move:
		if step := wayTo(p, here, a.Cell); step != "" {
			verb, target = "", step
		} else {
			kind = word("tunnel")
		}
		if other != "" {
			kind = word("carry")
		}
	case desert.Dig:
		target = wayTo(p, here, a.Cell)
	case desert.Take:
		target = strings.ToLower(p.Say(Part(a.Part)))
	case desert.GiveWater:
		target = word("water")
	case desert.GiveGear:
		target = strings.ToLower(p.Say(Gear(a.Gear)))
	}
	whole := p.T("desert.brief.phrase", "Verb", verb, "Target", target, "Other", other, "With", other != "" && a.Cell != desert.NoCell)
	return text.Phrase{Verb: kind, Whole: strings.Join(strings.Fields(whole), " ")}
}

// Hear takes directions for cells and names for seats, in any order of words, as
// Korean has the verb last. A direction alone is a move, and a card alone a play.
func (Words) Hear(p text.Printer, view game.View, words []string) ([]string, error) {
	v := view.(*desert.View)
	here := v.Players[v.Mover()].At
	var verb, implied string
	var things, cells, seats []string
	for _, word := range vocabulary(p, v).Spell(words) {
		i := slices.IndexFunc(ways, func(w way) bool { return w.name == word })
		_, notCell := desert.ParseCell(word)
		_, notSeat := game.ParseSeat(word, v.Seats())
		switch {
		case i >= 0 && !ways[i].from(here).OnBoard():
			return nil, game.Fail("desert.brief.edge", "Way", ways[i].word(p))
		case i >= 0:
			cells, implied = append(cells, ways[i].from(here).String()), cmp.Or(implied, "move")
		case notCell == nil:
			cells = append(cells, word)
		case notSeat == nil:
			seats = append(seats, word)
		case verb == "" && (word == "play" || slices.Contains(typedVerbs, word)):
			verb = word
		case slices.Contains(game.Names(desert.Gears()), word):
			things, implied = append(things, word), "play"
		case word == "water" || slices.Contains(game.Names(desert.Parts()), word):
			things = append(things, word)
		case word != "with":
			return words, nil
		}
	}
	switch verb = cmp.Or(verb, implied); {
	case verb == "":
		return words, nil
	case verb == "dig" && len(cells) == 0 && (v.Board[here].Sand > 0 || !slices.ContainsFunc(v.Legal(nil), func(a desert.Action) bool { return a.Verb == desert.Dig })):
		cells = []string{here.String()}
	case verb == "take" && len(things) == 0 && len(v.PartsAt(here)) > 0:
		things = []string{v.PartsAt(here)[0].String()}
	case len(cells) > 0 && len(seats) > 0:
		cells = append(cells, "with")
	}
	return slices.Concat([]string{verb}, things, cells, seats), nil
}

func vocabulary(p text.Printer, v *desert.View) text.Vocabulary {
	known := text.Vocabulary{"go": "move", "n": "north", "e": "east", "s": "south", "w": "west"}
	for seat := range game.Seat(v.NumSeats) {
		known.Add(seat.String(), p.Name(seat), p.Say(Role(v.Players[seat].Role)))
	}
	for _, name := range slices.Concat(typedVerbs, []string{"water", "with"}, each(ways, func(w way) string { return w.name })) {
		known.Add(name, name, p.T("desert.word."+name))
	}
	for _, gear := range desert.Gears() {
		known.Add(gear.String(), gear.String(), p.Say(Gear(gear)))
	}
	for _, part := range desert.Parts() {
		known.Add(part.String(), p.Say(Part(part)))
	}
	return known
}
