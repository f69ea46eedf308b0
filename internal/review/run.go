package review

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"caravan/internal/game"
	"caravan/internal/match"
)

// leastCost is the smallest cost that counts as a mistake, whatever the noise:
// anything less would be shown as no points at all.
const leastCost = 0.005

// Task is the work of reviewing a match as it stood when the task was made. It
// may run on any goroutine, while the match goes on.
type Task struct {
	bots   game.Bots
	start  game.Position
	steps  []match.Step
	people bool
	// chosenFrom[i] is the first of the moves that step i carries out: i itself,
	// or the first of the secret choices that it reveals.
	chosenFrom []int
	done       atomic.Int64
}

// NewTask prepares a review. It leaves out secret choices that have not been
// revealed yet, and whatever follows them.
func NewTask(m *match.Match) *Task {
	t := &Task{bots: m.Engine.Bots, start: m.At(0), steps: slices.Clone(m.Steps()), people: m.People() > 0}
	waiting := -1
	for i, step := range t.steps {
		from, secret := i, t.view(i).Secret(step.Move)
		if secret && waiting < 0 {
			waiting = i
		}
		if secret && len(step.Events) > 0 {
			from, waiting = waiting, -1
		}
		t.chosenFrom = append(t.chosenFrom, from)
	}
	if waiting >= 0 {
		t.steps = t.steps[:waiting]
	}
	return t
}

// Steps is how many of the match's moves the review covers.
func (t *Task) Steps() int { return len(t.steps) }

// Progress is the share of the work that is done, from 0 to 1.
func (t *Task) Progress() float64 { return float64(t.done.Load()) / float64(len(t.steps)+1) }

// Run does the review on all cores. It stops soon after ctx is cancelled, and
// returns ctx's error.
func (t *Task) Run(ctx context.Context) (*Review, error) {
	r := &Review{
		Team:    t.start.View().Result().Team,
		Moments: make([]Moment, len(t.steps)+1),
		Swings:  make([]Swing, len(t.steps)),
	}
	t.done.Store(0)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range r.Moments {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			defer t.done.Add(1)
			return t.rate(r, i)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r.Mistakes = costliest(r.Swings, t.people)
	return r, nil
}

// rate fills in the moment after i moves, and the swing that led to it.
func (t *Task) rate(r *Review, i int) (err error) {
	// Nothing would restore the terminal after a panic on this goroutine.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("review of move %d: %v", i, cause)
		}
	}()
	view := t.view(i)
	r.Moments[i] = Moment{View: view, Chances: t.bots.Chances(view)}
	if i == 0 {
		return nil
	}
	step := t.steps[i-1]
	swing := Judge(t.bots, t.view(i-1), step.Move)
	swing.Step, swing.ByBot = i-1, step.ByBot
	if reveals(step.Events) {
		swing.Luck, err = t.luck(i-1, r.Moments[i].Chances)
	}
	r.Swings[i-1] = swing
	return err
}

// Judge weighs one move on what the view shows. The Swing has no Step or Luck.
func Judge(bots game.Bots, view game.View, move game.Move) Swing {
	verdict := bots.Judge(view, move)
	swing := Swing{Move: move, Forced: verdict.Forced}
	if !verdict.Forced && verdict.Best.Move != move && verdict.Cost > 0 {
		swing.Cost, swing.Better = verdict.Cost, verdict.Best
		swing.Mistake = verdict.Cost > max(verdict.Noise, leastCost)
	}
	return swing
}

// view is the table after that many steps.
func (t *Task) view(steps int) game.View {
	if steps == 0 {
		return t.start.View()
	}
	return t.steps[steps-1].After.View()
}

func reveals(events []game.Event) bool {
	return slices.ContainsFunc(events, func(event game.Event) bool { return event.Reveals() != game.RevealsNothing })
}
