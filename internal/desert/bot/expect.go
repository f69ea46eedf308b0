package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// valuer rates a state that it may change.
type valuer func(*desert.State) chance

// expect is the mean value of the states that a revealing action could lead to.
// Only the view of s bears on it.
func (p *planner) expect(s *desert.State, a desert.Action, value valuer) chance {
	switch a.Verb {
	case desert.Storm:
		return p.expectCard(s, a, value)
	case desert.Peek:
		return p.expectPeek(s, a, value)
	case desert.Excavate:
		return p.expectFace(s, a, s.Players[a.Seat].At, value)
	}
	return p.expectFace(s, a, a.Cell, value)
}

// outcome plays an action on the planner's spare state, once that is arranged.
func (p *planner) outcome(a desert.Action, value valuer) chance {
	p.crew.take(&p.spare, single(a))
	return value(&p.spare)
}

func (p *planner) expectCard(s *desert.State, a desert.Action, value valuer) chance {
	var m mean
	cards := nextCard(&s.View)
	// A wind that the edge cuts short is as good as the next shorter one.
	for card := desert.Sun - 1; card.IsWind(); card-- {
		if _, tiles := card.Gust(s.Hole); card.Length() > max(int(tiles), 1) && cards[card-1] > 0 {
			cards[card-1], cards[card] = cards[card-1]+cards[card], 0
		}
	}
	for card, copies := range cards {
		if copies > 0 {
			p.spare = *s
			p.spare.SupposeCard(desert.Card(card))
			m.add(p.outcome(a, value), int(copies))
		}
	}
	return m.value()
}

// expectPeek samples what a peek would show, and sinks the best card each time.
func (p *planner) expectPeek(s *desert.State, a desert.Action, value valuer) chance {
	var m mean
	for sample := range max(p.effort.peeks, 1) {
		peeking := *s
		peeking.ShuffleStorm(sampleStream(&s.View, sample))
		peeking.Do(a)
		p.spare = peeking
		best := p.outcome(desert.Act(a.Seat, desert.Pass), value)
		for depth := range int(peeking.Peeking) {
			if !peeking.Known(depth).IsWind() {
				p.spare = peeking
				best = max(best, p.outcome(desert.Act(a.Seat, desert.Sink).Sinking(depth+1), value))
			}
		}
		m.add(best, 1)
	}
	return m.value()
}

// sampleStream is the same all through a turn, so that every plan meets the same
// storms and the bot does not change its mind from one action to the next.
func sampleStream(v *desert.View, sample int) game.Stream {
	return game.NewStream(uint64(v.TurnNumber), uint64(sample))
}

// expectFace weighs each face that the tile in a cell could have.
func (p *planner) expectFace(s *desert.State, a desert.Action, cell desert.Cell, value valuer) chance {
	var m mean
	for face, copies := range facesOf(&s.View, cell) {
		if copies == 0 {
			continue
		}
		p.spare = *s
		p.spare.SupposeTile(cell, desert.Tile(face))
		if a.Verb == desert.Excavate && desert.Tile(face).GivesGear() && s.GearDeck.Len() > 0 {
			m.add(p.expectGear(a, value), int(copies))
		} else {
			m.add(p.outcome(a, value), int(copies))
		}
	}
	return m.value()
}

// expectGear weighs each gear card that an excavation on the spare state could
// draw. The cards differ in worth by much the same all through one search, so
// after the first time only the commonest is tried, unless the end is so near
// that the right card could decide the game.
func (p *planner) expectGear(a desert.Action, value valuer) chance {
	s, commonest := p.spare, desert.DuneBlaster
	for gear, cards := range s.GearDeck {
		if cards > s.GearDeck[commonest] {
			commonest = desert.Gear(gear)
		}
	}
	p.spare.SupposeGear(commonest)
	usual := p.outcome(a, value)
	if p.gearWeighed && s.PartsCollected() < int(desert.NumParts)-1 {
		return min(max(usual+p.gearEdge, 0), certain-1)
	}
	var m mean
	m.add(usual, int(s.GearDeck[commonest]))
	for gear, cards := range s.GearDeck {
		if cards > 0 && desert.Gear(gear) != commonest {
			p.spare = s
			p.spare.SupposeGear(desert.Gear(gear))
			m.add(p.outcome(a, value), int(cards))
		}
	}
	p.gearEdge, p.gearWeighed = m.value()-usual, true
	return m.value()
}

// facesOf counts the faces that a tile could have. Clues to parts of which
// nothing is known yet are all alike, so the first stands for them all.
func facesOf(v *desert.View, cell desert.Cell) (faces [desert.NumTiles]int8) {
	back := v.Board[cell].Tile
	if !back.Hidden() {
		faces[back] = 1
		return faces
	}
	hidden, fresh := v.HiddenTiles(), desert.Unknown
	for face := desert.Crash; face < desert.NumTiles; face++ {
		if face.Back() != back {
			continue
		}
		like := face
		if part, _, isClue := face.Clue(); isClue && v.Parts[part] == desert.NoCell {
			if row, column := part.Clues(); hidden[row] > 0 && hidden[column] > 0 {
				if fresh == desert.Unknown {
					fresh = face
				}
				like = fresh
			}
		}
		faces[like] += hidden[face]
	}
	return faces
}
