package keyboard

import (
	"io"
	"time"
)

// Stream decodes a terminal's input, and returns why it ended. Reading goes on
// while send is slow, so each event has the time at which it really came.
func Stream(in io.Reader, send func(Event)) error {
	type chunk struct {
		data []byte
		at   time.Time
		err  error
	}
	const backlog = 4096
	chunks := make(chan chunk, backlog)
	go func() {
		for buffer, err := make([]byte, 4096), error(nil); err == nil; {
			var n int
			n, err = in.Read(buffer)
			chunks <- chunk{append([]byte(nil), buffer[:n]...), time.Now(), err}
		}
	}()
	decoder := Decoder{GuessPastes: guessPastes}
	for {
		var due <-chan time.Time
		if deadline, waiting := decoder.Deadline(); waiting && len(chunks) == 0 {
			due = time.After(time.Until(deadline))
		}
		var events []Event
		var next chunk
		select {
		case next = <-chunks:
			events = decoder.Feed(next.data, next.at)
		case now := <-due:
			if len(chunks) == 0 {
				events = decoder.Expire(now)
			}
		}
		for _, event := range events {
			send(event)
		}
		if next.err != nil {
			return next.err
		}
	}
}
