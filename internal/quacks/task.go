package quacks

// task is one pass round the table, in turn order. A Step is one or more tasks.
type task uint8

const (
	taskFortune task = iota
	// taskBrew alone has no order: it lasts until every seat has stopped.
	taskBrew
	taskLastChips
	taskReds
	taskDie
	taskChips
	taskSeven
	taskRuby
	taskPoints
	taskShop
	taskRubies
	taskOver
)
