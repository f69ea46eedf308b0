package bot

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// sequel is what the engine makes of a plan, short of its reveal.
type sequel struct {
	desert.View
	last desert.Action
}

func playPlan(t *testing.T, from *desert.State, plan []game.Move) sequel {
	s, q := *from, sequel{}
	for i, move := range plan {
		q.last = action(t, &s.View, move.String())
		require.Equal(t, desert.Allowed, s.Refuse(q.last), "%v", plan)
		if reveals(q.last) || q.last.Verb == desert.End {
			require.Len(t, plan, i+1, "a plan stops at its first reveal")
		} else {
			s.Do(q.last)
		}
	}
	q.View = s.View
	return q
}

func (q *sequel) here() desert.Cell { return q.Players[q.Turn].At }

func (q *sequel) excavates(cell desert.Cell) bool {
	return q.last.Verb == desert.Excavate && q.here() == cell
}

func (q *sequel) spare() int {
	return int(q.ActionsLeft) - count(q.last.Verb == desert.Excavate || q.last.Verb == desert.Peek)
}

func (q *sequel) sum(of func(desert.Player) int8) (total int) {
	for _, player := range q.Team() {
		total += int(of(player))
	}
	return total
}

func (q *sequel) water() int { return q.sum(func(p desert.Player) int8 { return p.Water }) }

// wellGain has the engine excavate a well underfoot.
func (q *sequel) wellGain() int {
	s := q.Deal(0)
	s.SupposeTile(q.here(), desert.Well)
	s.Do(q.last)
	return (&sequel{View: s.View}).water() - q.water()
}

func (q *sequel) cells(where func(desert.Cell, desert.Square) bool) (cells []desert.Cell) {
	for cell := range desert.Cell(desert.NumCells) {
		if where(cell, q.Board[cell]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (q *sequel) tiles(tile desert.Tile) []desert.Cell {
	return q.cells(func(_ desert.Cell, square desert.Square) bool { return square.Tile == tile })
}

func (q *sequel) needs(tile desert.Tile) bool {
	part, _, isClue := tile.Clue()
	return tile == desert.Pad || isClue && q.Parts[part] == desert.NoCell
}

// needed counts the hidden tiles that are the pad or a clue still of use.
func (q *sequel) needed() (tiles int) {
	for tile, copies := range q.HiddenTiles() {
		tiles += count(q.needs(desert.Tile(tile))) * int(copies)
	}
	return tiles
}

func (q *sequel) goal(name string) []desert.Cell {
	return q.cells(func(cell desert.Cell, square desert.Square) bool {
		carrier := q.SeatOf(desert.WaterCarrier)
		return map[string]bool{
			"part": len(q.PartsAt(cell)) > 0, "pad": square.Tile == desert.Pad, "tunnel": square.Tile == desert.Tunnel && square.Excavated,
			"lead":    !square.Excavated && !q.excavates(cell) && (q.needs(square.Tile) || square.Tile == desert.Unknown && q.needed() > 0),
			"spring":  !square.Excavated && (square.Tile == desert.Well || square.Tile == desert.WaterMark && q.HiddenTiles()[desert.Well] > 0),
			"well":    square.Excavated && square.Tile == desert.Well,
			"carrier": carrier != game.NoSeat && q.Players[carrier].At == cell,
		}[name]
	})
}

func (q *sequel) stepsTo(seat game.Seat, goal string) (steps []int) {
	for _, cell := range q.goal(goal) {
		at := q.Players[seat].At
		steps = append(steps, int(math.Abs(float64(at.Row()-cell.Row()))+math.Abs(float64(at.Column()-cell.Column()))))
	}
	return steps
}

// blows has the engine draw each card of the pile, and counts those that move a pawn.
func (q *sequel) blows(seat game.Seat) (cards int) {
	for card, copies := range q.Deck() {
		if copies == 0 || !desert.Card(card).IsWind() {
			continue
		}
		hole, _ := desert.Card(card).Gust(q.Hole)
		at := q.Players[seat].At
		between := func(a, x, b int) bool { return min(a, b) <= x && x <= max(a, b) }
		cards += int(copies) * count(between(q.Hole.Row(), at.Row(), hole.Row()) && between(q.Hole.Column(), at.Column(), hole.Column()))
	}
	return cards
}

func argsOf(m game.Message) map[string]any {
	args := map[string]any{}
	for pair := range slices.Chunk(m.Args, 2) {
		args[pair[0].(string)] = pair[1]
	}
	return args
}

func suffix(m any) string {
	message, _ := m.(game.Message)
	return message.ID[strings.LastIndex(message.ID, ".")+1:]
}

// checkCause works a cause's every figure and claim out again, from where the engine
// says that the best plan and the other one end.
func checkCause(t *testing.T, why game.Message, a, b *sequel) {
	args := argsOf(why)
	who, _ := args["Who"].(game.Seat)
	name, _ := args["Cell"].(string)
	cell, _ := desert.ParseCell(cmp.Or(name, "a1"))
	gear := desert.Gear(max(slices.IndexFunc(game.Span(0, desert.NumGear), func(g desert.Gear) bool { return g.String() == suffix(args["Gear"]) }), 0))
	part := slices.IndexFunc(desert.Parts(), func(p desert.Part) bool { return p.String() == suffix(args["Part"]) })
	cent := func(chance float64) int { return int(math.Round(100 * chance)) }
	want, holds := map[string]any{}, true
	both := func(of func(*sequel) int) {
		want["Better"], want["Worse"], holds = of(a), of(b), of(a) != of(b)
	}
	switch suffix(why) {
	case "level", "estimate":
	case "grounded":
		holds = a.Outcome == desert.Won && b.Outcome != desert.Won
	case "next-card":
		s := b.Deal(0)
		s.SupposeCard(desert.Sun)
		s.Do(b.last)
		holds = s.Outcome == desert.LostToThirst && b.Players[who].Water == 0 && !b.Sheltered(who)
		if want["Worse"] = 100; b.Known(0) == desert.NoCard {
			want["Worse"] = cent(float64(b.Unseen()[desert.Sun]) / float64(b.Unseen().Total()))
		}
	case "thirst":
		both(func(q *sequel) int { return cent(OddsFor(&q.View).Thirst) })
		holds = holds && slices.Contains(OddsFor(&b.View).Thirstiest, who)
	case "sand-out":
		want["Supply"] = int(b.Supply)
		fallthrough
	case "lost":
		both(func(q *sequel) int { return cent(OddsFor(&q.View).Loss) })
	case "sun":
		both(func(q *sequel) int { return cent(OddsFor(&q.View).Sun) })
	case "rise":
		both(func(q *sequel) int { return cent(OddsFor(&q.View).Rise) })
	case "cards":
		both(func(q *sequel) int { return int(q.CardsLeft) })
	case "unseen":
		want["Bad"], want["Cards"], holds = b.DeckSize()-b.Deck().Winds(), b.DeckSize(), a.last.Verb == desert.Peek && b.last.Verb != desert.Peek
	case "water":
		both((*sequel).water)
	case "exposed":
		want["Water"], want["Sun"], holds = int(b.Players[who].Water), cent(OddsFor(&b.View).Sun), a.Sheltered(who) && !b.Sheltered(who)
	case "dry":
		both(func(q *sequel) int { return int(q.Players[who].Water) })
		holds = holds && !b.Sheltered(who)
	case "no-well":
		want["Water"], want["Wells"], want["Marks"], holds = a.wellGain(), 1, 1, a.excavates(cell) && !b.excavates(cell)
		if a.Board[cell].Tile == desert.WaterMark {
			want["Wells"], want["Marks"] = int(a.HiddenTiles()[desert.Well]), len(a.tiles(desert.WaterMark))
		}
	case "small-well":
		both((*sequel).wellGain)
		holds = holds && b.excavates(cell)
	case "early-well":
		want["Worse"], want["Most"], holds = b.wellGain(), 2*b.Seats(), b.excavates(cell)
	case "supply":
		both(func(q *sequel) int { return int(q.Supply) })
	case "buried":
		holds = b.Buried(who) && !a.Buried(who) && b.Players[who].At == cell
	case "blocked":
		want["Sand"], want["Pad"] = int(b.Board[cell].Sand), b.Board[cell].Tile == desert.Pad
		fallthrough
	case "closed":
		holds = b.Board[cell].Sand >= 2 && a.Board[cell].Sand < 2
	case "covered":
		holds = b.Board[cell].Sand > 0 && a.Board[cell].Sand == 0 && !b.Board[cell].Excavated
	case "spent":
		held := func(q *sequel) int {
			return q.sum(func(p desert.Player) int8 { return p.Gear[gear] }) - count(gear == desert.Terrascope && q.last.Gear == gear)
		}
		holds = held(b) < held(a)
	case "blasted":
		want["Sand"] = int(b.Supply - a.Supply)
	case "shielded":
		want["Sun"] = cent(OddsFor(&b.View).Sun)
	case "drained":
		want["Water"] = b.water() - a.water()
	case "unhanded":
		holds = b.Players[who].Gear[gear] < a.Players[who].Gear[gear]
	case "unscoped":
		want["Sand"], holds = int(b.Board[cell].Sand), a.last.Cell == cell && b.last != a.last && b.Board[cell].Tile.Hidden()
	case "part-left":
		holds = a.Parts[part] == desert.Collected && b.Parts[part] == cell
	case "part-covered":
		holds = b.Parts[part] == cell && a.excavates(cell) && !b.excavates(cell)
	case "idle":
		want["Count"], holds = int(b.ActionsLeft), b.last.Verb == desert.End
	case "slower", "later":
		want["Count"], holds = a.spare()-b.spare(), b.excavates(cell) && a.excavates(cell) == (suffix(why) == "slower")
	case "unexplored":
		want["Needed"], want["Tiles"] = b.needed(), len(b.tiles(desert.Unknown))
		fallthrough
	case "wanted", "no-gear":
		holds = a.excavates(cell) && !b.excavates(cell)
	case "farther":
		goal := suffix(args["Goal"])
		want["Better"], want["Count"] = slices.Min(a.stepsTo(who, goal)), slices.Min(b.stepsTo(who, goal))
	case "few-leads":
		beside := func(q *sequel) int {
			return len(slices.DeleteFunc(q.stepsTo(who, "lead"), func(steps int) bool { return steps != 1 }))
		}
		want["Better"], want["Count"] = beside(a), beside(b)
	case "windy":
		both(func(q *sequel) int { return q.blows(who) })
		want["Cards"] = b.DeckSize()
	default:
		require.Fail(t, "no check for "+why.ID)
	}
	require.True(t, holds, "%v", why)
	for name, value := range args {
		if _, figure := value.(int); figure || want[name] != nil {
			require.Equal(t, want[name], value, "%s in %v", name, why)
		}
	}
}

// Rival plans come from the quick search here, so that thousands of pairs can be checked.
func TestTheFiguresOfThousandsOfCausesAreTheEngines(t *testing.T) {
	p, kinds, checked := borrowPlanner(game.Steady, everyone), map[string]bool{}, 0
	defer p.release()
	for seed := range 8 {
		s := deal(t, 2+seed%4, seed)
		follow(t, &s, all(game.Fair, s.Seats()), func(int, game.Move) {
			var courses []course
			if s.Phase == desert.StormPhase {
				courses = p.stormCourses(&s.View)
			} else {
				for _, last := range p.search(new(s.Deal(0))) {
					if len(courses) < 5 {
						courses = append(courses, everyone.spell(&s.View, &s.View, p.line(nil, last)))
					}
				}
			}
			for i := 1; i < len(courses); i++ {
				best, other := &courses[i/2*(i%2)], &courses[i]
				if s.Phase == desert.StormPhase {
					best, other = other, best
				}
				why := causeOf(&s.View, best, other, 1).Message
				checkCause(t, why, new(playPlan(t, &s, movesOf(best.actions))), new(playPlan(t, &s, movesOf(other.actions))))
				if checked++; !kinds[why.ID] || checked%10 == 0 {
					checkWorded(t, reasonAgainst(&s.View, best, other, 1))
				}
				kinds[why.ID] = true
			}
		})
	}
	assert.Greater(t, checked, 3000)
	assert.Greater(t, len(kinds), 24)
}

func checkWorded(t *testing.T, m game.Message) {
	for _, lang := range text.Langs() {
		worded := text.New(lang).Say(m)
		require.False(t, text.Missing(worded), worded)
	}
}

func TestAHintsOptionsAreLegalInOrderAndTrulyExplained(t *testing.T) {
	s := open(t, "tick = 6\nplayers = [{role = 'navigator', gear = ['dune-blaster']}, {role = 'meteorologist', gear = ['jet-pack']}, {role = 'climber', water = 1}]")
	follow(t, &s, all(game.Fair, 3), func(played int, _ game.Move) {
		if played%4 > 0 {
			return
		}
		hint, found := Bots{}.Hint(&s.View, all(game.Person, 3), game.NoSeat)
		require.True(t, found)
		require.Equal(t, hint.Plan, hint.Options[0].Plan)
		require.True(t, slices.IsSortedFunc(hint.Options, func(a, b game.Alternative) int { return cmp.Compare(b.Value, a.Value) }))
		best := playPlan(t, &s, hint.Plan)
		for i, option := range hint.Options {
			require.Equal(t, option.Move, option.Plan[0])
			checkWorded(t, option.Reason)
			checkWorded(t, option.Worth)
			// The hint's own reason is against the next best.
			if why, given := argsOf(option.Reason)["Cause"].(game.Message); given {
				checkCause(t, why, &best, new(playPlan(t, &s, hint.Options[max(i, 1)].Plan)))
			}
		}
	})
}
