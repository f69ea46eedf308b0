package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

func TestAPoolIsTheSameHoweverTheWaterWasHeld(t *testing.T) {
	for _, held := range []canteens{{3, 2, 0}, {0, 1, 4}, {1, 2, 2}} {
		s := open(t, "players = [{role = 'climber'}, {role = 'explorer'}, {role = 'navigator'}]")
		for seat := range s.Team() {
			s.Players[seat].Water = held[seat]
		}
		everyone.pool(&s)
		assert.Equal(t, canteens{2, 2, 1}, canteensOf(&s.View))
	}
}

func TestTheExpertMakesRoomInTheCanteensBeforeAWell(t *testing.T) {
	s := open(t, "tick = 4\n"+board("well")+"players = [{role = 'climber', at = 'a1', water = 2}, {role = 'water-carrier', at = 'a1', water = 1}]")
	p := borrowPlanner(game.Expert, everyone)
	defer p.release()
	line := []step{single(desert.Act(0, desert.Excavate))}
	p.begin(&s)
	require.Positive(t, p.pack(&s, line, 0))
	assert.Equal(t, []game.Move{{Action: "give water 2"}, {Action: "excavate"}}, movesOf(everyone.spell(&s.View, &s.View, line).actions))
}
