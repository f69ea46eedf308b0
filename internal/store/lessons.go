package store

import "time"

type finishedLesson struct {
	Lesson string    `json:"lesson"`
	Date   time.Time `json:"date"`
}

func (s *Store) lessons() journal[finishedLesson] {
	return journal[finishedLesson]{s.path("lessons.jsonl")}
}

// FinishedLessons is the set of ids given to FinishLesson.
func (s *Store) FinishedLessons() map[string]bool {
	entries, _, _ := s.lessons().read("") // without the file, lessons only lack their ticks
	finished := make(map[string]bool, len(entries))
	for _, entry := range entries {
		finished[entry.Lesson] = true
	}
	return finished
}

// FinishLesson remembers that a lesson or puzzle has been played to its end.
func (s *Store) FinishLesson(id string) error {
	lessons := s.lessons()
	entry := finishedLesson{Lesson: id, Date: s.Now().UTC().Truncate(time.Second)}
	err := lessons.add(entry, "", func(old finishedLesson) bool { return old.Lesson == id })
	return s.note("store.unsaved.progress", id, inFile(lessons.path, err))
}
