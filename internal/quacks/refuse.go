package quacks

import (
	"slices"

	"caravan/internal/game"
)

// Refuse tells why the action would be refused. It is the zero Refusal for a legal one.
func (v *View) Refuse(action Action) Refusal {
	switch {
	case v.Over:
		return Refusal{Code: GameOver}
	case action.Seat < 0 || int(action.Seat) >= v.seats:
		return Refusal{Code: NoSuchSeat}
	}
	p := &v.Players[action.Seat]
	if asked := v.Asked(); asked != game.NoSeat && asked != action.Seat {
		return Refusal{Code: NotYourTurn, Seat: asked, Prompt: v.Players[asked].Prompt}
	}
	switch {
	case p.Exploded && action.Verb == UseFlask && v.Step <= StepD:
		return Refusal{Code: FlaskExploded}
	case p.Prompt != NoPrompt && !action.Verb.IsAnswer():
		return Refusal{Code: AnswerFirst, Prompt: p.Prompt}
	case p.Prompt != NoPrompt:
		return v.whyNotAnswer(action)
	case p.Exploded:
		return Refusal{Code: PotExploded}
	case p.Stopped:
		return Refusal{Code: AlreadyStopped}
	case p.Chosen:
		return Refusal{Code: AlreadyChosen}
	}
	return v.whyNotBrew(action)
}

func (v *View) whyNotBrew(action Action) Refusal {
	switch p := &v.Players[action.Seat]; {
	case action.Verb.IsAnswer():
		return Refusal{Code: NothingAsked}
	case action.Verb == Place && action.Chip < NumChips && v.Waiting(action.Seat)[action.Chip] > 0:
		return Refusal{}
	case action.Verb != UseFlask && p.Starters.Len() > 0:
		return Refusal{Code: StarterWaits, Chip: p.Starters[0]}
	case action.Verb == Place:
		return Refusal{Code: NotWaiting, Chip: action.Chip}
	case action.Verb == CallWitch:
		return v.whyNotCall(action.Seat)
	case action.Verb == Stop && v.Owes(action.Seat):
		return Refusal{Code: ChipOwed}
	case action.Verb == Draw && !v.hasRoom(p):
		return Refusal{Code: PotFull}
	case action.Verb == Draw && p.Bag.Len() == 0:
		return Refusal{Code: BagEmpty}
	case action.Verb == Stop && !p.Drawn:
		return Refusal{Code: MustDraw}
	case action.Verb != UseFlask || v.CanFlask(action.Seat):
		return Refusal{}
	case !p.Flask:
		return Refusal{Code: FlaskEmpty}
	case p.Pot.Len() == 0:
		return Refusal{Code: FlaskNoChip}
	case !v.AnyChipFlask && p.LastPlaced().Colour() != White:
		return Refusal{Code: FlaskNotWhite, Chip: p.LastPlaced()}
	default:
		return Refusal{Code: FlaskTooLate, Chip: p.LastPlaced()}
	}
}

func (v *View) whyNotCall(seat game.Seat) Refusal {
	switch witch := v.Witches[Silver]; {
	case v.CanCall(seat):
		return Refusal{}
	case witch == NoWitch:
		return Refusal{Code: NoWitches}
	case !v.Affords(seat, witch):
		return Refusal{Code: PennySpent, Prompt: witch.Prompt()}
	case !witch.Waits():
		return Refusal{Code: WitchAsks, Prompt: witch.Prompt()}
	case witch == SixChips:
		return Refusal{Code: BagEmpty}
	}
	return Refusal{Code: NoWhite}
}

func (v *View) whyUnavailable(chip Chip) Refusal {
	switch {
	case v.Supply[chip] == 0 && v.Box()[chip] == 0:
		return Refusal{Code: NotInGame, Chip: chip}
	case !v.Unlocked(chip.Colour()):
		return Refusal{Code: Locked, Chip: chip, Need: int16(chip.Colour().FirstRound())}
	case v.Supply[chip] == 0:
		return Refusal{Code: SoldOut, Chip: chip}
	}
	return Refusal{}
}

func (v *View) whyNotAnswer(action Action) Refusal {
	prompt := v.Players[action.Seat].Prompt
	refusal := Refusal{Code: NotAnAnswer}
	switch {
	case action.Chip >= NumChips || action.Other >= NumChips:
	case prompt.Asks() == AskShop && action.Verb == Buy:
		return v.whyNotBuy(action)
	case prompt.Asks() == AskShop:
		if action == (Action{Seat: action.Seat, Verb: Pass}) {
			return Refusal{}
		}
	case v.offers(action):
		return Refusal{}
	default:
		refusal = v.explain(prompt, action)
	}
	refusal.Prompt = prompt
	return refusal
}

func (v *View) offers(action Action) bool {
	var buffer [mostAnswers]Action
	return slices.Contains(v.Answers(action.Seat, buffer[:0]), action)
}

// explain finds the most telling reason why an answer is not on offer.
func (v *View) explain(prompt Prompt, action Action) Refusal {
	p := &v.Players[action.Seat]
	asks := prompt.Asks()
	moves := asks == AskTube || asks == AskMove || asks == AskRubies
	switch verb := action.Verb; {
	case verb == Pass && !prompts[prompt].optional:
		return Refusal{Code: MustChoose}
	case verb == ChooseChip && asks == AskStarter && action.Chip.Value() > v.AskedGreen(action.Seat).Value():
		return Refusal{Code: TooBig, Chip: action.Chip, Need: int16(v.AskedGreen(action.Seat).Value())}
	case verb == ChooseChip && asks == AskStarter && p.Pot.find(action.Chip) < 0:
		return Refusal{Code: NotInPot, Chip: action.Chip}
	case verb == ChooseChip && asks == AskLeftover:
		return Refusal{Code: NotAside, Chip: action.Chip}
	case verb == ChooseChip && (asks == AskPlace || asks == AskSix):
		return Refusal{Code: NotShowing, Chip: action.Chip}
	case (verb == ChooseChip || verb == ChooseReturn) && asks == AskAside && action.Chip != NoChip:
		return Refusal{Code: NotAside, Chip: action.Chip}
	case verb == ChooseChip && v.offersIfAvailable(action):
		return v.whyUnavailable(action.Chip)
	case verb == ChooseSwap && (asks == AskUpgrade || asks == AskSwap || asks == AskRaise):
		return v.explainSwap(asks, action)
	case verb == ChooseNumber && (asks == AskTier || asks == AskTrade) && action.N >= 1 && action.N <= Tiers:
		return Refusal{Code: TooFewPurples, Need: int16(action.N), Have: int16(v.purples(action.Seat))}
	case verb == ChooseNumber && asks == AskTails && action.N >= 1 && action.N <= mostTails:
		return Refusal{Code: TooFewTails, Need: int16(action.N), Have: int16(p.Rat)}
	case verb == ChooseTube && moves && !v.Tubes:
		return Refusal{Code: NoTubes}
	case verb == ChooseTube && moves:
		return Refusal{Code: TubesDone}
	case (verb == ChooseDroplet || verb == ChooseFlask) && prompt == PromptRubies && v.Round == Rounds:
		return Refusal{Code: LastRound}
	case verb == ChooseFlask && prompt == PromptRubies:
		return Refusal{Code: FlaskFull}
	}
	return Refusal{Code: NotAnAnswer}
}

// offersIfAvailable reports whether only Q4 or Q5 keeps the answer off the list.
func (v *View) offersIfAvailable(action Action) bool {
	stocked := *v
	stocked.Round, stocked.Supply = Rounds, v.Box()
	return stocked.offers(action)
}

func (v *View) explainSwap(asks Question, action Action) Refusal {
	p, tier := &v.Players[action.Seat], swapTier(action.Chip, action.Other)
	switch purples := p.Pot.Count(Purple); {
	case tier == 0 || asks != AskSwap && tier > upgradeTier:
		return Refusal{Code: BadSwap, Chip: action.Chip}
	case asks == AskUpgrade && p.Showing[action.Chip] == 0:
		return Refusal{Code: NotShowing, Chip: action.Chip}
	case asks != AskUpgrade && p.Pot.find(action.Chip) < 0:
		return Refusal{Code: NotInPot, Chip: action.Chip}
	case asks == AskSwap && tier > purples:
		return Refusal{Code: TooFewPurples, Need: int16(tier), Have: int16(purples)}
	case !v.Available(action.Other):
		return v.whyUnavailable(action.Other)
	}
	return Refusal{Code: NotAnAnswer}
}
