package reference_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	desertref "caravan/internal/desert/reference"
	"caravan/internal/game"
	"caravan/internal/quacks"
	quacksref "caravan/internal/quacks/reference"
	"caravan/internal/reference"
	"caravan/internal/text"
)

var (
	desertSource, quacksSource reference.Source = desertref.Source{}, quacksref.Source{}

	english = text.New(text.English)
)

func inEachLanguage(t *testing.T, source reference.Source, check func(t *testing.T, m *reference.Manual)) {
	for _, lang := range text.Langs() {
		m, err := reference.Open(source, text.New(lang), nil)
		require.NoError(t, err)
		t.Run(m.Name+"/"+string(lang), func(t *testing.T) { check(t, m) })
	}
}

func opens(t *testing.T, m *reference.Manual, word string) string {
	t.Helper()
	topic, err := m.Find(word)
	assert.NoError(t, err, word)
	return topic.ID
}

func page(t *testing.T, source reference.Source, setup game.Setup, word string) string {
	t.Helper()
	m, err := reference.OpenSetup(source, english, setup)
	require.NoError(t, err)
	return strings.Join(strings.Fields(strings.Join(m.Plain(m.Topic(opens(t, m, word))), " ")), " ")
}

func names[T fmt.Stringer](things []T) (all []string) {
	for _, thing := range things {
		all = append(all, thing.String())
	}
	return all
}

func namesFrom[T interface {
	~uint8
	fmt.Stringer
}](first, end T) (all []string) {
	for thing := first; thing < end; thing++ {
		all = append(all, thing.String())
	}
	return all
}

func TestEveryRoleAndGearCardHasItsOwnEntry(t *testing.T) {
	inEachLanguage(t, desertSource, func(t *testing.T, m *reference.Manual) {
		for _, name := range append(names(desert.Roles()), names(desert.Gears())...) {
			assert.Equal(t, name, opens(t, m, name))
		}
	})
}

func TestEveryBookHasItsOwnEntryWithPricesAndAnExample(t *testing.T) {
	inEachLanguage(t, quacksSource, func(t *testing.T, m *reference.Manual) {
		for book := quacks.O; book < quacks.NumBooks; book++ {
			topic, err := m.Named(book.String())
			require.NoError(t, err)
			if book != quacks.O {
				assert.Equal(t, book.String(), topic.ID)
			}
			assert.Contains(t, topic.Blocks[0].Text(), fmt.Sprint(" ", book.Price(quacks.ChipOf(book.Colour(), 1))), book)
			assert.Equal(t, reference.Example, topic.Blocks[len(topic.Blocks)-1].Kind, book)
		}
	})
}

func TestEveryFortuneCardHasItsOwnEntry(t *testing.T) {
	inEachLanguage(t, quacksSource, func(t *testing.T, m *reference.Manual) {
		for card := quacks.DropletStep; card < quacks.NumFortunes; card++ {
			assert.Equal(t, card.String(), opens(t, m, card.String()))
			assert.Equal(t, card.String(), opens(t, m, fmt.Sprintf("F%d", card)))
			colour := m.Topic(card.String()).Blocks[0].Text()
			assert.Equal(t, card.Purple(), strings.HasPrefix(colour, "Purple") || strings.HasPrefix(colour, "보라색"), card)
		}
	})
}

func TestEveryNameOfTheNotationOpensATopic(t *testing.T) {
	for source, groups := range map[reference.Source][][]string{
		desertSource: {
			names(desert.Cards()), names(desert.Tiles()), names(desert.Parts()), names(desert.Difficulties()),
			namesFrom(desert.Move, desert.Play+1), strings.Fields("casual rulebook shared-wells tick thirst sand storm"),
		},
		quacksSource: {
			namesFrom(quacks.White1, quacks.NumChips), namesFrom(quacks.White, quacks.NumColours), namesFrom(quacks.FaceVP1, quacks.FaceOrange+1),
			namesFrom(quacks.NoPrompt+1, quacks.NumPrompts), strings.Fields("draw stop flask buy choose pass casual full-rubies any-chip-flask"),
		},
	} {
		inEachLanguage(t, source, func(t *testing.T, m *reference.Manual) {
			for _, group := range groups {
				for _, name := range group {
					opens(t, m, name)
				}
			}
		})
	}
}

func TestEverydayWordsOpenTheirTopicInEveryLanguage(t *testing.T) {
	for source, words := range map[reference.Source]map[string]string{
		desertSource: {"": "refresher", "STORM": "storm", "Jet Pack": "jet-pack", "tunnels": "tunnel", "role": "roles", "Sun Beats Down": "sun", "secret water reserve": "water-reserve", "launch pad": "pad"},
		quacksSource: {"rat": "rats", "ruby": "rubies", "purple": "purple", "g3": "G3", "green set 1": "G1", "Neighbour's gain": "neighbours-gain", "green4": "green", "explosions": "explosion"},
	} {
		inEachLanguage(t, source, func(t *testing.T, m *reference.Manual) {
			for word, id := range words {
				assert.Equal(t, id, opens(t, m, word), word)
			}
			for _, topic := range m.Topics {
				assert.Equal(t, topic.ID, opens(t, m, topic.Title), topic.Title)
			}
		})
	}
}

func TestTheWholeTextIsSound(t *testing.T) {
	for _, source := range []reference.Source{desertSource, quacksSource} {
		inEachLanguage(t, source, func(t *testing.T, m *reference.Manual) {
			whole := strings.Join(m.Whole(), "\n")
			assert.False(t, text.Missing(whole), whole)
			assert.NotRegexp(t, `[*|{}\x1b]|no value`, whole)
			for line := range strings.SplitSeq(whole, "\n") {
				assert.LessOrEqual(t, ansi.StringWidth(line), 80, line)
			}
			korean := strings.HasSuffix(t.Name(), string(text.Korean))
			for _, topic := range m.Topics {
				assert.Contains(t, whole, topic.Title)
				assert.Equal(t, korean, strings.ContainsFunc(topic.Blocks[0].Text(), func(r rune) bool { return r > unicode.MaxASCII }), topic.ID)
				for _, id := range topic.See {
					assert.Equal(t, id, m.Topic(id).ID, "see also of %s", topic.ID)
				}
			}
		})
	}
}

func TestItDescribesTheRulesInPlay(t *testing.T) {
	assert.Contains(t, page(t, desertSource, game.Setup{Seats: 2, Rules: game.Casual}, "well"), "2 water to everyone, wherever")
	assert.Contains(t, page(t, desertSource, game.Setup{Seats: 2, Rules: game.Rulebook}, "well"), "2 water to everyone on that tile")
	assert.Contains(t, page(t, desertSource, game.Setup{Seats: 2}, "difficulty"), "Legendary 4 3 10")
	assert.Contains(t, page(t, desertSource, game.Setup{Seats: 2}, "meter"), "5 players 1 2-6 7-10 11-13 14-15 16")

	mixed := game.Setup{Seats: 3, Rules: game.Rulebook, Options: map[string]string{"books": "green=3", "full-rubies": "true"}}
	assert.Regexp(t, `G3: Green, set 3 \(in play\) Costs 6 / 11 / 21 .* G1: Green, set 1 Costs 4 / 8 / 14`, page(t, quacksSource, mixed, "green"))
	assert.Contains(t, page(t, quacksSource, mixed, "black"), "3 or 4 players (in play)")
	assert.Regexp(t, "Here only a white 1 ruby .* a mix of", page(t, quacksSource, mixed, "casual"))
	assert.NotContains(t, page(t, quacksSource, mixed, "fortunes"), "(in play)", "no card has been turned")
}

func TestAnUnknownTopicGetsTheNearest(t *testing.T) {
	m, err := reference.Open(desertSource, english, nil)
	require.NoError(t, err)
	for word, nearest := range map[string]string{"strom": "storm", "climer": "climber", "parasol\x1b[2J": "", strings.Repeat("x", 1<<16): ""} {
		_, err := m.Find(word)
		require.Error(t, err)
		assert.Regexp(t, `nearest are: `+nearest+`[a-z, -]*\.$`, english.Error(err))
		assert.NotContains(t, english.Error(err), "\x1b")
	}
}

func TestSearchNeedsEveryWordAndPutsTheNamedTopicFirst(t *testing.T) {
	m, err := reference.Open(desertSource, english, nil)
	require.NoError(t, err)
	assert.Equal(t, "sand", m.Search("buried")[0].ID)
	assert.Greater(t, len(m.Search("buried")), 5)
	assert.Equal(t, "jet-pack", m.Search("BURIED land on flies")[0].ID)
	assert.Empty(t, m.Search("buried camel"))
	assert.Empty(t, m.Search(" "))
}
