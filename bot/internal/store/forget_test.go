package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// holdsPerson knows a column with a person's id by its name.
func holdsPerson(c column) bool {
	return slices.Contains([]string{"person", "starter", "opponent"}, c.name) || strings.HasSuffix(c.name, "_by")
}

// fill gives every table a row about each of two people, in which each id and number is that person's.
func fill(t *testing.T, database string, tables []table) {
	for _, table := range tables {
		for _, id := range []string{"'1'", "'2'"} {
			var values []string
			for _, c := range table.columns {
				switch {
				case c.boolean:
					values = append(values, "FALSE")
				case c.name == "platform" || c.name == "workspace":
					values = append(values, "'0'")
				default:
					values = append(values, id)
				}
			}
			testdb.Exec(t, database, fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING`, quoted(table.name), table.columnList(), strings.Join(values, ", ")))
		}
	}
}

func TestForgetCoversEveryTable(t *testing.T) {
	tables, err := schemaAt(t.Context(), latestFormat())
	must(t, err)
	testdb.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		fill(t, database, tables)
		must(t, s.Forget(t.Context(), chat.Workspace{Platform: "0", ID: "0"}, "1", false))
		for _, table := range tables {
			for _, c := range table.columns {
				if !holdsPerson(c) {
					continue
				}
				left, err := all(t.Context(), s.db, itself[string], fmt.Sprintf(`SELECT %s FROM %s WHERE %[1]s <> ''`, quoted(c.name), quoted(table.name)))
				if err != nil || !slices.Equal(left, []string{"2"}) {
					t.Errorf("after Forget of person 1, %s.%s holds %v, want only 2 (%v)", table.name, c.name, left, err)
				}
			}
		}
	})
}
