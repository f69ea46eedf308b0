package quacks

import (
	"bytes"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func TestAScenarioIsReadInAnyLetterCase(t *testing.T) {
	loud := deal(t, `rules = "CASUAL"; fortunes = ["Limit-Nine"]; die = ["RUBY"]; books.GREEN = 3`, "White1 RED4", usual)
	quiet := deal(t, `rules = "casual"; fortunes = ["limit-nine"]; die = ["ruby"]; books.green = 3`, "white1 red4", usual)
	assert.Equal(t, quiet.State, loud.State)
}

func TestAScenarioDropsDrawsThatAreNotInTheBag(t *testing.T) {
	g := deal(t, "", `usual | draws = ["blue4", "white3", "white3", "green1"]`, usual).draw(1, 2)
	assert.Equal(t, []PotChip{{Chip: White3, At: 3}, {Chip: Green1, At: 4}}, g.seat(1).Pot.Chips())
}

func TestAScenarioFaultNamesItsKey(t *testing.T) {
	for _, c := range []struct{ keys, seat, id, key string }{
		{"round = 0", usual, "input.out-of-range", "round"},
		{"first = 3", usual, "input.out-of-range", "first"},
		{`rules = "house"`, usual, "input.unknown-name", "rules"},
		{"books.green = 7", usual, "input.out-of-range", "books.green"},
		{"books.white = 1", usual, "input.unknown-name", "books.white"},
		{"books.green = 5", usual, "quacks.input.needs-witches", "books.green"},
		{"books.black = 1", usual, "quacks.input.needs-witches", "books.black"},
		{`gold = "ruby-haul"`, usual, "quacks.input.needs-witches", "gold"},
		{"", "orange6", "quacks.input.needs-witches", "players.1.draws.0"},
		{"", "| pennies = []", "quacks.input.needs-witches", "players.1.pennies"},
		{"", "| starters = []", "quacks.input.needs-witches", "players.1.starters"},
		{`witches = true; gold = "upgrade"`, usual, "quacks.input.other-metal", "gold"},
		{`witches = true; gold = "midas"`, usual, "input.unknown-name", "gold"},
		{"witches = true", "locoweed1", "quacks.input.no-book", "players.1.draws.0"},
		{"witches = true", `| pennies = ["gold", "gold"]`, "quacks.input.twice", "players.1.pennies.1"},
		{"witches = true", `| starters = ["blue2"]`, "quacks.input.bad-starters", "players.1.starters"},
		{"witches = true; books.green = 5", `| starters = ["orange6"]`, "quacks.input.bad-starters", "players.1.starters"},
		{"witches = true; books.green = 5", `| starters = ["red1", "red1", "red1"]`, "quacks.input.bad-starters", "players.1.starters"},
		{"books = {Red = 1, red = 2}", usual, "quacks.input.twice", "books.red"},
		{`fortunes = ["restart", "none", "restart"]`, usual, "quacks.input.twice", "fortunes.2"},
		{`die = ["vp3"]`, usual, "input.unknown-name", "die.0"},
		{"", "white1 green3", "input.unknown-name", "players.1.draws.1"},
		{"", times(7, "white2"), "quacks.input.too-many-chips", "players.1.bag"},
		{"", "| droplet = 52", "input.out-of-range", "players.1.droplet"},
		{"", "| score = -1", "input.out-of-range", "players.1.score"},
		{"", "| tube = 2", "quacks.input.no-tubes", "players.1.tube"},
	} {
		_, err := scenarioOf(t, c.keys, usual, c.seat).Start(nil)
		fault := faultOf(t, err)
		assert.Equal(t, []string{c.id, c.key}, []string{fault.ID, fault.Key})
	}
	_, err := scenarioOf(t, "", usual).Start(nil)
	assert.Equal(t, "input.seat-count", faultOf(t, err).ID)
	_, err = scenarioOf(t, "", usual, usual, usual, usual, usual).Start(nil)
	assert.Equal(t, "input.seats-need", faultOf(t, err).ID)
	_, err = scenarioOf(t, "witches = true", usual, usual, usual, usual, usual, usual).Start(nil)
	assert.Equal(t, "input.seat-count", faultOf(t, err).ID)
}

func TestTheBooksOption(t *testing.T) {
	with := func(books string, seed game.Seed) game.Setup {
		return game.Setup{Seats: 3, Seed: seed, Options: map[string]string{OptionBooks: books}}
	}
	assert.Equal(t, [NumColours]Book{NoBook, O, G3, B3, R3, Y3, P3, K2}, newGame(t, with("3", 0)).Books)
	assert.Equal(t, [NumColours]Book{NoBook, O, G2, B4, R1, Y1, P1, K2}, newGame(t, with("Green=2, blue = 4", 0)).Books)
	dealt := map[Book]bool{}
	for seed := range game.Seed(40) {
		books := newGame(t, with("random", seed)).Books
		for _, book := range books[Green:Black] {
			dealt[book] = true
		}
	}
	assert.Len(t, dealt, 5*Sets)
	for books, id := range map[string]string{
		"5": "quacks.input.needs-witches", "black=1": "quacks.input.needs-witches", "7": "quacks.input.bad-set", "": "quacks.input.bad-set", "green=2,blue": "quacks.input.bad-set",
		"gren=2": "input.unknown-name", "red=1,red=2": "quacks.input.twice",
	} {
		_, _, err := Rules{}.New(with(books, 0))
		assert.Equal(t, []string{id, OptionBooks}, []string{faultOf(t, err).ID, faultOf(t, err).Key}, books)
	}
}

func TestASetupWrittenAsAScenarioOpensTheSame(t *testing.T) {
	for seed := range game.Seed(30) {
		setup := anySetup(seed)
		scenario, err := Rules{}.Scenario(setup)
		require.NoError(t, err)
		var file bytes.Buffer
		require.NoError(t, toml.NewEncoder(&file).Encode(scenario))
		opened, _, err := Rules{}.Open(func(into any) error { return toml.Unmarshal(file.Bytes(), into) })
		require.NoError(t, err)
		assert.Equal(t, newGame(t, setup), opened.(*Position).State())
	}
}
