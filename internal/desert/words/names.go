// Package words tells Forbidden Desert: its events, refusals, moves and
// prompts, and the answers to questions about the table.
package words

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Words is the title's text.Words.
type Words struct{}

var _ text.Words = Words{}

// SeatName is the seat's role.
func (Words) SeatName(p text.Printer, view game.View, seat game.Seat) string {
	return p.Say(Role(view.(*desert.View).Players[seat].Role))
}

// Role names a role.
func Role(role desert.Role) game.Message { return game.Say("desert.role." + role.String()) }

// Gear names a gear card.
func Gear(gear desert.Gear) game.Message { return game.Say("desert.gear." + gear.String()) }

// Part names a part of the machine.
func Part(part desert.Part) game.Message { return game.Say("desert.machine-part." + part.String()) }

// Tile names a tile's face or back, or the hole.
func Tile(tile desert.Tile) game.Message { return game.Say("desert.tile." + tileKey(tile)) }

// Direction names the way that a wind blows.
func Direction(d desert.Direction) game.Message { return game.Say("desert.direction." + d.String()) }

// Card names a storm card.
func Card(card desert.Card) game.Message {
	if card.IsWind() {
		return game.Say("desert.say.wind", "Direction", Direction(card.Direction()), "Length", card.Length())
	}
	return game.Say("desert.card." + card.String())
}

// AboutRole tells what a role can do.
func AboutRole(role desert.Role) game.Message { return game.Say("desert.about.role." + role.String()) }

// AboutGear tells what a gear card does.
func AboutGear(gear desert.Gear) game.Message { return game.Say("desert.about.gear." + gear.String()) }

// AboutCard tells what a storm card does.
func AboutCard(card desert.Card) game.Message {
	if card.IsWind() {
		return game.Say("desert.about.card.wind")
	}
	return game.Say("desert.about.card." + card.String())
}

// AboutTile tells what a tile does under the rules in play.
func AboutTile(v *desert.View, tile desert.Tile) game.Message {
	key := tileKey(tile)
	switch _, row, isClue := tile.Clue(); {
	case row:
		key = "row"
	case isClue:
		key = "column"
	case tile == desert.Well && v.SharedWells:
		key = "shared-well"
	}
	return game.Say("desert.about.tile." + key)
}

func tileKey(tile desert.Tile) string {
	if tile == desert.Unknown {
		return "unknown"
	}
	return tile.String()
}

// Adventurer is a player's name with the role, unless the role is the name.
func Adventurer(p text.Printer, v *desert.View, seat game.Seat) string {
	name, role := p.Name(seat), p.Say(Role(v.Players[seat].Role))
	if name == role {
		return name
	}
	return p.T("desert.say.adventurer", "Name", name, "Role", role)
}

func each[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
