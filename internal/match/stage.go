package match

// StageStart finds the first step of a turn or round: the next one if by is
// positive, and otherwise the last that began before this step. Past either end
// it gives that end.
func (m *Match) StageStart(step, by int) int {
	stage := func(step int) int { return m.At(step).View().Stage() }
	if by > 0 {
		for from := stage(step); step < len(m.steps) && stage(step) == from; {
			step++
		}
		return step
	}
	step = max(step-1, 0)
	for step > 0 && stage(step-1) == stage(step) {
		step--
	}
	return step
}
