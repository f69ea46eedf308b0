package text

import (
	"os/exec"
	"strings"
	"sync"
)

// systemLanguages lists the preferred languages of System Settings, such as ko-KR.
var systemLanguages = sync.OnceValue(func() []string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // without them, English
	return strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("(),\" \n", r) })
})
