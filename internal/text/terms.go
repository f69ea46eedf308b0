package text

import "strings"

// Terms maps the id of each message that starts with the prefix, and takes no arguments, to its words.
func Terms(lang Lang, prefix string) map[string]string {
	messages, _ := readMessages(lang) // the catalogue's tests have read these files
	terms := map[string]string{}
	for _, message := range messages {
		if strings.HasPrefix(message.ID, prefix) && !strings.Contains(message.Other, "{{") {
			terms[message.ID] = message.Other
		}
	}
	return terms
}
