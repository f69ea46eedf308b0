// Package reference gives Forbidden Desert's reference its numbers, from the engine.
package reference

import (
	"fmt"
	"slices"
	"strconv"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/reference"
)

// Source is the title's reference.Source.
type Source struct{}

// Rules is the title's engine.
func (Source) Rules() game.Rules { return desert.Rules{} }

// Facts describes the rules of the game that the view belongs to.
func (Source) Facts(view game.View) reference.Facts {
	v := view.(*desert.View)
	return facts{
		view: v, Seats: v.Seats(), SharedWells: v.SharedWells,
		Actions: desert.ActionsPerTurn, GuideSteps: desert.GuideSteps, DeepDig: int(desert.Archeologist.Shovel()),
		Sand: desert.SandMarkers, Blocked: desert.BlockingSand,
		WellWater: desert.WaterGain, ReserveWater: desert.WaterGain, ThrottleActions: desert.ThrottleActions,
		TileCount: desert.NumCells - 1, Parts: int(desert.NumParts), Clues: 2 * int(desert.NumParts),
		StormCards: desert.StormCards, GearCards: desert.GearCards,
	}
}

// facts is the data of the templates in assets/desert/reference.
type facts struct {
	view *desert.View

	SharedWells                                    bool
	Seats, Actions, GuideSteps, DeepDig            int
	Sand, Blocked                                  int
	WellWater, ReserveWater, ThrottleActions       int
	TileCount, Parts, Clues, StormCards, GearCards int
}

func (facts) Chosen(string) bool { return false }

func (f facts) Dealt(topic string) bool {
	return slices.ContainsFunc(f.view.Team(), func(p desert.Player) bool { return p.Role.String() == topic })
}

func (f facts) RuleSet() game.RuleSet {
	if f.SharedWells {
		return game.Casual
	}
	return game.Rulebook
}

// Water is a role's canteen.
func (facts) Water(name string) (int8, error) {
	role, err := reference.Named(name, desert.Roles())
	return role.Canteen(), err
}

// Tiles counts the tiles with a face.
func (facts) Tiles(name string) (int, error) {
	tile, err := reference.Named(name, desert.Tiles())
	return tile.Copies(), err
}

// Copies counts the gear or storm cards of a name.
func (facts) Copies(name string) (int, error) {
	if gear, err := reference.Named(name, desert.Gears()); err == nil {
		return gear.Copies(), nil
	}
	card, err := reference.Named(name, desert.Cards())
	return card.Copies(), err
}

type role struct {
	Name  string
	Water int8
}

func (facts) Roles() (roles []role) {
	for _, r := range desert.Roles() {
		roles = append(roles, role{r.String(), r.Canteen()})
	}
	return roles
}

type wind struct{ Length, Copies, EachWay int }

func (facts) Winds() []wind {
	winds := make([]wind, desert.LongestWind)
	for _, card := range desert.Cards() {
		if card.IsWind() {
			w := &winds[card.Length()-1]
			*w = wind{card.Length(), w.Copies + card.Copies(), card.Copies()}
		}
	}
	return winds
}

// Levels lists the storm levels, lowest first.
func (f facts) Levels() []int { return slices.Compact(slices.Clone(desert.Meter(f.Seats))) }

// meter is the storm meter for a number of players.
type meter struct {
	Players int
	InPlay  bool
	// Ticks spans the ticks of each level, such as "2-4".
	Ticks []string
	Skull int
}

func (f facts) Meters() (meters []meter) {
	for seats := desert.MinSeats; seats <= desert.MaxSeats; seats++ {
		m := meter{Players: seats, InPlay: seats == f.Seats, Skull: desert.Skull(seats)}
		levels := desert.Meter(seats)
		for _, level := range f.Levels() {
			below, _ := slices.BinarySearch(levels, level)
			last, _ := slices.BinarySearch(levels, level+1)
			span := strconv.Itoa(last)
			if last > below+1 {
				span = fmt.Sprintf("%d-%d", below+1, last)
			}
			m.Ticks = append(m.Ticks, span)
		}
		meters = append(meters, m)
	}
	return meters
}

type difficulty struct {
	Name               string
	Tick, Cards, Rises int
}

func (f facts) Difficulties() (all []difficulty) {
	for _, d := range desert.Difficulties() {
		all = append(all, difficulty{d.String(), d.Tick(), desert.LevelAt(f.Seats, d.Tick()), desert.Skull(f.Seats) - d.Tick()})
	}
	return all
}
