package slack

import (
	"cmp"
	"encoding/csv"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

// pastedTables restores the cells that were pasted from a spreadsheet, which Slack leaves out of
// a message's text. Each table becomes a code block of what the clipboard held: cells between tabs.
func pastedTables(blocks []wire.Node, attachments []wire.Attachment) (tables []string) {
	for _, block := range blocks {
		if block.Type != "table" {
			continue
		}
		rows := make([][]string, len(block.Rows))
		for n, row := range block.Rows {
			for _, cell := range row {
				rows[n] = append(rows[n], cmp.Or(textOf(cell), string(cell.Value)))
			}
		}
		var out strings.Builder
		w := csv.NewWriter(&out)
		w.Comma = '\t'
		_ = w.WriteAll(rows) // a Builder cannot fail
		tables = append(tables, fence+"\n"+out.String()+fence)
	}
	for _, a := range attachments {
		if !a.Forwarded && !a.IsPreview() {
			tables = append(tables, pastedTables(a.Blocks, nil)...)
		}
	}
	return tables
}
