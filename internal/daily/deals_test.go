package daily_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/daily"
	"caravan/internal/titles"
)

// The file holds the deals of the first release. No later one may change them.
func TestADayDealsWhatItAlwaysHas(t *testing.T) {
	deals, err := os.ReadFile("testdata/deals.txt")
	require.NoError(t, err)
	require.NotEmpty(t, deals)
	for line := range strings.Lines(string(deals)) {
		fields := strings.Fields(line)
		title, err := titles.All().Find(fields[0])
		require.NoError(t, err)
		day, err := time.Parse(time.DateOnly, fields[1])
		require.NoError(t, err)
		m, err := daily.New(title.Engine, day)
		require.NoError(t, err)
		setup, err := json.Marshal(m.Origin.Setup)
		require.NoError(t, err)
		assert.JSONEq(t, fields[2], string(setup), line)
	}
}
