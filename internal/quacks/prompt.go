package quacks

import "caravan/internal/game"

// Question is a kind of decision. Tables, words and bots go by it and by an
// answer's Terms, whichever card, book or witch is asking.
type Question uint8

// The questions.
const (
	NoQuestion Question = iota
	// AskOffer is one of the things that a card offers.
	AskOffer
	// AskUpgrade swaps a showing chip for the next value, and AskSwap one in the pot.
	AskUpgrade
	AskSwap
	// AskTails trades rat tails for rubies.
	AskTails
	// AskPlace places one of the showing chips, and AskAside one that was set aside.
	AskPlace
	AskAside
	// AskWhiteBack returns the latest white to the bag.
	AskWhiteBack
	AskRestart
	// AskGift is a chip for a green, AskAdvance moves the last chip on, and AskMove buys a droplet move.
	AskGift
	AskAdvance
	AskMove
	// AskTier is a reward for the purples, and AskTrade one that gives them up.
	AskTier
	AskTrade
	AskExploded
	AskShop
	AskRubies
	AskTube
	// AskDraw sets a further chip aside, and AskLeftover places one of those after an explosion.
	AskDraw
	AskLeftover
	// AskPush pays to move the chip just placed on.
	AskPush
	// AskStarter picks a chip in the pot to open the next round.
	AskStarter
	// AskWitch is a yes or no to a witch.
	AskWitch
	// AskSix places one of the chips on offer, and AskWhites returns the latest whites. Their witch is already paid.
	AskSix
	AskWhites
	// AskRaise calls a witch to upgrade chips in the pot, and AskCopy to copy one just bought.
	AskRaise
	AskCopy
)

// asking is a question, the task in which it is put, and whether it may be passed.
type asking struct {
	question Question
	task     task
	optional bool
}

func must(question Question, in task) asking { return asking{question, in, false} }
func may(question Question, in task) asking  { return asking{question, in, true} }

// Prompt is a question that a seat must answer before anything else, together
// with who asks it. Cards, books and witches give theirs by their Prompt methods.
type Prompt uint8

// The prompts of the round itself.
const (
	NoPrompt Prompt = iota
	PromptExploded
	PromptShop
	PromptRubies
	PromptTube
	PromptAside
)

type promptRow struct {
	name string
	asking
	Cause
}

var prompts, cardPrompts, bookPrompts, witchPrompts = func() (rows []promptRow, ofCard [NumFortunes]Prompt, ofBook [NumBooks]Prompt, ofWitch [NumWitches]Prompt) {
	rows = []promptRow{
		PromptExploded: {name: "exploded", asking: must(AskExploded, taskPoints)},
		PromptShop:     {name: "shop", asking: may(AskShop, taskShop)},
		PromptRubies:   {name: "rubies", asking: may(AskRubies, taskRubies)},
		PromptTube:     {name: "tube", asking: asking{question: AskTube}},
		PromptAside:    {name: "aside", asking: must(AskLeftover, taskBrew), Cause: R6.cause()},
	}
	add := func(name string, asks asking, cause Cause) Prompt {
		if asks.question == NoQuestion {
			return NoPrompt
		}
		rows = append(rows, promptRow{name, asks, cause})
		return Prompt(len(rows) - 1)
	}
	for card := range NumFortunes {
		ofCard[card] = add(cards[card].id, cards[card].asks, Cause{Source: FromFortune, Fortune: card})
	}
	for book := range NumBooks {
		ofBook[book] = add(books[book].id, books[book].asks, book.cause())
	}
	for witch := range NumWitches {
		ofWitch[witch] = add(witches[witch].id, witches[witch].asks, witch.cause())
	}
	return rows, ofCard, ofBook, ofWitch
}()

// NumPrompts is one past the last prompt.
var NumPrompts = Prompt(len(prompts))

var promptNames = game.Names(game.Span(0, NumPrompts))

// Prompt is the card's, or NoPrompt.
func (f Fortune) Prompt() Prompt { return cardPrompts[f] }

// Prompt is the book's, or NoPrompt.
func (b Book) Prompt() Prompt { return bookPrompts[b] }

// Prompt is the witch's.
func (w Witch) Prompt() Prompt { return witchPrompts[w] }

// String is the prompt in the notation, where a card or a witch goes by its id.
func (p Prompt) String() string { return prompts[p].name }

// Asker names the card, the book, the witch or the step that asks.
func (p Prompt) Asker() string {
	if card := p.Fortune(); card != NoFortune {
		return card.String()
	}
	if witch := p.Witch(); witch != NoWitch {
		return witch.String()
	}
	return p.String()
}

// Asks is the prompt's question.
func (p Prompt) Asks() Question { return prompts[p].question }

// Fortune is the card that asks the prompt, if one does.
func (p Prompt) Fortune() Fortune { return prompts[p].Fortune }

// Book is the book that asks the prompt, if one does.
func (p Prompt) Book() Book { return prompts[p].Book }

// Witch is the witch who asks the prompt, if one does.
func (p Prompt) Witch() Witch { return prompts[p].Witch }

// Invites reports whether a witch asks to be called: a pass keeps the penny, and any other answer pays it.
func (p Prompt) Invites() bool { return p.Witch() != NoWitch && !p.Witch().Waits() }

// Edition is the edition in which the prompt can come up.
func (p Prompt) Edition() Edition {
	if p.Witch() != NoWitch {
		return HerbWitches
	}
	return max(p.Book().Edition(), cards[p.Fortune()].edition)
}
