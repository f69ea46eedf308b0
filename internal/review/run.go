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

// Task is the work of reviewing a match as it stood when the task was made. It
// may run on any goroutine, while the match goes on.
type Task struct {
	bots   game.Bots
	start  game.Position
	steps  []match.Step
	scale  Scale
	people []game.Seat
	solo   bool
	done   atomic.Int64
}

// NewTask prepares a review. It leaves out secret choices that have not been
// revealed yet, and whatever follows them.
func NewTask(m *match.Match) *Task {
	t := &Task{bots: m.Engine.Bots, start: m.At(0), steps: slices.Clone(m.Steps()), scale: ScaleOf(m.Engine), solo: m.Solo, people: m.PeoplesSeats()}
	waiting := -1
	for i, step := range t.steps {
		if waiting < 0 && t.view(i).Secret(step.Move) {
			waiting = i
		}
		if disclosed(step.Events) != nil {
			waiting = -1
		}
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
func (t *Task) Run(ctx context.Context) (*Review, error) { return t.run(ctx, t.rate) }

// Grade is the part of Run that judges people's decisions. Its Review has no
// chances or luck, and takes a fraction of the time.
func (t *Task) Grade(ctx context.Context) (*Review, error) {
	return t.run(ctx, func(r *Review, i int) error {
		if r.Moments[i].View = t.view(i); i > 0 && t.steps[i-1].ByBot {
			r.Swings[i-1] = Swing{Step: i - 1, Move: t.steps[i-1].Move, By: t.steps[i-1].Move.Seat, ByBot: true, Forced: true}
		} else if i > 0 {
			r.Swings[i-1] = t.judge(i - 1)
		}
		return nil
	})
}

func (t *Task) run(ctx context.Context, fill func(r *Review, i int) error) (*Review, error) {
	r := &Review{
		Scale: t.scale, People: t.people, Solo: t.solo,
		Team:    t.start.View().Result().Team,
		Moments: make([]Moment, len(t.steps)+1),
		Swings:  make([]Swing, len(t.steps)),
	}
	t.done.Store(0)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range r.Moments {
		group.Go(func() (err error) {
			// Nothing would restore the terminal after a panic on this goroutine.
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("review of move %d: %v", i, cause)
				}
			}()
			if err := ctx.Err(); err != nil {
				return err
			}
			defer t.done.Add(1)
			return fill(r, i)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if r.ByTurns {
		r.chargeOnce()
	}
	r.decide()
	r.takeAway(t.bots)
	return r, nil
}

// rate fills in the moment after i moves, and the swing that led to it.
func (t *Task) rate(r *Review, i int) (err error) {
	view := t.view(i)
	r.Moments[i] = Moment{View: view, Chances: t.bots.Chances(view), Gauges: t.bots.Gauges(view)}
	if i == 0 {
		return nil
	}
	swing := t.judge(i - 1)
	if reveals(t.steps[i-1].Events) {
		swing.Luck, err = t.luck(i-1, r.Moments[i].Chances)
	}
	r.Swings[i-1] = swing
	return err
}

func (t *Task) judge(i int) Swing {
	step := t.steps[i]
	if step.ByBot && slices.Contains(t.people, step.Move.Seat) {
		// The table made this move by itself, so nobody chose it.
		return Swing{Step: i, Move: step.Move, By: step.Move.Seat, ByBot: true, Forced: true}
	}
	swing := Judge(t.bots, t.view(i), step.Move)
	swing.Step, swing.ByBot = i, step.ByBot
	switch {
	case step.ByBot, len(t.people) == 0, slices.Contains(t.people, step.Move.Seat):
	case swing.faulty() && slices.Contains(t.people, swing.Better.Move.Seat):
		// Whoever turned the card, it was this person's play that was passed up.
		swing.By = swing.Better.Move.Seat
	default:
		swing.By = t.people[0]
	}
	return swing
}

// Judge weighs one move on what the view shows. The Swing has no Step or Luck.
func Judge(bots game.Bots, view game.View, move game.Move) Swing {
	verdict := bots.Judge(view, move)
	swing := Swing{Move: move, By: move.Seat, Forced: verdict.Forced}
	if !verdict.Forced && verdict.Best.Move != move && (verdict.Cost > 0 || verdict.Loss > 0) {
		swing.Cost, swing.Loss, swing.Better, swing.Habit = max(verdict.Cost, 0), max(verdict.Loss, 0), verdict.Best, verdict.Habit
		swing.noise, swing.lossNoise = verdict.Noise, verdict.LossNoise
		swing.Mistake = swing.beyondNoise()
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
