package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/tomlfile"
)

// commonKeys is the part of a scenario that is the same in every title.
type commonKeys struct {
	game.ScenarioHead
	Players []game.ScenarioSeat `toml:"players"`
}

// ActionFault is a line of a scenario's actions that could not be played. It
// keeps the match as it stood, so that the refusal can be worded.
type ActionFault struct {
	Match *Match
	// Place is a fault that names the line of the file.
	Place error
	Cause error
}

func (f *ActionFault) Error() string { return f.Place.Error() + ": " + f.Cause.Error() }

// Unwrap returns the Place.
func (f *ActionFault) Unwrap() error { return f.Place }

// OpenScenario sets up a scenario file of one of the engines, and plays its actions.
func OpenScenario(engines []game.Engine, file []byte) (*Match, error) {
	doc, err := tomlfile.Parse(file)
	if err != nil {
		return nil, err
	}
	m, err := open(engines, doc)
	return m, doc.Locate(err)
}

func open(engines []game.Engine, doc *tomlfile.Document) (*Match, error) {
	engine, err := engineOf(engines, doc.Values())
	if err != nil {
		return nil, err
	}
	start, opening, err := setUp(engine.Rules, doc)
	if err != nil {
		return nil, err
	}
	var keys commonKeys
	if err := doc.Pick(&keys); err != nil {
		return nil, err
	}
	players := make([]game.Player, start.View().Seats())
	for seat, written := range keys.Players {
		players[seat].Name = written.Name
		if players[seat].Bot, err = game.ParseLevel(written.Bot); err != nil {
			return nil, game.At(fmt.Sprintf("players.%d.bot", seat), err)
		}
	}
	m := &Match{Header: newHeader(players, Origin{Scenario: doc.Text()}), Engine: engine, start: start, opening: opening}
	for i, line := range keys.Actions {
		if err := m.playScripted(line); err != nil {
			place := game.At(fmt.Sprintf("actions.%d", i), game.Fail("match.bad-action", "Number", i+1, "Word", line))
			return nil, &ActionFault{Match: m, Place: place, Cause: err}
		}
	}
	return m, nil
}

func engineOf(engines []game.Engine, values map[string]any) (game.Engine, error) {
	names := make([]string, len(engines))
	for i, engine := range engines {
		names[i] = engine.Rules.Name()
	}
	word, named := values["game"]
	if !named {
		keys := slices.Sorted(maps.Keys(values))
		if misspelt := game.Nearest("game", keys); slices.Contains(names, strings.ToLower(fmt.Sprint(values[misspelt]))) {
			return game.Engine{}, game.At(misspelt, game.Fail("file.unknown-key", "Nearest", "game"))
		}
		return game.Engine{}, game.Fail("match.no-game", "Games", strings.Join(names, ", "))
	}
	i, err := game.Lookup(fmt.Sprint(word), names)
	return engines[i], game.At("game", err)
}

// playScripted plays a line of a scenario. A written-out game lists the bots'
// moves too, and a typed one leaves them to the bots, so both are understood.
func (m *Match) playScripted(line string) error {
	switch strings.ToLower(strings.TrimSpace(line)) {
	case "", "hint":
		return nil
	case "undo":
		return m.Undo()
	case "redo":
		_, err := m.Redo()
		return err
	}
	move, err := m.View().Parse(line)
	if err == nil {
		err = m.play(move)
	}
	if err == nil {
		return nil
	}
	if steps, botErr := m.RunBots(); len(steps) == 0 || botErr != nil {
		return errors.Join(err, botErr)
	}
	return m.playScripted(line)
}
