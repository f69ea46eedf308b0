package quacks

// The game's fixed numbers.
const (
	MinSeats = 2
	// BaseSeats is the most seats in the base game, and MaxSeats in any edition.
	BaseSeats = 4
	MaxSeats  = 5
	Rounds    = 9
	// ExtraWhiteRound is the round in which every bag gains a white 1 (Q11).
	ExtraWhiteRound = 6
	// StartingRubies is what each player begins with (Q9).
	StartingRubies = 1
	// LastStart is the furthest index for a droplet or a rat (Q13).
	LastStart = 51
	// LastSpace is the furthest index for a chip (Q21).
	LastSpace = 52
	// Spoon is the scoring space of a full pot.
	Spoon = 53
	// BaseLimit is the highest safe white total, unless something raises it (Q16).
	BaseLimit = 7
	// RubyPrice buys a droplet move or a flask refill (Q31).
	RubyPrice = 2
	// CoinsPerVP is the rate of exchange in the last round (Q32).
	CoinsPerVP = 5
	// LastTube is the furthest test tube (Q39).
	LastTube = 12
	// ScoreLap is the length of the score track, after which the tails repeat (Q2).
	ScoreLap = 50
)

// Space is what one space of the pot pays.
type Space struct {
	Coins, VP int
	Ruby      bool
}

var track = [Spoon + 1]Space{
	{0, 0, false}, {1, 0, false}, {2, 0, false}, {3, 0, false}, {4, 0, false}, {5, 0, true},
	{6, 1, false}, {7, 1, false}, {8, 1, false}, {9, 1, true}, {10, 2, false}, {11, 2, false},
	{12, 2, false}, {13, 2, true}, {14, 3, false}, {15, 3, false}, {15, 3, true}, {16, 3, false},
	{16, 4, false}, {17, 4, false}, {17, 4, true}, {18, 4, false}, {18, 5, false}, {19, 5, false},
	{19, 5, true}, {20, 5, false}, {20, 6, false}, {21, 6, false}, {21, 6, true}, {22, 7, false},
	{22, 7, true}, {23, 7, false}, {23, 8, false}, {24, 8, false}, {24, 8, true}, {25, 9, false},
	{25, 9, true}, {26, 9, false}, {26, 10, false}, {27, 10, false}, {27, 10, true}, {28, 11, false},
	{28, 11, true}, {29, 11, false}, {29, 12, false}, {30, 12, false}, {30, 12, true}, {31, 12, false},
	{31, 13, false}, {32, 13, false}, {32, 13, true}, {33, 14, false}, {33, 14, true}, {35, 15, false},
}

// SpaceAt is the pot's space at an index from 0 to Spoon (Q1).
func SpaceAt(index int) Space { return track[index] }

// TailAfter reports whether a rat tail lies between score and score+1 (Q2).
func TailAfter(score int) bool { return Tails(score, score+1) == 1 }

// Tails counts the rat tails between a score and the leader's (Q2).
func Tails(score, highest int) int { return max(0, tailsBelow(highest)-tailsBelow(score)) }

// tailsBelow counts the tails from 0 to score: one after 1, 4 and 7, then one
// after each even score from 10 to 48, on every lap.
func tailsBelow(score int) int {
	const perLap = 23
	laps, rest := score/ScoreLap, score%ScoreLap
	if rest <= 10 {
		return laps*perLap + (rest+1)/3
	}
	return laps*perLap + 3 + (rest-9)/2
}

// Reward is a bundle of gains.
type Reward struct {
	VP, Rubies int
	// Moves counts droplet moves.
	Moves int
	// Chips go in the bag. Unused places hold NoChip.
	Chips [2]Chip
}

var tubeRewards = [LastTube + 1]Reward{
	1: {Rubies: 1}, 2: {VP: 1}, 3: {Chips: [2]Chip{Blue1}}, 4: {VP: 2},
	5: {Chips: [2]Chip{Black1}}, 6: {VP: 2}, 7: {Chips: [2]Chip{Red2}}, 8: {VP: 3},
	9: {Chips: [2]Chip{Purple1}}, 10: {VP: 3}, 11: {Chips: [2]Chip{Yellow4}}, 12: {VP: 4},
}

// TubeReward is what reaching a tube from 1 to LastTube pays (Q39).
func TubeReward(tube int) Reward { return tubeRewards[tube] }

// Face is a face of the bonus die.
type Face uint8

// The faces.
const (
	NoFace Face = iota
	FaceVP1
	FaceVP2
	FaceRuby
	FaceDroplet
	FaceOrange
)

var faceNames = []string{"", "vp1", "vp2", "ruby", "droplet", "orange"}

var faceRewards = [...]Reward{
	FaceVP1: {VP: 1}, FaceVP2: {VP: 2}, FaceRuby: {Rubies: 1}, FaceDroplet: {Moves: 1},
	FaceOrange: {Chips: [2]Chip{Orange1}},
}

// Die is the six equally likely sides of the bonus die (Q7).
func Die() [6]Face { return [6]Face{FaceVP1, FaceVP1, FaceVP2, FaceRuby, FaceDroplet, FaceOrange} }

func (f Face) String() string { return faceNames[f] }

// Reward is what the face pays.
func (f Face) Reward() Reward { return faceRewards[f] }
